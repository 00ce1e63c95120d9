package content

import (
	"image"
	"slices"
)

// fact is something that the hero may come by: a flag turned on, an item, or an event out of the way.
type fact struct {
	flag    ID[Flag]
	item    ID[Item]
	removed *Event
}

// reach works out all that some way of playing could get to. It takes every
// fight as winnable and nothing as ever lost again, so what it cannot reach
// no player can.
type reach struct {
	project *Project
	maps    map[ID[Map]]*Map
	shared  map[ID[SharedEvent]]*SharedEvent

	areas map[*Map]*area
	known map[fact]bool
	// waiting holds what each fact would lead to, and due what is still to be followed up.
	waiting map[fact][]func()
	due     []func()

	ran     map[*Event]bool
	called  map[call]bool
	stocked map[ID[Shop]]bool
	// tests holds the tests that the hero can meet.
	tests  map[*IfStep]bool
	ending bool

	supply *supply
	// had is the most that can be had of each item and of gold, and gates holds the tests that ask for more.
	had   goods
	gates []gate
}

// gate is a test that counts, and what follows once enough can be had.
type gate struct {
	test *IfStep
	open func()
}

// mostCounts bounds the work on a long chain of gates. Those that are left then count as open.
const mostCounts = 50

// call is a shared event as run by a map's event, which it may remove.
type call struct {
	shared *SharedEvent
	by     *Event
}

// area is how far the hero gets on one map.
type area struct {
	*Map
	met, entered []bool
	events       map[image.Point][]*Event
}

func (a *area) index(cell image.Point) int { return cell.Y*a.Cells.size.X + cell.X }

func (a *area) has(cell image.Point) bool {
	return cell.In(a.Cells.Bounds()) && a.entered[a.index(cell)]
}

func newReach(p *Project) *reach {
	r := &reach{
		project: p, maps: byID(p.Maps), shared: byID(p.SharedEvents), areas: map[*Map]*area{}, known: map[fact]bool{},
		waiting: map[fact][]func(){}, ran: map[*Event]bool{}, called: map[call]bool{}, stocked: map[ID[Shop]]bool{},
		tests: map[*IfStep]bool{}, supply: newSupply(p),
	}
	for _, carried := range p.Hero.Items {
		r.learn(fact{item: carried.Item})
	}
	if m := r.maps[p.Defaults.Map]; m != nil {
		r.arrive(m, m.Start.Point())
	}
	for round := 0; round == 0 || len(r.due) > 0; round++ {
		r.followUp()
		if round < mostCounts && len(r.gates) > 0 {
			r.had = r.supply.count(r.stocked, r.ran)
		}
		r.openGates(round >= mostCounts)
	}
	if len(r.tests) > 0 {
		r.had = r.supply.count(r.stocked, r.ran)
	}
	return r
}

func (r *reach) followUp() {
	for len(r.due) > 0 {
		next := r.due[len(r.due)-1]
		r.due = r.due[:len(r.due)-1]
		next()
	}
}

// openGates lets the hero through the tests that ask for no more than can be had, or through all.
func (r *reach) openGates(all bool) {
	r.gates = slices.DeleteFunc(r.gates, func(g gate) bool {
		id, needed := g.test.asksFor()
		passes := all || r.had[id] >= needed
		if passes {
			r.due = append(r.due, g.open)
		}
		return passes
	})
}

func (r *reach) learn(f fact) {
	r.known[f], r.due = true, append(r.due, r.waiting[f]...)
	delete(r.waiting, f)
}

// when follows something up once a fact is known. The zero fact always is.
func (r *reach) when(f fact, then func()) {
	if f == (fact{}) || r.known[f] {
		r.due = append(r.due, then)
	} else {
		r.waiting[f] = append(r.waiting[f], then)
	}
}

func (r *reach) arrive(m *Map, cell image.Point) {
	a := r.areas[m]
	if a == nil {
		cells := m.Cells.size.X * m.Cells.size.Y
		a = &area{Map: m, met: make([]bool, cells), entered: make([]bool, cells), events: map[image.Point][]*Event{}}
		r.areas[m] = a
		for _, e := range m.Events {
			if e.Placed() {
				a.events[e.At.Point()] = append(a.events[e.At.Point()], e)
			} else {
				r.fire(e)
			}
		}
	}
	if cell.In(m.Cells.Bounds()) {
		r.flood(a, cell)
	}
}

// flood walks on from a cell that the hero can stand in.
func (r *reach) flood(a *area, from image.Point) {
	bounds := a.Cells.Bounds()
	for open := []image.Point{from}; len(open) > 0; {
		cell := open[len(open)-1]
		if open = open[:len(open)-1]; a.entered[a.index(cell)] {
			continue
		}
		a.entered[a.index(cell)] = true
		r.enter(a, cell)
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if next := cell.Add(step); next.In(bounds) && !a.met[a.index(next)] {
				if a.met[a.index(next)] = true; r.meet(a, next) {
					open = append(open, next)
				}
			}
		}
	}
}

// meet walks into a cell from beside it. If it is not open now, it is entered when it has been opened.
func (r *reach) meet(a *area, cell image.Point) (open bool) {
	// Each obstacle has some facts, any of which removes it.
	var obstacles [][]fact
	for _, e := range a.events[cell] {
		if e.Trigger == OnTalk {
			if r.fire(e); e.ShownBy == "" {
				obstacles = append(obstacles, []fact{{removed: e}, {flag: e.HiddenBy}})
			}
		}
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
		r.overcome(obstacles, func() { r.flood(a, cell) })
	}
	return len(obstacles) == 0
}

func (r *reach) overcome(obstacles [][]fact, then func()) {
	if len(obstacles) == 0 {
		then()
		return
	}
	done := false
	for _, f := range obstacles[0] {
		if f != (fact{}) {
			r.when(f, func() {
				if !done {
					done = true
					r.overcome(obstacles[1:], then)
				}
			})
		}
	}
}

func (r *reach) enter(a *area, cell image.Point) {
	if r.supply.purses != nil {
		r.supply.purses.enter(a.Map, cell)
	}
	kind, wins := a.Cells.At(cell), true
	for _, e := range a.events[cell] {
		if e.Trigger == OnStep || e.Trigger == OnVictory && (kind == CellMonster || kind == CellBoss) {
			r.fire(e)
		}
		wins = wins && (e.Trigger != OnVictory || e.Visibility != Visibility{})
	}
	if kind != CellShop && kind != CellBoss {
		return
	}
	own := Object{Shop: r.project.Defaults.Shop}
	if o := a.Objects.At(cell); o != nil {
		if own.Visibility = o.Visibility; o.Shop != "" {
			own.Shop = o.Shop
		}
	}
	r.when(fact{flag: own.ShownBy}, func() {
		if kind == CellShop {
			r.shop(own.Shop)
		} else if wins {
			r.ending = true
		}
	})
}

func (r *reach) shop(id ID[Shop]) {
	if r.stocked[id] {
		return
	}
	r.stocked[id] = true
	if shop := r.project.Shops.Find(id); shop != nil {
		for _, good := range shop.Goods {
			r.learn(fact{item: good.Item})
		}
	}
}

func (r *reach) fire(e *Event) {
	if r.ran[e] {
		return
	}
	r.ran[e] = true
	r.later(fact{flag: e.ShownBy}, e, e.Steps)
	if e.Once {
		r.when(fact{flag: e.ShownBy}, func() { r.learn(fact{removed: e}) })
	}
}

// later runs steps of an event once a fact is known.
func (r *reach) later(f fact, e *Event, steps []Step) {
	r.when(f, func() {
		for i := 0; i < len(steps) && (i == 0 || steps[i-1].Ending == nil); i++ {
			r.step(e, &steps[i])
		}
	})
}

func (r *reach) step(e *Event, s *Step) {
	r.supply.reached[s] = true
	for i := range s.Branches() {
		switch {
		case s.Choice != nil:
			r.later(fact{flag: s.Choice.Answers[i].ShownBy}, e, s.Branch(i))
		case s.If != nil && i == 0:
			r.test(e, s.If)
		default:
			r.later(fact{}, e, s.Branch(i))
		}
	}
	switch {
	case s.SetFlag != nil && s.SetFlag.On:
		r.learn(fact{flag: s.SetFlag.Flag})
	case s.Give != nil:
		r.learn(fact{item: s.Give.Item})
	case s.Shop != nil:
		r.shop(s.Shop.Shop)
	case s.Erase != nil:
		r.learn(fact{removed: e})
	case s.Ending != nil:
		r.ending = true
	case s.Teleport != nil && r.maps[s.Teleport.Map] != nil:
		m := r.maps[s.Teleport.Map]
		r.arrive(m, s.Teleport.Arrival(m))
	case s.Run != nil && r.shared[s.Run.Event] != nil:
		if c := (call{r.shared[s.Run.Event], e}); !r.called[c] {
			r.called[c] = true
			r.later(fact{}, e, c.shared.Steps)
		}
	}
}

// test runs the steps that follow a test, once it can pass.
func (r *reach) test(e *Event, s *IfStep) {
	r.tests[s] = true
	pass := func() { r.later(s.needs(), e, s.Then) }
	if s.Test == TestGold || s.Test == TestItem && s.Amount > 1 {
		r.gates = append(r.gates, gate{s, pass})
	} else {
		pass()
	}
}

// needs is what must be come by before the test can pass.
func (s *IfStep) needs() fact {
	switch s.Test {
	case TestFlag:
		return fact{flag: s.Flag}
	case TestItem:
		return fact{item: s.Item}
	default:
		return fact{}
	}
}
