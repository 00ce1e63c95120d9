// Package datagrid is a table that is edited in place, with the keys of a
// spreadsheet. Its headings and its first column stay in view, and only the
// cells in view cost anything.
package datagrid

import (
	"image"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// RowHeight is that of each row, and of the headings.
const RowHeight = 22

// Place is a cell, counted from 0.
type Place struct{ Row, Column int }

func (p Place) between(first, last Place) bool {
	return p.Row >= first.Row && p.Row <= last.Row && p.Column >= first.Column && p.Column <= last.Column
}

// Column is a heading, and the width under it.
type Column struct {
	Cell
	Width float32
}

// Cell is what stands in one place.
type Cell struct {
	Text string
	// Picture, unless nil, comes before the text.
	Picture image.Image
	// Number aligns the text to the right.
	Number bool
	// Color is the foreground if empty.
	Color fyne.ThemeColorName
}

// Model is the content of a grid.
type Model interface {
	Rows() int
	Columns() []Column
	Cell(at Place) Cell
	// Open is called when the author wants to change a cell. It returns the text
	// to edit, or false if the cell is not typed in. It may open a picker instead.
	Open(at Place) (text string, typed bool)
	// Number describes a cell that holds a number. Such a cell is entered at each
	// key, and a drag across its column's heading changes it.
	Number(at Place) (options controls.NumberOptions, ok bool)
	// Enter takes what was typed, or says why it will not do. All that it takes until Finish is one change.
	Enter(at Place, text string) error
	// Finish keeps that change, or takes it back.
	Finish(keep bool)
	// Explain words an error from Enter, to be shown beside the cell.
	Explain(at Place, err error) string
}

// Grid is the widget. Show its [Grid.Scroller], and refresh it when the model
// changes. Any callback but OnCursor and OnRefused may be left unset.
type Grid struct {
	widget.BaseWidget
	// OnCursor is told where the author has moved.
	OnCursor func(at Place)
	// OnHeading is told of a click on a heading.
	OnHeading func(column int)
	// OnRefused is told why the model did not take what was typed, if the author leaves it so.
	OnRefused func(err error)
	// OnMenu is told of a right click, at a position in the window.
	OnMenu func(at fyne.Position)
	// OnCopy returns the selection as text, and OnPaste is given the clipboard.
	OnCopy  func() string
	OnPaste func(text string)

	model          Model
	scroll         *container.Scroll
	columns        []Column
	edges          []float32 // the left of each column, then the right of the last
	cursor, anchor Place     // opposite corners of the selection
	editor         *editor
	focused        bool
	dragging       bool
	scrub          *controls.Scrub // nil unless a heading is being dragged
	overNumber     bool            // the pointer is on a heading that can be dragged
	// scrollPending is set until the cursor has been scrolled into view, which needs a size.
	scrollPending bool
}

// New returns a grid with the cursor in its first cell.
func New(model Model) *Grid {
	g := &Grid{model: model, OnHeading: func(int) {}, OnMenu: func(fyne.Position) {}}
	g.ExtendBaseWidget(g)
	g.editor = newEditor(g)
	g.measure()
	g.scroll = container.NewScroll(g)
	g.scroll.OnScrolled = func(fyne.Position) { g.BaseWidget.Refresh() }
	return g
}

// Scroller is what to put in the window.
func (g *Grid) Scroller() fyne.CanvasObject { return container.New(frame{g}, g.scroll) }

// Refresh shows the model as it stands.
func (g *Grid) Refresh() {
	g.measure()
	g.cursor, g.anchor = g.within(g.cursor), g.within(g.anchor)
	g.scroll.Base.Refresh()
	g.BaseWidget.Refresh()
}

func (g *Grid) measure() {
	g.columns, g.edges = g.model.Columns(), append(g.edges[:0], 0)
	for i, c := range g.columns {
		g.edges = append(g.edges, g.edges[i]+c.Width)
	}
}

// At is the cell that typing would change.
func (g *Grid) At() Place { return g.cursor }

// Selection is the top left and bottom right of the selected cells.
func (g *Grid) Selection() (first, last Place) {
	a, b := g.anchor, g.cursor
	return Place{min(a.Row, b.Row), min(a.Column, b.Column)}, Place{max(a.Row, b.Row), max(a.Column, b.Column)}
}

// SetCursor selects one cell and scrolls to it, unless the cursor is there already. It does not call OnCursor.
func (g *Grid) SetCursor(at Place) {
	at = g.within(at)
	if at != g.cursor {
		g.cursor, g.anchor = at, at
		g.showCursor()
	}
}

// Below is the position in the window under a cell, where its picker opens.
func (g *Grid) Below(at Place) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(g).Add(g.box(at, at).Corner()).AddXY(0, RowHeight)
}

func (g *Grid) empty() bool { return g.model.Rows() == 0 || len(g.columns) == 0 }

func (g *Grid) within(at Place) Place {
	return Place{max(0, min(at.Row, g.model.Rows()-1)), max(0, min(at.Column, len(g.columns)-1))}
}

// box is where the cells from a top left one to a bottom right one lie. The headings are row -1.
func (g *Grid) box(first, last Place) paint.Box {
	left, top := g.edges[first.Column], float32(first.Row+1)*RowHeight
	box := paint.Rect(left, top, g.edges[last.Column+1]-left, float32(last.Row+2)*RowHeight-top)
	if first.Column == 0 {
		box.X = g.scroll.Offset.X
	}
	if first.Row < 0 {
		box.Y = g.scroll.Offset.Y
	}
	return box
}

// columnAt is the column that lies at x, under the first one if that covers it.
func (g *Grid) columnAt(x float32) int {
	return sort.Search(len(g.columns), func(i int) bool { return g.edges[i+1] > x })
}

// placeAt is the cell seen at a position, which may be past the last row or column.
func (g *Grid) placeAt(p fyne.Position) Place {
	at, inView := Place{int(p.Y/RowHeight) - 1, g.columnAt(p.X)}, p.Subtract(g.scroll.Offset)
	if inView.Y >= 0 && inView.Y < RowHeight {
		at.Row = -1
	}
	if inView.X >= 0 && g.columnAt(inView.X) == 0 {
		at.Column = 0
	}
	return at
}

// move takes the cursor somewhere for the author, and with extend keeps the selection's other corner.
func (g *Grid) move(to Place, extend bool) {
	if g.empty() {
		return
	}
	g.cursor = g.within(to)
	if !extend {
		g.anchor = g.cursor
	}
	g.showCursor()
	g.OnCursor(g.cursor)
}

func (g *Grid) showCursor() {
	view, offset := g.scroll.Size(), g.scroll.Offset
	g.scrollPending = view.Height < 2*RowHeight
	if !g.scrollPending && !g.empty() {
		top, column := float32(g.cursor.Row)*RowHeight, g.cursor.Column
		offset.Y = min(max(offset.Y, top+2*RowHeight+barRoom-view.Height), top)
		if column > 0 {
			offset.X = min(max(offset.X, g.edges[column+1]+barRoom-view.Width), g.edges[column]-g.edges[1])
		}
		if offset != g.scroll.Offset {
			g.scroll.ScrollToOffset(offset)
		}
	}
	g.BaseWidget.Refresh()
}

func (g *Grid) focus(target fyne.Focusable) { controls.Focus(g, target) }
