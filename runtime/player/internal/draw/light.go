package draw

import "math"

// Light adds its colour to what lies under it, and fades to nothing away from where it is brightest.

// Glow lights a circle, brightest in its middle.
func (c *Canvas) Glow(middle Point, radius float64, color Color) {
	c.Disc(middle, radius, color)
	c.marks[len(c.marks)-1].light = true
}

// Halo lights a ring, brightest at its radius. It fades inwards over a depth or, if that is negative, outwards.
func (c *Canvas) Halo(middle Point, radius, depth float64, color Color) {
	c.Ring(middle, radius, depth, color)
	c.marks[len(c.marks)-1].light = true
}

// Ray lights a strip, brightest along a line.
func (c *Canvas) Ray(from, to Point, width float64, color Color) {
	y, x := math.Sincos(math.Atan2(to.Y-from.Y, to.X-from.X))
	for _, side := range [...]float64{-width / 2, width / 2} {
		first := len(c.points)
		for _, end := range [...]Point{from, to} {
			c.corner(end)
			c.corner(end.Add(-y*side, x*side))
		}
		c.shape(bandMark, first, color)
		c.marks[len(c.marks)-1].light = true
	}
}

// shine turns the vertex of one of a shape's corners into light. With no opacity, a colour is added.
func (r *Renderer) shine(kind markKind, corner int) {
	v := &r.vertices[len(r.vertices)-1]
	v.ColorA = 0
	if bright := corner == 0 || kind == bandMark && corner%2 == 0; !bright {
		v.ColorR, v.ColorG, v.ColorB = 0, 0, 0
	}
}
