// Package plane is the boss mode's geometry. It works in whole numbers, so a
// run is the same on every processor. X grows to the right and Y downward.
package plane

import "math"

// Length is a distance in 1/6000 of a p, which makes a speed given in
// hundredths of a p per second a whole Length per tick.
type Length int64

// P is the author's unit of length.
const P Length = 6000

// Pixels converts l to p, for drawing.
func (l Length) Pixels() float64 { return float64(l) / float64(P) }

// Vec is a point or a displacement.
type Vec struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times returns v multiplied by n.
func (v Vec) Times(n int64) Vec { return Vec{v.X * Length(n), v.Y * Length(n)} }

// Square is the square of v's length, which is cheaper than Len for comparing.
func (v Vec) Square() int64 { return int64(v.X*v.X + v.Y*v.Y) }

// Len is v's length, rounded down.
func (v Vec) Len() Length {
	square := v.Square()
	root := int64(math.Sqrt(float64(square)))
	if square < 1<<52 {
		return Length(root)
	}
	// The floating-point root of so large a number is only a first guess; the loops make it exact.
	for root*root > square {
		root--
	}
	for (root+1)*(root+1) <= square {
		root++
	}
	return Length(root)
}

// Box is a rectangle given by its centre and half its size. A zero Half is a point.
type Box struct{ Centre, Half Vec }

// Moved returns b shifted by a displacement.
func (b Box) Moved(by Vec) Box { return Box{b.Centre.Add(by), b.Half} }

// Above is the point a gap above the middle of b's top.
func (b Box) Above(gap Length) Vec { return Vec{b.Centre.X, b.Centre.Y - b.Half.Y - gap} }

func (b Box) apart(c Box) Vec {
	d := b.Centre.Sub(c.Centre)
	return Vec{max(0, max(d.X, -d.X)-b.Half.X-c.Half.X), max(0, max(d.Y, -d.Y)-b.Half.Y-c.Half.Y)}
}

// Gap is the straight distance between two boxes, 0 when they overlap.
func (b Box) Gap(c Box) Length { return b.apart(c).Len() }

// Within reports whether the gap between two boxes is at most reach.
func (b Box) Within(c Box, reach Length) bool { return b.apart(c).Square() <= int64(reach*reach) }

// Overlaps reports whether two boxes have a point in common.
func (b Box) Overlaps(c Box) bool {
	return abs(b.Centre.X-c.Centre.X) <= b.Half.X+c.Half.X && abs(b.Centre.Y-c.Centre.Y) <= b.Half.Y+c.Half.Y
}

// Nearest is the point of b that is closest to p.
func (b Box) Nearest(p Vec) Vec {
	return Vec{
		min(max(p.X, b.Centre.X-b.Half.X), b.Centre.X+b.Half.X),
		min(max(p.Y, b.Centre.Y-b.Half.Y), b.Centre.Y+b.Half.Y),
	}
}

// Edge is where a ray from b's centre leaves b.
func (b Box) Edge(d Direction) Vec {
	x, y := Length(max(d.X, -d.X)), Length(max(d.Y, -d.Y))
	switch {
	case x == 0 && y == 0:
		return b.Centre
	case x != 0 && b.Half.X*y <= b.Half.Y*x:
		return b.Centre.Add(Vec{b.Half.X * Length(d.X) / x, b.Half.X * Length(d.Y) / x})
	default:
		return b.Centre.Add(Vec{b.Half.Y * Length(d.X) / y, b.Half.Y * Length(d.Y) / y})
	}
}
