package editor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/locale"
)

// heading stands over every pane: it names the pane, and offers the palette.
type heading struct {
	root  *fyne.Container
	icon  *canvas.Image
	title *widget.Label
}

func newHeading(tr *locale.Translator, find func()) *heading {
	h := &heading{
		icon:  &canvas.Image{FillMode: canvas.ImageFillContain},
		title: &widget.Label{TextStyle: fyne.TextStyle{Bold: true}},
	}
	h.icon.SetMinSize(fyne.NewSquareSize(theme.IconInlineSize()))
	search := widget.NewButtonWithIcon(tr.T("palette.menu"), theme.SearchIcon(), find)
	search.Importance = widget.LowImportance
	parts := container.New(layout.NewCustomPaddedHBoxLayout(0), h.icon, h.title, layout.NewSpacer(), search)
	row := container.New(layout.NewCustomPaddedLayout(0, 0, theme.InnerPadding(), 0), parts)
	h.root = container.New(layout.NewCustomPaddedVBoxLayout(0), row, widget.NewSeparator())
	return h
}

func (h *heading) show(icon image.Image, title string) {
	h.icon.Image, h.title.Text = icon, title
	h.root.Refresh()
}
