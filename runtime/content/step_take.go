package content

// TakeStep takes some of an item, or as many as the hero has.
type TakeStep struct{ Carried }

func (s *TakeStep) perform(g StepRunner) { g.Give(s.Item, -max(0, s.Count)) }

func (s *TakeStep) summary() StepSummary { return StepSummary{takes: s.Item, amount: s.Count} }

func (s *TakeStep) line(w stepWords) StepLine {
	if s.Count == 1 {
		return w.line("chest", "story.step.take.one")
	}
	return w.line("chest", "story.step.take")
}
