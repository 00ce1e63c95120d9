package boss

import (
	"playbench/runtime/boss/internal/rules"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// hazard is a shot, an area or a cone that has left its caster.
type hazard struct {
	action  *rules.Action
	from    blow
	at      plane.Vec
	heading plane.Direction
	flown   plane.Length
	age     content.Ticks
	hitHero bool
}

func (g *Game) launch(a *actor, h hazard) bool {
	if len(g.hazards) >= MaxHazards {
		g.notices |= HazardsCapped
		return false
	}
	h.from = g.blowOf(a)
	g.hazards = append(g.hazards, h)
	return true
}

func (g *Game) advanceHazards() {
	kept := 0
	for i := range g.hazards {
		h := &g.hazards[i]
		var lives bool
		switch h.action.Verb {
		case rules.Projectile:
			lives = g.advanceShot(h)
		case rules.Cone:
			lives = g.advanceCone(h)
		case rules.Area:
			if lives = h.age < h.action.Duration; !lives {
				h.from.origin = plane.Box{Centre: h.at}
				g.blast(h.action, h.region(h.action.Reach), h.from)
			}
		default: // No other verb lingers.
		}
		if h.age++; lives {
			if kept != i {
				g.hazards[kept] = *h
			}
			kept++
		}
	}
	g.hazards = g.hazards[:kept]
}

// region is what an area or a cone covers at a reach.
func (h *hazard) region(reach plane.Length) plane.Shape {
	shape := plane.Shape{Origin: plane.Box{Centre: h.at}, Reach: reach}
	if h.action.Verb == rules.Cone {
		shape.Form, shape.Heading, shape.Opening = plane.Fan, h.heading, (h.action.Spread / 2).Direction()
	}
	return shape
}

// fresh reports whether a hazard that goes on after a hit may hit a foe. The
// hero is hit once at most. Enemies are too many to remember, so they are hit
// when they were not already touching it.
func (h *hazard) fresh(touchedBefore bool) bool {
	if h.from.friendly {
		return h.age == 0 || !touchedBefore
	}
	was := h.hitHero
	h.hitHero = true
	return !was
}

func (g *Game) advanceCone(h *hazard) bool {
	before := h.region(h.flown)
	h.flown = min(h.action.Stride*plane.Length(h.age), h.action.Reach)
	now := before
	now.Reach = h.flown
	foes := g.foes(h.from.friendly)
	for i := range foes {
		foe := &foes[i]
		if foe.friendly != h.from.friendly && g.exposed(foe) && now.Touches(foe.box) && h.fresh(before.Touches(foe.before())) {
			g.strike(foe, &h.action.Strike, h.from)
		}
	}
	return h.flown < h.action.Reach
}

// shotStep is the furthest that a shot moves between two tests, so that it jumps nothing.
const shotStep = 6 * plane.P

func (g *Game) advanceShot(h *hazard) bool {
	var left plane.Length
	if h.age > 0 {
		g.steer(h)
		left = max(0, min(h.action.Stride, h.action.Reach-h.flown))
	}
	for first := true; first || left > 0; first = false {
		before, step := plane.Box{Centre: h.at, Half: h.action.Half}, min(left, shotStep)
		h.at, h.flown, left = h.at.Add(h.heading.Times(step)), h.flown+step, left-step
		if g.shotHits(h, before, first) || !g.fight.walls.Fits(plane.Box{Centre: h.at}) {
			return false
		}
	}
	return h.flown < h.action.Reach
}

// shotHits strikes what a shot touches, and reports whether that used it up.
func (g *Game) shotHits(h *hazard, before plane.Box, first bool) (spent bool) {
	now := plane.Box{Centre: h.at, Half: h.action.Half}
	meet := func(foe *actor) {
		if spent || !now.Within(foe.box, 0) || !g.exposed(foe) {
			return
		}
		was := foe.box
		if first {
			was = foe.before()
		}
		if !h.action.Piercing || h.fresh(before.Within(was, 0)) {
			g.strike(foe, &h.action.Strike, h.from)
			spent = !h.action.Piercing
		}
	}
	if h.from.friendly {
		g.crowd.near(g.actors, now, meet)
	} else {
		meet(&g.actors[0])
	}
	return spent
}

func (g *Game) steer(h *hazard) {
	turn := h.action.Homing
	if turn.Y == 0 {
		return
	}
	target := g.target(h.from.friendly)
	if target == nil {
		return
	}
	to := target.box.Centre.Sub(h.at)
	if h.heading.Along(to)*plane.Unit >= to.Len()*plane.Length(turn.X) {
		h.heading = to.Direction()
		return
	}
	if h.heading.Across(to) < 0 {
		turn = turn.Mirrored()
	}
	// Through a vector, so that rounding does not shorten the heading turn by turn.
	h.heading = h.heading.Turned(turn).Times(100 * plane.P).Direction()
}
