package rpg

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// mostPulls is how many levers a bot pulls, with nothing new coming of it, before it leaves the map.
const mostPulls = 24

// levers is a bot's work on one map's events that can undo what they did.
type levers struct {
	pulls int
	// shut holds the ways out that it could not get to.
	shut []*content.Event
	// pulled counts how often each lever was pulled in each state of the story.
	pulled map[leverState]int
}

type leverState struct {
	lever *content.Event
	story hash
}

// planLevers pulls levers while something on the map is out of reach, and takes a way out that they have opened.
func (b *Bot) planLevers(g *Game) bool {
	m, l := &b.memory, &b.levers
	if !slices.ContainsFunc(g.grid.Events, func(e *content.Event) bool { return b.paths.guesses.of(g, e).isLever() }) {
		return false
	}
	if b.toEvent(g, func(s *seenCell) bool { return slices.Contains(l.shut, s.event) }) {
		return true
	}
	if l.pulls >= mostPulls || !b.noteOutOfReach(g) {
		return false
	}
	// The lever tried least in this state comes first, so that in time every combination is tried.
	var chosen *content.Event
	b.paths.toNearest(g, func(s *seenCell) bool {
		if s.isLever() && (chosen == nil || l.pulled[leverState{s.event, m.story}] < l.pulled[leverState{chosen, m.story}]) {
			chosen = s.event
		}
		return false
	})
	return chosen != nil && b.toEvent(g, func(s *seenCell) bool { return s.event == chosen })
}

func (l *levers) note(lever *content.Event, story hash) {
	if l.pulled == nil {
		l.pulled = map[leverState]int{}
	}
	l.pulls++
	l.pulled[leverState{lever, story}]++
}

// noteOutOfReach reports whether the map has a boss, a way out or an untried event that the last search did not get to.
func (b *Bot) noteOutOfReach(g *Game) (some bool) {
	reached := func(cell image.Point) bool {
		return slices.ContainsFunc(b.paths.notable, func(s seenCell) bool { return s.cell == cell }) || cell == g.Position()
	}
	for _, e := range g.grid.Events {
		cell := g.walkerFrom(e.At.Point()).at
		if g.firstEvent(cell) != e || reached(cell) {
			continue
		}
		exit := b.paths.guesses.of(g, e).teleports
		if exit && !slices.Contains(b.levers.shut, e) {
			b.levers.shut = append(b.levers.shut, e)
		}
		some = some || exit || b.memory.tried[e] == 0
	}
	return some || slices.ContainsFunc(g.grid.Find(content.CellBoss), func(cell image.Point) bool {
		return g.kindAt(cell) == content.CellBoss && !reached(cell)
	})
}
