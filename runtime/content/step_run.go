package content

// RunStep runs a shared event, and then goes on.
type RunStep struct {
	Event ID[SharedEvent] `json:"event"`
	Extra
}

func (s *RunStep) perform(g StepRunner) { g.RunShared(s.Event) }

func (s *RunStep) summary() StepSummary { return StepSummary{Runs: s.Event} }

func (*RunStep) line(w stepWords) StepLine { return w.line("paper", "story.step.run") }
