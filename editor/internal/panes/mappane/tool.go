package mappane

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/runtime/locale"
)

// tool is what the primary button does on the board. A tool keeps no state.
type tool interface {
	// drag is called on the press, and again for each cell that the pointer comes to.
	drag(b *board, d drag)
	// drop is called on the release, after the preview has been taken away.
	drop(b *board, d drag)
}

// drag is the button being held. Its cells may lie outside the map.
type drag struct {
	from, previous, at image.Point
	// selection is as it was at the press.
	selection image.Rectangle
}

// toolKind is a tool as the tool bar offers it.
type toolKind struct {
	// tool is nil for the hand, whose dragging the canvas does itself.
	tool
	// label names the tool and its undo steps. The catalogue explains it under label + ".help".
	label locale.ID
	// key is never W, A, S or D, which an author presses meaning to move the hero.
	key fyne.KeyName
	// icon is an SVG path on a square of 24.
	icon string
	// paints marks a tool that uses the palette.
	paints bool
}

// toolKinds lists the tools in the order of the tool bar.
func toolKinds() []toolKind {
	return []toolKind{
		selectKind(), pencilKind(), lineKind(), rectangleKind(), outlineKind(), fillKind(), eraserKind(), pickerKind(), resizeKind(),
		{label: "map.tool.pan", key: fyne.KeyH, icon: "M12 1l4 5h-3v5h5V8l5 4-5 4v-3h-5v5h3l-4 5-4-5h3v-5H6v3l-5-4 5-4v3h5V6H8z"},
	}
}

// pathIcon makes an icon that takes the theme's colour.
func pathIcon(name locale.ID, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(string(name)+".svg", []byte(svg)))
}
