package rpg

import "playbench/runtime/content"

const (
	// mostSearches is how often a bot goes round the world for nothing before it gives up.
	mostSearches = 6
	// mostRetries is how many lost fights it comes back from.
	mostRetries = 12
	// mostAnswers ends a conversation that has no way out.
	mostAnswers = 200
)

// memory is what a bot has learned of a world with events. It tries each event
// once, and again whenever the story has moved on. Unlike a player it can tell
// a way out of the map, or a place to rest, before it has tried it.
type memory struct {
	mapID content.ID[content.Map]
	story hash
	// round goes up when the story moves on, or a search has found nothing.
	round, searches, retries int
	// tried holds the round in which each event was last tried, from 1.
	tried map[source]int
	last  source
	// left holds when each way out was last taken, in trips, and idle counts those since there was something to do.
	left        map[source]int
	trips, idle int
	// answers counts how often each choice has been answered since the story moved on.
	answers  map[content.Path]int
	answered int
	// fought is set from a battle until the next rest.
	fought, fighting bool
}

// storyProgress sums up the flags and the items that only events can want.
func storyProgress(g *Game) hash {
	h := g.state.flags.mixInto(0)
	for _, e := range g.state.bag {
		if item := g.project.Items.Find(e.key); item != nil && !Usable(item) {
			h += hash(2).text(string(e.key)).ints(e.count)
		}
	}
	return h
}

// noticeProgress notices a new map or a new turn of the story, after which old routes and visits do not count.
func (b *Bot) noticeProgress(g *Game) {
	m := &b.memory
	if m.tried == nil {
		m.round, m.tried, m.left = 1, map[source]int{}, map[source]int{}
	}
	m.answered = 0
	story := storyProgress(g)
	if story == m.story && m.mapID == g.state.mapID {
		return
	}
	if story != m.story {
		m.story, m.round, m.searches = story, m.round+1, 0
		clear(m.answers)
	}
	m.mapID, b.lastShop.known = g.state.mapID, false
	b.paths.dropRoute()
	b.paths.entered = nil
}

func (m *memory) of(e *content.Event) source { return source{mapID: m.mapID, event: e.ID} }

// lose has the bot go back for another try at the event that it last tried.
func (m *memory) lose() {
	m.retries++
	if m.retries <= mostRetries {
		delete(m.tried, m.last)
		clear(m.answers)
	}
}

// planStory heads for the next thing to do in a world with events.
func (b *Bot) planStory(g *Game) bool {
	for m := &b.memory; m.searches < mostSearches; m.searches, m.round, m.idle = m.searches+1, m.round+1, 0 {
		if b.planHere(g) {
			m.idle = 0
			return true
		}
		if m.idle <= 2*len(m.left) && b.planLeaving(g) {
			return true
		}
	}
	return false
}

func (b *Bot) planHere(g *Game) bool {
	m, hero := &b.memory, g.Hero()
	harmless := func(s seenCell) bool { return !s.teleports && !s.risky }
	rests := func(s seenCell) bool { return s.heals && harmless(s) && m.tried[m.of(s.event)] > 0 }
	needsRest := b.skilled && m.fought && hero.HP*4 < hero.MaxHP*3
	if needsRest && b.toEvent(g, rests) {
		m.fought = false
		return true
	}
	fresh := func(s seenCell) bool { return m.tried[m.of(s.event)] == 0 }
	stale := func(s seenCell) bool { return m.tried[m.of(s.event)] < m.round }
	return b.toEvent(g, func(s seenCell) bool { return fresh(s) && harmless(s) }) ||
		b.paths.toNearest(g, func(s seenCell) bool { return s.event == nil && (s.fogged || b.skilled && isWorthAVisit(s)) }) ||
		b.toEvent(g, func(s seenCell) bool { return stale(s) && harmless(s) }) ||
		b.toEvent(g, func(s seenCell) bool { return stale(s) && !s.isExit() }) ||
		b.paths.toNearest(g, isBoss) ||
		// What is left may be an event that has no picture.
		m.searches > 0 && b.paths.toNearest(g, func(s seenCell) bool { return s.event == nil && !g.state.visited.has(s.cell) })
}

// planLeaving takes the way out that was taken longest ago, which in time leads everywhere.
func (b *Bot) planLeaving(g *Game) bool {
	m, oldest := &b.memory, (*content.Event)(nil)
	b.paths.toNearest(g, func(s seenCell) bool {
		if s.isExit() && (oldest == nil || m.left[m.of(s.event)] < m.left[m.of(oldest)]) {
			oldest = s.event
		}
		return false
	})
	if oldest == nil || !b.toEvent(g, func(s seenCell) bool { return s.event == oldest }) {
		return false
	}
	m.trips, m.idle = m.trips+1, m.idle+1
	return true
}

func (b *Bot) toEvent(g *Game, wanted func(seenCell) bool) bool {
	return b.paths.toNearest(g, func(s seenCell) bool { return s.event != nil && wanted(s) })
}

// note remembers the event that a move walks into.
func (b *Bot) note(g *Game, move Action) {
	m, cell := &b.memory, g.Position().Add(move.Offset())
	if e := g.firstEvent(cell); e != nil {
		m.last = m.of(e)
		m.tried[m.last] = m.round
		if b.paths.guesses.of(g, e).teleports {
			m.left[m.last] = m.trips + 1
		}
	}
}

// talk gives a choice's answers in turn, starting with the first.
func (b *Bot) talk(g *Game) (Input, bool) {
	m := &b.memory
	b.paths.dropRoute()
	talk, _ := g.Talk()
	if len(talk.Replies) == 0 {
		return Input{Action: Next}, true
	}
	if m.answers == nil {
		m.answers = map[content.Path]int{}
	}
	choice := g.StepPath()
	given := m.answers[choice]
	m.answers[choice]++
	m.answered++
	return talk.Replies[given%len(talk.Replies)].Give, m.answered <= mostAnswers
}
