package mappane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
)

// newFogNote says why the game does not show a map's art, and offers to mend that.
func newFogNote(b *board) fyne.CanvasObject {
	lift := widget.NewButton(b.env.Tr.T("map.fog.lift"), func() {
		b.do("map.fog.lift", func(c *content.Change) { c.Set("/rules/fog", false) })
	})
	return container.NewBorder(nil, nil, widget.NewIcon(theme.InfoIcon()), lift, &widget.Label{Text: b.env.Tr.T("map.fog"), Truncation: fyne.TextTruncateEllipsis})
}

func (b *board) fogHidesArt() bool {
	m := b.current()
	return b.env.Doc.Project().Rules.Fog && m.Use == content.MapForRPG && m.Art != nil && len(m.Art.Layers) > 0
}
