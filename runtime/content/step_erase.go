package content

// EraseStep takes the map's event that is running off the map for good.
type EraseStep struct {
	Extra
}

func (*EraseStep) perform(g StepRunner) { g.EraseEvent() }

func (*EraseStep) summary() StepSummary { return StepSummary{erases: true} }

func (*EraseStep) line(w stepWords) StepLine { return w.line("slash", "story.step.erase") }
