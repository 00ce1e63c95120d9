package boss

import (
	"playbench/runtime/boss/internal/rules"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// shove is a pull or a push under way.
type shove struct {
	anchor   plane.Box
	by       Serial // if set, the anchor follows that actor
	pulls    bool
	distance plane.Length
	left     content.Ticks
}

// rush is a charge or a dash under way.
type rush struct {
	action  *rules.Action
	heading plane.Direction
	skill   int // -1 for the hero's own dash
	elapsed content.Ticks
}

// carry moves an actor that is not walking by itself, and reports whether it did.
func (g *Game) carry(a *actor) bool {
	switch {
	case a.shove.left > 0:
		a.rush = rush{}
		g.advanceShove(a)
	case a.rush.action != nil && (a.rush.elapsed >= a.rush.action.Duration || g.pinned(a)):
		a.rush = rush{}
		return false
	case a.rush.action == nil:
		return false
	case a.rush.action.Verb == rules.Dash:
		r := &a.rush
		covered := func() plane.Vec {
			return r.heading.Times(r.action.Reach * plane.Length(r.elapsed) / plane.Length(r.action.Duration))
		}
		before := covered()
		r.elapsed++
		g.fight.walls.Move(&a.box, covered().Sub(before))
	default:
		g.advanceCharge(a)
	}
	return true
}

func (g *Game) advanceShove(a *actor) {
	s := &a.shove
	if by := g.find(s.by); by != nil {
		s.anchor = by.box
	}
	step := s.distance / plane.Length(s.left)
	s.distance, s.left = s.distance-step, s.left-1
	if s.pulls {
		step = -min(step, a.box.Gap(s.anchor))
	}
	g.fight.walls.Move(&a.box, a.box.Centre.Sub(s.anchor.Centre).Direction().Times(step))
}

func (g *Game) advanceCharge(a *actor) {
	r, action := &a.rush, a.rush.action
	before := plane.Box{Centre: a.box.Centre}
	blocked := g.fight.walls.Move(&a.box, r.heading.Times(action.Stride))
	if blocked.X {
		r.heading.X = -r.heading.X
	}
	if blocked.Y {
		r.heading.Y = -r.heading.Y
	}
	hit, foes := false, g.foes(a.friendly)
	for i := range foes {
		foe := &foes[i]
		// A charge that goes on hits only what it has just reached.
		reached := action.StopsOnHit || r.elapsed == 0 || !before.Within(foe.before(), action.Reach)
		if foe.friendly != a.friendly && g.exposed(foe) && reached && foe.box.Within(plane.Box{Centre: a.box.Centre}, action.Reach) {
			g.strike(foe, &action.Strike, g.blowOf(a))
			hit = true
		}
	}
	if stops := hit && action.StopsOnHit; stops || (blocked.X || blocked.Y) && !action.Bounces {
		c := &a.casts[r.skill]
		c.elapsed += action.Duration - r.elapsed
		c.staggered, c.recovery = stops, action.HitRecovery
		*r = rush{}
		return
	}
	r.elapsed++
}

// before is where a was before its last turn.
func (a *actor) before() plane.Box {
	return plane.Box{Centre: a.box.Centre.Sub(a.moved), Half: a.box.Half}
}

// letGo ends the holds and pulls of an actor that has died or changed phase.
func (g *Game) letGo(a *actor) {
	foes := g.foes(a.friendly)
	for i := range foes {
		if foes[i].holder == a.serial {
			foes[i].heldUntil = 0
		}
		if foes[i].shove.by == a.serial {
			foes[i].shove = shove{}
		}
	}
}
