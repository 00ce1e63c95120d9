package content

import "playbench/runtime/locale"

// Speech is words in the dialogue box. With no speaker they are narration.
type Speech struct {
	Speaker  Text     `json:"speaker,omitzero"`
	Portrait SpriteID `json:"portrait,omitempty" field:"optional"`
	Text     Text     `json:"text" field:"multiline"`
}

// SayStep shows words and waits for the player.
type SayStep struct {
	Speech
	Extra
}

func (s *SayStep) perform(g StepRunner) { g.Say(s.Text) }

func (s *SayStep) summary() StepSummary { return StepSummary{Waits: WaitsForReply, Speech: &s.Speech} }

func (s *SayStep) line(w stepWords) StepLine { return s.lineAs(w, "scroll", "story.step.say") }

func (s *Speech) check(c *checking, at Path) { c.placeholders(at.Join("text"), s.Text) }

// lineAs words a speech by a message, or by its variant for no words or no speaker.
func (s *Speech) lineAs(w stepWords, sprite SpriteID, id locale.ID) StepLine {
	if s.Text.In(w.language) == "" {
		id += ".empty"
	} else if s.Speaker.In(w.language) == "" {
		id += ".narration"
	}
	return w.line(sprite, id)
}
