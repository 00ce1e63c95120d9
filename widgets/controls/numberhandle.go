package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable      = (*handle)(nil)
	_ fyne.Draggable     = (*handle)(nil)
	_ desktop.Cursorable = (*handle)(nil)
)

const (
	arrowsWidth = 15
	arrowSize   = 7
)

// handle is the end of a field: its unit and its two arrows.
type handle struct {
	widget.BaseWidget
	field *NumberField
}

func (h *handle) Cursor() desktop.Cursor { return desktop.VResizeCursor }

func (h *handle) Tapped(event *fyne.PointEvent) {
	switch size := h.Size(); {
	case event.Position.X < size.Width-arrowsWidth:
		Focus(h.field, h.field)
	case event.Position.Y < size.Height/2:
		h.field.step(1)
	default:
		h.field.step(-1)
	}
}

// Dragged raises the number for a drag upwards or to the right.
func (h *handle) Dragged(event *fyne.DragEvent) { h.field.Scrub(event.Dragged.DX - event.Dragged.DY) }

func (h *handle) DragEnd() { h.field.EndScrub() }

func (h *handle) CreateRenderer() fyne.WidgetRenderer { return NewScene(h, h.minSize, h.draw) }

func (h *handle) minSize() fyne.Size {
	return fyne.MeasureText(h.field.options.Unit, theme.CaptionTextSize(), fyne.TextStyle{}).AddWidthHeight(arrowsWidth, 0)
}

func (h *handle) draw(s *Scene, size fyne.Size) {
	const arrowHeight = arrowSize + 3
	left, faint := size.Width-arrowsWidth, s.Color(theme.ColorNamePlaceHolder)
	unit := TextStyle{Size: theme.CaptionTextSize(), Color: faint, Align: fyne.TextAlignTrailing}
	arrow := TextStyle{Size: arrowSize, Color: faint, Align: fyne.TextAlignCenter}
	s.Text(paint.Rect(-1, 0, left+1, size.Height), h.field.options.Unit, unit) // Rounding must not shorten it.
	s.Text(paint.Rect(left, size.Height/2-arrowHeight, arrowsWidth, arrowHeight), "▲", arrow)
	s.Text(paint.Rect(left, size.Height/2, arrowsWidth, arrowHeight), "▼", arrow)
}
