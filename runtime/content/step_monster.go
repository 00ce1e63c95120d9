package content

// SummonStep brings more monsters into the battle, as far as there is room. They act from the next round.
type SummonStep struct {
	Monster ID[Monster] `json:"monster"`
	Count   int         `json:"count" field:"min=1,max=7,default=1"`
	Extra
}

func (s *SummonStep) perform(g StepRunner) {
	for range min(s.Count, TroopSize) {
		g.Summon(s.Monster)
	}
}

func (s *SummonStep) summary() StepSummary {
	return StepSummary{NeedsBattle: true, foes: Foes{Monster: s.Monster}}
}

func (*SummonStep) line(w stepWords) StepLine { return w.line("spawn", "story.step.summon") }

func (*SummonStep) check(c *checking, at Path) { c.onlyInBattle(at, "type.SummonStep") }

// TransformStep turns the monster whose event is running into another, which is its next phase.
// It keeps its share of HP. One that has fallen comes back with all of it.
type TransformStep struct {
	Monster ID[Monster] `json:"monster"`
	Extra
}

func (s *TransformStep) perform(g StepRunner) { g.Transform(s.Monster) }

func (s *TransformStep) summary() StepSummary {
	return StepSummary{NeedsBattle: true, foes: Foes{Monster: s.Monster}, Becomes: s.Monster}
}

func (*TransformStep) line(w stepWords) StepLine { return w.line("boss-mark", "story.step.transform") }

func (*TransformStep) check(c *checking, at Path) { c.onlyInBattle(at, "type.TransformStep") }
