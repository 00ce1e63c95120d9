package datagrid

import (
	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
)

var (
	_ fyne.Tappable          = (*Grid)(nil)
	_ fyne.SecondaryTappable = (*Grid)(nil)
	_ fyne.Draggable         = (*Grid)(nil)
	_ fyne.Focusable         = (*Grid)(nil)
	_ fyne.Tabbable          = (*Grid)(nil)
	_ fyne.Shortcutable      = (*Grid)(nil)
)

func shifted() bool { return controls.Held(fyne.KeyModifierShift) }

// Tapped selects a cell, and opens one that is selected already. That serves
// for a double click too, for which Fyne would hold back every single one.
func (g *Grid) Tapped(event *fyne.PointEvent) {
	g.Commit()
	g.focus(g)
	switch at := g.placeAt(event.Position); {
	case at.Column >= len(g.columns) || at.Row >= g.model.Rows():
	case at.Row < 0:
		g.OnHeading(at.Column)
	case at == g.cursor && g.cursor == g.anchor:
		g.open()
	default:
		g.move(at, shifted())
	}
}

// TappedSecondary selects a cell outside the selection, and asks for a menu.
func (g *Grid) TappedSecondary(event *fyne.PointEvent) {
	g.Commit()
	g.focus(g)
	at := g.placeAt(event.Position)
	if at == g.within(at) && !at.between(g.Selection()) {
		g.move(at, false)
	}
	g.OnMenu(event.AbsolutePosition)
}

// Dragged selects a block of cells, or changes a number from its heading.
func (g *Grid) Dragged(event *fyne.DragEvent) {
	if g.empty() {
		return
	}
	if !g.dragging {
		g.dragging = true
		g.Commit()
		g.focus(g)
		from := g.placeAt(event.Position.Subtract(event.Dragged))
		if g.headsNumber(from) {
			g.scrub, from.Row = &controls.Scrub{}, g.cursor.Row
		}
		g.move(from, false)
	}
	if g.scrub != nil {
		g.step(g.scrub.Steps(event.Dragged.DX))
		return
	}
	at := g.placeAt(event.Position)
	if at.Row < 0 { // Over the headings it scrolls up, a row at a time.
		at.Row = g.cursor.Row - 1
	}
	if g.within(at) != g.cursor {
		g.move(at, true)
	}
}

// DragEnd implements [fyne.Draggable].
func (g *Grid) DragEnd() {
	if g.scrub != nil {
		g.model.Finish(true)
	}
	g.dragging, g.scrub = false, nil
}

// FocusGained implements [fyne.Focusable].
func (g *Grid) FocusGained() { controls.Change(&g.focused, true, g.BaseWidget.Refresh) }

// FocusLost implements [fyne.Focusable].
func (g *Grid) FocusLost() { controls.Change(&g.focused, false, g.BaseWidget.Refresh) }

// AcceptsTab lets Tab leave the grid from either end of a row.
func (g *Grid) AcceptsTab() bool { return g.within(g.tabbed()) != g.cursor }

func (g *Grid) tabbed() Place {
	if shifted() {
		return Place{g.cursor.Row, g.cursor.Column - 1}
	}
	return Place{g.cursor.Row, g.cursor.Column + 1}
}

// TypedRune starts to replace the cell's text.
func (g *Grid) TypedRune(r rune) {
	if g.open() {
		g.editor.TypedRune(r)
	}
}

// TypedKey implements [fyne.Focusable].
func (g *Grid) TypedKey(event *fyne.KeyEvent) {
	if g.empty() {
		return
	}
	page, rows := max(1, int(g.scroll.Size().Height/RowHeight)-2), g.model.Rows()
	by, moves := map[fyne.KeyName]Place{
		fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1}, fyne.KeyLeft: {Column: -1}, fyne.KeyRight: {Column: 1},
		fyne.KeyPageUp: {Row: -page}, fyne.KeyPageDown: {Row: page}, fyne.KeyHome: {Row: -rows}, fyne.KeyEnd: {Row: rows},
	}[event.Name]
	switch name := event.Name; {
	case moves:
		g.move(Place{g.cursor.Row + by.Row, g.cursor.Column + by.Column}, shifted())
	case name == fyne.KeyTab:
		g.move(g.tabbed(), false)
	case name == fyne.KeyReturn, name == fyne.KeyEnter, name == fyne.KeyF2:
		g.open()
	}
}

// TypedShortcut copies, pastes and selects all, and hands other shortcuts to the canvas.
func (g *Grid) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutCopy:
		if g.OnCopy != nil && !g.empty() {
			s.Clipboard.SetContent(g.OnCopy())
		}
	case *fyne.ShortcutPaste:
		if g.OnPaste != nil {
			g.OnPaste(s.Clipboard.Content())
		}
	case *fyne.ShortcutSelectAll:
		g.anchor = g.within(Place{g.model.Rows(), len(g.columns)})
		g.move(Place{}, true)
	default:
		controls.PassShortcut(g, shortcut)
	}
}
