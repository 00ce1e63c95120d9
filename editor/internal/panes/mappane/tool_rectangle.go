package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// rectangleTool paints the box between the press and the release.
func rectangleTool() tool {
	box := func(d drag) mapedit.Shape { return mapedit.Box(d.span()) }
	return shapeTool("map.tool.rectangle", fyne.KeyR, "M3 5h18v14H3z", box)
}

// outlineTool paints only the edge of that box.
func outlineTool() tool {
	edge := func(d drag) mapedit.Shape { return mapedit.Outline(d.span()) }
	return shapeTool("map.tool.outline", fyne.KeyO, "M3 5h18v14H3zM5.5 7.5v9h13v-9z", edge)
}
