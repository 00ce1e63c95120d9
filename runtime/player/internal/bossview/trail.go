package bossview

import (
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

// bend is how many pixels a thing may stray from going straight on before its trail gets a corner.
// In a crowd trails are plainer, since each corner costs two triangles.
const bend, plainBend = 2, 8

// trail is the way that a shot or a body takes. Unlike a plane.Trail it keeps the time, so a change of speed is a corner too.
type trail struct {
	color draw.Color
	body  bool
	// plain is set for a shot in a crowd. It is thin, and has no dots.
	plain bool
	// corners ends with where it was last seen. The line from the corner before goes on by step each tick.
	corners []corner
	step    draw.Point
}

type corner struct {
	at   draw.Point
	tick content.Ticks
}

func (t *trail) last() *corner { return &t.corners[len(t.corners)-1] }

// add moves the last corner on while the way is straight, and keeps it at a bend or a bead.
func (t *trail) add(now corner) {
	last, leeway := t.last(), float64(bend)
	if t.plain {
		leeway = plainBend
	}
	if len(t.corners) > 1 && (t.plain || last.tick%beadEvery != 0) {
		from := t.corners[len(t.corners)-2]
		ticks := float64(now.tick - from.tick)
		if now.at.Distance(from.at.Add(t.step.X*ticks, t.step.Y*ticks)) <= leeway {
			*last = now
			return
		}
	}
	t.step = draw.Pt((now.at.X-last.at.X)/lookEvery, (now.at.Y-last.at.Y)/lookEvery)
	t.corners = append(t.corners, now)
}
