package datagrid

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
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
	f.grid.scroll.Resize(size)
	if f.grid.scrollPending {
		f.grid.showCursor()
	}
	f.grid.BaseWidget.Refresh()
}

func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return controls.NewScene(g, g.minSize, g.draw) }

func (g *Grid) minSize() fyne.Size {
	return fyne.NewSize(g.edges[len(g.columns)]+barRoom, float32(g.model.Rows()+1)*RowHeight+barRoom)
}

// draw goes from the back: the cells that scroll, the first column, then the headings.
func (g *Grid) draw(s *controls.Scene, _ fyne.Size) {
	if len(g.columns) == 0 {
		return
	}
	offset, view := g.scroll.Offset, g.scroll.Size()
	first := Place{int(offset.Y / RowHeight), max(1, g.columnAt(offset.X+g.edges[1]))}
	last := Place{int((offset.Y+view.Height)/RowHeight) - 1, g.columnAt(offset.X + view.Width)}
	last = Place{min(last.Row, g.model.Rows()-1), min(last.Column, len(g.columns)-1)}
	g.drawBlock(s, first, last)
	s.Rectangle(paint.Rect(offset.X, offset.Y, g.edges[1], view.Height), s.Color(theme.ColorNameBackground))
	g.drawBlock(s, Place{first.Row, 0}, Place{last.Row, 0})

	s.Rectangle(paint.Rect(offset.X, offset.Y, view.Width, RowHeight), s.Color(theme.ColorNameButton))
	for column := first.Column; column <= last.Column; column++ {
		g.drawCell(s, Place{-1, column}, g.columns[column].Cell)
	}
	s.Rectangle(paint.Rect(offset.X, offset.Y, g.edges[1], RowHeight), s.Color(theme.ColorNameButton))
	g.drawCell(s, Place{-1, 0}, g.columns[0].Cell)

	if e := g.editor; e.at.Column < len(g.columns) {
		const narrowest = 64
		cell, height := g.box(e.at, e.at), e.MinSize().Height
		s.Place(e, paint.Rect(cell.X, cell.Y+(RowHeight-height)/2, max(cell.W, narrowest), height))
		if e.Visible() && e.problem != nil {
			g.drawProblem(s, g.model.Explain(e.at, e.problem))
		}
	}
}

// drawProblem puts some words under the editor, or over it where there is no room.
func (g *Grid) drawProblem(s *controls.Scene, words string) {
	const widest = 300
	offset, view, size := g.scroll.Offset, g.scroll.Size(), theme.CaptionTextSize()
	measure := func(line string) float32 { return fyne.MeasureText(line, size, fyne.TextStyle{}).Width }
	lines := controls.Wrap(measure, words, min(widest, view.Width-barRoom)-2*inset)
	pitch, at := fyne.MeasureText(words, size, fyne.TextStyle{}).Height, g.editor.Position()
	box := paint.Rect(at.X, at.Y+g.editor.Size().Height, 0, pitch*float32(len(lines))+2*inset)
	for _, line := range lines {
		box.W = max(box.W, measure(line)+2*inset)
	}
	box.X = max(offset.X, min(box.X, offset.X+view.Width-barRoom-box.W))
	if box.Bottom() > offset.Y+view.Height && at.Y-box.H >= offset.Y {
		box.Y = at.Y - box.H
	}
	style := controls.TextStyle{Size: size, Color: s.Color(theme.ColorNameError)}
	border := s.Rectangle(box, s.Color(theme.ColorNameOverlayBackground))
	border.StrokeColor, border.StrokeWidth = style.Color, 1
	for i, line := range lines {
		s.Text(paint.Rect(box.X+inset, box.Y+inset+float32(i)*pitch, box.W, pitch), line, style)
	}
}

// drawBlock draws a rectangle of cells, with the lines between its columns and its part of the selection.
func (g *Grid) drawBlock(s *controls.Scene, first, last Place) {
	if first.Row > last.Row || first.Column > last.Column {
		return
	}
	block := g.box(first, last)
	highlight := func(a, b Place, fill fyne.ThemeColorName) {
		if a.Column <= last.Column && b.Column >= first.Column && g.box(a, b).Overlaps(block) {
			s.Rectangle(g.box(a, b).Intersect(block), s.Color(fill))
		}
	}
	from, to := g.Selection()
	highlight(Place{g.cursor.Row, first.Column}, Place{g.cursor.Row, last.Column}, theme.ColorNameHover)
	highlight(Place{from.Row, max(from.Column, first.Column)}, to, theme.ColorNameSelection)
	for column := first.Column; column <= last.Column; column++ {
		top := Place{first.Row, column}
		s.Rectangle(paint.Rect(g.box(top, top).Right()-1, block.Y, 1, block.H), s.Color(theme.ColorNameSeparator))
		for row := first.Row; row <= last.Row; row++ {
			g.drawCell(s, Place{row, column}, g.model.Cell(Place{row, column}))
		}
	}
	if g.focused && g.cursor.between(first, last) {
		r := s.Rectangle(g.box(g.cursor, g.cursor), color.Transparent)
		r.StrokeColor, r.StrokeWidth = s.Color(theme.ColorNamePrimary), 2
	}
}

func (g *Grid) drawCell(s *controls.Scene, at Place, c Cell) {
	room := g.box(at, at)
	room.X, room.W = room.X+inset, room.W-2*inset
	if c.Picture != nil {
		s.Picture(paint.Rect(room.X, room.Y+(RowHeight-pictureSide)/2, pictureSide, pictureSide), nil, c.Picture)
		room.X, room.W = room.X+pictureSide+inset, room.W-pictureSide-inset
	}
	style := controls.TextStyle{Bold: at.Row < 0, Color: s.Color(cmp.Or(c.Color, theme.ColorNameForeground))}
	if c.Number {
		style.Align = fyne.TextAlignTrailing
	}
	s.Text(room, c.Text, style)
}
