package draw

import (
	"math"
	"testing"

	"playbench/runtime/locale"
)

func TestTextEndsWhereItWasMeasuredToAtAnyScale(t *testing.T) {
	const line, edge = "700 gold, and one is left", 600
	c := NewCanvas(locale.New(locale.English))
	c.Text(line, Point{edge, 0}, TextStyle{Size: Small, Align: Right})
	for _, scale := range []float64{0.69, 1, 1.41} {
		size, at := c.marks[0].place(scale)
		if end := at.X + (TextStyle{Size: size}).Width(line); math.Abs(end-edge*scale) > 1 {
			t.Errorf("at a scale of %v it ends at %v, want %v", scale, end, edge*scale)
		}
	}
}
