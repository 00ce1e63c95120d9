package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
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

func (w *rowWidget) set(index int, row Row) {
	if w.index = index; row != w.row {
		w.row = row
		w.Refresh()
	}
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
	r := &rowRenderer{w: w}
	r.Refresh()
	return r
}

type rowRenderer struct {
	w                    *rowWidget
	mark                 canvas.Rectangle
	toggle, icon, button canvas.Image
	text, note, keys     canvas.Text
	objects              []fyne.CanvasObject
}

func (r *rowRenderer) Destroy()                     {}
func (r *rowRenderer) MinSize() fyne.Size           { return fyne.NewSize(60, rowHeight) }
func (r *rowRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *rowRenderer) Refresh() {
	row := r.w.row
	r.mark.FillColor, r.mark.CornerRadius = theme.Color(theme.ColorNameSelection), 3
	r.toggle.Resource, r.button.Resource = row.Toggle, row.Button
	r.icon.Resource, r.icon.Image, r.icon.FillMode = row.Icon, row.Picture, canvas.ImageFillContain
	r.text.Color, r.text.TextSize, r.text.TextStyle.Bold = theme.Color(theme.ColorNameForeground), theme.TextSize(), row.Bold
	r.note.Color, r.note.TextSize = theme.Color(theme.ColorNamePlaceHolder), theme.TextSize()
	r.keys.Color, r.keys.TextSize, r.keys.Text = r.note.Color, r.note.TextSize, row.Keys
	r.objects = nil
	show := func(o fyne.CanvasObject, wanted bool) {
		if wanted {
			r.objects = append(r.objects, o)
		}
	}
	show(&r.mark, row.Selected)
	show(&r.toggle, row.Toggle != nil)
	show(&r.icon, row.Icon != nil || row.Picture != nil)
	show(&r.text, true)
	show(&r.note, row.Note != "")
	show(&r.keys, row.Keys != "")
	show(&r.button, row.Button != nil)
	r.Layout(r.w.Size())
	for _, o := range r.objects {
		o.Refresh()
	}
}

func (r *rowRenderer) Layout(size fyne.Size) {
	row := r.w.row
	r.mark.Resize(size)
	left, right := float32(row.Indent*indentStep)+rowGap/2, size.Width-rowGap
	place := func(icon *canvas.Image, x float32) {
		icon.Move(fyne.NewPos(x, (size.Height-rowIconSide)/2))
		icon.Resize(fyne.NewSquareSize(rowIconSide))
	}
	if row.InTree {
		place(&r.toggle, left)
		left += rowIconSide
	} else {
		left += rowGap // In line with a label's text.
	}
	if row.Icon != nil || row.Picture != nil {
		place(&r.icon, left)
		left += rowIconSide + rowGap
	} else if row.InTree {
		left += rowGap
	}
	if row.Button != nil {
		right -= rowIconSide + 2*rowGap // Clear of the scroll bar.
		place(&r.button, right)
	}
	if row.Keys != "" {
		width := r.keys.MinSize().Width
		right -= width + 2*rowGap
		r.keys.Move(fyne.NewPos(right, 0))
		r.keys.Resize(fyne.NewSize(width, size.Height))
	}
	left += fit(&r.text, row.Text, left, right, size.Height) + 3*rowGap
	fit(&r.note, row.Note, left, right, size.Height)
}

// fit puts as much of s as fits between left and right, and returns its width.
func fit(t *canvas.Text, s string, left, right, height float32) float32 {
	WriteText(t, s, right-left)
	t.Move(fyne.NewPos(left, 0))
	t.Resize(fyne.NewSize(t.MinSize().Width, height))
	return t.Size().Width
}
