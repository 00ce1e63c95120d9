package boss

import (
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

// rush is a moving action under way, such as a dash.
type rush struct {
	action  *actionRule
	heading plane.Direction
	skill   int // -1 for the hero's own dash
	elapsed content.Ticks
}

// startRush does nothing for a shot.
func (g *Game) startRush(by origin, action moving, heading plane.Direction) {
	if a := by.body; a != nil && !g.pinned(a) {
		a.rush = rush{action: action.rule(), heading: heading, skill: by.skill}
	}
}

// moveByForce moves an actor that is not walking by itself, and reports whether it did.
func (g *Game) moveByForce(a *actor) bool {
	switch {
	case a.part > 0:
		g.followBoss(a)
	case a.shove.left > 0:
		a.rush = rush{}
		g.advanceShove(a)
	case a.rush.action == nil && a.gliding && !g.pinned(a):
		g.glide(a)
	case a.rush.action == nil:
		return false
	case a.rush.elapsed >= a.rush.action.Duration || g.pinned(a):
		a.rush = rush{}
		return false
	default:
		a.rush.action.moves.move(g, a)
	}
	return true
}

func (g *Game) advanceShove(a *actor) {
	s := &a.shove
	if by := g.find(s.by); by != nil {
		s.anchor = by.box
	}
	step := s.distance / plane.Length(s.left)
	s.distance -= step
	s.left--
	if s.pulls {
		step = -min(step, a.box.Gap(s.anchor))
	}
	g.fight.walls.Move(&a.box, a.box.Centre.Sub(s.anchor.Centre).Direction().Times(step))
}

// before is where a's hit box was before its last turn.
func (a *actor) before() plane.Box {
	return plane.Box{Centre: a.box.Centre.Sub(a.moved), Half: a.hitBox().Half}
}

// endHolds ends the holds and pulls of an actor that has died or changed phase.
func (g *Game) endHolds(a *actor) {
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
