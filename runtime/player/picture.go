package player

import "playbench/runtime/player/internal/draw"

// picture is the latest drawing of a game, and the one before it.
type picture struct{ latest, previous draw.Canvas }

// redraw draws the game anew, and reports whether it looks different.
func (p *picture) redraw(paint func(*draw.Canvas)) bool {
	p.latest, p.previous = p.previous, p.latest
	paint(&p.latest)
	return !p.latest.Equal(&p.previous)
}
