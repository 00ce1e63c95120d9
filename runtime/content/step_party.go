package content

// PartyStep has a hero join the party, or leave it. The last one never leaves.
type PartyStep struct {
	// Companion is empty for the hero.
	Companion ID[Companion] `json:"companion" field:"optional"`
	Joins     bool          `json:"joins" field:"default=true"`
	Extra
}

func (s *PartyStep) perform(g StepRunner) { g.SetInParty(s.Companion, s.Joins) }

func (s *PartyStep) summary() (does StepSummary) {
	if s.Joins {
		does.joins = s.Companion
	}
	return does
}

func (s *PartyStep) line(w stepWords) StepLine {
	switch {
	case s.Companion == "" && s.Joins:
		return w.line("hero", "story.step.party.hero")
	case s.Companion == "":
		return w.line("hero", "story.step.party.hero.leave")
	case s.Joins:
		return w.line("hero", "story.step.party")
	default:
		return w.line("hero", "story.step.party.leave")
	}
}
