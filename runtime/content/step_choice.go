package content

// ChoiceStep asks a question, and runs the steps of the answer.
type ChoiceStep struct {
	Speech
	Answers []Answer `json:"answers"`
	Extra
}

// Answer is one option of a choice.
type Answer struct {
	Text Text `json:"text"`
	Visibility
	Steps []Step `json:"steps"`
	Extra
}

func (s *ChoiceStep) setDefault() {
	s.Answers = []Answer{{Text: worded("event.yes")}, {Text: worded("event.no")}}
}

func (s *ChoiceStep) perform(g StepRunner) { g.Say(s.Text) }

func (s *ChoiceStep) summary() StepSummary {
	return StepSummary{Waits: WaitsForReply, Speech: &s.Speech, Answers: s.Answers}
}

func (s *ChoiceStep) line(w stepWords) StepLine { return s.lineAs(w, "sign", "story.step.choice") }

func (s *ChoiceStep) branches() int { return len(s.Answers) }

func (s *ChoiceStep) branch(i int) branch {
	a := &s.Answers[i]
	return branch{steps: a.Steps, needs: fact{flag: a.ShownBy}, barredBy: a.HiddenBy}
}
