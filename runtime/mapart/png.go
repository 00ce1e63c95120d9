package mapart

import (
	"image"
	"image/png"
	"io"

	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// maxPictureSide is the side of the largest image that the program itself reads.
const maxPictureSide = 4096

// WritePNG writes a picture of the whole of m, a map of p. A cell is 32 pixels
// square on a map of up to 128 cells a side. On a larger map it is halved until
// the picture fits 4096×4096, which leaves 4 pixels on a map of 1024×1024.
func WritePNG(w io.Writer, p *content.Project, m *content.Map, options Options) error {
	size, cellSize := m.Cells.Size(), 2*sprites.TileSize
	for max(size.X, size.Y)*cellSize > maxPictureSide {
		cellSize /= 2
	}
	picture := image.NewRGBA(image.Rectangle{Max: size.Mul(cellSize)})
	var (
		lister     Lister
		compositor Compositor
		row        []Placed
	)
	// A row at a time, since the list for a million cells would take 50 MB.
	for y := range size.Y {
		row = lister.Append(row[:0], p, m, image.Rect(0, y, size.X, y+1), options)
		compositor.Draw(picture, row, image.Point{}, cellSize)
	}
	return png.Encode(w, picture)
}
