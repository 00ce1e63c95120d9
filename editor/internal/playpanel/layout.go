package playpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// leastBelow is the height that the live values keep however wide the column.
const leastBelow = 96

// column lays out the bar, the viewport, the timeline and the live values. The viewport
// grows with the width, and the values take the height that is left.
type column struct{ *Panel }

func (c column) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	barHeight := c.bar.object.MinSize().Height
	c.bar.object.Move(fyne.NewPos(theme.Padding(), 0))
	c.bar.object.Resize(fyne.NewSize(size.Width-2*theme.Padding(), barHeight))

	top := barHeight + theme.Padding()
	rowHeight := c.timeline.object.MinSize().Height
	viewHeight := size.Height - top - rowHeight
	if !c.filled {
		viewHeight = min(c.view.HeightFor(size.Width), viewHeight-leastBelow)
	}
	c.view.Move(fyne.NewPos(0, top))
	c.view.Resize(fyne.NewSize(size.Width, viewHeight))

	top += viewHeight
	c.timeline.object.Move(fyne.NewPos(0, top))
	c.timeline.object.Resize(fyne.NewSize(size.Width, rowHeight))

	top += rowHeight
	c.below.Move(fyne.NewPos(0, top))
	c.below.Resize(fyne.NewSize(size.Width, size.Height-top))
}

func (c column) MinSize([]fyne.CanvasObject) fyne.Size {
	bar, view, row := c.bar.object.MinSize(), c.view.MinSize(), c.timeline.object.MinSize()
	width := max(bar.Width+2*theme.Padding(), view.Width, row.Width, c.below.MinSize().Width)
	return fyne.NewSize(width, bar.Height+theme.Padding()+view.Height+row.Height+leastBelow)
}
