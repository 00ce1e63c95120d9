package bossmode

import (
	"context"
	"image"
	"math"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// LeadIn is how many ticks of a fight are shown before the moment that matters.
const LeadIn = int(8 * content.Second)

func play(ctx context.Context, game mode.Game, next mode.Pilot, r *mode.Run) error {
	g := game.(Game)
	err := playUpTo(ctx, g, next, r, math.MaxInt)
	finish(r, g.Game)
	return err
}

// ofPhase reports whether a number belongs to a phase, and so counts only once the boss has appeared.
func ofPhase(number content.Path) bool {
	return number.Head(1) == "/bosses" && number.Head(3).Last() == "phases"
}

// playWaves stops just before the boss appears.
func playWaves(ctx context.Context, game mode.Game, chosen mode.Bot, r *mode.Run) (mode.Rest, error) {
	g, player := game.(Game), bot.New(chosen, r.Seed)
	limit, played := g.Fight().Limit(), max(0, g.Fight().Appears()-g.Game.Clock())
	err := playUpTo(ctx, g, g.pilot(player, limit), r, int(played))
	return func(ctx context.Context, in mode.Game, r *mode.Run) error {
		rest := Game{g.Game.Clone()}
		if err := rest.SetFight(in.(Game).Fight(), nil); err != nil {
			return err
		}
		err := play(ctx, rest, rest.pilot(player.Clone(), limit-played), r)
		r.Notices = (g.Notices() | rest.Notices()).Messages() // New content has cleared those of the waves.
		return err
	}, err
}

// playUpTo plays on until a run has so many steps.
func playUpTo(ctx context.Context, game Game, next mode.Pilot, r *mode.Run, steps int) error {
	g := game.Game
	r.Stage = waves
	if s := g.Standing(); s.Place >= 0 {
		r.Stage = string(s.Order[s.Place].ID)
	}
	var scene boss.Scene
	for ; g.Outcome() == boss.Playing && r.Steps < steps; r.Steps++ {
		if r.Steps%int(content.Second) == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if r.Samples.Due(r.Steps) {
			g.Look(&scene)
			r.Samples.Add(scene.Hero.Health, scene.Hero.MaxHealth, g.Progress().Level)
		}
		r.Cue = max(r.Steps-LeadIn, 0)
		in, ok := next()
		if !ok || game.Step(in) != nil {
			break
		}
		note(r, g)
	}
	return nil //nolint:nilerr // An input that does not fit leaves the run unfinished.
}

// note puts what happened in a tick into the lab's terms.
func note(r *mode.Run, g *boss.Game) {
	for _, attack := range g.Attacks() {
		if attack.Hit {
			r.Hit(attack.Path)
		} else {
			r.Cast(attack.Path)
		}
	}
	events := g.Events()
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == boss.EventPhase:
			r.Enter(string(e.Phase))
			for _, part := range g.Fight().Boss.Phases.Find(e.Phase).Parts {
				r.Meet(mode.Cause{Key: string(part.Unit)})
			}
		case e.Kind == boss.EventSpawn || e.Kind == boss.EventSummon:
			r.Meet(mode.Cause{Key: string(e.Unit)})
		case HurtsHero(e) && content.Path("/units").Contains(e.Caster):
			r.Hurt(mode.Cause{Key: e.By}, content.Text{}, e.Amount)
		case HurtsHero(e): // The shots of a phase may outlast it.
			r.Hurt(mode.Cause{Stage: e.Caster.Last(), Key: e.By}, content.Text{}, e.Amount)
		}
	}
	// A run that starts at the boss has its first phase by the end of its first tick.
	if r.Steps == 0 {
		r.Enter(r.Stage)
	}
}

// HurtsHero reports whether an event is damage to the hero.
func HurtsHero(e *boss.Event) bool { return e.Kind == boss.EventDamage && e.Target == "hero" }

func finish(r *mode.Run, g *boss.Game) {
	var scene boss.Scene
	g.Look(&scene)
	hero, fight := &scene.Hero, g.Fight()
	r.Duration, r.Untimed = int(g.Summary().FightTicks), r.Stage == waves
	r.Margin, r.Notices = Progress(g), g.Notices().Messages()
	switch g.Outcome() {
	case boss.Won:
		r.Outcome, r.Margin = mode.Won, 1+float64(hero.Health)/float64(max(hero.MaxHealth, 1))
	case boss.Lost:
		at, size, cells := hero.Box.Centre, fight.Size(), fight.Arena.Cells.Size()
		r.Outcome = mode.Lost
		x, y := int64(at.X)*int64(cells.X)/int64(size.X), int64(at.Y)*int64(cells.Y)/int64(size.Y)
		r.Place = mode.Place{Map: fight.Arena.ID, Cell: image.Pt(int(x), int(y))}
	case boss.Playing:
	}
}

// Progress goes from 0 to 1 through the waves and then each phase's health.
func Progress(g *boss.Game) float64 {
	s := g.Standing()
	through := 1 - float64(s.Countdown)/float64(max(g.Fight().Appears(), 1))
	if s.Place >= 0 {
		through = float64(s.Place) + 2 - float64(s.Health)/float64(max(s.MaxHealth, 1))
	}
	return through / float64(len(s.Order)+1)
}

func describe(begun mode.Game, c mode.Cause, _ content.Text) mode.Part {
	fight := begun.(Game).Fight()
	if unit := fight.Project.Units.Find(content.ID[content.Unit](c.Key)); unit != nil && c.Stage == "" {
		return mode.NamedPart(unit.ID, unit.ShownName(), content.UnitPath(unit.ID))
	}
	part := mode.NamedPart(c.Stage+"/"+c.Key, locale.Plain(c.Key), "")
	phase := fight.Boss.Phases.Find(content.ID[content.Phase](c.Stage))
	if phase == nil {
		return part
	}
	path, phaseName := content.PhasePath(fight.Boss.ID, phase.ID), locale.Wording("Phase", phase.ShownName())
	if skill := phase.Skills.Find(content.ID[content.Skill](c.Key)); skill != nil {
		part = mode.NamedPart(part.ID, skill.ShownName(), path.Join("skills", c.Key))
		if hasNamesake(fight, skill) {
			part.Name = locale.M("lab.skill-of", phaseName, locale.Nested("Skill", part.Name))
		}
	} else if c.Key == "basic" {
		part.Name, part.Path = locale.M("lab.basic", phaseName), path.Join("basic")
	}
	return part
}

// hasNamesake reports whether another of the boss's skills has the same name, as those made from one template do.
func hasNamesake(fight *boss.Fight, skill *content.Skill) bool {
	name, count := skill.ShownName(), 0
	for _, phase := range fight.Boss.Phases {
		for _, other := range phase.Skills {
			same := func(l locale.Language) bool { return other.ShownName().In(l) == name.In(l) }
			if slices.ContainsFunc(locale.Languages(), same) {
				count++
			}
		}
	}
	return count > 1
}
