package content

import "playbench/runtime/locale"

// IfStep runs one list of steps or the other.
type IfStep struct {
	Condition
	More []FurtherCondition `json:"more,omitempty"`
	Join Junction           `json:"join,omitempty" field:"needs=conditions"`
	Then []Step             `json:"then"`
	Else []Step             `json:"else"`
	Extra
}

// Junction is how many of a step's conditions must hold.
type Junction string

// The junctions.
const (
	AllHold  Junction = ""
	AnyHolds Junction = "any"
)

// Options lists the junctions.
func (Junction) Options() []Junction { return []Junction{AllHold, AnyHolds} }

// conditions yields the first condition and then the others.
func (s *IfStep) conditions(yield func(*Condition) bool) {
	if !yield(&s.Condition) {
		return
	}
	for i := range s.More {
		if !yield(&s.More[i].Condition) {
			return
		}
	}
}

// isChoice reports whether one of several conditions is enough.
func (s *IfStep) isChoice() bool { return s.Join == AnyHolds && len(s.More) > 0 }

// deciding lists the conditions by which the test passes: all of them, or the first that is enough. It is empty if it fails.
func (s *IfStep) deciding(holds func(*Condition) bool) (passed []*Condition) {
	for c := range s.conditions {
		switch held := holds(c); {
		case held && s.isChoice():
			return []*Condition{c}
		case held:
			passed = append(passed, c)
		case !s.isChoice():
			return nil
		}
	}
	return passed
}

func (s *IfStep) perform(g StepRunner) {
	passed := s.deciding(func(c *Condition) bool { return c.holds(g) })
	if len(passed) == 0 {
		g.TakeBranch(1)
		return
	}
	for _, c := range passed {
		if c.spends() {
			c.spend(g)
		}
	}
	g.TakeBranch(0)
}

func (s *IfStep) summary() StepSummary { return StepSummary{test: s} }

// line needs the wording More, of the further conditions, if there are any.
func (s *IfStep) line(w stepWords) StepLine {
	first := s.Words(w.fields)
	if len(s.More) == 0 {
		return StepLine{"key", first}
	}
	return w.line("key", "story.step.if.more", locale.Nested("First", first))
}

func (*IfStep) branches() int { return 2 }

func (s *IfStep) branch(i int) branch {
	then, otherwise := branch{steps: s.Then, test: s}, branch{steps: s.Else}
	id, amount := s.counts()
	then.counts = len(s.More) > 0 || id != "" && (s.Test != TestItem || amount > 1)
	if !s.isChoice() {
		then.needs = s.needs()
	}
	if s.Test == TestFlag && s.Not && !s.isChoice() {
		then.barredBy = s.Flag
	}
	if s.Test == TestFlag && !s.Not && (len(s.More) == 0 || s.isChoice()) {
		otherwise.barredBy = s.Flag
	}
	return [...]branch{then, otherwise}[i]
}

// taken is how many of a condition's item the step is sure to take from the party when its test passes.
func (s *IfStep) taken(c *Condition) (count int) {
	if c.Test != TestItem || c.Not || s.isChoice() {
		return 0
	}
	if c.Spend {
		count = max(1, c.Amount)
	}
	for i := range s.Then {
		if then := s.Then[i].Summary(); then.takes == c.Item {
			count += then.amount
		}
	}
	return count
}

func (s *IfStep) check(c *checking, at Path) {
	w := c.exploredStory()
	if w == nil || !w.tests[s] || s.isChoice() && w.mayPass(s) {
		return
	}
	s.checkSupply(c, at)
	for i := range s.More {
		s.More[i].checkSupply(c, at.Join("more").Index(i))
	}
}
