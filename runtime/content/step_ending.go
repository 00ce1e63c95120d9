package content

// EndingStep ends the game.
type EndingStep struct {
	Title  Text     `json:"title"`
	Text   Text     `json:"text" field:"multiline"`
	Sprite SpriteID `json:"sprite,omitempty" field:"optional"`
	Won    bool     `json:"won" field:"default=true"`
	Extra
}

func (s *EndingStep) perform(g StepRunner) { g.End(s.Won) }

func (s *EndingStep) summary() StepSummary { return StepSummary{Waits: WaitsForEver, Ending: s} }

func (s *EndingStep) check(c *checking, at Path) { c.placeholders(at.Join("text"), s.Text) }

func (s *EndingStep) line(w stepWords) StepLine {
	if s.Won {
		return w.line("star", "story.step.ending")
	}
	return w.line("star", "story.step.ending.lost")
}
