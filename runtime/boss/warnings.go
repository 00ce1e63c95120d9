package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// mostLookedAt is how many actions within the groups of one action get a warning.
const mostLookedAt = 64

// warn adds the warnings of all that an actor is winding up.
func (g *Game) warn(a *actor, s *Scene) {
	if !a.swinging && a.rush.action == nil && a.serial != g.boss && !a.casting() {
		return
	}
	w := Warning{Source: a.serial, Color: a.kind.Color, Friendly: a.friendly}
	if a.swinging && !a.landed {
		basic := a.kind.Basic
		swing := w.of(SignSwing, plane.Around(a.box, basic.Range))
		swing.Left, swing.Total, swing.Path = a.swung+basic.WindUp-g.tick, basic.WindUp, basic.Path
		s.Warnings = append(s.Warnings, swing)
	}
	if action := a.rush.action; action != nil {
		w.Path = action.Path
		s.Warnings = action.moves.warnOfRush(s.Warnings, w, a.box)
	}
	if a.serial == g.boss {
		g.warnOfTeleports(a, s)
	}
	for i := range a.kind.Skills {
		if a.casts[i].running && a.skill(i).Warning != content.WarningNone {
			g.warnOfCast(a, i, w, s)
		}
	}
}

func (g *Game) warnOfCast(a *actor, i int, w Warning, s *Scene) {
	skill, c, by := a.skill(i), &a.casts[i], a.origin(i)
	w.Outline = skill.Warning == content.WarningOutline
	for j, action := range skill.Actions {
		action = action.timed(by.draw)
		warner := warner{game: g, scene: s, warning: w, elapsed: c.elapsed, budget: mostLookedAt}
		if action.Plays != nil {
			warner.ofAction(action, skill.WindUp, 0, by)
		} else {
			warner.ofRepeat(action, int(c.released[j]), skill.WindUp, 0, by)
		}
	}
}

// warner adds the warnings of one action of a cast. Its times count from the start of that.
type warner struct {
	game    *Game
	scene   *Scene
	warning Warning
	elapsed content.Ticks
	budget  int
}

// ofAction warns of an action whose timeline begins at a time. The gap is that between the repeats
// of the group that it is in, or 0 in the group's first.
func (w *warner) ofAction(action *actionRule, begins, gap content.Ticks, by origin) {
	first, next := action.underWay(w.elapsed - begins)
	if action.Plays != nil && first < next {
		w.ofRepeat(action, next-1, begins, gap, by)
	}
	w.ofRepeat(action, next, begins, gap, by)
}

func (w *warner) ofRepeat(action *actionRule, repeat int, begins, gap content.Ticks, by origin) {
	w.budget--
	if repeat >= action.Repeats || w.budget < 0 {
		return
	}
	if repeat > 0 {
		gap = max(1, action.Every)
	}
	due := begins + action.start(repeat)
	by = by.of(action, repeat)
	if action.Plays != nil {
		for _, inner := range action.Plays.actions {
			w.ofAction(inner.timed(by.draw), due, gap, by)
		}
		return
	}
	if gap > 0 && !action.WarnsOfRepeats {
		return
	}
	action = action.variants.pick(by.draw, action)
	warning := w.warning
	warning.Color, warning.Path = action.Color, action.Path
	warning.Left, warning.Total = due-w.elapsed-1, due
	if gap > 0 {
		warning.Total = gap
	}
	w.game.appendWarnings(w.scene, warning, by, action, w.game.aimOf(by, action))
}
