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

// statusLine names the button or the cell under the pointer, or else explains the selected tool.
type statusLine struct {
	board  *board
	label  *widget.Label
	button string
}

// button gives a button its action, and a name that the status line shows.
func (b *board) button(button *controls.IconButton, name string, action func()) *controls.IconButton {
	button.Name, button.OnHover = name, b.status.showName
	button.OnTapped = func() {
		b.focus()
		action()
	}
	return button
}

func (b *board) iconButton(icon fyne.Resource, label locale.ID, action func()) *controls.IconButton {
	return b.button(controls.NewIconButton(icon), b.env.Tr.T(label), action)
}

// toggle has a button show as selected for as long as a test holds.
func (b *board) toggle(button *controls.IconButton, selected func() bool) *controls.IconButton {
	b.toggles = append(b.toggles, func() { button.SetSelected(selected()) })
	return button
}

func (b *board) toolButton(button *controls.IconButton, t tool) *controls.IconButton {
	b.button(button, b.status.toolHelp(t), func() { b.setTool(t) })
	return b.toggle(button, func() bool { return b.tool.label == t.label })
}

// withKey is the name of a button that a key presses too.
func (b *board) withKey(label locale.ID, key string) string {
	return b.env.Tr.T("map.swatch", locale.Nested("Name", locale.M(label)), locale.String("Key", key))
}

func (s *statusLine) showName(button string) {
	s.button = button
	s.refresh()
}

func (s *statusLine) toolHelp(t tool) string {
	if t.key == "" {
		return s.board.env.Tr.T(t.label) + ": " + s.board.env.Tr.T(t.label+".help")
	}
	return s.board.env.Tr.T("map.tool", locale.Nested("Name", locale.M(t.label)), locale.String("Key", string(t.key)),
		locale.Nested("Help", locale.M(t.label+".help")))
}

func (s *statusLine) refresh() { controls.SetText(s.label, s.text()) }

func (s *statusLine) text() string {
	b := s.board
	switch {
	case s.button != "":
		return s.button
	case !b.canPaint():
		return b.env.Tr.T(b.whyNotPaint())
	case b.clipboard.placing != nil:
		return b.env.Tr.T("map.placing")
	case !b.outline.Empty():
		return b.env.Tr.T("map.cells", sizeArgs(b.outline.Size())...)
	case !b.hovered.Empty() && b.current() != nil && b.tool.icon != "": // A tool with no button has only this line to explain it.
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
	if b.env.Doc.Project().Obstacles(m).Tile(cell) {
		parts = append(parts, tr.T("art.blocked"))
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
	if region := m.RegionAt(cell); region != nil {
		parts = append(parts, describeRegion(tr, region))
	}
	if cell.In(b.scene.hero) {
		parts = append(parts, tr.T("map.cell.hero"))
	}
	return strings.Join(parts, " · ")
}

func cellTitle(tr *locale.Translator, m *content.Map, cell image.Point) string {
	kind := locale.M(swatchAt(m, cell).label())
	return tr.T("map.cell", locale.Int("X", cell.X), locale.Int("Y", cell.Y), locale.Nested("Kind", kind))
}

func sizeArgs(size image.Point) []locale.Arg {
	return []locale.Arg{locale.Int("Width", size.X), locale.Int("Height", size.Y)}
}
