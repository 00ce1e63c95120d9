package form_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/widgets/widgettest"
)

func (a *author) drag(label string, distances ...float32) {
	a.t.Helper()
	widgettest.Drag(a.t, a.canvas, widgettest.Locate(a.t, a.canvas, label), distances...)
}

func TestEachDragAcrossALabelIsOneUndoStep(t *testing.T) {
	a := open(t, content.Starter(), "/hero")
	a.retype("/hero/hp", "50")
	a.drag("HP", 10, 10, 20)
	a.has("/hero/hp", "60")
	a.drag("HP", -400, 8)
	a.has("/hero/hp", "3") // It stopped at 1, and came back from there.
	for _, want := range []string{"60", "50", "100"} {
		a.undo()
		a.has("/hero/hp", want)
	}
}

func TestTheLabelOfTwoNumbersDragsTheFirst(t *testing.T) {
	a := open(t, content.Starter(), "/monsters/wild")
	a.drag("Attack", 8)
	a.has("/monsters/wild/attack/base", "7")
}
