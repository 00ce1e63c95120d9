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
	ofBody  bool // and not of another hazard
	ended   bool // by its own timeline

	// The rest is for those that have a timeline, or that last.
	wakes   content.Ticks // when its timeline next has something due
	nextHit content.Ticks // the age at which it can hit the hero again
	stood   content.Ticks // how long a shot has stood still with its timeline over
	draw    uint32        // of its timeline's random ranges
	last    lastShot
	motion  motion
}

// launch returns a new hazard, which is good until the next launch, or nil at the cap.
// Those of other hazards wait in a list of their own, so that the list being played does not move.
func (g *Game) launch(by origin, action lingering, at plane.Vec, heading plane.Direction) *hazard {
	if len(g.hazards)+len(g.split) >= MaxHazards {
		g.notices |= HazardsCapped
		return nil
	}
	list := &g.hazards
	if by.body == nil {
		list = &g.split
	}
	g.launched++
	*list = append(*list, by.newHazard(action))
	h := &(*list)[len(*list)-1]
	h.at, h.heading, h.serial = at, heading, g.launched
	return h
}

func (by origin) newHazard(action lingering) hazard {
	return hazard{action: action.rule(), from: by.source(), ofBody: by.body != nil, draw: uint32(by.draw)}
}

func (g *Game) advanceHazards() {
	g.advanceHazardsFrom(0)
	if len(g.split) == 0 {
		return
	}
	older := len(g.hazards)
	g.hazards, g.split = append(g.hazards, g.split...), g.split[:0]
	g.advanceHazardsFrom(older) // No timeline plays in a hazard's first tick.
}

func (g *Game) advanceHazardsFrom(first int) {
	kept := first
	for i := first; i < len(g.hazards); i++ {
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

// casterOfHazard returns the actor that a hazard comes from, or nil if that has died or is in another phase.
func (g *Game) casterOfHazard(h *hazard) *actor {
	if a := g.find(h.from.caster); a != nil && a.kind.Phase == h.action.Kind.Phase && (!a.gone() || a.casting()) {
		return a
	}
	return nil
}

// strikeLasting strikes the foes that a lasting hazard covers, each once in an interval.
// Enemies are too many to remember, so they are all struck at the same moments.
func (g *Game) strikeLasting(h *hazard, interval content.Ticks, covers func(foe plane.Box) bool) {
	if h.age < h.nextHit || g.foresight.on {
		return
	}
	for foe := range g.exposedFoes(h.from.friendly) {
		if covers(foe.hitBox()) {
			g.strike(foe, &h.action.hitRule, h.from)
			h.nextHit = h.age + interval
		}
	}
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
