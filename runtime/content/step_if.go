package content

import "playbench/runtime/locale"

// IfStep runs one list of steps or the other.
type IfStep struct {
	Test   EventTest `json:"test"`
	Flag   ID[Flag]  `json:"flag,omitempty" field:"when=test:flag"`
	Item   ID[Item]  `json:"item,omitempty" field:"when=test:item"`
	Amount int       `json:"amount" field:"default=1,when=test:item|gold|level"`
	// Spend takes what was tested for when the test passes, as a door takes its key.
	Spend bool   `json:"spend,omitzero" field:"when=test:item|gold"`
	Then  []Step `json:"then"`
	Else  []Step `json:"else"`
	Extra
}

// EventTest is what an [IfStep] looks at.
type EventTest string

// The tests: a flag is on, or the hero has at least the amount.
const (
	TestFlag  EventTest = "flag"
	TestItem  EventTest = "item"
	TestGold  EventTest = "gold"
	TestLevel EventTest = "level"
)

// Options lists the tests.
func (EventTest) Options() []EventTest { return []EventTest{TestFlag, TestItem, TestGold, TestLevel} }

// asksFor is the item or the gold that the test counts, and how much of it passes. For other tests that is 0.
func (s *IfStep) asksFor() (ID[Item], int64) {
	switch s.Test {
	case TestItem:
		return s.Item, int64(max(1, s.Amount))
	case TestGold:
		return goldKey, int64(s.Amount)
	case TestFlag, TestLevel:
	}
	return "", 0
}

func (s *IfStep) passes(g StepRunner) bool {
	switch s.Test {
	case TestFlag:
		return g.Flag(s.Flag)
	case TestItem:
		return g.Count(s.Item) >= max(1, s.Amount)
	case TestGold:
		return g.Gold() >= s.Amount
	case TestLevel:
		return g.Level() >= s.Amount
	}
	return false
}

func (s *IfStep) perform(g StepRunner) {
	if !s.passes(g) {
		g.TakeBranch(1)
		return
	}
	if s.Spend && s.Test == TestItem {
		g.Give(s.Item, -max(1, s.Amount))
	} else if s.Spend && s.Test == TestGold {
		g.AddGold(-max(0, s.Amount))
	}
	g.TakeBranch(0)
}

func (s *IfStep) summary() StepSummary {
	id, _ := s.asksFor()
	return StepSummary{test: s, asksFor: id}
}

func (s *IfStep) line(w stepWords) StepLine {
	id := locale.ID("story.step.if." + s.Test)
	if s.Test == TestItem && s.Amount == 1 {
		id = "story.step.if.one"
	}
	test := w.line("key", id)
	if s.Spend && (s.Test == TestItem || s.Test == TestGold) {
		return w.line("key", "story.step.if.spend", locale.Nested("Test", test.Words))
	}
	return test
}

func (*IfStep) branches() int { return 2 }

func (s *IfStep) branch(i int) branch {
	then, otherwise := branch{steps: s.Then, test: s}, branch{steps: s.Else}
	switch s.Test {
	case TestFlag:
		then.needs.flag, otherwise.barredBy = s.Flag, s.Flag
	case TestItem:
		then.needs.item, then.counts = s.Item, s.Amount > 1
	case TestGold:
		then.counts = true
	case TestLevel:
	}
	return [...]branch{then, otherwise}[i]
}

// taken is how many of its item the test takes from the hero when it passes.
func (s *IfStep) taken() (count int) {
	if s.Test != TestItem {
		return 0
	}
	if s.Spend {
		count = max(1, s.Amount)
	}
	for i := range s.Then {
		if then := s.Then[i].Summary(); then.asksFor == s.Item {
			count += then.takes
		}
	}
	return count
}

// check reports a test within reach that asks for more than can be had. A shortage
// that only several doors make together is reported once, at the last.
func (s *IfStep) check(c *checking, at Path) {
	w := c.exploredStory()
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
