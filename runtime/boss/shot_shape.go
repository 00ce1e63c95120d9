package boss

import "playbench/runtime/boss/plane"

// shotShape is what a shot hits with: an upright box or, if rounded, a rectangle with round ends that turns with it.
type shotShape struct {
	// size is half of each side. If rounded, X lies along the heading.
	size    plane.Vec
	rounded bool
}

// reach is half the sides of a box that holds the shot at any heading.
func (s shotShape) reach() plane.Vec {
	if !s.rounded {
		return s.size
	}
	longer := max(s.size.X, s.size.Y)
	return plane.Vec{X: longer, Y: longer}
}

// halfWidth is that of the strip that the shot sweeps.
func (s shotShape) halfWidth() plane.Length {
	if s.rounded {
		return s.size.Y
	}
	return max(s.size.X, s.size.Y)
}

// spine gives a rounded shot as all within a radius of a line, which runs each way from its middle.
func (s shotShape) spine(heading plane.Direction) (along plane.Direction, half, radius plane.Length) {
	if s.size.X < s.size.Y {
		return plane.Direction{X: -heading.Y, Y: heading.X}, s.size.Y - s.size.X, s.size.X
	}
	return heading, s.size.X - s.size.Y, s.size.Y
}

// bounds is half the sides of the smallest box that holds the shot.
func (s shotShape) bounds(heading plane.Direction) plane.Vec {
	if !s.rounded || s.size.X == s.size.Y {
		return s.size
	}
	along, half, radius := s.spine(heading)
	end := along.Times(half)
	return plane.Vec{X: max(end.X, -end.X) + radius, Y: max(end.Y, -end.Y) + radius}
}

// touches takes the shot as the box of its reach.
func (s shotShape) touches(shot plane.Box, heading plane.Direction, foe plane.Box) bool {
	if near := shot.Overlaps(foe); !near || !s.rounded {
		return near
	}
	along, half, radius := s.spine(heading)
	back, front := shot.Centre.Sub(along.Times(half)), shot.Centre.Add(along.Times(half))
	middle := plane.Strip(back, along, 2*half, radius)
	return foe.Within(plane.Box{Centre: back}, radius) || foe.Within(plane.Box{Centre: front}, radius) || middle.Touches(foe)
}
