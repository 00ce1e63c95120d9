package content

// SoundStep plays a sound once.
type SoundStep struct {
	Sound ID[Sound] `json:"sound"`
	Extra
}

func (s *SoundStep) setDefault() { s.Sound = ID[Sound](CueCoin) }

func (s *SoundStep) perform(g StepRunner) { g.PlaySound(s.Sound) }

func (*SoundStep) summary() StepSummary { return StepSummary{} }

func (*SoundStep) line(w stepWords) StepLine { return w.line("note", "story.step.sound") }
