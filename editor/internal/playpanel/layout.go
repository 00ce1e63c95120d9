package playpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// leastBelow is the height that the live values keep however wide the column.
const leastBelow = 96

// column lays out the bar, the viewport, the timeline and the live values. The viewport
// grows with the width, and the values take the height that is left.
type column struct{ *Panel }

func (c column) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	barHeight, rowHeight := c.bar.object.MinSize().Height, c.timeline.object.MinSize().Height
	top := barHeight + theme.Padding()
	view := paint.Rect(0, top, size.Width, size.Height-top-rowHeight)
	if !c.filled {
		view.H = min(c.view.HeightFor(size.Width), view.H-leastBelow)
	}
	row := paint.Rect(0, view.Bottom(), size.Width, rowHeight)
	controls.Place(c.bar.object, paint.Rect(theme.Padding(), 0, size.Width-2*theme.Padding(), barHeight))
	controls.Place(c.view, view)
	controls.Place(c.timeline.object, row)
	controls.Place(c.below, paint.Rect(0, row.Bottom(), size.Width, size.Height-row.Bottom()))
}

func (c column) MinSize([]fyne.CanvasObject) fyne.Size {
	bar, view, row := c.bar.object.MinSize(), c.view.MinSize(), c.timeline.object.MinSize()
	width := max(bar.Width+2*theme.Padding(), view.Width, row.Width, c.below.MinSize().Width)
	return fyne.NewSize(width, bar.Height+theme.Padding()+view.Height+row.Height+leastBelow)
}
