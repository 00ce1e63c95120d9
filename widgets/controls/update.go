package controls

import (
	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// SetVisible shows or hides an object, and reports whether its container must be laid out again.
func SetVisible(object fyne.CanvasObject, visible bool) (changed bool) {
	if object.Visible() == visible {
		return false
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
	return true
}

// SetEnabled enables or disables a widget.
func SetEnabled(widget fyne.Disableable, enabled bool) {
	if enabled {
		widget.Enable()
	} else {
		widget.Disable()
	}
}

// Place moves and resizes an object.
func Place(object fyne.CanvasObject, in paint.Box) {
	object.Resize(fyne.NewSize(in.W, in.H))
	object.Move(in.Corner())
}

// Change gives a field a value, and calls changed unless it had that value already.
func Change[T comparable](field *T, value T, changed func()) {
	if *field != value {
		*field = value
		changed()
	}
}
