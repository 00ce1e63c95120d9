package replay

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// Input is what a player does in one step: an input of the RPG if that is set,
// and otherwise a tick of a boss fight. The arena takes the zero value.
type Input struct {
	RPG  *rpg.Input `json:"rpg,omitzero"`
	Boss boss.Input `json:"boss,omitzero"`
}

// compact gives a tick of a fight within the RPG the form of any other, which
// takes far less room.
func (in Input) compact() Input {
	if in.RPG != nil && in.RPG.Action == rpg.Tick {
		return Input{Boss: in.RPG.Fight}
	}
	return in
}

// Game is a mode's simulation. Nothing but these calls may change it, and the
// same calls must always give the same state.
type Game interface {
	// Step plays one input. If that does not fit, it changes nothing and says why.
	Step(in Input) error
	// SetProject carries on in other content, or changes nothing and says why not.
	SetProject(p *content.Project, renames content.Renames) error
	// SetAids bends the rules of any boss fight from now on.
	SetAids(aids boss.Aids)
	// Reseed makes the draws still to come those of another seed.
	Reseed(seed uint64)

	// Clone returns a game in the same state that goes on by itself.
	Clone() Game
	// Checksum is the same for games in the same state.
	Checksum() uint64
	// Over reports that the game has ended.
	Over() bool
	// AppendMarks adds what the last step did that a timeline shows, without the Step.
	AppendMarks(marks []wire.Mark) []wire.Mark
	// Clock tells the game's time.
	Clock() locale.Message
	// Standing words how the game stands, such as "died at 6:12".
	Standing() locale.Message
	// Pilot returns a bot for this very game.
	Pilot(player bot.Player, seed uint64) Pilot
}

// Pilot chooses the next input, or reports that it has no more.
type Pilot func() (in Input, ok bool)

// Begin starts the game that a set-up names, or says why it cannot be played.
// Every number of the project must be within its range.
func Begin(project *content.Project, setup wire.Setup) (Game, error) {
	return begin(project, setup, 0)
}

// begin counts in depth the named starts that it has gone through.
func begin(project *content.Project, setup wire.Setup, depth int) (Game, error) {
	if setup.Start != "" {
		return resume(project, setup, depth)
	}
	switch setup.Mode {
	case wire.RPG:
		return beginRPG(project, setup)
	case wire.Boss:
		return beginBoss(project, setup)
	case wire.Arena:
		return beginArena(project, setup)
	default:
		return nil, locale.M("play.unknownMode", locale.String("Mode", string(setup.Mode)))
	}
}
