package content

import "playbench/runtime/locale"

// keyDemand is how many of one item the doors and quests within reach take in all.
type keyDemand struct {
	count int64
	last  *IfStep
}

func (s *story) tallyKeys() {
	s.keys = map[ID[Item]]keyDemand{}
	for _, m := range s.project.Maps {
		for _, e := range m.Events {
			if s.ran[e] {
				s.tallyDoor(e)
			}
		}
	}
}

// tallyDoor counts an event that goes for good in return for an item.
func (s *story) tallyDoor(e *Event) {
	for _, step := range e.Steps {
		test := step.If
		if test == nil || test.Test != TestItem {
			continue
		}
		taken := test.taken()
		if taken > 0 && s.supply.closes(test.Then, []ID[Flag]{e.HiddenBy}) {
			s.keys[test.Item] = keyDemand{s.keys[test.Item].count + int64(taken), test}
			return
		}
	}
}

// taken is how many of its item a test that passes takes from the hero.
func (s *IfStep) taken() (count int) {
	if s.Spend {
		count = max(1, s.Amount)
	}
	for _, then := range s.Then {
		if then.Take != nil && then.Take.Item == s.Item {
			count += then.Take.Count
		}
	}
	return count
}

// check reports a test within reach that asks for more than can be had. A shortage
// that only several doors make together is reported once, at the last.
func (s *IfStep) check(c *checking, at Path) {
	w := c.world()
	if w == nil || !w.tests[s] {
		return
	}
	id, needed := s.asksFor()
	had, found := w.had[id], locale.Int("Found", w.had[id])
	if s.Test == TestGold && had < needed {
		c.warn(at.Join("amount"), "event.too-little-gold", locale.Int("Needed", needed), found)
	}
	item := c.project.Items.Find(s.Item)
	if s.Test != TestItem || item == nil {
		return
	}
	name, doors := locale.Wording("Name", item.ShownName()), w.keys[id]
	switch {
	case !w.known[fact{item: id}]:
		c.warn(at.Join("item"), "event.key-unreachable", name)
	case had < needed:
		c.warn(at.Join("amount"), "event.too-few-items", name, locale.Int("Needed", needed), found)
	case doors.last == s && had < doors.count:
		c.warn(at.Join("item"), "event.too-few-keys", name, locale.Int("Needed", doors.count), found)
	}
}

// asksFor is the item or the gold that a test counts, and how much of it passes. For other tests that is 0.
func (s *IfStep) asksFor() (ID[Item], int64) {
	switch s.Test {
	case TestItem:
		return s.Item, int64(max(1, s.Amount))
	case TestGold:
		return goldKey, int64(s.Amount)
	default:
		return "", 0
	}
}
