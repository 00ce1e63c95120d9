package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

var (
	_ fyne.Tappable      = (*handle)(nil)
	_ fyne.Draggable     = (*handle)(nil)
	_ desktop.Cursorable = (*handle)(nil)
)

const (
	arrowsWidth = 15
	arrowSize   = 7
	dragPerStep = 4
)

// handle is the end of a field: its unit and its two arrows.
type handle struct {
	widget.BaseWidget
	field   *NumberField
	dragged float32 // what is left over after whole steps
}

func newHandle(f *NumberField) *handle {
	h := &handle{field: f}
	h.ExtendBaseWidget(h)
	return h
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
func (h *handle) Dragged(event *fyne.DragEvent) {
	h.dragged += event.Dragged.DX - event.Dragged.DY
	if steps := int(h.dragged / dragPerStep); steps != 0 {
		h.dragged -= float32(steps) * dragPerStep
		h.field.step(steps)
	}
}

func (h *handle) DragEnd() {
	h.dragged = 0
	if h.field.OnDragEnd != nil {
		h.field.OnDragEnd()
	}
}

func (h *handle) CreateRenderer() fyne.WidgetRenderer {
	r := &handleRenderer{
		handle: h,
		unit:   &canvas.Text{Text: h.field.options.Unit, TextSize: theme.CaptionTextSize(), Alignment: fyne.TextAlignTrailing},
		up:     &canvas.Text{Text: "▲", TextSize: arrowSize, Alignment: fyne.TextAlignCenter},
		down:   &canvas.Text{Text: "▼", TextSize: arrowSize, Alignment: fyne.TextAlignCenter},
	}
	r.Refresh()
	return r
}

type handleRenderer struct {
	handle         *handle
	unit, up, down *canvas.Text
}

func (r *handleRenderer) Destroy() {}

func (r *handleRenderer) MinSize() fyne.Size {
	return r.unit.MinSize().AddWidthHeight(arrowsWidth, 0)
}

func (r *handleRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.unit, r.up, r.down}
}

func (r *handleRenderer) Layout(size fyne.Size) {
	left, arrow := size.Width-arrowsWidth, fyne.NewSize(arrowsWidth, arrowSize+3)
	r.unit.Resize(fyne.NewSize(left, size.Height))
	r.up.Resize(arrow)
	r.up.Move(fyne.NewPos(left, size.Height/2-arrow.Height))
	r.down.Resize(arrow)
	r.down.Move(fyne.NewPos(left, size.Height/2))
}

func (r *handleRenderer) Refresh() {
	ink := theme.ColorForWidget(theme.ColorNamePlaceHolder, r.handle)
	for _, text := range []*canvas.Text{r.unit, r.up, r.down} {
		if text.Color != ink {
			text.Color = ink
			text.Refresh()
		}
	}
}
