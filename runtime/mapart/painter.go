package mapart

import (
	"image"

	"playbench/runtime/content"
)

// band is how many rows are listed at a time. The list for a million cells would take 100 MB.
const band = 16

// Painter draws parts of maps on the CPU: a [Lister] and a [Compositor] together.
// The zero value is ready. It is not safe for concurrent use.
type Painter struct {
	Compositor
	lister Lister
	list   []Placed
}

// Paint draws an area of m, a map of p, and touches no pixel outside that area.
// The origin and the cell size are those of [Compositor.Draw].
func (a *Painter) Paint(
	dst *image.RGBA, p *content.Project, m *content.Map, area image.Rectangle, origin image.Point, cellSize int, options Options,
) {
	a.paint(dst, p, m, area, origin, image.Pt(cellSize, cellSize), options)
}

func (a *Painter) paint(
	dst *image.RGBA, p *content.Project, m *content.Map, area image.Rectangle, origin, cell image.Point, options Options,
) {
	for y := area.Min.Y; y < area.Max.Y; y += band {
		rows := image.Rect(area.Min.X, y, area.Max.X, min(y+band, area.Max.Y))
		pixels := image.Rect(rows.Min.X*cell.X, rows.Min.Y*cell.Y, rows.Max.X*cell.X, rows.Max.Y*cell.Y).Add(origin)
		a.list = a.lister.Append(a.list[:0], p, m, rows, options)
		a.draw(dst.SubImage(pixels).(*image.RGBA), a.list, origin, cell)
	}
}
