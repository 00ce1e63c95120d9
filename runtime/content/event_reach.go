package content

import (
	"image"
	"slices"
)

// fact is something that the hero may come by: a flag turned on, an item, a companion, or an event out of the way.
type fact struct {
	flag      ID[Flag]
	item      ID[Item]
	companion ID[Companion]
	removed   *Event
}

// blockedBranch is a branch of an event that waits until enough can be had for its test.
type blockedBranch struct {
	branch
	event *Event
}

// mostCounts bounds the work on a long chain of tests. Those that are left then count as passed.
const mostCounts = 50

// call is a shared event as run by a map's event, which it may remove.
type call struct {
	shared *SharedEvent
	by     *Event
}

// area is how far the hero gets on one map.
type area struct {
	*Map
	obstacles    Obstacles
	met, entered []bool
	// events holds a patrol in each cell of its route too.
	events map[image.Point][]*Event
}

func (a *area) index(cell image.Point) int { return cell.Y*a.Cells.size.X + cell.X }

func (a *area) has(cell image.Point) bool {
	return cell.In(a.Cells.Bounds()) && a.entered[a.index(cell)]
}

// explore follows up all that the hero can do from the start.
func (s *story) explore() {
	for _, m := range s.project.Members() {
		joined := fact{companion: m.ID}
		s.when(joined, func() {
			for _, carried := range m.Items {
				s.learn(fact{item: carried.Item})
			}
		})
		if m.FromStart {
			s.learn(joined)
		}
	}
	if m := s.maps[s.project.Defaults.Map]; m != nil {
		s.arrive(m, m.Start.Point())
	}
	for round := 0; round == 0 || len(s.due) > 0; round++ {
		s.followUp()
		if round < mostCounts && len(s.blocked) > 0 {
			s.had = s.countGoods()
		}
		s.passTests(round >= mostCounts)
	}
	if len(s.tests) > 0 {
		s.had = s.countGoods()
	}
	for _, m := range s.project.Maps {
		for _, e := range m.Events {
			if s.ran[e] {
				s.countKeys(e)
			}
		}
	}
}

func (s *story) followUp() {
	for len(s.due) > 0 {
		next := s.due[len(s.due)-1]
		s.due = s.due[:len(s.due)-1]
		next()
	}
}

// passTests lets the hero through the tests that ask for no more than can be had, or through all.
func (s *story) passTests(all bool) {
	s.blocked = slices.DeleteFunc(s.blocked, func(g blockedBranch) bool {
		passes := all || s.mayPass(g.test)
		if passes {
			s.later(g.needs, g.event, g.steps)
		}
		return passes
	})
}

// mayPass reports whether all that a test needs has been reached.
func (s *story) mayPass(test *IfStep) bool {
	return len(test.deciding(func(c *Condition) bool {
		id, needed := c.counts()
		return s.had[id] >= needed && (c.needs() == fact{} || s.known[c.needs()])
	})) > 0
}

// meet follows up a battle: what its monsters drop, and their events.
func (s *story) meet(foes Foes) {
	if s.met[foes] {
		return
	}
	s.met[foes] = true
	if foes.Against == AgainstTroop {
		for _, member := range s.project.LineUp(foes) {
			s.meet(Foes{Monster: member.Monster})
		}
	} else if m := s.monsters[foes.Monster]; m != nil {
		for _, drop := range m.Drops {
			s.learn(fact{item: drop.Item})
		}
		for _, e := range m.Events {
			s.later(fact{}, nil, e.Steps)
		}
	}
}

// meetTable follows up all that a table can draw.
func (s *story) meetTable(id ID[EncounterTable]) {
	if s.tables[id] {
		return
	}
	s.tables[id] = true
	if table := s.project.EncounterTables.Find(id); table != nil {
		for _, e := range table.Encounters {
			s.meet(e.Foes)
		}
	}
}

func (s *story) learn(f fact) {
	if f != (fact{}) {
		s.known[f], s.due = true, append(s.due, s.waiting[f]...)
		delete(s.waiting, f)
	}
}

// when follows something up once a fact is known. The zero fact always is.
func (s *story) when(f fact, then func()) {
	if f == (fact{}) || s.known[f] {
		s.due = append(s.due, then)
	} else {
		s.waiting[f] = append(s.waiting[f], then)
	}
}

func (s *story) arrive(m *Map, cell image.Point) {
	a := s.areas[m]
	if a == nil {
		cells := m.Cells.size.X * m.Cells.size.Y
		a = &area{Map: m, met: make([]bool, cells), entered: make([]bool, cells), events: map[image.Point][]*Event{}}
		s.areas[m], a.obstacles = a, s.project.Obstacles(m)
		for _, e := range m.Events {
			if !e.Placed() {
				s.fire(e)
				continue
			}
			stops := []Position{e.At}
			if e.Walks() && e.Movement == Patrols {
				stops = append(stops, e.Route...)
			}
			for _, stop := range stops {
				a.events[stop.Point()] = append(a.events[stop.Point()], e)
			}
		}
	}
	if cell.In(m.Cells.Bounds()) {
		s.flood(a, cell)
	}
}

// flood walks on from a cell that the hero can stand in.
func (s *story) flood(a *area, from image.Point) {
	bounds := a.Cells.Bounds()
	for open := []image.Point{from}; len(open) > 0; {
		cell := open[len(open)-1]
		open = open[:len(open)-1]
		if a.entered[a.index(cell)] {
			continue
		}
		a.entered[a.index(cell)] = true
		s.enter(a, cell)
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if next := cell.Add(step); next.In(bounds) && !a.met[a.index(next)] {
				a.met[a.index(next)] = true
				if s.walkInto(a, next) {
					open = append(open, next)
				}
			}
		}
	}
}

// walkInto tries a cell from beside it. If it is not open now, it is entered when it has been opened.
func (s *story) walkInto(a *area, cell image.Point) (open bool) {
	// Each obstacle has some facts, any of which removes it.
	var obstacles [][]fact
	for _, e := range a.events[cell] {
		if e.Trigger == OnTalk {
			s.fire(e)
			if e.ShownBy == "" && !e.Walks() {
				obstacles = append(obstacles, []fact{{removed: e}, {flag: e.HiddenBy}})
			}
		}
	}
	if a.obstacles.Tile(cell) {
		return false
	}
	if a.Cells.At(cell).Solid() {
		o := a.Objects.At(cell)
		if o == nil {
			return false
		}
		if o.ShownBy == "" {
			obstacles = append(obstacles, []fact{{flag: o.HiddenBy}})
		}
	}
	if len(obstacles) > 0 {
		s.whenCleared(obstacles, func() { s.flood(a, cell) })
	}
	return len(obstacles) == 0
}

func (s *story) whenCleared(obstacles [][]fact, then func()) {
	if len(obstacles) == 0 {
		then()
		return
	}
	done := false
	for _, f := range obstacles[0] {
		if f != (fact{}) {
			s.when(f, func() {
				if !done {
					done = true
					s.whenCleared(obstacles[1:], then)
				}
			})
		}
	}
}

func (s *story) enter(a *area, cell image.Point) {
	if s.loot != nil {
		s.loot.enter(a.Map, cell)
	}
	kind, wins := a.Cells.At(cell), true
	for _, e := range a.events[cell] {
		if e.Trigger == OnStep || e.Trigger == OnVictory && (kind == CellMonster || kind == CellBoss) {
			s.fire(e)
		}
		wins = wins && (e.Trigger != OnVictory || e.Visibility != Visibility{})
	}
	if region := a.RegionAt(cell); region != nil {
		s.meetTable(region.Encounters)
	}
	if kind != CellShop && kind != CellBoss && kind != CellMonster {
		return
	}
	own := s.project.HeldAt(a.Map, cell)
	s.when(fact{flag: own.ShownBy}, func() {
		switch {
		case kind == CellShop:
			s.shop(own.Shop)
		case own.Foes() != Foes{}:
			s.meet(own.Foes())
		default:
			s.meetTable(a.Encounters)
			s.meet(Foes{Monster: s.project.Defaults.Monster})
		}
		s.ending = s.ending || kind == CellBoss && wins
	})
}

func (s *story) shop(id ID[Shop]) {
	if id == "" || s.shops[id] {
		return
	}
	s.shops[id] = true
	if shop := s.project.Shops.Find(id); shop != nil {
		for _, good := range shop.Goods {
			s.learn(fact{item: good.Item})
		}
	}
}

func (s *story) fire(e *Event) {
	if s.ran[e] {
		return
	}
	s.ran[e] = true
	s.later(fact{flag: e.ShownBy}, e, e.Steps)
	if e.Once {
		s.when(fact{flag: e.ShownBy}, func() { s.learn(fact{removed: e}) })
	}
}

// later runs steps of an event once a fact is known.
func (s *story) later(f fact, e *Event, steps []Step) {
	s.when(f, func() {
		for i := range steps {
			if ends := s.step(e, &steps[i]); ends {
				return
			}
		}
	})
}

// step follows up a step of an event, and reports whether it ends the game.
func (s *story) step(e *Event, step *Step) (ends bool) {
	s.steps[step] = true
	for b := range step.branches {
		if b.test != nil {
			s.tests[b.test] = true
		}
		if b.counts {
			s.blocked = append(s.blocked, blockedBranch{b, e})
		} else {
			s.later(b.needs, e, b.steps)
		}
	}
	does := step.Summary()
	s.learn(fact{flag: does.turnsOn})
	s.learn(fact{item: does.gives})
	s.shop(does.shop)
	s.learn(fact{companion: does.joins})
	s.meet(does.foes)
	if does.erases || does.moves.Who == ThisEvent {
		s.learn(fact{removed: e})
	}
	if does.moves.Who == OtherEvent {
		for m := range s.areas {
			if slices.Contains(m.Events, e) {
				s.learn(fact{removed: m.Events.Find(does.moves.Event)})
			}
		}
	}
	if t := does.Teleport; t != nil && s.maps[t.Map] != nil {
		s.arrive(s.maps[t.Map], t.Arrival(s.maps[t.Map]))
	}
	if c := (call{s.shared[does.Runs], e}); c.shared != nil && !s.called[c] {
		s.called[c] = true
		s.later(fact{}, e, c.shared.Steps)
	}
	s.ending = s.ending || does.Ending != nil
	return does.Ending != nil
}
