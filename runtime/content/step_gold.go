package content

// GoldStep gives gold, or with a negative amount takes it.
type GoldStep struct {
	Amount int `json:"amount" field:"min=-1000000,default=100,unit=gold"`
	Extra
}

func (s *GoldStep) perform(g StepRunner) { g.AddGold(s.Amount) }

func (s *GoldStep) summary() StepSummary { return StepSummary{gives: goldKey, amount: s.Amount} }

func (s *GoldStep) line(w stepWords) StepLine {
	if s.Amount < 0 {
		return w.line("coin", "story.step.gold.take")
	}
	return w.line("coin", "story.step.gold")
}
