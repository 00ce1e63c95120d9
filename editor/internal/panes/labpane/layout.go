package labpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// shares lays objects in a row. Each takes its share of the spare width, or its least width for a share of 0.
type shares []float32

func (s shares) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size.Height = max(size.Height, o.MinSize().Height)
	}
	return size
}

func (s shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, total := size.Width+theme.Padding(), float32(0)
	for i, o := range objects {
		if o.Visible() {
			spare, total = spare-theme.Padding(), total+s[i]
			if s[i] == 0 {
				spare -= o.MinSize().Width
			}
		}
	}
	x := float32(0)
	for i, o := range objects {
		if o.Visible() {
			width := o.MinSize().Width
			if s[i] > 0 {
				width = max(spare*s[i]/total, 0)
			}
			o.Move(fyne.NewPos(x, 0))
			o.Resize(fyne.NewSize(width, size.Height))
			x += width + theme.Padding()
		}
	}
}
