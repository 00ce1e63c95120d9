package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// selector selects a rectangle, or moves the one that the drag began in.
type selector struct{}

func selectKind() toolKind {
	return toolKind{tool: selector{}, label: "map.tool.select", key: fyne.KeyV, icon: "M5 1.5l15 12.5-6.5 1 3.5 6.5-3 1.5-3.5-6.5L5 21z"}
}

func (selector) drag(b *board, d drag) {
	if !d.from.In(d.selection) {
		b.selection = mapedit.Span(d.from, d.at).Intersect(b.current().Cells.Bounds())
	} else if d.previous != d.at {
		draft, moved := b.medium().move(d.selection, d.at.Sub(d.from))
		b.outline = moved
		b.preview(draft)
	}
}

func (selector) drop(b *board, d drag) {
	b.onSelect()
	if !d.from.In(d.selection) || d.from == d.at {
		b.selectCells(mapedit.Span(d.from, d.at))
		return
	}
	draft, moved := b.medium().move(d.selection, d.at.Sub(d.from))
	b.do("map.move", draft.Apply)
	b.selectCells(moved)
}
