package controls

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestTypingReplacesANumberAfterOneClickAndAddsToItAfterAnother(t *testing.T) {
	test.NewTempApp(t)
	parse := func(typed string) (float64, error) { return strconv.ParseFloat(typed, 64) }
	f := NewNumberField(NumberOptions{Max: 9999, Parse: parse})
	f.OnValue = func(float64) {}
	f.SetValue(20)
	test.NewTempWindow(t, f).Resize(fyne.NewSize(200, 50))
	click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	click.Position = fyne.NewPos(100, 10)
	for _, want := range []float64{32, 3232} {
		f.MouseDown(click)
		f.MouseUp(click)
		f.TypedRune('3')
		f.TypedRune('2')
		if f.Value() != want {
			t.Errorf("the field holds %v, want %v", f.Value(), want)
		}
	}
}
