package content

import (
	"math"
	"slices"
)

// endless is the count of what can be had again and again.
const endless = math.MaxInt32

// goods counts items by their ids, and gold under [goldKey].
type goods map[ID[Item]]int64

// goldKey is no valid id.
const goldKey ID[Item] = "$"

func (g goods) add(id ID[Item], count int64) { g[id] = min(g[id]+max(count, 0), endless) }

func (g goods) addAll(more goods) {
	for id, count := range more {
		g.add(id, count)
	}
}

// gifts is the most that some steps give: each time that they run, and in all from those that run only once.
type gifts struct{ eachTime, once goods }

// supply counts the most that the hero could come by in the part of the world that is reached.
// Where it cannot tell, it counts too much, so that a shortage is always real.
type supply struct {
	project *Project
	items   map[ID[Item]]*Item
	shared  map[ID[SharedEvent]]*SharedEvent
	purses  *purses
	reached map[*Step]bool
	// cleared holds the flags that some step turns off again.
	cleared map[ID[Flag]]bool
	// counted holds the shared events of this count. One that is still being counted is nil.
	counted map[*SharedEvent]*gifts
}

func newSupply(p *Project) *supply {
	s := &supply{
		project: p, items: byID(p.Items), shared: byID(p.SharedEvents),
		reached: map[*Step]bool{}, cleared: map[ID[Flag]]bool{},
	}
	for step := range p.everyStep() {
		if step.SetFlag != nil && !step.SetFlag.On {
			s.cleared[step.SetFlag.Flag] = true
		}
		if step.If != nil && step.If.Test == TestGold && s.purses == nil {
			s.purses = newPurses(p)
		}
	}
	return s
}

// count adds up what the hero starts with, what the shops sell and what the events give.
func (s *supply) count(shops map[ID[Shop]]bool, events map[*Event]bool) goods {
	p, all := s.project, goods{}
	s.counted = map[*SharedEvent]*gifts{}
	for _, shop := range p.Shops {
		if shops[shop.ID] {
			all.addAll(stockOf(shop))
		}
	}
	for _, m := range p.Maps {
		for _, e := range m.Events {
			if events[e] {
				all.addAll(s.ofEvent(m, e))
			}
		}
	}
	s.addGoldOfItems(all)
	for id := range all {
		if item := s.items[id]; item != nil && item.Instant && item.Equipment == nil {
			delete(all, id) // It never reaches the bag.
		}
	}
	carried := goods{goldKey: int64(p.Hero.Gold)}
	for _, c := range p.Hero.Items {
		carried.add(c.Item, int64(c.Count))
	}
	s.addGoldOfItems(carried)
	all.addAll(carried)
	if s.purses != nil {
		all.add(goldKey, s.purses.inCells)
	}
	return all
}

func stockOf(shop *Shop) goods {
	stock := goods{}
	for _, good := range shop.Goods {
		if good.Limited {
			stock.add(good.Item, int64(good.Stock))
		} else {
			stock.add(good.Item, endless)
		}
	}
	return stock
}

func (s *supply) addGoldOfItems(all goods) {
	var gold int64
	for id, count := range all {
		if item := s.items[id]; item != nil {
			gold = min(gold+count*goldOf(item.Effects), endless)
		}
	}
	all.add(goldKey, gold)
}

func (s *supply) ofEvent(m *Map, e *Event) goods {
	given := s.ofSteps(e.Steps, []ID[Flag]{e.HiddenBy})
	monsterReturns := s.project.Rules.CellsRepeat && m.Cells.At(e.At.Point()) == CellMonster
	runsOnce := e.Once || e.Trigger == OnVictory && !monsterReturns
	for id, count := range given.eachTime {
		if !runsOnce && count > 0 {
			count = endless
		}
		given.once.add(id, count)
	}
	return given.once
}

// ofSteps counts a list of steps that cannot be got to while one of some flags is on.
func (s *supply) ofSteps(steps []Step, barredBy []ID[Flag]) gifts {
	given := gifts{goods{}, goods{}}
	for i := range steps {
		if step := &steps[i]; s.reached[step] {
			s.addStep(given, step)
			s.addBranches(given, step, barredBy)
		}
	}
	if s.closes(steps, barredBy) {
		given.once.addAll(given.eachTime)
		clear(given.eachTime)
	}
	return given
}

// closes reports whether steps keep themselves from running again: they remove
// their event, or turn on for good a flag that bars the way to them.
func (s *supply) closes(steps []Step, barredBy []ID[Flag]) bool {
	return slices.ContainsFunc(steps, func(step Step) bool {
		if set := step.SetFlag; set != nil {
			return set.Flag != "" && !s.cleared[set.Flag] && slices.Contains(barredBy, set.Flag)
		}
		return step.Erase != nil
	})
}

func (s *supply) addStep(given gifts, step *Step) {
	switch {
	case step.Give != nil:
		given.eachTime.add(step.Give.Item, int64(step.Give.Count))
	case step.Gold != nil:
		given.eachTime.add(goldKey, int64(step.Gold.Amount))
	case step.Battle != nil && s.purses != nil:
		given.eachTime.add(goldKey, s.purses.anywhere(step.Battle.Monster))
	case step.Run != nil && s.shared[step.Run.Event] != nil:
		inner := s.ofShared(s.shared[step.Run.Event])
		given.eachTime.addAll(inner.eachTime)
		given.once.addAll(inner.once)
	}
}

// addBranches counts the best branch for each run, since a run takes only one.
func (s *supply) addBranches(given gifts, step *Step, barredBy []ID[Flag]) {
	if step.Branches() == 0 {
		return
	}
	best := goods{}
	for i := range step.Branches() {
		var bar ID[Flag]
		if step.Choice != nil {
			bar = step.Choice.Answers[i].HiddenBy
		} else if step.If != nil && step.If.Test == TestFlag && i == 1 {
			bar = step.If.Flag
		}
		branch := s.ofSteps(step.Branch(i), append(slices.Clip(barredBy), bar))
		given.once.addAll(branch.once)
		for id, count := range branch.eachTime {
			best[id] = max(best[id], count)
		}
	}
	given.eachTime.addAll(best)
}

func (s *supply) ofShared(e *SharedEvent) gifts {
	given, begun := s.counted[e]
	if !begun {
		s.counted[e] = nil
		given = new(s.ofSteps(e.Steps, nil))
		s.counted[e] = given
	}
	if given != nil {
		return *given
	}
	// It runs itself, and so may give all that it has any number of times.
	loop := gifts{goods{}, goods{}}
	for step := range s.project.StepsRunBy(e.Steps) {
		if step.Run == nil {
			s.addStep(loop, step)
		}
	}
	for id, count := range loop.eachTime {
		loop.once.add(id, count*endless)
	}
	s.counted[e] = &loop
	return loop
}
