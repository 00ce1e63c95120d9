package bossview

import (
	"math"

	"playbench/runtime/boss/plane"
	"playbench/runtime/player/internal/draw"
)

// One p is one unit of the canvas's world.

func point(v plane.Vec) draw.Point { return draw.Point(v.Pixels()) }

func vec(p draw.Point) plane.Vec {
	return plane.Vec{X: plane.Length(p.X * float64(plane.P)), Y: plane.Length(p.Y * float64(plane.P))}
}

func rect(b plane.Box) draw.Rect {
	return draw.Around(point(b.Centre), 2*b.Half.X.Pixels(), 2*b.Half.Y.Pixels())
}

// away is the point at a distance from another, at an angle in radians.
func away(from draw.Point, angle, distance float64) draw.Point {
	y, x := math.Sincos(angle)
	return from.Add(x*distance, y*distance)
}

func degrees(d plane.Direction) float64 { return d.Radians() * 180 / math.Pi }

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

func fillRegion(c *draw.Canvas, s plane.Shape, color draw.Color) {
	var b border
	c.Polygon(color, plane.AppendOutline(b[:0], s, cornerSteps)...)
}

func outlineRegion(c *draw.Canvas, s plane.Shape, color draw.Color) {
	var b border
	c.Loop(plane.AppendOutline(b[:0], s, cornerSteps), 1.5, color)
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
