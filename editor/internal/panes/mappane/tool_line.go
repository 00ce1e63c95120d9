package mappane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
)

// lineTool paints straight from the press to the release.
func lineTool() tool {
	line := func(d drag) mapedit.Shape { return mapedit.Line(d.from, d.at) }
	return shapeTool("map.tool.line", fyne.KeyL, "M2 20L20 2l2 2L4 22z", line)
}
