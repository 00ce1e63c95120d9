package window

import "fyne.io/fyne/v2"

// The room that the system's frame takes round a window.
const frameWidth, frameHeight = 4, 30

// The first window fills a screen of up to a laptop's size, and takes a share of a larger one.
const (
	laptopWidth, laptopHeight = 1440, 900
	largeScreenShare          = 0.85
)

// sizeOn is the size to open at on a screen: the last, as far as that fits, or else one that suits the screen.
func sizeOn(screen, last fyne.Size) fyne.Size {
	if last.IsZero() {
		last = fyne.NewSize(max(laptopWidth, screen.Width*largeScreenShare), max(laptopHeight, screen.Height*largeScreenShare))
	}
	return last.Min(screen.SubtractWidthHeight(frameWidth, frameHeight))
}

// show opens the window in the middle of the screen.
func (w *Window) show() {
	last := fyne.NewSize(float32(w.preferences.Float(keyWidth)), float32(w.preferences.Float(keyHeight)))
	fit := func() {
		scale := w.window.Canvas().Scale()
		w.window.Resize(sizeOn(fyne.NewSize(float32(w.config.Screen.X)/scale, float32(w.config.Screen.Y)/scale), last))
		w.window.CenterOnScreen()
	}
	fit()
	w.window.Show()
	if w.window.Canvas().Scale() != 1 { // Fyne knows the scale only once the window is on a screen.
		fit()
	}
}
