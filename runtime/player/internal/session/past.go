package session

import (
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/replay"
)

// drawPast lays over the game that a replay is not as it was recorded, and the
// offer to take over. The editor shows what differs from a ghost.
func (s *Session) drawPast(c *draw.Canvas, tape *replay.Tape) {
	y := 146.0 // Every mode has its own display above this.
	if step := tape.Mismatch(); step > 0 {
		y += banner(c, y, s.tr.T("replay.differs", locale.Int("Step", step)), draw.Orange)
	}
	switch {
	case !tape.Recorded() || tape.Ahead():
	case tape.Misfit() != nil:
		banner(c, y, s.tr.T("replay.offer.misfit"), draw.Gold)
	case !s.transport.Paused:
		banner(c, y, s.tr.T("replay.offer.ended"), draw.Ink)
	}
}

// banner draws a text across the screen, and returns the height that it takes.
func banner(c *draw.Canvas, y float64, text string, color draw.Color) float64 {
	const margin, padding = 12, 6
	style := draw.TextStyle{Size: 18, Color: color, Align: draw.Center}
	room := draw.R(margin+padding, y+padding, draw.Width-2*(margin+padding), 0)
	room.H = float64(len(style.Wrap(text, room.W))) * style.LineHeight()
	c.Fill(room.Inset(-padding), draw.Night.Fade(0.85))
	room.H++ // Or rounding could cost the last line.
	c.Paragraph(text, room, style)
	return room.H + 2*padding + 2
}
