package session

import (
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/replay"
)

// drawPast lays over the game what differs from its ghost, and the offer to take over.
func (s *Session) drawPast(c *draw.Canvas, tape *replay.Tape) {
	const top = 64 // Every mode has its own display above this.
	y := float64(top)
	if verdict := tape.Verdict(); verdict != nil {
		y += banner(c, y, s.tr.Message(*verdict), draw.Gold)
	}
	if !tape.Recorded() || tape.Ahead() {
		return
	}
	offer := locale.M("replay.offer.ended")
	if misfit := tape.Misfit(); misfit != nil {
		offer = locale.M("replay.offer.misfit", locale.Cause("Cause", misfit))
	} else if s.transport.Paused && tape.Verdict() == nil {
		return // The author has only dragged the timeline back to its end.
	}
	banner(c, y, s.tr.Message(offer), draw.Ink)
}

// banner draws a text across the screen, and returns the height that it takes.
func banner(c *draw.Canvas, y float64, text string, color draw.Color) float64 {
	const margin, padding = 12, 6
	style := draw.TextStyle{Size: 20, Color: color, Align: draw.Center}
	room := draw.R(margin+padding, y+padding, draw.Width-2*(margin+padding), 0)
	room.H = float64(len(style.Wrap(text, room.W))) * style.LineHeight()
	c.Fill(room.Inset(-padding), draw.Night.Fade(0.85))
	room.H++ // Or rounding could cost the last line.
	c.Paragraph(text, room, style)
	return room.H + 2*padding + 2
}
