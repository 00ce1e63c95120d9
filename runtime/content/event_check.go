package content

import (
	"slices"

	"playbench/runtime/locale"
)

// story is what one check has worked out about the project's events: all that some way of playing could
// get to. It takes every fight as winnable and nothing as ever lost again, so what it cannot reach no player can.
type story struct {
	project  *Project
	maps     map[ID[Map]]*Map
	items    map[ID[Item]]*Item
	shared   map[ID[SharedEvent]]*SharedEvent
	monsters map[ID[Monster]]*Monster
	// turnedOn and turnedOff hold the flags that some step sets, whether it can be reached or not.
	turnedOn, turnedOff map[ID[Flag]]bool

	areas map[*Map]*area
	known map[fact]bool
	// waiting holds what each fact would lead to, and due what is still to be followed up.
	waiting map[fact][]func()
	due     []func()

	// These hold what has been reached.
	ran    map[*Event]bool
	called map[call]bool
	steps  map[*Step]bool
	tests  map[*IfStep]bool
	shops  map[ID[Shop]]bool
	met    map[Foes]bool
	tables map[ID[EncounterTable]]bool
	ending bool

	// had is the most that can be had of each item and of gold, and blocked holds the tests that ask for more.
	had     goods
	blocked []blockedBranch
	// loot is nil unless some step counts gold.
	loot *loot
	// counted holds the shared events of the present count. One that is still being counted is nil.
	counted map[*SharedEvent]*rewards
	keys    map[ID[Item]]keyDemand

	// early holds the maps that come before the last one with a boss that ends the game.
	early   map[*Map]bool
	lastMap *Map
}

func newStory(p *Project) *story {
	s := &story{
		project: p, maps: byID(p.Maps), items: byID(p.Items), shared: byID(p.SharedEvents),
		monsters: byID(p.Monsters), met: map[Foes]bool{}, tables: map[ID[EncounterTable]]bool{},
		turnedOn: map[ID[Flag]]bool{}, turnedOff: map[ID[Flag]]bool{},
		areas: map[*Map]*area{}, known: map[fact]bool{}, waiting: map[fact][]func(){},
		ran: map[*Event]bool{}, called: map[call]bool{}, steps: map[*Step]bool{}, tests: map[*IfStep]bool{},
		shops: map[ID[Shop]]bool{}, keys: map[ID[Item]]keyDemand{}, early: map[*Map]bool{},
	}
	delete(s.shared, "") // It would be run by every step that runs nothing.
	for step := range p.everyStep {
		s.turnedOn[step.turnsOn], s.turnedOff[step.turnsOff] = true, true
		if s.loot == nil && step.asksFor(goldKey) {
			s.loot = newLoot(p, s.monsters)
		}
	}
	s.explore()
	s.findLastMap()
	return s
}

// HasEvents reports whether the RPG is more than the walls and cells of one map.
func (p *Project) HasEvents() bool {
	return len(p.Flags) > 0 || slices.ContainsFunc(p.Maps, func(m *Map) bool { return len(m.Events) > 0 })
}

// exploredStory returns the story, which is nil for a project without events.
func (c *checking) exploredStory() *story {
	if c.story == nil && c.project.HasEvents() {
		c.story = newStory(c.project)
	}
	return c.story
}

// testedFlag reports a reference that tests a flag, if nothing ever turns the flag on.
func (c *checking) testedFlag(n *Node) {
	id := ID[Flag](n.String())
	if n.Type.Target() != TypeOf[Flag]() || n.parent.Type == TypeOf[FlagStep]() || c.exploredStory().turnedOn[id] {
		return
	}
	c.warn(n.Path(), "event.flag-never-set", locale.Wording("Name", c.project.Flags.Find(id).ShownName()))
}

// checkEvents reports the events that nothing can set off where they are.
func (m *Map) checkEvents(c *checking) {
	obstacles := c.project.Obstacles(m)
	for _, e := range m.Events {
		cell := e.At.Point()
		switch kind := m.Cells.At(cell); {
		case !e.Placed():
		case !cell.In(m.Cells.Bounds()) || e.Trigger == OnStep && obstacles.Always(cell):
			c.warn(EventPath(m.ID, e.ID), "event.misplaced", locale.Int("X", cell.X), locale.Int("Y", cell.Y))
		case e.Walks() && e.Movement == Patrols && len(e.Route) == 0:
			c.warn(EventPath(m.ID, e.ID).Join("route"), "event.no-route")
		case e.Trigger == OnVictory && kind != CellMonster && kind != CellBoss:
			c.warn(EventPath(m.ID, e.ID), "event.no-monster", locale.Int("X", cell.X), locale.Int("Y", cell.Y))
		}
	}
}

// keyDemand is how many of one item the doors and quests within reach take in all.
type keyDemand struct {
	count int64
	last  *Condition
}

// countKeys adds an event to the demand, if it goes for good in return for an item.
func (s *story) countKeys(e *Event) {
	for i := range e.Steps {
		test := e.Steps[i].Summary().test
		if test == nil || !s.closes(test.Then, []ID[Flag]{e.HiddenBy}) {
			continue
		}
		counted := false
		for c := range test.conditions {
			if taken := test.taken(c); taken > 0 {
				s.keys[c.Item], counted = keyDemand{s.keys[c.Item].count + int64(taken), c}, true
			}
		}
		if counted {
			return
		}
	}
}
