package bot

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// headings are standing still and the eight ways that keys can point.
func headings() [9]plane.Direction {
	const u, d = plane.Unit, 46341
	return [...]plane.Direction{{}, {X: u}, {X: d, Y: d}, {Y: u}, {X: -d, Y: d}, {X: -u}, {X: -d, Y: -d}, {Y: -u}, {X: d, Y: -d}}
}

// What a choice costs, measured as distance from the goal.
const (
	hitCost      = int64(120 * plane.P)
	turnCost     = int64(plane.P)
	crowdCost    = 3 // for each p too near a minion
	bossCost     = 6 // for each p too near the boss
	sidestepGain = 2 // for each p across the line of fire
	wallRoom     = 90 * plane.P
)

// choose returns the best heading, and whether even that is about to be hit.
func (m *belief) choose(fight *boss.Fight, current int) (best int, danger bool) {
	var least int64
	size := fight.Size()
	for i, heading := range headings() {
		near, far := m.hero, m.hero
		fight.Slide(&near, heading.Times(m.stride*plane.Length(soon)))
		cost, hit := m.placeCost(near, size), false
		if len(m.threats) > 0 {
			fight.Slide(&far, heading.Times(m.stride*plane.Length(horizon)))
			var hits int64
			hits, hit = m.hits(heading.Times(m.stride), far.Centre.Sub(m.hero.Centre))
			cost += hits * hitCost
		}
		if i != current {
			cost += turnCost
		}
		if i == 0 || cost < least {
			best, least, danger = i, cost, hit
		}
	}
	return best, danger
}

// placeCost says how poor a place is to be in soon.
func (m *belief) placeCost(at plane.Box, arena plane.Vec) int64 {
	// Corners are traps, so the edge of the arena costs more the nearer it is.
	x := max(0, wallRoom-min(at.Centre.X, arena.X-at.Centre.X))
	y := max(0, wallRoom-min(at.Centre.Y, arena.Y-at.Centre.Y))
	cost := int64((x*x + y*y) / wallRoom)
	step := at.Centre.Sub(m.hero.Centre)
	at.Centre = at.Centre.Add(m.misjudged)
	if m.goal == (plane.Box{}) {
		m.goal, m.goalGap = plane.Box{Centre: plane.Vec{X: arena.X / 2, Y: arena.Y / 2}}, wallRoom
	}
	gap := at.Gap(m.goal)
	cost += int64(max(gap-m.goalGap, (m.goalGap-gap)/2))
	for i := range m.bodies {
		if b := &m.bodies[i]; b.gap > 0 && at.Within(b.box, b.gap) {
			// The distance between centres shows the way out when the boxes overlap.
			short := int64(b.gap - at.Gap(b.box) + max(0, 2*b.gap-at.Centre.Sub(b.box.Centre).Len())/4)
			if b.boss {
				cost += short * bossCost
			} else {
				cost += short * crowdCost
			}
		}
	}
	if m.sidestep && m.hasTarget {
		across := m.hero.Centre.Sub(m.target.Centre).Direction().Across(step)
		cost -= int64(max(across, -across)) * sidestepGain
	}
	return cost
}

// hits weighs the threats that would catch a hero who keeps to a velocity
// until a wall stops it at end, and reports whether one is imminent.
func (m *belief) hits(velocity, end plane.Vec) (weight int64, imminent bool) {
	middle := plane.Vec{X: end.X / 2, Y: end.Y / 2}
	room := plane.Box{Centre: middle, Half: plane.Vec{X: max(middle.X, -middle.X), Y: max(middle.Y, -middle.Y)}}
	at := func(t content.Ticks, margin plane.Length) plane.Box {
		centre := m.hero.Centre.Add(m.misjudged).Add(room.Nearest(velocity.Times(int64(t))))
		return plane.Box{Centre: centre, Half: m.hero.Half.Add(plane.Vec{X: margin, Y: margin})}
	}
	for i := range m.threats {
		t := &m.threats[i]
		when, shape := t.lands, t.shape
		if t.moving {
			when = closest(shape.Origin.Centre.Sub(m.hero.Centre), t.velocity.Sub(velocity))
			shape.Origin.Centre = shape.Origin.Centre.Add(t.velocity.Times(int64(when)))
		}
		if !shape.Touches(at(when, margin)) {
			continue
		}
		weight += t.weight
		if shape.Touches(at(when, 0)) {
			weight += t.weight
			imminent = imminent || when <= m.dashTime
		}
	}
	return weight, imminent
}

// closest is when something at an offset, moving at a velocity, passes nearest.
func closest(offset, velocity plane.Vec) content.Ticks {
	if velocity == (plane.Vec{}) {
		return 0
	}
	t := -int64(offset.X*velocity.X+offset.Y*velocity.Y) / velocity.Square()
	return content.Ticks(min(max(t, 0), int64(horizon)))
}
