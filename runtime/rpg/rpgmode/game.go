package rpgmode

import (
	"slices"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

// Input is an input of the RPG if that is set, and otherwise a tick of an action fight, which takes far less room.
type Input struct {
	RPG *rpg.Input `json:"rpg,omitzero"`
	bossmode.Input
}

// InputOf is the form in which the simulation's input is played and logged.
func InputOf(in rpg.Input) Input {
	if in.Action == rpg.Tick {
		return Input{Input: bossmode.Input{Boss: in.Fight}}
	}
	return Input{RPG: new(in)}
}

// Since implements [mode.Relative].
func (in Input) Since(before Input) Input { return Input{in.RPG, in.Input.Since(before.Input)} }

// After implements [mode.Relative].
func (in Input) After(before Input) (Input, bool) {
	if in.RPG != nil && in.RPG.Action == rpg.Tick {
		in = InputOf(*in.RPG)
	}
	tick, fits := in.Input.After(before.Input)
	return Input{in.RPG, tick}, fits
}

// Game is the [mode.Game] of the RPG.
type Game struct {
	*rpg.Game
	// Events is what the last step brought about.
	Events []rpg.Event
	// steps leaves out the ticks of action fights.
	steps int
}

func begin(project *content.Project, setup mode.Setup) (mode.Game, error) {
	game, err := rpg.New(project, setup.Seed, SetupIn(setup).Setup)
	if err != nil {
		return nil, err
	}
	return &Game{Game: game}, nil
}

// Step plays one input, or one tick of an action fight.
func (g *Game) Step(input mode.Input) (err error) {
	in := input.(*Input)
	if in.RPG != nil {
		g.Events, err = g.Game.Step(*in.RPG)
		if err == nil {
			g.steps++
		}
		return err
	}
	if g.Fight() == nil {
		return locale.M("replay.misfit.no-fight")
	}
	if err := bossmode.CheckPick(g.Fight(), in.Boss); err != nil {
		return err
	}
	g.Events, err = g.Game.Step(rpg.Input{Action: rpg.Tick, Fight: in.Boss})
	return err
}

// Clone returns an independent copy.
func (g *Game) Clone() mode.Game {
	return &Game{Game: g.Game.Clone(), Events: slices.Clone(g.Events), steps: g.steps}
}

// Over reports that the game is won or lost.
func (g *Game) Over() bool { return g.Outcome() != rpg.Playing }

// markKinds has the events that a timeline shows.
var markKinds = map[rpg.EventKind]mode.MarkKind{
	rpg.MonsterStruck: mode.MarkHit,
	rpg.BattleBegan:   mode.MarkBattle,
	rpg.LevelledUp:    mode.MarkLevel,
	rpg.GameLost:      mode.MarkDeath,
	rpg.HeroFell:      mode.MarkDeath,
	rpg.GameWon:       mode.MarkWin,
}

// AppendMarks marks battles, the blows that the hero takes, level-ups and
// deaths, and all that an action fight marks.
func (g *Game) AppendMarks(marks []mode.Mark) []mode.Mark {
	if fight := g.Fight(); fight != nil {
		marks = bossmode.Game{Game: fight}.AppendMarks(marks)
	}
	for _, event := range g.Events {
		if kind, marked := markKinds[event.Kind]; marked {
			label, _ := event.Message()
			marks = append(marks, mode.Mark{Kind: kind, Label: label, Path: event.Source()})
		}
	}
	return marks
}

// Clock counts the inputs, or tells the time of an action fight.
func (g *Game) Clock() locale.Message {
	if fight := g.Fight(); fight != nil {
		return bossmode.Game{Game: fight}.Clock()
	}
	return locale.M("replay.clock.step", locale.Int("Step", g.steps))
}

// Standing gives the outcome and the hero's health.
func (g *Game) Standing() locale.Message {
	if fight := g.Fight(); fight != nil {
		return bossmode.Game{Game: fight}.Standing()
	}
	id := locale.ID("replay.standing." + g.Outcome())
	return locale.M(id, locale.Int("Health", g.Hero().HP), locale.Nested("Clock", g.Clock()))
}

// Pilot returns the RPG's bot of that name.
func (g *Game) Pilot(chosen mode.Bot, _ uint64) mode.Pilot {
	b := rpg.NewBot(chosen.Name)
	var in Input
	return func() (mode.Input, bool) {
		next, ok := b.Next(g.Game)
		in = InputOf(next)
		return &in, ok
	}
}
