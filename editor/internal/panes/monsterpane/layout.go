package monsterpane

import "fyne.io/fyne/v2"

// sideBySide lays out the form and what stands beside it. In a narrow pane it
// puts one over the other, where a grid would hold the window wide.
type sideBySide struct{}

func (sideBySide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const leastHeight = 120
	return fyne.NewSize(objects[0].MinSize().Max(objects[1].MinSize()).Width, leastHeight)
}

func (sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const formShare, widestForm = 0.56, 420
	form, other := objects[0], objects[1]
	first, corner := fyne.NewSize(size.Width, size.Height/2), fyne.NewPos(0, size.Height/2)
	if room := size.Width - other.MinSize().Width; room >= form.MinSize().Width {
		width := max(min(size.Width*formShare, widestForm, room), form.MinSize().Width)
		first, corner = fyne.NewSize(width, size.Height), fyne.NewPos(width, 0)
	}
	form.Resize(first)
	other.Move(corner)
	other.Resize(size.Subtract(corner))
}
