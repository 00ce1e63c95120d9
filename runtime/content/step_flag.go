package content

// FlagStep turns a flag on or off.
type FlagStep struct {
	Flag ID[Flag] `json:"flag"`
	On   bool     `json:"on" field:"default=true"`
	Extra
}

func (s *FlagStep) perform(g StepRunner) { g.SetFlag(s.Flag, s.On) }

func (s *FlagStep) summary() StepSummary {
	if s.On {
		return StepSummary{turnsOn: s.Flag}
	}
	return StepSummary{turnsOff: s.Flag}
}

func (s *FlagStep) line(w stepWords) StepLine {
	if s.On {
		return w.line("start", "story.step.setFlag")
	}
	return w.line("start", "story.step.setFlag.off")
}
