package plane

import "math"

// Point is a place in p. It is for drawing, and no part of a run.
type Point struct{ X, Y float64 }

// Pixels converts v to p, for drawing.
func (v Vec) Pixels() Point { return Point{v.X.Pixels(), v.Y.Pixels()} }

// Radians is how far d points away from the right, for drawing.
func (d Direction) Radians() float64 { return math.Atan2(float64(d.Y), float64(d.X)) }

// AppendOutline appends the corners of a shape in order, for drawing. The first can see all the others.
// A quarter turn has quarterSteps straight pieces, and there are at most 4×(quarterSteps+1)+1 corners.
func AppendOutline[T ~struct{ X, Y float64 }](corners []T, s Shape, quarterSteps int) []T {
	arc := func(about Vec, from, sweep float64, steps int) {
		centre, reach := about.Pixels(), s.Reach.Pixels()
		for i := range steps + 1 {
			y, x := math.Sincos(from + sweep*float64(i)/float64(steps))
			corners = append(corners, T{centre.X + x*reach, centre.Y + y*reach})
		}
	}
	origin := s.Origin.Centre
	switch s.Form {
	case Line:
		side, end := Direction{X: -s.Heading.Y, Y: s.Heading.X}.Times(s.HalfWidth), s.End()
		for _, corner := range [...]Vec{origin.Add(side), end.Add(side), end.Sub(side), origin.Sub(side)} {
			corners = append(corners, T(corner.Pixels()))
		}
	case Fan:
		half := math.Abs(s.Opening.Radians())
		if half < math.Pi {
			corners = append(corners, T(origin.Pixels()))
		}
		arc(origin, s.Heading.Radians()-half, 2*half, min(4*quarterSteps+3, 2+int(half*36/math.Pi)))
	case Round:
		half := s.Origin.Half
		for quarter, corner := range [...]Vec{half, {-half.X, half.Y}, {-half.X, -half.Y}, {half.X, -half.Y}} {
			arc(origin.Add(corner), float64(quarter)*math.Pi/2, math.Pi/2, quarterSteps)
		}
	}
	return corners
}
