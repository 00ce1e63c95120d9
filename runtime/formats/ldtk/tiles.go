package ldtk

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// mostPlanes is how many planes one layer's tiles may need.
const mostPlanes = 1024

func (r *levelReader) readTiles(l *layer) error {
	tiles := slices.Concat(l.AutoTiles, l.GridTiles)
	if len(tiles) == 0 {
		return nil
	}
	set, err := r.tileset(l)
	if err != nil {
		return err
	}
	if err := r.addAreas(l, set, tiles); err != nil || set.whole == nil {
		return err
	}
	s, def := newStack(r.level.Bounds, r.cell, set.TileSize), r.layers[l.Def]
	for _, t := range tiles {
		picture, number, err := set.find(r.Reading, t)
		if err != nil {
			return err
		}
		var tile content.Tile
		if picture != nil {
			tile = content.NewTile(r.level.Position(picture), number, t.flips())
		}
		if tile == 0 {
			r.Notes.AddLost("foreign.lost.no-tile", set.Name)
			continue
		}
		spare := float64(l.GridSize - set.TileSize)
		corner := image.Pt(foreignmap.Whole(t.At[0]+def.PivotX*spare, 1<<24), foreignmap.Whole(t.At[1]+def.PivotY*spare, 1<<24))
		if err := s.add(r.Reading, tile, corner, foreignmap.Opacity(opacity(t.Alpha))); err != nil {
			return err
		}
	}
	if def.ParallaxX != 0 || def.ParallaxY != 0 {
		r.Notes.AddLost("foreign.lost.parallax", l.Name)
	}
	planes := s.planes()
	added := r.level.AddLayer(l.Name, l.Name, foreignmap.NewPlane(planes[0].Tiles, opacity(l.Opacity), l.OffsetX, l.OffsetY))
	added.Hidden, added.Stack = l.Visible != nil && !*l.Visible, planes[1:]
	return nil
}

// addAreas notes the cells of a layer's tiles, and of those with each tag.
func (r *levelReader) addAreas(l *layer, set *tileset, tiles []tile) error {
	all, tagged, side := map[image.Point]bool{}, map[string][]image.Point{}, float64(l.GridSize)
	for _, t := range tiles {
		box, _ := r.cellsUnder(l.OffsetX+t.At[0], l.OffsetY+t.At[1], side, side)
		// A point takes the room of four tiles.
		if err := r.CountCells(box.Dx() * box.Dy() * (1 + 4*len(set.tags[t.Number]))); err != nil {
			return err
		}
		for cell := range content.CellsIn(box) {
			all[cell] = true
			for _, tag := range set.tags[t.Number] {
				tagged[tag] = append(tagged[tag], cell)
			}
		}
	}
	// Tiles that rules made only dress the values, which say what is there.
	if len(l.GridTiles) > 0 {
		r.level.Areas = append(r.level.Areas, foreignmap.Area{
			Kind: foreignmap.KindLayer, Name: l.Name, Hints: []string{l.Name},
			Cells: foreignmap.CellsWhere(r.level.Bounds, func(cell image.Point) bool { return all[cell] }),
		})
	}
	for _, tag := range slices.Sorted(maps.Keys(tagged)) {
		r.tagged = append(r.tagged, foreignmap.TileArea(tag, l.Name, tagged[tag]))
	}
	return nil
}

func opacity(written *float64) float64 { return *cmp.Or(written, new(1.0)) }

func (t tile) flips() bitmap.Flips {
	const across, down = bitmap.FlipHorizontal, bitmap.FlipVertical
	return [...]bitmap.Flips{0, across, down, across | down}[t.Flips&3]
}

// stack sorts tiles that lie anywhere into planes of one tile to a cell, and
// keeps each in front of the earlier ones that it overlaps.
type stack struct {
	bounds image.Rectangle
	cell   image.Point
	side   int
	sparse []sparsePlane
	// front is the last plane that shows in each cell.
	front map[image.Point]int
}

type sparsePlane struct {
	opacity content.Decimal
	offset  image.Point
	tiles   map[image.Point]content.Tile
}

func newStack(bounds image.Rectangle, cell image.Point, side int) *stack {
	plain := sparsePlane{opacity: content.One, tiles: map[image.Point]content.Tile{}}
	return &stack{bounds: bounds, cell: cell, side: side, sparse: []sparsePlane{plain}, front: map[image.Point]int{}}
}

// add takes the pixel of a tile's top left corner.
func (s *stack) add(r *foreignmap.Reading, tile content.Tile, corner image.Point, opacity content.Decimal) error {
	cellAt := func(p image.Point) image.Point { return foreignmap.CellAt(float64(p.X), float64(p.Y), s.cell) }
	last := cellAt(corner.Add(image.Pt(s.side-1, s.side-1)))
	box := content.CellArea(cellAt(corner)).Union(content.CellArea(last)).Intersect(s.bounds)
	if box.Empty() {
		return nil // LDtk does not show it either.
	}
	// Our tiles stand on the bottom left corner of their cell.
	home := image.Pt(box.Min.X, box.Max.Y-1)
	if s.side <= s.cell.Y {
		home = box.Min
	}
	offset := corner.Sub(home.Mul(s.cell.X)).Add(image.Pt(0, s.side-s.cell.Y))
	covered, i := content.CellsIn(box), 0
	for cell := range covered {
		i = max(i, s.front[cell])
	}
	for i < len(s.sparse) && (s.sparse[i].opacity != opacity || s.sparse[i].offset != offset || s.sparse[i].tiles[home] != 0) {
		i++
	}
	cost := box.Dx() * box.Dy()
	if i == len(s.sparse) {
		if i == mostPlanes {
			return locale.M("foreign.too-many-planes", locale.Int("Limit", mostPlanes))
		}
		s.sparse = append(s.sparse, sparsePlane{opacity, offset, map[image.Point]content.Tile{}})
	}
	if len(s.sparse[i].tiles) == 0 {
		cost += s.bounds.Dx() * s.bounds.Dy()
	}
	s.sparse[i].tiles[home] = tile
	for cell := range covered {
		s.front[cell] = i
	}
	return r.CountCells(cost)
}

// planes starts with the one that is opaque and on the grid.
func (s *stack) planes() (planes []content.Plane) {
	for _, plane := range s.sparse {
		var fill func(image.Point) content.Tile
		if len(plane.tiles) > 0 {
			fill = func(cell image.Point) content.Tile { return plane.tiles[cell] }
		}
		planes = append(planes, content.Plane{
			Opacity: plane.opacity, OffsetX: plane.offset.X, OffsetY: plane.offset.Y,
			Tiles: content.Tiles{Grid: content.NewGrid(s.bounds.Size(), fill)},
		})
	}
	return planes
}
