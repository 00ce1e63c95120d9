package arena

import "math"

// epsilon is the size below which a rounding residue counts as zero.
const epsilon = 1e-9

// Point is a place on the field, or a step across it. Y grows downward.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Direction is the step of length 1 along a heading in degrees, 0 north and clockwise.
func Direction(heading float64) Point {
	sin, cos := math.Sincos(heading * (math.Pi / 180))
	return Point{sin, -cos}
}

// lastDirection remembers a Direction, since headings often stay as they are.
type lastDirection struct {
	heading float64
	step    Point
}

func (d *lastDirection) of(heading float64) Point {
	if heading != d.heading || d.step == (Point{}) {
		d.heading, d.step = heading, Direction(heading)
	}
	return d.step
}

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) heading() float64      { return math.Atan2(p.X, -p.Y) * (180 / math.Pi) }

// cross is positive when q lies clockwise of p.
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

func snapToZero(v float64) float64 {
	if math.Abs(v) < epsilon {
		return 0
	}
	return v
}

// asHeading brings an angle into [0, 360).
func asHeading(angle float64) float64 {
	if angle < 0 || angle >= 360 {
		angle -= 360 * math.Floor(angle/360)
	}
	if angle < epsilon || angle > 360-epsilon {
		return 0
	}
	return angle
}

// asBearing brings an angle into (-180, 180].
func asBearing(angle float64) float64 {
	angle = asHeading(angle)
	if angle > 180+epsilon {
		return angle - 360
	}
	return min(angle, 180)
}

// Overlap reports whether tanks at two places would overlap.
func Overlap(a, b Point) bool {
	return math.Abs(a.X-b.X) < tankSize-epsilon && math.Abs(a.Y-b.Y) < tankSize-epsilon
}

// lineTouchesBox reports whether the endless line from the origin along a
// direction touches the box of a tank.
func lineTouchesBox(along, centre Point) bool {
	return math.Abs(along.cross(centre)) <= halfTank*(math.Abs(along.X)+math.Abs(along.Y))
}

// stepTouchesBox reports whether the segment from a point touches the box of a tank.
func stepTouchesBox(from, step, centre Point) bool {
	offset := centre.minus(from.plus(step.times(0.5)))
	return math.Abs(offset.X) <= halfTank+math.Abs(step.X)/2 &&
		math.Abs(offset.Y) <= halfTank+math.Abs(step.Y)/2 &&
		lineTouchesBox(step, offset)
}

// stepsCross reports whether two segments cross. Parallel ones never do.
func stepsCross(a, stepA, b, stepB Point) bool {
	turn := stepA.cross(stepB)
	if math.Abs(turn) < epsilon {
		return false
	}
	gap := b.minus(a)
	alongA, alongB := gap.cross(stepB)/turn, gap.cross(stepA)/turn
	return alongA >= 0 && alongA <= 1 && alongB >= 0 && alongB <= 1
}
