package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// pencil edits as it goes, so that the game shows a stroke while it is drawn.
type pencil struct{}

func pencilKind() toolKind {
	return toolKind{
		tool: pencil{}, label: "map.tool.pencil", key: fyne.KeyB, paints: true,
		icon: "M2 22l1.5-6L14 5.5l4.5 4.5L8 20.5zM15.5 4l2.5-2.5 4.5 4.5L20 8.5z",
	}
}

func (pencil) drag(b *board, d drag) { b.stroke(b.medium().paint(b.medium().trail(d), d)) }

// drop selects a cell that was clicked, ready for the inspector.
func (pencil) drop(b *board, d drag) {
	if d.from == d.at && !b.art.on {
		b.selectCells(mapedit.Span(d.at, d.at))
	}
}
