package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// pencilTool edits as it goes, so that the game shows a stroke while it is drawn.
func pencilTool() tool {
	return tool{
		label: "map.tool.pencil", key: fyne.KeyB, paints: true,
		icon: "M2 22l1.5-6L14 5.5l4.5 4.5L8 20.5zM15.5 4l2.5-2.5 4.5 4.5L20 8.5z",
		drag: func(b *board, d drag) { b.stroke(pencilDraft(b.target(), d)) },
		drop: func(b *board, d drag) {
			if d.from == d.at && !b.art.on { // A cell that was clicked is then ready for the inspector.
				b.selectCells(d.span())
			}
		},
	}
}

// pencilDraft paints between the last two cells of a drag.
func pencilDraft(t target, d drag) mapedit.Draft {
	return t.Paint(mapedit.Blocks(mapedit.Line(d.previous, d.at), d.from, t.BrushSize()), d.from, d.at)
}
