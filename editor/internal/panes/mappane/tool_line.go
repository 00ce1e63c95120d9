package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// line paints straight from the press to the release.
type line struct{}

func lineKind() toolKind {
	return toolKind{tool: line{}, label: "map.tool.line", key: fyne.KeyL, paints: true, icon: "M2 20L20 2l2 2L4 22z"}
}

func (line) drag(b *board, d drag) { b.preview(b.medium().paint(mapedit.Line(d.from, d.at), d)) }
func (line) drop(b *board, d drag) { b.stroke(b.medium().paint(mapedit.Line(d.from, d.at), d)) }
