package datagrid

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
)

const (
	inset       = 4
	pictureSide = 16
	// barRoom keeps the last row and column clear of the scroll bars.
	barRoom = 8
)

// WidthFor is the width of a column that has room for a heading.
func WidthFor(heading string) float32 {
	return fyne.MeasureText(heading, theme.TextSize(), fyne.TextStyle{Bold: true}).Width + 2*inset + 1
}

// frame lays the scroller out, and tells the grid, whose own size need not change with it.
type frame struct{ grid *Grid }

func (frame) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(120, 2*RowHeight+barRoom)
}

func (f frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if f.grid.scroll.Resize(size); f.grid.chase {
		f.grid.showCursor()
	}
	f.grid.BaseWidget.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return &renderer{grid: g} }

// pool hands out the same objects in each layout, so that what has not changed is not drawn again.
type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

type renderer struct {
	grid     *Grid
	objects  []fyne.CanvasObject
	plates   pool[canvas.Rectangle]
	texts    pool[canvas.Text]
	pictures pool[canvas.Image]
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *renderer) MinSize() fyne.Size {
	g := r.grid
	return fyne.NewSize(g.edges[len(g.columns)]+barRoom, float32(g.model.Rows()+1)*RowHeight+barRoom)
}

func (r *renderer) Refresh() {
	r.Layout(r.grid.Size())
	canvas.Refresh(r.grid)
}

// Layout draws from the back: the cells that scroll, the first column, then the headings.
func (r *renderer) Layout(fyne.Size) {
	g := r.grid
	r.objects, r.plates.used, r.texts.used, r.pictures.used = nil, 0, 0, 0
	if len(g.columns) == 0 {
		return
	}
	offset, view := g.scroll.Offset, g.scroll.Size()
	first := Place{int(offset.Y / RowHeight), max(1, g.columnAt(offset.X+g.edges[1]))}
	last := Place{min(int((offset.Y+view.Height)/RowHeight)-1, g.model.Rows()-1), min(g.columnAt(offset.X+view.Width), len(g.columns)-1)}
	r.block(first, last)
	r.plate(offset, fyne.NewSize(g.edges[1], view.Height), theme.ColorNameBackground, "")
	r.block(Place{first.Row, 0}, Place{last.Row, 0})

	r.plate(offset, fyne.NewSize(view.Width, RowHeight), theme.ColorNameButton, "")
	for column := first.Column; column <= last.Column; column++ {
		r.cell(Place{-1, column}, g.columns[column].Cell)
	}
	r.plate(offset, fyne.NewSize(g.edges[1], RowHeight), theme.ColorNameButton, "")
	r.cell(Place{-1, 0}, g.columns[0].Cell)

	if e := g.editor; e.at.Column < len(g.columns) {
		const narrowest = 64
		size := fyne.NewSize(max(g.columns[e.at.Column].Width, narrowest), e.MinSize().Height)
		e.Resize(size)
		e.Move(g.corner(e.at).AddXY(0, (RowHeight-size.Height)/2))
		r.objects = append(r.objects, e)
	}
}

// block draws a rectangle of cells, with its rules and its part of the selection.
func (r *renderer) block(first, last Place) {
	g := r.grid
	area := func(a, b Place, fill, stroke fyne.ThemeColorName) {
		a, b = Place{max(a.Row, first.Row), max(a.Column, first.Column)}, Place{min(b.Row, last.Row), min(b.Column, last.Column)}
		if a.Row <= b.Row && a.Column <= b.Column {
			r.plate(g.corner(a), fyne.NewSize(g.edges[b.Column+1]-g.edges[a.Column], float32(b.Row-a.Row+1)*RowHeight), fill, stroke)
		}
	}
	from, to := g.Selection()
	area(Place{g.cursor.Row, 0}, Place{g.cursor.Row, last.Column}, theme.ColorNameHover, "")
	area(from, to, theme.ColorNameSelection, "")
	for column := first.Column; column <= last.Column && first.Row <= last.Row; column++ {
		top := g.corner(Place{first.Row, column}).AddXY(g.columns[column].Width-1, 0)
		r.plate(top, fyne.NewSize(1, float32(last.Row-first.Row+1)*RowHeight), theme.ColorNameSeparator, "")
		for row := first.Row; row <= last.Row; row++ {
			r.cell(Place{row, column}, g.model.Cell(Place{row, column}))
		}
	}
	if g.focused {
		area(g.cursor, g.cursor, "", theme.ColorNamePrimary)
	}
}

func colorOf(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

func (r *renderer) put(o fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	o.Resize(size)
	o.Move(at)
	r.objects = append(r.objects, o)
}

func (r *renderer) plate(at fyne.Position, size fyne.Size, fill, stroke fyne.ThemeColorName) {
	p := r.plates.next()
	if p.FillColor, p.StrokeColor, p.StrokeWidth = colorOf(fill), colorOf(stroke), 0; stroke != "" {
		p.StrokeWidth = 2
	}
	r.put(p, at, size)
}

func (r *renderer) cell(at Place, c Cell) {
	corner, room := r.grid.corner(at).AddXY(inset, 0), r.grid.columns[at.Column].Width-2*inset
	if c.Picture != nil {
		p := r.pictures.next()
		if p.Image != c.Picture {
			p.Image, p.FillMode = c.Picture, canvas.ImageFillContain
			p.Refresh()
		}
		r.put(p, corner.AddXY(0, (RowHeight-pictureSide)/2), fyne.NewSquareSize(pictureSide))
		corner.X, room = corner.X+pictureSide+inset, room-pictureSide-inset
	}
	if c.Text == "" {
		return
	}
	t := r.texts.next()
	t.TextSize, t.TextStyle.Bold, t.Color, t.Alignment = theme.TextSize(), at.Row < 0, theme.Color(theme.ColorNameForeground), fyne.TextAlignLeading
	if c.Ink != "" {
		t.Color = theme.Color(c.Ink)
	}
	if c.Number {
		t.Alignment = fyne.TextAlignTrailing
	}
	controls.WriteText(t, c.Text, room)
	r.put(t, corner, fyne.NewSize(room, RowHeight))
}
