package player

import (
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/session"
)

// picture is the latest drawing of a session, and the one before it.
type picture struct{ latest, previous draw.Canvas }

// redraw draws the session, and reports whether it looks different.
func (p *picture) redraw(s *session.Session) bool {
	p.latest, p.previous = p.previous, p.latest
	s.Draw(&p.latest)
	return !p.latest.Equal(&p.previous)
}
