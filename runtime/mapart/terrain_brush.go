package mapart

import (
	"image"
	"maps"
	"math/bits"
	"slices"

	"playbench/runtime/content"
)

// reach is how many cells round a stroke may change so as to join it: its edge,
// and the way through a third terrain where two have no tiles between them.
const reach = 3

// TerrainBrush paints one of a tileset's terrains.
type TerrainBrush struct {
	Tileset *content.Picture
	// Position is the tileset's place among those of the map.
	Position int
	Terrain  *content.Terrain
	// Erases takes terrain away instead, and closes the edges that this leaves.
	Erases bool
	Seed   uint64
}

// Paint covers the cells within bounds for which painted is true. It returns
// a patch for the tiles, and where that goes.
func (b TerrainBrush) Paint(
	tiles content.Grid[content.Tile], bounds image.Rectangle, painted func(image.Point) bool,
) (at image.Point, patch content.Grid[content.Tile]) {
	s := &stroke{TerrainBrush: b, whole: tiles.Bounds(), area: bounds.Inset(-reach).Intersect(tiles.Bounds())}
	s.tiles, s.painted = make([]content.Tile, s.area.Dx()*s.area.Dy()), make([]bool, s.area.Dx()*s.area.Dy())
	for i := range s.tiles {
		s.tiles[i], s.painted[i] = tiles.At(s.cell(i)), s.cell(i).In(bounds) && painted(s.cell(i))
		if s.painted[i] && b.Erases {
			s.tiles[i] = 0
		}
	}
	if b.Terrain.Joins == content.JoinCorners {
		s.joinCorners()
	}
	s.joinSides()
	return s.area.Min, content.NewGrid(s.area.Size(), func(p image.Point) content.Tile { return s.tiles[p.Y*s.area.Dx()+p.X] })
}

// stroke is one use of a brush. Its slices hold the cells of area, row by row.
type stroke struct {
	TerrainBrush
	whole, area image.Rectangle
	tiles       []content.Tile
	painted     []bool
}

func (s *stroke) cell(i int) image.Point {
	return s.area.Min.Add(image.Pt(i%s.area.Dx(), i/s.area.Dx()))
}

func (s *stroke) index(cell image.Point) int {
	return (cell.Y-s.area.Min.Y)*s.area.Dx() + cell.X - s.area.Min.X
}

// partsOf is where a tile shows a terrain, as it is laid.
func (s *stroke) partsOf(tile content.Tile, terrain *content.Terrain) (laid content.Parts) {
	if tile == 0 || tile.Tileset() != s.Position {
		return 0
	}
	parts := terrain.Tiles[tile.Number()] & terrain.Joins.Parts()
	for i := range 9 {
		if parts>>i&1 != 0 {
			laid |= content.PartAt(tile.Flips().Move(image.Pt(i%3, i/3), image.Pt(3, 3)).Sub(image.Pt(1, 1)))
		}
	}
	return laid
}

// tilesOf lists the tiles that some terrains mark, in order.
func (s *stroke) tilesOf(terrains ...*content.Terrain) []content.Tile {
	tiles := map[content.Tile]bool{}
	for _, terrain := range terrains {
		for number, parts := range terrain.Tiles {
			if parts&terrain.Joins.Parts() != 0 {
				tiles[content.NewTile(s.Position, number, 0)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(tiles))
}

// best gathers the tiles that cost least.
func (s *stroke) best(tiles []content.Tile, cost func(content.Tile) int) *RandomTiles {
	choice, least := &RandomTiles{}, -1
	for _, tile := range tiles {
		c := cost(tile)
		if c < least || least < 0 {
			choice, least = &RandomTiles{}, c
		}
		if c == least {
			choice.Add(tile, s.Tileset)
		}
	}
	return choice
}

// joinSides gives each cell of a terrain that fills whole cells, in or beside
// the stroke, the tile that reaches to its neighbours of that terrain.
func (s *stroke) joinSides() {
	atCorners := func(t *content.Terrain) bool { return t.Joins == content.JoinCorners }
	terrains := slices.DeleteFunc(slices.Clone(s.Tileset.Terrains), atCorners)
	if len(terrains) == 0 {
		return
	}
	owners := s.owners(terrains)
	type need struct {
		terrain *content.Terrain
		parts   content.Parts
	}
	choices := map[need]*RandomTiles{}
	for i, terrain := range owners {
		if terrain == nil {
			continue
		}
		want, touched := need{terrain: terrain}, false
		for n := range 9 {
			beside := s.cell(i).Add(image.Pt(n%3-1, n/3-1))
			if terrain.Joins == content.JoinBoth { // A wood or a river goes on past the edge of the map.
				beside = content.NearestCell(s.whole, beside)
			}
			if beside.In(s.area) {
				touched = touched || s.painted[s.index(beside)]
				if owners[s.index(beside)] == terrain {
					want.parts |= 1 << n
				}
			}
		}
		want.parts = withoutLooseCorners(want.parts) & terrain.Joins.Parts()
		if !touched || s.partsOf(s.tiles[i], terrain) == want.parts {
			continue
		}
		if choices[want] == nil {
			choices[want] = s.best(s.tilesOf(terrain), func(tile content.Tile) int {
				wrong := s.partsOf(tile, terrain) ^ want.parts
				return bits.OnesCount16(uint16(wrong)) + 4*bits.OnesCount16(uint16(wrong&^content.CornerParts))
			})
		}
		if tile := choices[want].Draw(s.cell(i), s.Seed); tile != 0 {
			s.tiles[i] = tile
		}
	}
}

// owners says which of some terrains each cell belongs to: the one in the
// middle of its tile, or else any on it.
func (s *stroke) owners(terrains []*content.Terrain) []*content.Terrain {
	owners, known := make([]*content.Terrain, len(s.tiles)), map[content.Tile]*content.Terrain{}
	for i, tile := range s.tiles {
		owner, ok := known[tile]
		if !ok {
			for _, terrain := range terrains {
				parts := s.partsOf(tile, terrain)
				if parts&content.MiddlePart != 0 || parts != 0 && owner == nil {
					owner = terrain
				}
			}
			known[tile] = owner
		}
		owners[i] = owner
		if s.painted[i] && !s.Erases && s.Terrain.Joins != content.JoinCorners {
			owners[i] = s.Terrain
		}
	}
	return owners
}

// TerrainSample draws a small patch of a terrain in a square, as its brush would paint it.
func TerrainSample(tileset *content.Picture, terrain *content.Terrain, side int) *image.RGBA {
	cells, patch := 4, image.Rect(1, 1, 3, 3)
	if terrain.Joins == content.JoinCorners {
		cells, patch = 3, image.Rect(1, 1, 2, 2)
	}
	empty := content.NewGrid[content.Tile](image.Pt(cells, cells), nil)
	brush := TerrainBrush{Tileset: tileset, Terrain: terrain}
	tiles := empty.Paste(brush.Paint(empty, patch, func(image.Point) bool { return true }))
	var list []Placed
	for cell := range content.CellsIn(tiles.Bounds()) {
		if picture := tileset.Sheet().Tile(tiles.At(cell).Number()); picture != nil {
			list = append(list, Placed{Picture: picture, Cell: cell})
		}
	}
	// Only the middle two cells show. A corner terrain ends in the middle of its outer tiles.
	return Thumbnail(list, tiles.Size(), side/2, side)
}
