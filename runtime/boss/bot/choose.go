package bot

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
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

// move is what a bot does with the keys that walk.
type move struct {
	heading int // among headings
	focus   bool
}

func (m *belief) strideOf(next move) plane.Length {
	if next.focus {
		return m.slowStride
	}
	return m.stride
}

// choose returns the best move, and whether even that is about to be hit. It thinks of walking slowly only among threats.
func (m *belief) choose(fight *boss.Fight, current move) (best move, danger bool) {
	var least int64
	size, ways := fight.Size(), headings()
	count := len(ways)
	moves := count
	if m.slowStride > 0 && len(m.threats) > 0 {
		moves += count - 1
	}
	for i := range moves {
		next := move{heading: i}
		if i >= count {
			next = move{heading: i - count + 1, focus: true}
		}
		heading, stride, near, far := ways[next.heading], m.strideOf(next), m.hero, m.hero
		fight.Slide(&near, heading.Times(stride*plane.Length(soon)))
		cost, hit := m.placeCost(near, size), false
		if len(m.threats) > 0 {
			fight.Slide(&far, heading.Times(stride*plane.Length(horizon)))
			var hits int64
			hits, hit = m.hits(heading.Times(stride), far.Centre.Sub(m.hero.Centre))
			cost += hits * hitCost
		}
		if next != current {
			cost += turnCost
		}
		if i == 0 || cost < least {
			best, least, danger = next, cost, hit
		}
	}
	return best, danger
}

func (m *belief) beamIsOn() bool {
	return slices.ContainsFunc(m.threats, func(t threat) bool { return t.kind == sweeping })
}

// chooseDash returns the way to the best place for a dash to end in. A beam cannot be outrun, but it can be dashed through.
func (m *belief) chooseDash(fight *boss.Fight) (best move) {
	var least int64
	ways := headings()
	for i := 1; i < len(ways); i++ {
		after := *m
		after.safeFor = max(m.safeFor, m.dashTime)
		fight.Slide(&after.hero, ways[i].Times(m.dashReach))
		hits, _ := after.hits(plane.Vec{}, plane.Vec{})
		if cost := m.placeCost(after.hero, fight.Size()) + hits*hitCost + after.sweptLater(); i == 1 || cost < least {
			best, least = move{heading: i}, cost
		}
	}
	return best
}

// sweptLater is the cost of standing where a beam has yet to pass.
func (m *belief) sweptLater() (cost int64) {
	for i := range m.threats {
		t := &m.threats[i]
		to := m.hero.Centre.Sub(t.shape.Origin.Centre)
		if t.kind == sweeping && int64(t.shape.Heading.Across(to))*int64(t.sweep) > 0 && to.Len() < t.shape.Reach {
			cost += hitCost
		}
	}
	return cost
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
	for i := range m.zones {
		cost += m.zones[i].cost(at.Centre)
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
	w := walk{m.hero.Centre.Add(m.misjudged), velocity, room}
	var moved plane.Shape
	for i := range m.threats {
		t := &m.threats[i]
		when, shape := t.lands, &t.shape
		if t.kind != landing {
			moved = t.shape
			when, shape = m.nearest(t, &w, &moved), &moved
		}
		hero := plane.Box{Centre: w.at(when), Half: m.hitHalf}
		if t.toBody {
			hero.Half = m.hero.Half
		}
		padded := plane.Box{Centre: hero.Centre, Half: hero.Half.Add(plane.Vec{X: margin, Y: margin})}
		if when < m.safeFor || !shape.Touches(padded) {
			continue
		}
		weight += t.weight
		if shape.Touches(hero) {
			weight += t.weight
			imminent = imminent || when <= m.dashTime
		}
	}
	return weight, imminent
}
