package stencil

import "math"

type point struct{ x, y float32 }

// Path is a closed edge, which runs clockwise.
type Path []point

// Quarter is one corner of a box.
type Quarter int

// The corners, clockwise.
const (
	TopLeft Quarter = iota
	TopRight
	BottomRight
	BottomLeft
)

// To goes on straight to a point.
func (p Path) To(x, y float32) Path {
	for _, end := range []int{0, len(p) - 1} {
		// A side of no length has no direction to be moved in.
		if len(p) > 0 && math.Hypot(float64(p[end].x-x), float64(p[end].y-y)) < 0.01 {
			return p
		}
	}
	return append(p, point{x, y})
}

// Corner goes on round a quarter of a circle.
func (p Path) Corner(x, y, radius float32, quarter Quarter) Path {
	const steps = 6
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi * (1 + (float64(quarter)+float64(i)/steps)/2))
		p = p.To(x+radius*float32(cos), y+radius*float32(sin))
	}
	return p
}

// grown moves every side outwards, or inwards for a negative distance.
func (p Path) grown(by float32) Path {
	outward := func(from, to point) point {
		length := float32(math.Hypot(float64(to.x-from.x), float64(to.y-from.y)))
		return point{(to.y - from.y) / length, (from.x - to.x) / length}
	}
	moved := make(Path, len(p))
	for i, at := range p {
		a, b := outward(p[(i+len(p)-1)%len(p)], at), outward(at, p[(i+1)%len(p)])
		reach := by / max(0.3, 1+a.x*b.x+a.y*b.y)
		moved[i] = point{at.x + (a.x+b.x)*reach, at.y + (a.y+b.y)*reach}
	}
	return moved
}
