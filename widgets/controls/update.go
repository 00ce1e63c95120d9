package controls

import "fyne.io/fyne/v2"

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

// Focus gives the keyboard to target, which is owner or a part of it. It does nothing
// before owner has first been painted, when it takes clicks but has no canvas yet.
func Focus(owner fyne.CanvasObject, target fyne.Focusable) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(owner); c != nil {
		c.Focus(target)
	}
}
