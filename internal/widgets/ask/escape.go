package ask

import "fyne.io/fyne/v2"

// OnEscape has Escape call hide while nothing has the keyboard, as after a
// click on a dialog's list or margin, until undo is called.
func OnEscape(canvas fyne.Canvas, hide func()) (undo func()) {
	before := canvas.OnTypedKey()
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			hide()
		}
	})
	return func() { canvas.SetOnTypedKey(before) }
}
