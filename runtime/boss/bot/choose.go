package bot

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
)

// headings are standing still and the eight ways that keys can point.
var headings = func() [9]plane.Direction {
	const u, d = plane.Unit, 46341
	return [...]plane.Direction{{}, {X: u}, {X: d, Y: d}, {Y: u}, {X: -d, Y: d}, {X: -u}, {X: -d, Y: -d}, {Y: -u}, {X: d, Y: -d}}
}()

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

// moveAt counts through standing still, the eight ways, and those ways slowly.
func moveAt(i int) move {
	if i >= len(headings) {
		return move{heading: i - len(headings) + 1, focus: true}
	}
	return move{heading: i}
}

// choose returns the best move, and whether even that is about to be hit. It thinks of walking slowly only among threats.
func (m *belief) choose(fight *boss.Fight, current move) (best move, danger bool) {
	var room [2*len(headings) - 1]int64
	costs := room[:len(headings)]
	if m.slowStride > 0 && len(m.threats) > 0 {
		costs = room[:]
	}
	size, reach := fight.Size(), max(m.stride, m.slowStride)*plane.Length(soon)
	inTheOpen := fight.Fits(plane.Box{Centre: m.hero.Centre, Half: m.hero.Half.Add(plane.Vec{X: reach, Y: reach})})
	for i := range costs {
		next, near := moveAt(i), m.hero
		step := headings[next.heading].Times(m.strideOf(next) * plane.Length(soon))
		if inTheOpen {
			near.Centre = near.Centre.Add(step)
		} else {
			fight.Slide(&near, step)
		}
		costs[i] = m.placeCost(near, size)
		if next != current {
			costs[i] += turnCost
		}
	}
	// Hits are slow to foresee and only add to a cost, so they are looked for only in the move that is best so far.
	var foreseen, hit [len(room)]bool
	for {
		i := slices.Index(costs, slices.Min(costs))
		next, far := moveAt(i), m.hero
		if foreseen[i] || len(m.threats) == 0 {
			return next, hit[i]
		}
		heading, stride := headings[next.heading], m.strideOf(next)
		fight.Slide(&far, heading.Times(stride*plane.Length(horizon)))
		hits, imminent := m.hits(heading.Times(stride), far.Centre.Sub(m.hero.Centre))
		costs[i], foreseen[i], hit[i] = costs[i]+hits*hitCost, true, imminent
	}
}

func (m *belief) beamIsOn() bool {
	return slices.ContainsFunc(m.threats, func(t threat) bool { return t.kind == sweeping })
}

// chooseDash returns the way to the best place for a dash to end in. A beam cannot be outrun, but it can be dashed through.
func (m *belief) chooseDash(fight *boss.Fight) (best move) {
	var least int64
	for i := 1; i < len(headings); i++ {
		after := *m
		after.safeFor = max(m.safeFor, m.dashTime)
		fight.Slide(&after.hero, headings[i].Times(m.dashReach))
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
