package replay

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// RPG is the Game of the RPG.
type RPG struct {
	*rpg.Game
	// Events is what the last step brought about.
	Events []rpg.Event
	// steps leaves out the ticks of action fights.
	steps int
}

func beginRPG(project *content.Project, setup wire.Setup) (Game, error) {
	game, err := rpg.New(project, setup.Seed, setup.RPG)
	if err != nil {
		return nil, err
	}
	return &RPG{Game: game}, nil
}

// Step plays one input, or one tick of an action fight.
func (g *RPG) Step(in Input) (err error) {
	if in = in.compact(); in.RPG != nil {
		if g.Events, err = g.Game.Step(*in.RPG); err == nil {
			g.steps++
		}
		return err
	}
	if g.Fight() == nil {
		return locale.M("replay.misfit.no-fight")
	}
	if err = checkPick(g.Fight(), in.Boss); err == nil {
		g.Events, err = g.Game.Step(rpg.Input{Action: rpg.Tick, Fight: in.Boss})
	}
	return err
}

// SetAids does nothing: the RPG's aids are inputs.
func (*RPG) SetAids(boss.Aids) {}

// Clone returns an independent copy.
func (g *RPG) Clone() Game {
	return &RPG{Game: g.Game.Clone(), Events: slices.Clone(g.Events), steps: g.steps}
}

// Over reports that the game is won or lost.
func (g *RPG) Over() bool { return g.Outcome() != rpg.Playing }

// AppendMarks marks battles, the blows that the hero takes, level-ups and
// deaths, and all that an action fight marks.
func (g *RPG) AppendMarks(marks []wire.Mark) []wire.Mark {
	if fight := g.Fight(); fight != nil {
		marks = (&Boss{fight}).AppendMarks(marks)
	}
	for _, event := range g.Events {
		var mark wire.Mark
		switch event.Kind {
		case rpg.MonsterStruck:
			mark.Kind = wire.MarkHit
		case rpg.BattleBegan:
			mark.Kind = wire.MarkBattle
		case rpg.LevelledUp:
			mark.Kind = wire.MarkLevel
		case rpg.GameLost, rpg.HeroFell:
			mark.Kind = wire.MarkDeath
		case rpg.GameWon:
			mark.Kind = wire.MarkWin
		default:
			continue
		}
		mark.Label, _ = event.Message()
		marks = append(marks, mark)
	}
	return marks
}

// Clock counts the inputs, or tells the time of an action fight.
func (g *RPG) Clock() locale.Message {
	if fight := g.Fight(); fight != nil {
		return (&Boss{fight}).Clock()
	}
	return locale.M("replay.clock.step", locale.Int("Step", g.steps))
}

// Standing gives the outcome and the hero's health.
func (g *RPG) Standing() locale.Message {
	if fight := g.Fight(); fight != nil {
		return (&Boss{fight}).Standing()
	}
	return heroStanding(string(g.Outcome()), int64(g.Hero().HP), g.Clock())
}

// Pilot returns the RPG's bot of the player's name.
func (g *RPG) Pilot(player bot.Player, _ uint64) Pilot {
	b := rpg.NewBot(rpg.BotName(player.Name))
	return func() (Input, bool) {
		in, ok := b.Next(g.Game)
		return Input{RPG: &in}, ok
	}
}

// heroStanding takes the outcome of either mode that has a hero.
func heroStanding(outcome string, health int64, clock locale.Message) locale.Message {
	return locale.M(locale.ID("replay.standing."+outcome), locale.Int("Health", health), locale.Nested("Clock", clock))
}
