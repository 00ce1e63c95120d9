package mappane

import (
	"image"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
)

// clipboard is the piece of map last copied. The system's clipboard gets it as
// a text map, which has no objects, so the piece itself is pasted for as long
// as that text is still there.
type clipboard struct {
	clip mapedit.Clip
	text string
	// placing follows the pointer until a click pastes it.
	placing *mapedit.Clip
}

func (b *board) copy() {
	if b.selection.Empty() {
		return
	}
	if b.art.on {
		if layer := b.layer(); layer != nil {
			b.art.copied = mapedit.CopyTiles(b.current(), layer, b.selection)
		}
		return
	}
	clip := mapedit.Copy(b.current(), b.selection)
	b.clipboard.clip, b.clipboard.text = clip, string(textmap.Map{Cells: clip.Cells}.Text())
	fyne.CurrentApp().Clipboard().SetContent(b.clipboard.text)
}

func (b *board) cut() {
	b.copy()
	b.clear("map.cut")
}

func (b *board) erase() { b.clear("map.delete") }

func (b *board) clear(label locale.ID) {
	if b.abandon(); b.canPaint() {
		b.do(label, b.medium().erase(mapedit.Box(b.selection)).Apply)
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
		return mapedit.Clip{}, false
	}
	for _, warning := range warnings {
		b.env.Log(pane.Line{Message: warning, Alert: true})
	}
	return mapedit.Clip{Cells: read.Cells}, true
}

// pasteTiles lays the copied tiles on the layer in hand.
func (b *board) pasteTiles(cell image.Point) {
	if area := (image.Rectangle{Max: b.art.copied.Size()}).Add(cell); b.canPaint() {
		b.do("map.paste", tiles{b}.easel().Repeat(mapedit.Box(area), b.art.copied, cell).Apply)
	}
}

// startPaste makes copied tiles the stamp, and has copied cells follow the pointer.
func (b *board) startPaste() {
	if b.art.on {
		if b.art.copied.Size() != (image.Point{}) {
			b.art.random = false
			b.setTool(pencilKind())
			b.setStamp(b.art.copied, image.Rectangle{})
			b.ghost()
		}
	} else if clip, ok := b.takeClip(); ok {
		b.setTool(selectKind())
		b.clipboard.placing = &clip
		if !b.hovered.Empty() {
			b.Hover(b.hovered.Min)
		}
		b.changed()
	}
}

func (b *board) pasteAt(clip mapedit.Clip, cell image.Point) {
	b.abandon()
	b.do("map.paste", mapedit.Paste(b.current(), clip, cell).Apply)
	b.selectCells(clip.Cells.Bounds().Add(cell))
}
