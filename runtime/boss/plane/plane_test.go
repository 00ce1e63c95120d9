package plane_test

import (
	"math"
	"testing"

	. "playbench/runtime/boss/plane"
)

func box(x, y, width, height Length) Box {
	return Box{Centre: Vec{x * P, y * P}, Half: Vec{width * P / 2, height * P / 2}}
}

func TestGapIsMeasuredBetweenEdgesAndWithinIncludesEquality(t *testing.T) {
	a, b := box(0, 0, 20, 20), box(50, 60, 20, 20)
	if got := a.Gap(b); got != 50*P {
		t.Errorf("gap = %v p, want 50", got.Pixels())
	}
	if !a.Within(b, 50*P) || a.Within(b, 50*P-1) {
		t.Error("50p apart must be within 50p and no less")
	}
	if got := a.Gap(box(5, 5, 20, 20)); got != 0 {
		t.Errorf("overlapping boxes have gap %d", got)
	}
}

func TestDirectionsAgreeWithTrigonometry(t *testing.T) {
	for a := -FullTurn; a <= 2*FullTurn; a += 750 {
		sin, cos := math.Sincos(float64(a) / 1000 * math.Pi / 180)
		want := Direction{int32(math.Round(cos * Unit)), int32(math.Round(sin * Unit))}
		if got := a.Direction(); math.Hypot(float64(got.X-want.X), float64(got.Y-want.Y)) > 1 {
			t.Fatalf("%d: got %v, want %v", a, got, want)
		}
	}
}

func TestARayLeavesABoxAtItsEdge(t *testing.T) {
	b := box(0, 0, 40, 30)
	for degrees, want := range map[Angle]Vec{0: {20 * P, 0}, 45: {15 * P, 15 * P}, 270: {0, -15 * P}} {
		if got := b.Edge((degrees * Degree).Direction()); got != want {
			t.Errorf("%d°: got %v, want %v", degrees, got, want)
		}
	}
}

func TestShapesTouchWhatTheyCover(t *testing.T) {
	line := Shape{Form: Line, Heading: (45 * Degree).Direction(), Reach: 100 * P, HalfWidth: 5 * P}
	fan := Shape{Form: Fan, Heading: Direction{X: Unit}, Reach: 90 * P, Opening: (15 * Degree).Direction()}
	ring := fan
	ring.Opening = (180 * Degree).Direction()
	for name, c := range map[string]struct {
		shape Shape
		box   Box
		want  bool
	}{
		"on the line":           {line, box(50, 50, 2, 2), true},
		"beside the line":       {line, box(60, 40, 2, 2), false},
		"past the line":         {line, box(80, 80, 2, 2), false},
		"at the fan's rim":      {fan, box(95, 0, 10, 10), true},
		"past the fan":          {fan, box(96, 0, 10, 10), false},
		"beside the fan":        {fan, box(50, 25, 10, 10), false},
		"across the fan's side": {fan, box(50, 25, 60, 10), true},
		"behind the fan":        {fan, box(-20, 0, 10, 10), false},
		"behind a full circle":  {ring, box(-20, 0, 10, 10), true},
	} {
		if got := c.shape.Touches(c.box); got != c.want {
			t.Errorf("%s: touches = %v", name, got)
		}
	}
}

func TestAnAngleComesBackFromItsDirection(t *testing.T) {
	for a := -FullTurn; a < FullTurn; a += 137 {
		if off := (a.Direction().Angle() - a).Shortest(); off < -1 || off > 1 {
			t.Fatalf("%d comes back %d thousandths of a degree off", a, off)
		}
	}
}
