package draw

import "math"

// Fill fills a rectangle.
func (c *Canvas) Fill(r Rect, color Color) {
	if r.W > 0 && r.H > 0 {
		c.marks = append(c.marks, mark{kind: rectMark, rect: c.camera.rect(r), color: color})
	}
}

// Shade fills a rectangle with colours that blend from its corners.
func (c *Canvas) Shade(r Rect, topLeft, topRight, bottomLeft, bottomRight Color) {
	if r.W > 0 && r.H > 0 {
		others := [...]Color{topRight, bottomLeft, bottomRight}
		c.marks = append(c.marks, mark{kind: shadeMark, rect: c.camera.rect(r), color: topLeft, shades: others})
	}
}

// Outline draws a border of a thickness just inside a rectangle.
func (c *Canvas) Outline(r Rect, thickness float64, color Color) {
	c.Fill(Rect{r.X, r.Y, r.W, thickness}, color)
	c.Fill(Rect{r.X, r.Y + r.H - thickness, r.W, thickness}, color)
	c.Fill(Rect{r.X, r.Y + thickness, thickness, r.H - 2*thickness}, color)
	c.Fill(Rect{r.X + r.W - thickness, r.Y + thickness, thickness, r.H - 2*thickness}, color)
}

// Polygon fills a shape whose first corner can see all the others, as any
// corner of a convex shape can.
func (c *Canvas) Polygon(color Color, corners ...Point) {
	from := len(c.points)
	for _, corner := range corners {
		c.corner(corner)
	}
	c.shape(polygonMark, from, color)
}

// Line draws a straight line of a thickness.
func (c *Canvas) Line(from, to Point, thickness float64, color Color) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length == 0 {
		return
	}
	dx, dy := (from.Y-to.Y)/length*thickness/2, (to.X-from.X)/length*thickness/2
	c.Polygon(color, from.Add(dx, dy), to.Add(dx, dy), to.Add(-dx, -dy), from.Add(-dx, -dy))
}

// Loop draws the sides of a polygon.
func (c *Canvas) Loop(corners []Point, thickness float64, color Color) {
	for i, corner := range corners {
		c.Line(corner, corners[(i+1)%len(corners)], thickness, color)
	}
}

// Disc fills a circle.
func (c *Canvas) Disc(middle Point, radius float64, color Color) {
	c.Sector(middle, radius, 0, 360, color)
}

// Ring draws a border of a thickness just inside a circle.
func (c *Canvas) Ring(middle Point, radius, thickness float64, color Color) {
	c.Arc(middle, radius, thickness, 0, 360, color)
}

// Sector fills a slice of a circle. Angles are degrees clockwise from the
// right, and a negative sweep goes the other way.
func (c *Canvas) Sector(middle Point, radius, start, sweep float64, color Color) {
	from := len(c.points)
	c.corner(middle)
	c.along(radius, start, sweep, func(x, y float64) { c.corner(middle.Add(x*radius, y*radius)) })
	c.shape(polygonMark, from, color)
}

// Arc draws a part of a Ring, with angles as for Sector.
func (c *Canvas) Arc(middle Point, radius, thickness, start, sweep float64, color Color) {
	from, inner := len(c.points), max(radius-thickness, 0)
	c.along(radius, start, sweep, func(x, y float64) {
		c.corner(middle.Add(x*radius, y*radius))
		c.corner(middle.Add(x*inner, y*inner))
	})
	c.shape(bandMark, from, color)
}

// along visits enough directions for an arc of a radius to look round.
func (c *Canvas) along(radius, start, sweep float64, visit func(x, y float64)) {
	const mostSides = 64
	sweep = max(-360, min(sweep, 360))
	sides := mostSides * unit((6+4*math.Sqrt(radius*c.camera.Zoom))/mostSides)
	steps := 1 + int(sides*unit(math.Abs(sweep)/360))
	for i := range steps + 1 {
		y, x := math.Sincos(radians(start + sweep*float64(i)/float64(steps)))
		visit(x, y)
	}
}

func (c *Canvas) corner(p Point) { c.points = append(c.points, c.camera.ToScreen(p)) }

func (c *Canvas) shape(kind markKind, from int, color Color) {
	c.marks = append(c.marks, mark{kind: kind, from: from, to: len(c.points), color: color})
}

// Panel draws a framed box for text and menus to stand on.
func (c *Canvas) Panel(r Rect) {
	if c.Theme != nil {
		c.Theme.panel(c, r)
	} else {
		c.box(r, Slate, Edge)
	}
	c.Source(r, "")
}

const borderWidth = 2

func (c *Canvas) box(r Rect, face, border Color) {
	c.Fill(r.Inset(borderWidth), face)
	c.border(r, border)
}

// border has notched corners, as pixel art's are.
func (c *Canvas) border(r Rect, color Color) {
	const t = borderWidth
	c.Fill(Rect{r.X + t, r.Y, r.W - 2*t, t}, color)
	c.Fill(Rect{r.X + t, r.Y + r.H - t, r.W - 2*t, t}, color)
	c.Fill(Rect{r.X, r.Y + t, t, r.H - 2*t}, color)
	c.Fill(Rect{r.X + r.W - t, r.Y + t, t, r.H - 2*t}, color)
}

// Bar draws a gauge that is full to a fraction from 0 to 1.
func (c *Canvas) Bar(r Rect, fraction float64, color Color) {
	c.Fill(r, Black.Fade(0.7))
	full := r.Inset(1)
	full.W *= unit(fraction)
	c.Fill(full, color)
	full.H /= 3
	c.Fill(full, White.Fade(0.25))
}
