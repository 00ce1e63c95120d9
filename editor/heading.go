package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// heading stands over every pane: it names the pane, and says whether the project is saved.
type heading struct {
	root          *fyne.Container
	title, status *widget.Label
}

func newHeading() *heading {
	h := &heading{
		title:  &widget.Label{TextStyle: fyne.TextStyle{Bold: true}},
		status: &widget.Label{SizeName: theme.SizeNameCaptionText},
	}
	h.root = container.New(layout.NewCustomPaddedHBoxLayout(0), h.title, container.NewCenter(h.status))
	return h
}
