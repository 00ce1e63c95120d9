package datagrid

import (
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/widgets/controls"
)

var (
	_ desktop.Hoverable  = (*Grid)(nil)
	_ desktop.Cursorable = (*Grid)(nil)
)

// headsNumber reports whether a place is the heading of a number in the cursor's row.
func (g *Grid) headsNumber(at Place) bool {
	if g.empty() || at.Row >= 0 || at.Column >= len(g.columns) {
		return false
	}
	_, isNumber := g.model.Number(Place{g.cursor.Row, at.Column})
	return isNumber
}

// step changes the number under the cursor.
func (g *Grid) step(steps int) {
	options, isNumber := g.model.Number(g.cursor)
	if !isNumber || steps == 0 {
		return
	}
	text, _ := g.model.Open(g.cursor)
	value, err := options.Parse(text)
	if err == nil {
		err = g.model.Enter(g.cursor, controls.FormatNumber(options.Stepped(value, steps)))
	}
	if err != nil {
		g.OnRefused(err)
	}
}

func (g *Grid) MouseIn(event *desktop.MouseEvent) { g.MouseMoved(event) }
func (g *Grid) MouseMoved(event *desktop.MouseEvent) {
	g.overNumber = g.headsNumber(g.placeAt(event.Position))
}
func (g *Grid) MouseOut() { g.overNumber = false }

func (g *Grid) Cursor() desktop.Cursor {
	if g.overNumber {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}
