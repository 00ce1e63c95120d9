package mappane

import (
	"image"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/widgets/controls"
)

// inspector is the cells tab: the map's size, and below it the selection.
type inspector struct {
	board             *board
	object            fyne.CanvasObject
	column            *fyne.Container
	size, play, first *widget.Button

	title, facts *widget.Label
	holds        *holdingPicker
	ends         *widget.Check
	actions      *fyne.Container
	events       *eventCard
}

func newInspector(b *board) *inspector {
	tr := b.env.Tr
	n := &inspector{
		board:  b,
		events: newEventCard(b),
		size:   widget.NewButtonWithIcon("", pathIcon(resizeTool().label, resizeTool().icon), func() { showSizeDialog(b) }),
		play:   widget.NewButtonWithIcon(tr.T("map.play"), theme.MediaPlayIcon(), b.playThisMap),
		first:  widget.NewButtonWithIcon(tr.T("map.make-first"), theme.HomeIcon(), b.makeFirst),
		ends:   widget.NewCheck(tr.T("map.ends-game"), b.setEndsGame),
		title:  controls.Heading(""),
		facts:  controls.Note(""),
	}
	n.holds = newHoldingPicker(b, func(brush mapedit.Brush) {
		m := b.current()
		b.do("map.set-holding", mapedit.Paint(m, mapedit.OfKind(m, b.selection, brush.Cell), brush).Apply)
	})
	n.actions = container.NewGridWithColumns(4,
		b.iconButton(theme.ContentCutIcon(), "map.cut", b.cut),
		b.iconButton(theme.ContentCopyIcon(), "map.copy", b.copy),
		b.iconButton(theme.ContentPasteIcon(), "map.paste", b.startPaste),
		b.iconButton(theme.DeleteIcon(), "map.delete", b.erase))
	n.column = container.NewVBox(
		n.size, n.play, n.first,
		widget.NewSeparator(), n.title, n.holds.object, n.ends, n.facts, n.actions, n.events.object)
	n.object = container.NewVScroll(n.column)
	return n
}

func (n *inspector) refresh() {
	b, tr, m := n.board, n.board.env.Tr, n.board.current()
	if size := tr.T("map.size", sizeArgs(b.size)...); size != n.size.Text {
		n.size.SetText(size)
	}
	// The button stands out while the game is elsewhere, since painting then shows nothing in it.
	controls.SetPrimary(n.play, !b.scene.played)
	title, facts := tr.T("map.nothing-selected"), tr.T("map.nothing-selected."+locale.ID(m.Use))
	cell := firstThatHolds(m, b.selection)
	switch {
	case b.selection.Size() == image.Pt(1, 1):
		title, facts = cellTitle(tr, m, cell), n.describe(m, cell)
	case !b.selection.Empty():
		title, facts = tr.T("map.cells", sizeArgs(b.selection.Size())...), ""
		if mapedit.CanHold(m.Cells.At(cell)) && m.Use == content.MapForRPG {
			facts = tr.T("map.for-each", locale.Nested("Kind", locale.M(m.Cells.At(cell).Label())))
		}
	}
	moved := n.holds.show(mapedit.BrushAt(m, cell), !b.selection.Empty() && m.Use == content.MapForRPG)
	moved = n.events.refresh() || moved
	moved = n.showEnds(m) || moved
	moved = controls.SetVisible(n.first, m.Use == content.MapForRPG && !b.isFirst() && b.selection.Empty()) || moved
	controls.SetText(n.title, title)
	if moved || facts != n.facts.Text || n.actions.Visible() == b.selection.Empty() {
		controls.SetText(n.facts, facts)
		controls.SetVisible(n.facts, facts != "")
		controls.SetVisible(n.actions, !b.selection.Empty())
		n.column.Layout.Layout(n.column.Objects, n.column.Size())
	}
}

// showEnds offers the switch of a selected boss, and reports whether it appeared or disappeared.
func (n *inspector) showEnds(m *content.Map) bool {
	selection := n.board.selection
	boss := selection.Size() == image.Pt(1, 1) && m.Cells.At(selection.Min) == content.CellBoss && m.Use == content.MapForRPG
	victory := victoryAt(m, selection.Min)
	// An event that the author has written is not for one click to delete.
	written := victory != nil && !reflect.DeepEqual(victory.Steps, content.NewVictory(selection.Min).Steps)
	if written != n.ends.Disabled() {
		controls.SetEnabled(n.ends, !written)
	}
	controls.SetChecked(n.ends, victory == nil)
	return controls.SetVisible(n.ends, boss)
}

// firstThatHolds returns the first cell of an area that can have a monster, shop or table, or else its corner.
func firstThatHolds(m *content.Map, area image.Rectangle) image.Point {
	for cell := range content.CellsIn(area) {
		if mapedit.CanHold(m.Cells.At(cell)) {
			return cell
		}
	}
	return area.Min
}

// describe gives a cell's difficulty and, unless it is drawn by chance, what its monster is like there.
func (n *inspector) describe(m *content.Map, cell image.Point) string {
	project, tr, brush := n.board.env.Doc.Project(), n.board.env.Tr, mapedit.BrushAt(m, cell)
	if m.Use != content.MapForRPG || brush.Cell.Solid() {
		return ""
	}
	facts := tr.T("map.cell.difficulty", locale.Int("Difficulty", m.Difficulty(cell)))
	held, ok := holding(project, brush)
	if brush.Holds == "" {
		held, ok = defaultHolding(project, m, brush.Cell)
	}
	if !ok {
		return facts
	}
	monster, ok := content.As[content.Monster](held)
	if table, isTable := content.As[content.EncounterTable](held); isTable && len(table.Encounters) == 1 {
		monster, ok = content.Get[content.Monster](project, content.Root.Join("monsters", string(table.Encounters[0].Monster)))
	}
	if !ok {
		return facts
	}
	stats := rpg.MonsterAt(&monster, m.Difficulty(cell))
	return facts + "\n" + tr.T("map.cell.stats",
		locale.Int("HP", stats.HP), locale.Int("Attack", stats.Attack), locale.Int("Defense", stats.Defense))
}
