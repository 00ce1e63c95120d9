package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// SetText draws a label again only if its text differs. So do the other setters here, since a redraw repaints the window.
func SetText(label *widget.Label, text string) { SetMessage(label, text, label.Importance) }

// SetMessage gives a label a text, and the colour of an importance.
func SetMessage(label *widget.Label, text string, importance widget.Importance) {
	if text != label.Text || importance != label.Importance {
		label.Importance = importance
		label.SetText(text)
	}
}

// SetChecked ticks or clears a check box without calling its handler.
func SetChecked(check *widget.Check, on bool) {
	if check.Checked != on {
		check.Checked = on
		check.Refresh()
	}
}

// SetPrimary has a button stand out, or look like any other.
func SetPrimary(button *widget.Button, primary bool) {
	importance := widget.MediumImportance
	if primary {
		importance = widget.HighImportance
	}
	if importance != button.Importance {
		button.Importance = importance
		button.Refresh()
	}
}

// SetVisibleIn shows or hides an object, and lays out again the container that it is in.
func SetVisibleIn(parent, object fyne.CanvasObject, visible bool) {
	if SetVisible(object, visible) {
		parent.Refresh()
	}
}
