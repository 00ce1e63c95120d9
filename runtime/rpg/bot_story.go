package rpg

import "playbench/runtime/content"

const (
	// mostSearches is how often a bot goes round the world for nothing before it gives up.
	mostSearches = 6
	// mostRetries is how many lost fights it comes back from.
	mostRetries = 12
	// mostWaits is how long it stands still in each of them, for characters to make way.
	mostWaits = 40
	// mostAnswers ends a conversation that has no way out.
	mostAnswers = 200
)

// memory is what a bot has learned of a world with events. It tries each event
// once, and again whenever the story has moved on. Unlike a player it can tell
// a way out of the map, or a place to rest, before it has tried it.
type memory struct {
	mapID content.ID[content.Map]
	// story is how the story stands, and stories how it has ever stood.
	story   hash
	stories map[hash]bool
	// The highest amounts that the events test for.
	variableTests map[content.ID[content.Variable]]int
	itemTests     map[content.ID[content.Item]]int
	// round goes up when the story moves on, or a search has found nothing.
	round, searches, retries int
	// tried holds the round in which each event was last tried, from 1.
	tried map[*content.Event]int
	last  *content.Event
	// left holds when each way out was last taken, in trips, and idle counts those since there was something to do.
	left        map[*content.Event]int
	trips, idle int
	// leaving is the way out that it is heading for.
	leaving *content.Event
	waited  int
	// answers counts how often each choice has been answered since the story moved on.
	answers  map[content.Path]int
	answered int
	// fought is set from a battle until the next rest.
	fought, fighting, resting bool
}

// storyProgress sums up the flags, the party, the items that only events can want, and the variables.
// Amounts count only as far as tests look, or a fight that can be had again would be progress for ever.
func (m *memory) storyProgress(g *Game) hash {
	h := g.state.flags.mixInto(hash(len(g.party)))
	for _, e := range g.state.bag {
		if item := g.project.Items.Find(e.key); item != nil && !Usable(item) {
			m.readTests(g)
			h += hash(2).text(string(e.key)).ints(min(e.count, m.itemTests[e.key]+1))
		}
	}
	for _, e := range g.state.variables {
		m.readTests(g)
		if highest, tested := m.variableTests[e.key]; tested {
			h += hash(4).text(string(e.key)).ints(clamp(g.Variable(e.key), -1, highest+1))
		}
	}
	return h
}

// readTests walks every event, so it waits until a run first has something to count.
func (m *memory) readTests(g *Game) {
	if m.itemTests == nil {
		m.variableTests, m.itemTests = g.project.HighestTests()
	}
}

// noticeProgress notices a new map or a new turn of the story, after which old routes and visits do not count.
func (b *Bot) noticeProgress(g *Game) {
	m := &b.memory
	if m.tried == nil {
		m.round, m.tried, m.left, m.stories = 1, map[*content.Event]int{}, map[*content.Event]int{}, map[hash]bool{}
	}
	m.answered = 0
	story := m.storyProgress(g)
	if story == m.story && m.mapID == g.state.mapID {
		return
	}
	if !m.stories[story] {
		m.stories[story], m.round, m.searches, b.levers.pulls = true, m.round+1, 0, 0
		clear(m.answers)
	}
	if m.mapID != g.state.mapID {
		b.levers.pulls, b.levers.shut = 0, nil
	}
	m.story, m.mapID, b.lastShop.known = story, g.state.mapID, false
	b.paths.dropRoute()
	b.paths.entered = nil
}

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
	m := &b.memory
	if m.searches >= mostSearches {
		return false
	}
	if b.planHere(g) {
		m.idle = 0
		return true
	}
	// What seemed a lever may be a character whose quest goes by stages.
	staleLever := func(s *seenCell) bool { return s.isLever() && m.tried[s.event] < m.round }
	return b.planLevers(g) || m.searches > 0 && b.toEvent(g, staleLever) || m.idle <= 2*len(m.left) && b.planLeaving(g)
}

// waits reports whether it is worth standing still, for a character to get out of the way.
func (b *Bot) waits(g *Game) bool {
	b.memory.waited++
	return b.paths.crowded && g.Lively() && b.memory.waited <= mostWaits
}

// searchAgain begins new rounds of the world, until one has something to do.
func (b *Bot) searchAgain(g *Game) bool {
	for m := &b.memory; m.searches < mostSearches; {
		m.searches, m.round, m.idle, m.waited = m.searches+1, m.round+1, 0, 0
		if b.planStory(g) {
			return true
		}
	}
	return false
}

// planRest has the skilled bot go back to a place that heals.
func (b *Bot) planRest(g *Game) bool {
	m := &b.memory
	rests := func(s *seenCell) bool { return s.heals && s.harmless() && m.tried[s.event] > 0 }
	if !b.skilled || !m.fought || !needsRest(g) || !b.toEvent(g, rests) {
		return false
	}
	m.resting = true
	return true
}

func (b *Bot) planHere(g *Game) bool {
	m := &b.memory
	fresh := func(s *seenCell) bool { return m.tried[s.event] == 0 }
	stale := func(s *seenCell) bool { return m.tried[s.event] < m.round && (!s.isLever() || fresh(s)) }
	return b.planRest(g) ||
		b.toEvent(g, func(s *seenCell) bool { return s.harmless() && !s.isLever() && fresh(s) }) ||
		b.paths.toNearest(g, func(s *seenCell) bool { return s.event == nil && (s.fogged || b.skilled && isWorthAVisit(s)) }) ||
		b.toEvent(g, func(s *seenCell) bool { return s.harmless() && !s.isLever() && stale(s) }) ||
		b.toEvent(g, func(s *seenCell) bool { return !s.isExit() && stale(s) }) ||
		b.paths.toNearest(g, isBoss) ||
		// What is left may be an event that has no picture.
		m.searches > 0 && b.paths.toUnvisited(g)
}

// planLeaving takes the way out that was taken longest ago, which in time leads everywhere.
func (b *Bot) planLeaving(g *Game) bool {
	m, oldest := &b.memory, (*content.Event)(nil)
	b.paths.toNearest(g, func(s *seenCell) bool {
		if s.isExit() && (oldest == nil || m.left[s.event] < m.left[oldest]) {
			oldest = s.event
		}
		return false
	})
	if oldest == nil || !b.toEvent(g, func(s *seenCell) bool { return s.event == oldest }) {
		return false
	}
	if oldest != m.leaving { // A battle on the way does not make it another trip.
		m.trips, m.idle, m.leaving = m.trips+1, m.idle+1, oldest
	}
	return true
}

func (b *Bot) toEvent(g *Game, wanted func(*seenCell) bool) bool {
	return b.paths.toNearest(g, func(s *seenCell) bool { return s.event != nil && wanted(s) })
}

// note remembers the event that a move walks into.
func (b *Bot) note(g *Game, move Action) {
	m, cell := &b.memory, g.Position().Add(move.Offset())
	if e := g.firstEvent(cell); e != nil {
		may := b.paths.guesses.of(g, e)
		m.last, m.tried[e] = e, m.round
		if may.teleports {
			m.left[e], m.leaving = m.trips+1, nil
		}
		if may.isLever() {
			b.levers.note(e, m.story)
		}
		if may.heals && m.resting {
			m.fought, m.resting = false, false
			clear(m.answers) // The first answer is the one that rests.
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
