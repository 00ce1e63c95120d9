package content

// BossFightStep starts a fight of the boss mode.
type BossFightStep struct {
	Boss  ID[Boss]  `json:"boss"`
	Build ID[Build] `json:"build,omitempty" field:"optional"`
	Aftermath
	Extra
}

func (s *BossFightStep) perform(g StepRunner) { g.BossFight(s.Boss, s.Build) }

func (*BossFightStep) summary() StepSummary {
	return StepSummary{Waits: WaitsForBossFight, NeedsMap: true}
}

func (*BossFightStep) line(w stepWords) StepLine { return w.line("boss-gate", "story.step.bossFight") }
