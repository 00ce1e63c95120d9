package controls

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/paint"
)

const (
	rowHeight   = 20
	rowIconSide = 16
	indentStep  = 10
	rowGap      = 4
)

type rowWidget struct {
	widget.BaseWidget
	list  *RowList
	index int
	row   Row
}

var (
	_ fyne.Tappable          = (*rowWidget)(nil)
	_ fyne.SecondaryTappable = (*rowWidget)(nil)
)

func newRowWidget(list *RowList) *rowWidget {
	w := &rowWidget{list: list}
	w.ExtendBaseWidget(w)
	return w
}

func (w *rowWidget) Tapped(event *fyne.PointEvent) {
	switch x := event.Position.X; {
	case w.row.Toggle != nil && x < float32(w.row.Indent*indentStep+rowIconSide+rowGap):
		w.list.tap(w.index, RowToggle)
	case w.row.Button != nil && x > w.Size().Width-rowIconSide-4*rowGap:
		w.list.tap(w.index, RowButton)
	default:
		w.list.tap(w.index, RowBody)
	}
}

func (w *rowWidget) TappedSecondary(event *fyne.PointEvent) {
	if w.list.OnMenu != nil {
		w.list.OnMenu(w.index, event.AbsolutePosition)
	}
}

func (w *rowWidget) CreateRenderer() fyne.WidgetRenderer {
	return NewScene(w, Fixed(60, rowHeight), w.draw)
}

func (w *rowWidget) draw(s *Scene, size fyne.Size) {
	row, faint := w.row, TextStyle{Color: s.Color(theme.ColorNamePlaceHolder)}
	left, right := float32(row.Indent*indentStep)+rowGap/2, size.Width-rowGap
	icon := func(x float32, resource fyne.Resource, picture image.Image) {
		if resource != nil || picture != nil {
			s.Picture(paint.Rect(x, (size.Height-rowIconSide)/2, rowIconSide, rowIconSide), resource, picture)
		}
	}
	if row.Selected {
		s.Rectangle(paint.Rect(0, 0, size.Width, size.Height), s.Color(theme.ColorNameSelection)).CornerRadius = 3
	}
	if row.InTree {
		icon(left, row.Toggle, nil)
		left += rowIconSide
	} else {
		left += rowGap // In line with a label's text.
	}
	if row.Icon != nil || row.Picture != nil {
		icon(left, row.Icon, row.Picture)
		left += rowIconSide + rowGap
	} else if row.InTree {
		left += rowGap
	}
	if row.Button != nil {
		right -= rowIconSide + 2*rowGap // Clear of the scroll bar.
		icon(right, row.Button, nil)
	}
	keysWidth := measurer(theme.TextSize(), fyne.TextStyle{})(row.Keys)
	if row.Keys != "" {
		right -= keysWidth + 2*rowGap
	}
	left += s.Text(paint.Rect(left, 0, right-left, size.Height), row.Text, TextStyle{Bold: row.Bold}) + 3*rowGap
	s.Text(paint.Rect(left, 0, right-left, size.Height), row.Note, faint)
	s.Text(paint.Rect(right, 0, keysWidth, size.Height), row.Keys, faint)
}
