package mappane

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
)

// target is what the tools, the clipboard and the palette's keys work on: the map's cells, or the tiles of one layer.
type target interface {
	mapedit.Target
	// pick takes what a drag went over into the palette.
	pick(d drag)
	copy(area image.Rectangle)
	// startPaste has what was copied follow the pointer.
	startPaste()
	pasteAt(cell image.Point)
	key(key fyne.KeyName)
}

// target goes by the sidebar's tab. On the art tab, ask [board.canPaint] before an edit.
func (b *board) target() target {
	if b.art.on {
		return tileTarget{b.tiles(), b}
	}
	cells := mapedit.Cells{Map: b.current(), Brush: b.brush(), Start: b.swatch.start}
	if b.swatch.region && b.tool.paints {
		return cellTarget{b.regions(cells), cells.Map, b}
	}
	return cellTarget{cells, cells.Map, b}
}

// switchTarget goes to the art or back to the cells. A tool that was chosen for the
// one is not carried to the other, where it would paint with whatever is in that palette.
func (b *board) switchTarget(art bool) {
	b.cancelDrag()
	next := b.art.tool
	if !art {
		b.art.tool, next = b.tool, selectTool()
	}
	b.art.on = art
	b.canvas.InvalidateDetail()
	b.setTool(next)
}

func (b *board) copy() {
	if !b.selection.Empty() {
		b.target().copy(b.selection)
	}
}

func (b *board) cut() {
	b.copy()
	b.clear("map.cut")
}

func (b *board) clear(label locale.ID) {
	b.cancelDrag()
	if b.canPaint() {
		b.do(label, b.target().Erase(mapedit.Box(b.selection)).Apply)
	}
}

func (b *board) erase()      { b.clear("map.delete") }
func (b *board) startPaste() { b.target().startPaste() }

// cellTarget is the target of the cells tab.
type cellTarget struct {
	mapedit.Target
	Map   *content.Map
	board *board
}

// clipboard is the cells last copied. The system's clipboard gets them as a text map,
// which has no objects, so the clip itself is pasted for as long as that text is still there.
type clipboard struct {
	clip mapedit.Clip
	text string
	// placing follows the pointer until a click pastes it.
	placing *mapedit.Clip
}

func (c cellTarget) pick(d drag) {
	if picked := swatchAt(c.Map, d.at); d.at.In(c.Map.Cells.Bounds()) && picked.suits(c.Map.Use) {
		c.board.holds[picked.cell] = mapedit.BrushAt(c.Map, d.at).Holds
		c.board.setSwatch(picked)
	}
}

func (c cellTarget) key(key fyne.KeyName) {
	for i, s := range swatchesFor(c.Map.Use) {
		if string(key) == strconv.Itoa(i+1) {
			c.board.setSwatch(s)
		}
	}
}

func (c cellTarget) copy(area image.Rectangle) {
	clip := mapedit.Copy(c.Map, area)
	c.board.clipboard.clip, c.board.clipboard.text = clip, string(textmap.Map{Cells: clip.Cells}.Text())
	fyne.CurrentApp().Clipboard().SetContent(c.board.clipboard.text)
}

func (c cellTarget) startPaste() {
	b := c.board
	if clip, ok := b.takeClip(); ok {
		b.setTool(selectTool())
		b.clipboard.placing = &clip
		if !b.hovered.Empty() {
			b.Hover(b.hovered.Min)
		}
		b.changed()
	}
}

func (c cellTarget) pasteAt(cell image.Point) {
	if clip, ok := c.board.takeClip(); ok {
		c.board.pasteAt(clip, cell)
	}
}

// takeClip returns what there is to paste, or tells the author why there is nothing.
func (b *board) takeClip() (mapedit.Clip, bool) {
	text := fyne.CurrentApp().Clipboard().Content()
	if text != "" && text == b.clipboard.text {
		return b.clipboard.clip, true
	}
	read, warnings, err := textmap.Read([]byte(text))
	if err != nil {
		b.env.Report(locale.M("map.cannot-paste", locale.Cause("Cause", err)))
	}
	b.warn(warnings)
	return mapedit.Clip{Cells: read.Cells}, err == nil
}

func (b *board) warn(warnings []locale.Message) {
	for _, warning := range warnings {
		b.env.Log(pane.Line{Message: warning, Alert: true})
	}
}

func (b *board) pasteAt(clip mapedit.Clip, cell image.Point) {
	b.cancelDrag()
	b.do("map.paste", mapedit.Paste(b.current(), clip, cell).Apply)
	b.selectCells(clip.Cells.Bounds().Add(cell))
}
