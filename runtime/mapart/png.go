package mapart

import (
	"image"

	"playbench/assets/sprites"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
)

// PNG is a picture of the whole of m, a map of p. A cell is 32 pixels
// square or, on a map with art, of the size that its tiles have. It is halved
// until the picture fits 4096×4096, which leaves 4 pixels on a map of 1024×1024.
// As in Tiled, the picture grows to hold the layers that have an offset.
func PNG(p *content.Project, m *content.Map, options Options) []byte {
	frame := Form{cell: image.Pt(2*sprites.TileSize, 2*sprites.TileSize)}
	if m.Art != nil {
		frame.cell = m.Art.CellSize()
	}
	frame.box = extent(m, frame.cell)
	cell, bounds := frame.cell, frame.box
	for max(bounds.Dx(), bounds.Dy()) > bitmap.MaxSide && cell != image.Pt(1, 1) {
		cell = image.Pt(max(cell.X/2, 1), max(cell.Y/2, 1))
		bounds = frame.pixels(cell)
	}
	picture := image.NewRGBA(bounds.Intersect(image.Rect(-bitmap.MaxSide, -bitmap.MaxSide, bitmap.MaxSide, bitmap.MaxSide)))
	painter := Painter{Compositor: Compositor{straight: true}}
	painter.paint(picture, p, m, cellsUnder(picture.Rect, cell), image.Point{}, cell, options)
	return bitmap.EncodePNG((*image.NRGBA)(picture))
}

// extent is the pixels of a map and of its layers, hidden ones too.
func extent(m *content.Map, cell image.Point) image.Rectangle {
	whole := image.Rect(0, 0, m.Cells.Size().X*cell.X, m.Cells.Size().Y*cell.Y)
	box := whole
	if m.Art != nil {
		for _, layer := range m.Art.Layers {
			for _, plane := range layer.Planes() {
				box = box.Union(whole.Add(image.Pt(plane.OffsetX, plane.OffsetY)))
			}
		}
	}
	return box
}
