package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/mappane/internal/mapedit"
	"playbench/runtime/content"
)

// picker takes a cell's kind, and its monster, shop or table, into the palette.
type picker struct{}

func pickerKind() toolKind {
	return toolKind{
		tool: picker{}, label: "map.tool.picker", key: fyne.KeyI,
		icon: "M18 1.5l4.5 4.5-3.5 3.5 1.5 1.5-2 2L11 5.5l2-2L14.5 5zM11.5 8.5l4 4L7 21H4l-1.5 1.5-1-1L3 20v-3z",
	}
}

func (picker) drag(*board, drag) {}

func (picker) drop(b *board, d drag) {
	m := b.current()
	brush := mapedit.BrushAt(m, d.at)
	picked := swatch{cell: brush.Cell, start: brush.Cell == content.CellEmpty && d.at == m.Start.Point()}
	if d.at.In(m.Cells.Bounds()) && picked.suits(m.Use) {
		b.holds[brush.Cell] = brush.Holds
		b.setSwatch(picked)
	}
}
