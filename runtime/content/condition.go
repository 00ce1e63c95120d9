package content

import "playbench/runtime/locale"

// Condition is one thing that an [IfStep] tests.
type Condition struct {
	Test      EventTest     `json:"test"`
	Flag      ID[Flag]      `json:"flag,omitempty" field:"when=test:flag"`
	Item      ID[Item]      `json:"item,omitempty" field:"when=test:item"`
	Variable  ID[Variable]  `json:"variable,omitempty" field:"when=test:variable"`
	Companion ID[Companion] `json:"companion,omitempty" field:"when=test:companion"`
	Compare   Comparison    `json:"compare,omitempty" field:"when=test:variable"`
	Amount    int           `json:"amount" field:"default=1,when=test:item|gold|level|variable"`
	// Spend takes what was tested for when the step's test passes, as a door takes its key.
	Spend bool `json:"spend,omitzero" field:"when=test:item|gold"`
	Not   bool `json:"not,omitzero"`
}

// FurtherCondition is a condition after a step's first.
type FurtherCondition struct {
	Condition
	Extra
}

// EventTest is what a [Condition] looks at.
type EventTest string

// The tests: a flag is on, the party has at least the amount, a variable compares with it, or a companion is in the party.
const (
	TestFlag      EventTest = "flag"
	TestItem      EventTest = "item"
	TestGold      EventTest = "gold"
	TestLevel     EventTest = "level"
	TestVariable  EventTest = "variable"
	TestCompanion EventTest = "companion"
)

// Options lists the tests.
func (EventTest) Options() []EventTest {
	return []EventTest{TestFlag, TestItem, TestGold, TestLevel, TestVariable, TestCompanion}
}

// Comparison is how a variable must stand to an amount.
type Comparison string

// The comparisons.
const (
	AtLeast Comparison = ""
	Exactly Comparison = "exactly"
	AtMost  Comparison = "atMost"
)

// Options lists the comparisons.
func (Comparison) Options() []Comparison { return []Comparison{AtLeast, Exactly, AtMost} }

func (c Comparison) holds(value, amount int) bool {
	return value == amount || value > amount && c == AtLeast || value < amount && c == AtMost
}

func (c *Condition) holds(g StepRunner) (holds bool) {
	switch c.Test {
	case TestFlag:
		holds = g.Flag(c.Flag)
	case TestItem:
		holds = g.Count(c.Item) >= max(1, c.Amount)
	case TestGold:
		holds = g.Gold() >= c.Amount
	case TestLevel:
		holds = g.Level() >= c.Amount
	case TestVariable:
		holds = c.Compare.holds(g.Variable(c.Variable), c.Amount)
	case TestCompanion:
		holds = g.InParty(c.Companion)
	}
	return holds != c.Not
}

func (c *Condition) spends() bool {
	return c.Spend && !c.Not && (c.Test == TestItem || c.Test == TestGold)
}

func (c *Condition) spend(g StepRunner) {
	if c.Test == TestItem {
		g.Give(c.Item, -max(1, c.Amount))
	} else {
		g.AddGold(-max(0, c.Amount))
	}
}

// counts is the item, the gold or the variable that the condition needs enough of, and how much. For other tests that is 0.
func (c *Condition) counts() (ID[Item], int64) {
	switch {
	case c.Not:
	case c.Test == TestItem:
		return c.Item, int64(max(1, c.Amount))
	case c.Test == TestGold:
		return goldKey, int64(c.Amount)
	case c.Test == TestVariable && c.Compare != AtMost:
		return variableKey(c.Variable), int64(c.Amount)
	}
	return "", 0
}

// needs is the fact without which the condition cannot hold, if there is one.
func (c *Condition) needs() (f fact) {
	switch {
	case c.Not:
	case c.Test == TestFlag:
		f.flag = c.Flag
	case c.Test == TestItem:
		f.item = c.Item
	case c.Test == TestCompanion:
		f.companion = c.Companion
	}
	return f
}

// Words says what the condition tests, given the wordings of its fields.
func (c *Condition) Words(fields []locale.Arg) locale.Message {
	id := locale.ID("story.step.if." + c.Test)
	if c.Test == TestItem && c.Amount == 1 {
		id = "story.step.if.one"
	}
	if c.Test == TestVariable && c.Compare != AtLeast {
		id += locale.ID("." + c.Compare)
	}
	if c.Not {
		id += ".not"
	}
	if c.spends() {
		return locale.M("story.step.if.spend", locale.Nested("Test", locale.M(id, fields...)))
	}
	return locale.M(id, fields...)
}

// checkSupply reports a condition within reach that asks for more than can be had. A shortage
// that only several doors make together is reported once, at the last.
func (c *Condition) checkSupply(in *checking, at Path) {
	w := in.story
	id, needed := c.counts()
	had := w.had[id]
	figures := []locale.Arg{locale.Int("Needed", needed), locale.Int("Found", had)}
	named := func(name Text) []locale.Arg { return append(figures, locale.Wording("Name", name)) }
	item, variable, doors := in.project.Items.Find(c.Item), in.project.Variables.Find(c.Variable), w.keys[id]
	switch {
	case c.Not:
	case c.Test == TestGold && had < needed:
		in.warn(at.Join("amount"), "event.too-little-gold", figures...)
	case c.Test == TestVariable && variable != nil && had < needed:
		in.warn(at.Join("amount"), "event.variable-too-low", named(variable.ShownName())...)
	case c.Test == TestCompanion && !w.known[c.needs()]:
		in.warn(at.Join("companion"), "event.never-joins")
	case c.Test != TestItem || item == nil:
	case !w.known[c.needs()]:
		in.warn(at.Join("item"), "event.key-unreachable", locale.Wording("Name", item.ShownName()))
	case had < needed:
		in.warn(at.Join("amount"), "event.too-few-items", named(item.ShownName())...)
	case doors.last == c && had < doors.count:
		figures[0] = locale.Int("Needed", doors.count)
		in.warn(at.Join("item"), "event.too-few-keys", named(item.ShownName())...)
	}
}
