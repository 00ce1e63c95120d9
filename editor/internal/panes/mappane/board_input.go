package mappane

import (
	"image"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

var _ gridcanvas.Owner = (*board)(nil)

// Press implements [gridcanvas.Owner].
func (b *board) Press(cell image.Point) {
	b.env.Doc.Commit()
	if clip := b.clipboard.placing; clip != nil {
		b.pasteAt(*clip, cell)
		return
	}
	b.preview(mapedit.Draft{})
	if !b.canUseTool() {
		return
	}
	b.drag = &drag{from: cell, at: cell, selection: b.selection}
	b.Drag(cell)
}

// Drag implements [gridcanvas.Owner].
func (b *board) Drag(cell image.Point) {
	if b.drag != nil && b.canUseTool() {
		b.drag.previous, b.drag.at = b.drag.at, cell
		if b.tool.drag != nil {
			b.tool.drag(b, *b.drag)
		}
		b.mark()
	}
}

// Release implements [gridcanvas.Owner].
func (b *board) Release() {
	if d := b.drag; d != nil {
		b.cancelDrag()
		if b.canUseTool() && b.tool.drop != nil {
			b.tool.drop(b, *d)
		}
		b.art.strokes++
		b.changed()
	}
	b.env.Doc.Seal()
}

// Hover implements [gridcanvas.Owner].
func (b *board) Hover(cell image.Point) {
	b.hovered = gridcanvas.Cell(cell).Intersect(image.Rectangle{Max: b.size})
	if clip := b.clipboard.placing; clip != nil {
		b.outline = clip.Cells.Bounds().Add(cell)
		b.preview(mapedit.Paste(b.current(), *clip, cell))
	}
	b.showHovered()
}

// Leave implements [gridcanvas.Owner].
func (b *board) Leave() {
	b.hovered = image.Rectangle{}
	b.showHovered()
}

func (b *board) showHovered() {
	b.previewStamp()
	b.mark()
	b.status.refresh()
}

// Menu implements [gridcanvas.Owner].
func (b *board) Menu(cell image.Point, at fyne.Position) {
	b.cancelDrag()
	if !cell.In(b.selection) {
		b.selection = gridcanvas.Cell(cell)
	}
	b.selectCells(b.selection)
	if b.selection.Empty() {
		return
	}
	item := func(label locale.ID, action func()) *fyne.MenuItem {
		return fyne.NewMenuItem(b.env.Tr.T(label), action)
	}
	play := item("map.play-from-here", func() { b.playFrom(cell) })
	play.Disabled = !b.canPlayFrom(cell)
	b.env.ShowMenu(at, append(b.eventItems(cell),
		play,
		item("map.start-here", func() { b.do("map.move-start", mapedit.PlaceStart(b.current(), cell).Apply) }),
		fyne.NewMenuItemSeparator(),
		item("map.cut", b.cut),
		item("map.copy", b.copy),
		item("map.paste-here", func() { b.target().pasteAt(cell) }),
		item("map.delete", b.erase),
	)...)
}

// Key implements [gridcanvas.Owner].
func (b *board) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		if b.drag == nil && b.clipboard.placing == nil {
			b.selection = image.Rectangle{}
		}
		b.cancelDrag()
		b.changed()
	case fyne.KeyDelete, fyne.KeyBackspace:
		b.erase()
	}
	for _, t := range tools() {
		if key == t.key {
			b.setTool(t)
		}
	}
	b.target().key(key)
}

// Shortcut implements [gridcanvas.Owner].
func (b *board) Shortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutCut:
		b.cut()
	case *fyne.ShortcutCopy:
		b.copy()
	case *fyne.ShortcutPaste:
		b.startPaste()
	case *fyne.ShortcutSelectAll:
		b.selection = b.current().Cells.Bounds()
		b.setTool(selectTool())
	default:
		// The widget in focus gets a shortcut instead of the window, whose own would be lost.
		controls.PassShortcut(b.canvas, shortcut)
	}
}

// focus gives the board the keyboard, so that its keys work after a click on a button.
func (b *board) focus() { b.env.Window.Canvas().Focus(b.canvas) }

func (b *board) canUseTool() bool { return b.canPaint() || b.tool.wholeMap }
