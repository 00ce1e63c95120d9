package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// rectangle paints the box between the press and the release, or only its edge.
type rectangle struct{ hollow bool }

func rectangleKind() toolKind {
	return toolKind{tool: rectangle{}, label: "map.tool.rectangle", key: fyne.KeyR, paints: true, icon: "M3 5h18v14H3z"}
}

func outlineKind() toolKind {
	return toolKind{
		tool: rectangle{hollow: true}, label: "map.tool.outline", key: fyne.KeyO, paints: true,
		icon: "M3 5h18v14H3zM5.5 7.5v9h13v-9z",
	}
}

func (r rectangle) draft(b *board, d drag) mapedit.Draft {
	if r.hollow {
		return b.medium().paint(mapedit.Outline(mapedit.Span(d.from, d.at)), d)
	}
	return b.medium().paint(mapedit.Box(mapedit.Span(d.from, d.at)), d)
}

func (r rectangle) drag(b *board, d drag) { b.preview(r.draft(b, d)) }
func (r rectangle) drop(b *board, d drag) { b.stroke(r.draft(b, d)) }
