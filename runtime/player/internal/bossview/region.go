package bossview

import (
	"math"

	"playbench/runtime/boss/plane"
	"playbench/runtime/player/internal/draw"
)

// One p is one unit of the canvas's world.

func point(v plane.Vec) draw.Point { return draw.Pt(v.X.Pixels(), v.Y.Pixels()) }

func rect(b plane.Box) draw.Rect {
	return draw.Around(point(b.Centre), 2*b.Half.X.Pixels(), 2*b.Half.Y.Pixels())
}

func degrees(d plane.Direction) float64 {
	return math.Atan2(float64(d.Y), float64(d.X)) * 180 / math.Pi
}

func fraction[N ~int | ~int32 | ~int64](part, whole N) float64 {
	if whole <= 0 {
		return 0
	}
	return min(max(float64(part)/float64(whole), 0), 1)
}

// cornerSteps is how many straight pieces make a quarter turn.
const cornerSteps = 7

// border holds the corners of any region, so that drawing one allocates nothing.
type border [4*(cornerSteps+1) + 1]draw.Point

// trace returns the corners of a region in order. The first can see all the others.
func (b *border) trace(s plane.Shape) []draw.Point {
	corners, origin, reach := b[:0], point(s.Origin.Centre), s.Reach.Pixels()
	toward := func(from draw.Point, degrees float64) draw.Point {
		y, x := math.Sincos(degrees * math.Pi / 180)
		return from.Add(x*reach, y*reach)
	}
	switch s.Form {
	case plane.Line:
		side, end := point(plane.Direction{X: -s.Heading.Y, Y: s.Heading.X}.Times(s.HalfWidth)), toward(origin, degrees(s.Heading))
		return append(corners, origin.Add(side.X, side.Y), end.Add(side.X, side.Y), end.Add(-side.X, -side.Y), origin.Add(-side.X, -side.Y))
	case plane.Fan:
		half := math.Abs(degrees(s.Opening))
		if half < 180 {
			corners = append(corners, origin)
		}
		steps := min(len(b)-2, 2+int(half/5))
		for i := range steps + 1 {
			corners = append(corners, toward(origin, degrees(s.Heading)-half+2*half*float64(i)/float64(steps)))
		}
	case plane.Round:
		half := point(s.Origin.Half)
		for quarter, sign := range [...]draw.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
			for i := range cornerSteps + 1 {
				corners = append(corners, toward(origin.Add(sign.X*half.X, sign.Y*half.Y), 90*(float64(quarter)+float64(i)/cornerSteps)))
			}
		}
	}
	return corners
}

func fillRegion(c *draw.Canvas, s plane.Shape, color draw.Color) {
	var b border
	c.Polygon(color, b.trace(s)...)
}

func outlineRegion(c *draw.Canvas, s plane.Shape, color draw.Color) {
	var b border
	corners := b.trace(s)
	for i, corner := range corners {
		c.Line(corner, corners[(i+1)%len(corners)], 1.5, color)
	}
}

// grown is a region at a share of its reach.
func grown(s plane.Shape, share float64) plane.Shape {
	s.Reach = plane.Length(float64(s.Reach) * share)
	return s
}

// oval is a flat shadow or aura on the floor.
func oval(c *draw.Canvas, middle draw.Point, width float64, color draw.Color) {
	x, y := width/2, width/5
	c.Polygon(color, middle.Add(-x, 0), middle.Add(-0.7*x, -0.7*y), middle.Add(0, -y), middle.Add(0.7*x, -0.7*y),
		middle.Add(x, 0), middle.Add(0.7*x, 0.7*y), middle.Add(0, y), middle.Add(-0.7*x, 0.7*y))
}
