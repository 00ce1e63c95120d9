package mappane

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// statusLine names the button or the cell under the pointer, or else explains the tool in hand.
type statusLine struct {
	board  *board
	label  *widget.Label
	button string
}

func newStatusLine(b *board) *statusLine {
	return &statusLine{board: b, label: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
}

// named gives a button its action, and a name that the line shows.
func (s *statusLine) named(button *controls.IconButton, name string, action func()) *controls.IconButton {
	button.Name = name
	button.OnHover = func(name string) {
		s.button = name
		s.refresh()
	}
	button.OnTapped = func() {
		s.board.focus()
		action()
	}
	return button
}

func (s *statusLine) toolHelp(kind toolKind) string {
	if kind.key == "" {
		return s.board.env.Tr.T(kind.label) + ": " + s.board.env.Tr.T(kind.label+".help")
	}
	return s.board.env.Tr.T("map.tool", locale.Nested("Name", locale.M(kind.label)), locale.String("Key", string(kind.key)),
		locale.Nested("Help", locale.M(kind.label+".help")))
}

func (s *statusLine) refresh() { setText(s.label, s.text()) }

func (s *statusLine) text() string {
	b := s.board
	switch {
	case s.button != "":
		return s.button
	case !b.canPaint():
		return b.env.Tr.T(b.hindrance())
	case b.clipboard.placing != nil:
		return b.env.Tr.T("map.placing")
	case !b.outline.Empty():
		return b.env.Tr.T("map.cells", sizeArgs(b.outline.Size())...)
	case !b.hovered.Empty() && b.current() != nil:
		return s.describe(b.hovered.Min)
	default:
		return s.toolHelp(b.tool)
	}
}

func (s *statusLine) describe(cell image.Point) string {
	b, tr, m := s.board, s.board.env.Tr, s.board.current()
	parts := []string{cellTitle(tr, m, cell)}
	for _, problem := range b.scene.problems {
		if problem.cell == cell {
			return parts[0] + " · " + tr.Message(problem.message)
		}
	}
	for _, e := range m.EventsAt(cell) {
		parts = append(parts, tr.Text(e.ShownName()))
	}
	if held, ok := holding(b.env.Doc.Project(), mapedit.BrushAt(m, cell)); ok {
		parts = append(parts, held.Title(tr))
	}
	if m.Use == content.MapForRPG {
		parts = append(parts, tr.T("map.cell.difficulty", locale.Int("Difficulty", m.Difficulty(cell))))
	}
	if cell.In(b.scene.hero) {
		parts = append(parts, tr.T("map.cell.hero"))
	}
	return strings.Join(parts, " · ")
}

func cellTitle(tr *locale.Translator, m *content.Map, cell image.Point) string {
	shown := swatch{cell: m.Cells.At(cell)}
	shown.start = shown.cell == content.CellEmpty && cell == m.Start.Point()
	return tr.T("map.cell", locale.Int("X", cell.X), locale.Int("Y", cell.Y), locale.Nested("Kind", locale.M(shown.label())))
}

func sizeArgs(size image.Point) []locale.Arg {
	return []locale.Arg{locale.Int("Width", size.X), locale.Int("Height", size.Y)}
}
