package content

// HealStep restores shares of the hero's maximums.
type HealStep struct {
	HP int `json:"hp" field:"max=100,default=100,unit=percent"`
	MP int `json:"mp" field:"max=100,default=100,unit=percent"`
	Extra
}

func (s *HealStep) perform(g StepRunner) {
	g.Restore(StatHP, s.HP)
	g.Restore(StatMP, s.MP)
}

func (*HealStep) summary() StepSummary { return StepSummary{Heals: true} }

func (*HealStep) line(w stepWords) StepLine { return w.line("potion-red", "story.step.heal") }
