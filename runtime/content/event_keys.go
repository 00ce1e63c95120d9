package content

import (
	"math"

	"playbench/runtime/locale"
)

// endless is more of an item than all the doors of a project could take.
const endless = math.MaxInt32

// keyTally counts one item over the whole story.
type keyTally struct {
	// supply is the most that the hero could come by, and demand what the doors within reach take.
	supply, demand int64
	last           *IfStep
}

// tallyKeys errs towards plenty: whatever may give an item twice gives it without end.
func (s *story) tallyKeys() {
	p := s.project
	s.keys = map[ID[Item]]keyTally{}
	supply := func(item ID[Item], count int, limited bool) {
		tally := s.keys[item]
		if tally.supply += int64(count); !limited {
			tally.supply += endless
		}
		s.keys[item] = tally
	}
	gifts := func(steps []Step, once bool) {
		for step := range AllSteps(steps) {
			if step.Give != nil {
				supply(step.Give.Item, step.Give.Count, once)
			}
		}
	}
	for _, carried := range p.Hero.Items {
		supply(carried.Item, carried.Count, true)
	}
	for _, shop := range p.Shops {
		for _, good := range shop.Goods {
			supply(good.Item, good.Stock, good.Limited)
		}
	}
	for _, shared := range p.SharedEvents {
		gifts(shared.Steps, false)
	}
	for _, m := range p.Maps {
		for _, e := range m.Events {
			if s.ran[e] {
				gifts(e.Steps, e.Once)
				s.tallyDoor(e)
			}
		}
	}
}

// tallyDoor counts an event that goes for good in return for an item.
func (s *story) tallyDoor(e *Event) {
	for _, step := range e.Steps {
		if step.If == nil || step.If.Test != TestItem {
			continue
		}
		test, taken, opens := step.If, 0, false
		if test.Spend {
			taken = max(1, test.Amount)
		}
		for _, then := range test.Then {
			if opens = opens || then.Erase != nil; then.Take != nil && then.Take.Item == test.Item {
				taken += then.Take.Count
			}
		}
		if tally := s.keys[test.Item]; opens && taken > 0 {
			s.keys[test.Item] = keyTally{tally.supply, tally.demand + int64(taken), test}
			return
		}
	}
}

// checkKeys reports a shortage once, at the last door.
func (s *IfStep) checkKeys(c *checking, at Path, item *Item) {
	if tally := c.world().keys[s.Item]; tally.last == s && tally.supply < tally.demand {
		c.warn(at, "event.too-few-keys", locale.Wording("Name", item.ShownName()), locale.Int("Needed", tally.demand), locale.Int("Found", tally.supply))
	}
}
