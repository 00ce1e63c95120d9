package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/widgets/widgettest"
)

func TestAClickOnTheUnitTakesTheKeyboardOnlyOnceTheFieldIsPainted(t *testing.T) {
	test.NewTempApp(t)
	f := NewNumberField(NumberOptions{Max: 10, Unit: "px"})
	window, unit := test.NewTempWindow(t, f).Canvas(), widgettest.All[*handle](f)[0]
	t.Run("before", func(t *testing.T) {
		widgettest.Unpainted(t)
		if unit.Tapped(&fyne.PointEvent{}); window.Focused() != nil {
			t.Error("the field took the keyboard")
		}
	})
	if unit.Tapped(&fyne.PointEvent{}); window.Focused() != f {
		t.Errorf("the keyboard is with %v", window.Focused())
	}
}
