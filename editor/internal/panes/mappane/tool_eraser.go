package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// eraserTool is a pencil that leaves empty cells.
func eraserTool() tool {
	return tool{
		label: "map.tool.eraser", key: fyne.KeyE, icon: "M14 2l9 9-6.5 6.5-9-9zM6 10l9 9-1 1h8v2H7l-6-7z",
		drag: func(b *board, d drag) { b.stroke(b.target().Erase(mapedit.Line(d.previous, d.at))) },
	}
}
