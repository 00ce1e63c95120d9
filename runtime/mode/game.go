package mode

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Game is one run of a mode. Nothing but these calls may change it, and the same calls
// must always give the same state. It is not safe for concurrent use, apart from Clone.
type Game interface {
	// Step plays one input, and does not keep it. If that does not fit, it changes nothing and says why.
	Step(in Input) error
	// SetProject carries on in other content, or changes nothing and says why not.
	SetProject(p *content.Project, renames content.Renames) error
	// Reseed makes the draws still to come those of another seed.
	Reseed(seed uint64)

	// Clone returns a game in the same state that goes on by itself.
	Clone() Game
	// Checksum is the same for games in the same state.
	Checksum() uint64
	// Over reports that the game has ended.
	Over() bool
	// AppendMarks adds what the last step did that a timeline shows, without the Step.
	AppendMarks(marks []Mark) []Mark
	// Clock tells the game's time.
	Clock() locale.Message
	// Standing words how the game stands, such as "died at 6:12".
	Standing() locale.Message
	// Pilot returns a bot for this very game.
	Pilot(bot Bot, seed uint64) Pilot
}

// Aided is a Game whose rules a tester can bend while it runs. A replay keeps each change.
type Aided interface {
	// SetAids applies from now on, or changes nothing and says why not.
	SetAids(aids Value) error
}

// Pilot chooses the next input, which is good until the next call, or reports that it has no more.
type Pilot func() (in Input, ok bool)

// BotName is a bot's level of play.
type BotName string

// The levels. What each does is up to a mode, which need not have them all.
const (
	Idle    BotName = "idle"
	Novice  BotName = "novice"
	Skilled BotName = "skilled"
	// Population is another player for each seed, whose skill is [SkillOf] that seed.
	Population BotName = "population"
)

// SkillOf is the per cent of a [Population] that plays worse than a seed's player, from 0 to 99.
// It steps by the golden ratio, so that any stretch of seeds covers all skills evenly.
func SkillOf(seed uint64) int { return int((seed * 0x9e3779b97f4a7c15 >> 32) * 100 >> 32) }

// Label is the bot's name in the catalogue.
func (n BotName) Label() locale.ID { return locale.ID("boss.bot." + n) }

// Bot chooses a bot.
type Bot struct {
	Name BotName `json:"name,omitzero"`
	// Reaction is how late it sees, where that matters. Nil is its usual.
	Reaction *content.Ticks `json:"reaction,omitzero"`
}

// Mark is something that happened in a step.
type Mark struct {
	// Step is the first moment that shows it.
	Step  int            `json:"step"`
	Kind  MarkKind       `json:"kind"`
	Label locale.Message `json:"label"`
	// Path is the content that brought it about, such as the attack that hit, or empty.
	Path content.Path `json:"path,omitzero"`
}

// MarkKind says what a Mark marks.
type MarkKind uint8

// The kinds of mark. Where they overlap, a later kind is drawn over an earlier.
const (
	MarkHit MarkKind = iota
	MarkEdit
	MarkBattle
	MarkLevel
	MarkPhase
	MarkDifference
	MarkDeath
	MarkWin
)
