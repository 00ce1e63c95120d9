package viewport_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"runtime"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/viewport"
)

// bench is a viewport in a window that is wider than its pictures.
type bench struct {
	*viewport.Viewport
	window   fyne.Window
	events   []string
	pixels   int
	modifier bool
}

func newBench(t *testing.T) *bench {
	t.Helper()
	b := &bench{window: test.NewTempApp(t).NewWindow(""), Viewport: viewport.New(4.0 / 3)}
	b.OnKey = func(key fyne.KeyName, down bool) { b.note("%s %t", key, down) }
	b.OnButton = func(button desktop.MouseButton, down bool) { b.note("button%d %t", button, down) }
	b.OnResize = func(pixels int) { b.pixels = pixels }
	b.OnPointer, b.OnFocus = func(float32, float32, bool) {}, func(bool) {}
	b.OnModifier, b.Pointing = func(held bool) { b.modifier = held }, func() bool { return b.modifier }
	b.OnPick = func(down bool) { b.note("pick %t", down) }
	b.window.SetPadded(false)
	b.window.SetContent(b.Viewport)
	b.window.Resize(fyne.NewSize(600, b.HeightFor(404)))
	return b
}

func (b *bench) note(format string, args ...any) {
	b.events = append(b.events, fmt.Sprintf(format, args...))
}

func (b *bench) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(b.events, want) {
		t.Errorf("got %q, want %q", b.events, want)
	}
}

func key(name fyne.KeyName, scanCode int) *fyne.KeyEvent {
	return &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: scanCode}}
}

func mouse(x, y float32) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, y)}, Button: desktop.MouseButtonPrimary}
}

func (b *bench) shows(x, y int, want color.Color) bool {
	return color.RGBAModel.Convert(b.window.Canvas().Capture().At(x, y)) == color.RGBAModel.Convert(want)
}

func TestThePictureKeepsItsShapeInTheMiddle(t *testing.T) {
	b := newBench(t)
	red, picture := color.RGBA{R: 255, A: 255}, image.NewRGBA(image.Rect(0, 0, 400, 300))
	draw.Draw(picture, picture.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	b.SetPicture(picture)
	if b.pixels != 400 {
		t.Errorf("asked for %d pixels, want 400", b.pixels)
	}
	if !b.shows(100, 2, red) || !b.shows(499, 301, red) || b.shows(99, 150, red) || b.shows(500, 150, red) {
		t.Error("the picture does not span 100 to 500")
	}
}

func TestItAsksForThePixelsOfAScaledDisplay(t *testing.T) {
	b := newBench(t)
	b.window.Canvas().(test.WindowlessCanvas).SetScale(2)
	b.Refresh()
	if b.pixels != 800 {
		t.Errorf("asked for %d pixels, want 800", b.pixels)
	}
}

func TestThePointerIsReportedWithinThePicture(t *testing.T) {
	b := newBench(t)
	b.OnPointer = func(x, y float32, inside bool) { b.note("%.2f,%.2f %t", x, y, inside) }
	b.MouseIn(mouse(20, 152))
	b.MouseDown(mouse(200, 152))
	b.Dragged(&fyne.DragEvent{PointEvent: mouse(700, 152).PointEvent})
	b.DragEnd()
	b.expect(t, "-0.20,0.50 false", "0.25,0.50 true", "button1 true", "1.50,0.50 false", "button1 false")
}

func TestAClickTakesTheKeyboardAndLightsTheBorder(t *testing.T) {
	b := newBench(t)
	lit := theme.Color(theme.ColorNamePrimary)
	if b.shows(99, 150, lit) {
		t.Error("the border is lit before the click")
	}
	b.MouseDown(mouse(200, 100))
	if b.window.Canvas().Focused() != b.Viewport || !b.shows(99, 150, lit) {
		t.Error("the click did not focus the viewport and light its border")
	}
}

func TestTheClickThatTakesTheKeyboardCanBeKeptFromTheGame(t *testing.T) {
	b := newBench(t)
	b.OnlyFocuses = func() bool { return true }
	b.MouseDown(mouse(200, 100))
	b.MouseUp(mouse(200, 100))
	b.expect(t)
	b.MouseDown(mouse(200, 100))
	b.MouseUp(mouse(200, 100))
	b.expect(t, "button1 true", "button1 false")
}

func TestLosingTheKeyboardReleasesWhatIsHeld(t *testing.T) {
	b := newBench(t)
	b.MouseDown(mouse(200, 100))
	b.KeyDown(key(fyne.KeyUp, -1))
	b.KeyDown(key(fyne.KeyUp, -1))
	b.window.Canvas().Unfocus()
	b.KeyUp(key(fyne.KeyUp, -1))
	b.expect(t, "button1 true", "Up true", "Up false", "button1 false")
}

func TestKeysAreNamedForTheirPositionUnderAnyLayout(t *testing.T) {
	b := newBench(t)
	w := map[string]int{"linux": 25, "windows": 0x11, "darwin": 0x0d}[runtime.GOOS]
	for _, name := range []fyne.KeyName{fyne.KeyZ, fyne.KeyUnknown} { // French, and Hangul.
		b.KeyDown(key(name, w))
		b.KeyUp(key(name, w))
	}
	b.expect(t, "W true", "W false", "W true", "W false")
}

// desktopApp is an app whose driver knows the modifiers, as a desktop's does.
type desktopApp struct {
	fyne.App
	driver *desktopDriver
}

type desktopDriver struct {
	fyne.Driver
	modifiers fyne.KeyModifier
}

func (a desktopApp) Driver() fyne.Driver                       { return a.driver }
func (d *desktopDriver) CurrentKeyModifiers() fyne.KeyModifier { return d.modifiers }

func TestTheLetterOfAShortcutIsNotAKey(t *testing.T) {
	b := newBench(t)
	driver := &desktopDriver{fyne.CurrentApp().Driver(), fyne.KeyModifierControl}
	fyne.SetCurrentApp(desktopApp{fyne.CurrentApp(), driver})
	b.KeyDown(key(desktop.KeyControlLeft, -1))
	b.KeyDown(key(fyne.KeyS, -1))
	driver.modifiers = fyne.KeyModifierShift // A dialog got both releases.
	b.KeyDown(key(fyne.KeyD, -1))
	b.expect(t, "D true")
}

func TestADialogOverTheViewportReleasesItsKeys(t *testing.T) {
	b := newBench(t)
	picture := image.NewRGBA(image.Rect(0, 0, 4, 3))
	b.Focus()
	b.KeyDown(key(fyne.KeyUp, -1))
	b.SetPicture(picture)
	b.expect(t, "Up true")
	widget.ShowModalPopUp(widget.NewEntry(), b.window.Canvas())
	b.SetPicture(picture)
	b.expect(t, "Up true", "Up false")
}

func TestAPickOutlastsTheKeyboardAndIsNoButton(t *testing.T) {
	b, event := newBench(t), mouse(300, 100)
	event.Modifier = fyne.KeyModifierControl
	b.MouseDown(event)
	b.FocusLost()
	b.expect(t, "pick true")
	b.MouseUp(event)
	b.DragEnd()
	b.expect(t, "pick true", "pick false")
}
