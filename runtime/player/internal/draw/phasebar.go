package draw

// Phase is one part of a boss's health bar.
type Phase struct {
	// Share is its part of the bar's width, from 0 to 1.
	Share float64
	Color Color
}

// PhaseBar draws a boss's health, cut into a segment for each phase, and returns their places. It empties from
// the right, so the first phase is rightmost. The live phase is full to a fraction.
func (c *Canvas) PhaseBar(bar Rect, phases []Phase, live int, fraction float64) []Rect {
	segments, right := make([]Rect, len(phases)), bar.X+bar.W
	for i, phase := range phases {
		width := bar.W * phase.Share
		right -= width
		segments[i] = Rect{right, bar.Y, width, bar.H}
		switch {
		case i < live:
			c.Bar(segments[i], 1, Slate)
		case i == live:
			c.Bar(segments[i], fraction, phase.Color)
			c.Outline(segments[i].Inset(-1), 2, White)
		default:
			c.Bar(segments[i], 1, phase.Color.Fade(0.6))
		}
	}
	return segments
}
