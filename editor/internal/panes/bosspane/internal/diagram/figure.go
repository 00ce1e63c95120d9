// Package diagram draws a caster, its target and what a skill reaches, to scale.
package diagram

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"playbench/runtime/content"
)

// point is a place in pixels from the caster's centre. Its imaginary part points down,
// so that multiplying by heading(degrees) turns clockwise, as the game does.
type point = complex128

func heading(degrees float64) point { return cmplx.Rect(1, degrees*math.Pi/180) }

func scaled(p point, by float64) point { return p * complex(by, 0) }

// Figure is a diagram that has yet to be given a size.
type Figure struct {
	shapes   []shape
	pictures []picture
	notes    []note
	low      point // the corners of all that must be in view
	high     point
}

// shape is a polygon if it has a fill, and otherwise a line through its points.
type shape struct {
	points       []point
	fill, stroke color.NRGBA
	dashed       bool
}

type picture struct {
	sprite *image.NRGBA
	box
}

// note is a length, written at the place that it measures.
type note struct {
	at     point
	length content.Scalable
}

// box is a body.
type box struct{ centre, half point }

func boxOf(centre point, width, height float64) box { return box{centre, complex(width/2, height/2)} }

// edge is where a ray from the centre leaves the box.
func (b box) edge(way point) point {
	return b.centre + scaled(way, min(real(b.half)/math.Abs(real(way)), imag(b.half)/math.Abs(imag(way))))
}

// around outlines all that is within a gap of the box.
func (b box) around(gap float64) []point {
	var points []point
	for quarter, sign := range [...]point{1 + 1i, -1 + 1i, -1 - 1i, 1 - 1i} {
		corner := b.centre + complex(real(b.half)*real(sign), imag(b.half)*imag(sign))
		points = append(points, arc(corner, gap, float64(quarter)*90, 90)...)
	}
	return append(points, points[0])
}

func arc(centre point, radius, from, sweep float64) []point {
	steps := int(sweep/8) + 1
	points := make([]point, steps+1)
	for i := range points {
		points[i] = centre + scaled(heading(from+sweep*float64(i)/float64(steps)), radius)
	}
	return points
}

func circle(centre point, radius float64) []point { return arc(centre, radius, 0, 360) }

func strip(from, way point, length, width float64) []point {
	side, to := scaled(way*1i, width/2), from+scaled(way, length)
	return []point{from + side, to + side, to - side, from - side, from + side}
}

func fade(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * share)
	return c
}

func (f *Figure) include(points ...point) {
	for _, p := range points {
		f.low = complex(min(real(f.low), real(p)), min(imag(f.low), imag(p)))
		f.high = complex(max(real(f.high), real(p)), max(imag(f.high), imag(p)))
	}
}

func (f *Figure) add(s shape) {
	f.shapes = append(f.shapes, s)
	f.include(s.points...)
}

func (f *Figure) region(points []point, c color.NRGBA) {
	f.add(shape{points: points, fill: fade(c, 0.3), stroke: c})
}

func (f *Figure) dashes(points []point, c color.NRGBA) {
	f.add(shape{points: points, stroke: c, dashed: true})
}

func (f *Figure) arrow(from, to point, c color.NRGBA) {
	if from == to {
		return
	}
	back := scaled(from-to, min(0.4, 8/cmplx.Abs(from-to)))
	f.add(shape{points: []point{from, to, to + back*heading(30), to, to + back*heading(-30)}, stroke: c})
}

func (f *Figure) body(sprite *image.NRGBA, b box, c color.NRGBA) {
	f.add(shape{points: b.around(0), stroke: fade(c, 0.6)})
	f.pictures = append(f.pictures, picture{sprite, b})
}
