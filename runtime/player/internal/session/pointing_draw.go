package session

import (
	"slices"

	"playbench/runtime/player/internal/draw"
)

// drawPointing lays over the game its handles, and the outline and name of what the pointer is on.
func (s *Session) drawPointing(c *draw.Canvas) {
	if c.Probe == nil {
		return
	}
	p, handles := &s.pointing, c.Probe.Handles
	active := nearestHandle(handles, p.at())
	if p.press != nil {
		active = p.press.among(handles, p.at())
	} else if !p.pointer.Inside {
		active = nil
	}
	for i := range handles {
		drawHandle(c, &handles[i], &handles[i] == active)
	}
	var tags []draw.Rect
	for i := range handles {
		// A handle on a line is one of a few, and its number is worth seeing.
		if h := &handles[i]; h == active || active == nil && h.From != nil {
			pointsDown := h.From != nil && h.At.Y > h.From.Y
			tags = append(tags, drawTag(c, s.describe(c, h), h.At, pointsDown, draw.Cyan, tags))
		}
	}
	dragging := p.press != nil && p.press.moved
	if target := c.Probe.Target; target.Path != "" && p.pointer.Inside && active == nil && !dragging {
		c.Loop(target.Outline, 4, draw.Black.Fade(0.6))
		c.Loop(target.Outline, 2, draw.Gold)
		drawTag(c, s.project.ShortPlace(target.Path, c.Tr), p.at().Add(0, -6), false, draw.Gold, tags)
	}
}

// among finds the handle that is being dragged in a later frame, or returns nil.
func (p *press) among(handles []draw.Handle, pointer draw.Point) (found *draw.Handle) {
	for i := range handles {
		h := &handles[i]
		same := p.handle != nil && h.Path == p.handle.Path && h.Label == p.handle.Label
		if same && (found == nil || pointer.Distance(h.At) < pointer.Distance(found.At)) {
			found = h
		}
	}
	return found
}

// describe names a handle, with its value if that is a number.
func (s *Session) describe(c *draw.Canvas, h *draw.Handle) string {
	text := c.Tr.T(h.Label)
	if n, ok := s.project.At(h.Path); ok && n.Type.Kind.IsNumber() {
		text += " " + n.String()
		if n.Field.Unit != "" {
			text += c.Tr.T(n.Field.Unit)
		}
	}
	return text
}

func drawHandle(c *draw.Canvas, h *draw.Handle, active bool) {
	radius, face := 6.0, draw.Cyan
	if active {
		radius, face = 8, draw.White
	} else if h.Minor {
		radius = 3
	}
	if h.From != nil {
		c.Line(*h.From, h.At, 1, draw.Cyan.Fade(0.7))
	}
	c.Disc(h.At, radius+2, draw.Black.Fade(0.8))
	c.Disc(h.At, radius, face)
}

// drawTag writes a text over or under a point, and returns its place.
// It takes the other side rather than leave the screen or cover another tag.
func drawTag(c *draw.Canvas, text string, about draw.Point, under bool, color draw.Color, others []draw.Rect) draw.Rect {
	const padding, gap = 5, 12
	style := draw.TextStyle{Size: draw.Small, Color: color, Align: draw.Center}
	tag := draw.Around(about, min(style.Width(text)+2*padding, draw.Width), style.LineHeight()+2)
	tag.X = min(max(tag.X, 0), draw.Width-tag.W)
	away := -(gap + tag.H/2)
	if under {
		away = -away
	}
	tag.Y += away
	covers := func(other draw.Rect) bool {
		return tag.X < other.X+other.W && other.X < tag.X+tag.W && tag.Y < other.Y+other.H && other.Y < tag.Y+tag.H
	}
	if tag.Y < 0 || tag.Y+tag.H > draw.Height || slices.ContainsFunc(others, covers) {
		tag.Y -= 2 * away
	}
	c.Fill(tag, draw.Night.Fade(0.88))
	c.Label(text, tag, style)
	return tag
}
