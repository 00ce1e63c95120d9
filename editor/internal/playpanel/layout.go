package playpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// leastBelow is the height that the live values keep however wide the column.
const leastBelow = 120

// column lays out the bar, the viewport and the live values. The viewport
// grows with the width, and the values take the height that is left.
type column struct{ *Panel }

func (c column) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	barHeight := c.bar.object.MinSize().Height
	c.bar.object.Resize(fyne.NewSize(size.Width, barHeight))

	top := barHeight + theme.Padding()
	viewHeight := size.Height - top
	if !c.filled {
		viewHeight = min(c.view.HeightFor(size.Width), viewHeight-leastBelow)
	}
	c.view.Move(fyne.NewPos(0, top))
	c.view.Resize(fyne.NewSize(size.Width, viewHeight))

	top += viewHeight
	c.below.Move(fyne.NewPos(0, top))
	c.below.Resize(fyne.NewSize(size.Width, size.Height-top))
}

func (c column) MinSize([]fyne.CanvasObject) fyne.Size {
	bar, view := c.bar.object.MinSize(), c.view.MinSize()
	return fyne.NewSize(max(bar.Width, view.Width, c.below.MinSize().Width), bar.Height+theme.Padding()+view.Height+leastBelow)
}
