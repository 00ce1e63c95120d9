package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// selectTool selects a rectangle, or moves the one that the drag began in.
func selectTool() tool {
	return tool{
		label: "map.tool.select", key: fyne.KeyV, icon: "M5 1.5l15 12.5-6.5 1 3.5 6.5-3 1.5-3.5-6.5L5 21z",
		drag: dragSelection, drop: dropSelection,
	}
}

func dragSelection(b *board, d drag) {
	if !d.from.In(d.selection) {
		b.selection = d.span().Intersect(b.current().Cells.Bounds())
	} else if d.previous != d.at {
		by := mapedit.Within(b.current(), d.selection, d.at.Sub(d.from))
		b.outline = d.selection.Add(by)
		b.preview(b.target().Move(d.selection, by))
	}
}

func dropSelection(b *board, d drag) {
	b.onSelect()
	if !d.from.In(d.selection) || d.from == d.at {
		b.selectCells(d.span())
		return
	}
	by := mapedit.Within(b.current(), d.selection, d.at.Sub(d.from))
	b.do("map.move", b.target().Move(d.selection, by).Apply)
	b.selectCells(d.selection.Add(by))
}
