package mapart

import (
	"image"

	"playbench/runtime/content"
)

// TerrainSample draws a small patch of a terrain in a square, as its brush would paint it.
func TerrainSample(tileset *content.Picture, terrain *content.Terrain, side int) *image.RGBA {
	cells, patch := 2, image.Rect(0, 0, 2, 2)
	if terrain.Joins == content.JoinCorners {
		cells, patch = 3, image.Rect(1, 1, 2, 2)
	}
	empty := content.NewGrid[content.Tile](image.Pt(cells, cells), nil)
	tiles := empty.Paste(TerrainBrush{Tileset: tileset, Terrain: terrain}.Paint(empty, patch, func(image.Point) bool { return true }))
	var list []Placed
	for i := range cells * cells {
		cell := image.Pt(i%cells, i/cells)
		if picture := tileset.Sheet().Tile(tiles.At(cell).Number()); picture != nil {
			list = append(list, Placed{Picture: picture, Cell: cell})
		}
	}
	// A corner terrain ends in the middle of its outer tiles, so their outer halves are cut off.
	sample, cell := image.NewRGBA(image.Rect(0, 0, side, side)), side/2
	new(Compositor).Draw(sample, list, image.Pt(1, 1).Mul((side-cells*cell)/2), cell)
	return sample
}
