package content

// MusicStep changes the music until the hero leaves the map. With none, the map's own comes back.
type MusicStep struct {
	Music ID[Sound] `json:"music,omitzero" field:"optional,music"`
	Extra
}

func (s *MusicStep) perform(g StepRunner) { g.PlayMusic(s.Music) }

func (*MusicStep) summary() StepSummary { return StepSummary{} }

func (*MusicStep) line(w stepWords) StepLine { return w.line("note", "story.step.music") }
