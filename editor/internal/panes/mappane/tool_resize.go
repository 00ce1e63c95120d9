package mappane

import (
	"image"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
)

// resizeTool drags the side or the corner of the map that the press is near.
func resizeTool() tool {
	return tool{
		label: "map.tool.resize", key: fyne.KeyC, wholeMap: true,
		icon: "M5 1h2.5v15.5H23V19H5zM1 5h3v2.5H1zM9 5h10v10h-2.5V7.5H9zM16.5 20H19v3h-2.5z",
		drag: func(b *board, d drag) { b.outline = draggedBounds(b, d) },
		drop: func(b *board, d drag) { b.resize(draggedBounds(b, d)) },
	}
}

func draggedBounds(b *board, d drag) (r image.Rectangle) {
	by := d.at.Sub(d.from)
	r.Min.X, r.Max.X = stretch(b.size.X, d.from.X, by.X)
	r.Min.Y, r.Max.Y = stretch(b.size.Y, d.from.Y, by.Y)
	return r
}

// stretch moves the end of a length that was grabbed, within the limits of a
// map. The middle third is no end, which is what tells a side from a corner.
func stretch(length, grabbed, by int) (from, to int) {
	switch third := (length + 2) / 3; {
	case grabbed >= length-third:
		return 0, min(max(length+by, 1), content.MaxMapSide)
	case grabbed < third:
		return length - min(max(length-by, 1), content.MaxMapSide), length
	default:
		return 0, length
	}
}

// resize makes the map cover a rectangle of its present cells.
func (b *board) resize(bounds image.Rectangle) {
	if bounds != b.current().Cells.Bounds() {
		b.selection = image.Rectangle{}
		b.do("map.tool.resize", mapedit.Resize(b.current(), bounds).Apply)
		b.canvas.Fit()
	}
}
