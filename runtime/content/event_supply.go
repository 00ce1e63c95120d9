package content

import (
	"math"
	"slices"
)

// endless is the count of what can be had again and again.
const endless = math.MaxInt32

// goods counts items by their ids, gold under [goldKey] and variables under [variableKey].
type goods map[ID[Item]]int64

// goldKey is no valid id.
const goldKey ID[Item] = "$"

func variableKey(id ID[Variable]) ID[Item] { return ID[Item]("#" + id) }

func (g goods) add(id ID[Item], count int64) { g[id] = min(g[id]+max(count, 0), endless) }

func (g goods) addAll(more goods) {
	for id, count := range more {
		g.add(id, count)
	}
}

// rewards is the most that some steps give: each time that they run, and in all from those that run only once.
type rewards struct{ eachTime, once goods }

// countGoods adds up what the hero starts with, and what the shops and events that are reached give.
// Where it cannot tell, it counts too much, so that a shortage is always real.
func (s *story) countGoods() goods {
	p, all := s.project, goods{}
	s.counted = map[*SharedEvent]*rewards{}
	for _, shop := range p.Shops {
		for _, good := range shop.Goods {
			if s.shops[shop.ID] && good.Limited {
				all.add(good.Item, int64(good.Stock))
			} else if s.shops[shop.ID] {
				all.add(good.Item, endless)
			}
		}
	}
	for _, m := range p.Maps {
		for _, e := range m.Events {
			if s.ran[e] {
				all.addAll(s.ofEvent(m, e))
			}
		}
	}
	s.addSpoils(all)
	s.addGoldOfItems(all)
	for id := range all {
		if item := s.items[id]; item != nil && item.UsedAtOnce() {
			delete(all, id) // It never reaches the bag.
		}
	}
	carried := goods{goldKey: int64(p.Hero.Gold)}
	for _, m := range p.Members() {
		for _, c := range m.Items {
			if m.FromStart || s.known[fact{companion: m.ID}] {
				carried.add(c.Item, int64(c.Count))
			}
		}
	}
	for _, v := range p.Variables {
		carried.add(variableKey(v.ID), int64(v.Start))
	}
	s.addGoldOfItems(carried)
	all.addAll(carried)
	if s.loot != nil {
		all.add(goldKey, s.loot.inCells)
	}
	return all
}

// addSpoils counts without end what the monsters within reach drop, and what their events give.
func (s *story) addSpoils(all goods) {
	for _, m := range s.project.Monsters {
		if !s.met[Foes{Monster: m.ID}] {
			continue
		}
		for _, drop := range m.Drops {
			all.add(drop.Item, endless)
		}
		for _, e := range m.Events {
			given := s.ofSteps(e.Steps, nil)
			all.addAll(given.once)
			for id, count := range given.eachTime {
				all.add(id, count*endless)
			}
		}
	}
}

// addGoldOfItems counts each item as used or as sold, whichever pays more.
func (s *story) addGoldOfItems(all goods) {
	var gold int64
	for id, count := range all {
		if item := s.items[id]; item != nil {
			gold = min(gold+count*max(goldOf(item.Effects), s.resale(item)), endless)
		}
	}
	all.add(goldKey, gold)
}

// resale is what selling an item pays, where gold is counted and a shop is within reach.
func (s *story) resale(item *Item) int64 {
	if s.loot == nil || len(s.shops) == 0 || s.project.Rules.SellShare == 0 {
		return 0
	}
	return int64(s.project.SellingPrice(item))
}

func (s *story) ofEvent(m *Map, e *Event) goods {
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
func (s *story) ofSteps(steps []Step, barredBy []ID[Flag]) rewards {
	given := rewards{goods{}, goods{}}
	for i := range steps {
		if step := &steps[i]; s.steps[step] {
			s.addStep(given, step.Summary())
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
func (s *story) closes(steps []Step, barredBy []ID[Flag]) bool {
	return slices.ContainsFunc(steps, func(step Step) bool {
		does := step.Summary()
		return does.erases || does.turnsOn != "" && !s.turnedOff[does.turnsOn] && slices.Contains(barredBy, does.turnsOn)
	})
}

func (s *story) addStep(given rewards, does StepSummary) {
	if does.gives != "" {
		given.eachTime.add(does.gives, int64(does.amount))
	}
	if does.foes != (Foes{}) && s.loot != nil {
		given.eachTime.add(goldKey, s.loot.anywhere(does.foes))
	}
	if shared := s.shared[does.Runs]; shared != nil {
		inner := s.ofShared(shared)
		given.eachTime.addAll(inner.eachTime)
		given.once.addAll(inner.once)
	}
}

// addBranches counts the best branch for each run, since a run takes only one.
func (s *story) addBranches(given rewards, step *Step, barredBy []ID[Flag]) {
	best := goods{}
	for b := range step.branches {
		inner := s.ofSteps(b.steps, append(slices.Clip(barredBy), b.barredBy))
		given.once.addAll(inner.once)
		for id, count := range inner.eachTime {
			best[id] = max(best[id], count)
		}
	}
	given.eachTime.addAll(best)
}

func (s *story) ofShared(e *SharedEvent) rewards {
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
	loop := rewards{goods{}, goods{}}
	for step := range s.project.StepsRunBy(e.Steps) {
		if step.Runs == "" {
			s.addStep(loop, step)
		}
	}
	for id, count := range loop.eachTime {
		loop.once.add(id, count*endless)
	}
	s.counted[e] = &loop
	return loop
}
