package content

// GiveStep gives the hero some of an item.
type GiveStep struct{ Carried }

func (s *GiveStep) perform(g StepRunner) { g.Give(s.Item, max(0, s.Count)) }

func (s *GiveStep) summary() StepSummary { return StepSummary{gives: s.Item, amount: s.Count} }

func (s *GiveStep) line(w stepWords) StepLine {
	if s.Count == 1 {
		return w.line("chest-open", "story.step.give.one")
	}
	return w.line("chest-open", "story.step.give")
}
