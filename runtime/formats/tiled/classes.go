package tiled

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
)

// classOnLayer stands for the tiles of one class on one layer.
type classOnLayer struct{ class, layer string }

// tileClasses notes the classes of one layer's tiles at their cells.
type tileClasses struct {
	*reader

	name        string
	layerOffset point
	ownCell     []image.Point
	// footprints is, by gid, the cells that a tile's collision shapes cover, from its own.
	footprints map[uint32][]image.Point
}

// note notes the classes of a gid that lies in a cell.
func (c *tileClasses) note(gid uint32, cell image.Point) error {
	set, number := c.find(gid)
	bounds := image.Rectangle{Max: c.level.Bounds.Size()}
	for _, class := range set.classes[number] {
		covered, err := c.footprint(gid, class)
		if err != nil {
			return err
		}
		// A point takes the room of four tiles.
		if err := c.CountCells(4 * len(covered)); err != nil {
			return err
		}
		key := classOnLayer{class, c.name}
		for _, by := range covered {
			if cell.Add(by).In(bounds) {
				c.classed[key] = append(c.classed[key], cell.Add(by))
			}
		}
	}
	return nil
}

// footprint is a tile's own cell, unless the tile is larger than that: a tree blocks where its trunk is.
func (c *tileClasses) footprint(gid uint32, class string) ([]image.Point, error) {
	if class != shapeClass {
		return c.ownCell, nil
	}
	if cells, known := c.footprints[gid]; known {
		return cells, nil
	}
	set, number := c.find(gid)
	size, cell := set.tileSize(number, c.cell), pointOf(c.cell)
	figures := set.tiles[number].collisionShapes(gid, size)
	fitsCell := size.X <= cell.X && size.Y <= cell.Y || set.RenderSize == "grid"
	if len(figures) == 0 || fitsCell {
		c.footprints[gid] = c.ownCell
		return c.ownCell, nil
	}
	if flipsOf(gid)&bitmap.FlipDiagonal != 0 {
		size.Y = size.X
	}
	corner := point{set.offset().X + c.layerOffset.X, set.offset().Y + c.layerOffset.Y + cell.Y - size.Y}
	toCells := func(p point) point { return point{(corner.X + p.X) / cell.X, (corner.Y + p.Y) / cell.Y} }
	cells, err := c.cover(figures, toCells, image.Rectangle{}.Inset(-content.MaxMapSide))
	if err != nil {
		return nil, err
	}
	c.footprints[gid] = slices.Collect(cells)
	return c.footprints[gid], nil
}

// addClasses comes after the layers, which the classes then cover.
func (r *reader) addClasses() {
	byClass := func(a, b classOnLayer) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.layer, b.layer))
	}
	for _, key := range slices.SortedFunc(maps.Keys(r.classed), byClass) {
		r.level.Areas = append(r.level.Areas, foreignmap.TileArea(key.class, key.layer, r.classed[key]))
	}
}
