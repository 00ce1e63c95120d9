package mappane

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/locale"
)

// drag is the button being held. Its cells may lie outside the map.
type drag struct {
	from, previous, at image.Point
	// selection is as it was at the press.
	selection image.Rectangle
}

// tool is what the primary button does on the board. It keeps no state.
type tool struct {
	// label names the tool and its undo steps. The catalogue explains it under label + ".help".
	label locale.ID
	// key is never W, A, S or D, which an author presses meaning to move the hero.
	key fyne.KeyName
	// icon is an SVG path on a square of 24.
	icon string
	// paints marks a tool that uses the palette, and wholeMap one that works whatever the layer allows.
	paints, wholeMap bool
	// drag is called on the press, and again for each cell that the pointer comes to. Drop is called on the
	// release, after the preview has been taken away. Either may be nil. With neither, a drag pans the canvas.
	drag, drop func(b *board, d drag)
}

// tools lists them in the order of the tool bar.
func tools() []tool {
	return []tool{
		selectTool(), pencilTool(), lineTool(), rectangleTool(), outlineTool(),
		fillTool(), eraserTool(), pickerTool(), resizeTool(),
		{label: "map.tool.pan", key: fyne.KeyH, icon: "M12 1l4 5h-3v5h5V8l5 4-5 4v-3h-5v5h3l-4 5-4-5h3v-5H6v3l-5-4 5-4v3h5V6H8z"},
	}
}

// shapeTool previews a shape during the drag, and paints it on the release.
func shapeTool(label locale.ID, key fyne.KeyName, icon string, shape func(drag) mapedit.Shape) tool {
	return tool{
		label: label, key: key, icon: icon, paints: true,
		drag: func(b *board, d drag) { b.preview(b.target().Paint(shape(d), d.from, d.at)) },
		drop: func(b *board, d drag) { b.stroke(b.target().Paint(shape(d), d.from, d.at)) },
	}
}

// span is the rectangle between the press and the pointer.
func (d drag) span() image.Rectangle { return mapedit.Span(d.from, d.at) }

// pathIcon makes an icon that takes the theme's colour.
func pathIcon(name locale.ID, path string) fyne.Resource {
	const start = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">`
	svg := start + `<path d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(string(name)+".svg", []byte(svg)))
}
