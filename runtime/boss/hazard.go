package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// hazard is what a lingering action leaves behind, such as a shot.
type hazard struct {
	action  *actionRule
	from    hitSource
	at      plane.Vec
	heading plane.Direction
	flown   plane.Length
	age     content.Ticks
	serial  Serial
	hitHero bool
}

func (g *Game) launch(caster *actor, action lingering, at plane.Vec, heading plane.Direction) bool {
	if len(g.hazards) >= MaxHazards {
		g.notices |= HazardsCapped
		return false
	}
	g.launched++
	launched := hazard{action: action.rule(), from: caster.source(), at: at, heading: heading, serial: g.launched}
	g.hazards = append(g.hazards, launched)
	return true
}

func (g *Game) advanceHazards() {
	kept := 0
	for i := range g.hazards {
		h := &g.hazards[i]
		lasts := h.action.lingers.advance(g, h)
		h.age++
		if lasts {
			if kept != i {
				g.hazards[kept] = *h
			}
			kept++
		}
	}
	g.hazards = g.hazards[:kept]
}

func (h *hazard) warning(sign Sign, shape plane.Shape) Warning {
	return Warning{
		Sign: sign, Shape: shape, Source: h.from.caster, Path: h.action.Path,
		Color: h.action.Color, Friendly: h.from.friendly, Front: h.flown,
	}
}

// claimHit reports whether a hazard that goes on after a hit may hit a foe. The
// hero is hit once at most. Enemies are too many to remember, so they are hit
// when they were not already touching it.
func (h *hazard) claimHit(touchedBefore bool) bool {
	if h.from.friendly {
		return h.age == 0 || !touchedBefore
	}
	was := h.hitHero
	h.hitHero = true
	return !was
}
