package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// picker takes a cell's kind, and its monster, shop or table, into the palette,
// or a rectangle of tiles as the stamp.
type picker struct{}

func pickerKind() toolKind {
	return toolKind{
		tool: picker{}, label: "map.tool.picker", key: fyne.KeyI,
		icon: "M18 1.5l4.5 4.5-3.5 3.5 1.5 1.5-2 2L11 5.5l2-2L14.5 5zM11.5 8.5l4 4L7 21H4l-1.5 1.5-1-1L3 20v-3z",
	}
}

func (picker) drag(b *board, d drag) {
	if b.art.on {
		b.outline = mapedit.Span(d.from, d.at)
	}
}

func (picker) drop(b *board, d drag) { b.medium().pick(d) }
