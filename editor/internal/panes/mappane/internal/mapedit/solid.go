package mapedit

import (
	"image"

	"playbench/runtime/content"
)

// SetSolid puts walls under all the tiles of the layer, and has them follow the
// tiles from then on, or takes those walls away.
func (t Tiles) SetSolid(solid bool) Draft {
	t.Level = content.LevelSelected
	d := t.draft()
	d.layer.Solid, d.Area = solid, t.Map.Cells.Bounds()
	d.followWithWalls(d.Area)
	return d
}

// followWithWalls builds a wall in each empty cell of an area that a solid layer
// has come to cover, and takes one away from each that none covers any more.
func (d *Draft) followWithWalls(area image.Rectangle) {
	d.Map.Cells.Grid = d.Map.Cells.Paste(area.Min, content.NewGrid(area.Size(), func(p image.Point) content.Cell {
		cell := p.Add(area.Min)
		kind, was, is := d.base.Cells.At(cell), d.base.Art.Blocks(cell), d.Map.Art.Blocks(cell)
		switch {
		case is && !was && kind == content.CellEmpty:
			return content.CellWall
		case was && !is && kind == content.CellWall:
			return content.CellEmpty
		default:
			return kind
		}
	}))
}
