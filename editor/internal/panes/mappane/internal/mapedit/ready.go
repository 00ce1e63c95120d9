package mapedit

import (
	"image"
	"slices"

	"github.com/go-json-experiment/json"

	"playbench/assets/tilesets"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// highestPile is how many objects can overlap in a cell. A further one takes the place of the uppermost.
const highestPile = 4

// BuiltInTilesets returns new copies of the tilesets that come with the program.
func BuiltInTilesets() (pictures content.List[content.Picture]) {
	for _, id := range tilesets.IDs() {
		picture := &content.Picture{}
		data, err := tilesets.File(id)
		if err != nil || json.Unmarshal(data, picture) != nil {
			panic("mapedit: the embedded tileset " + id + " cannot be read")
		}
		// An everyday word may happen to be a stock one in one language, and would then be taken for a stale translation.
		for _, stamp := range picture.Stamps {
			stamp.Name = content.Approved(stamp.Name)
		}
		for _, terrain := range picture.Terrains {
			terrain.Name = content.Approved(terrain.Name)
		}
		pictures = append(pictures, picture)
	}
	return pictures
}

// ReadyStamp takes one of a tileset's own stamps, without the tiles that are wholly clear.
func ReadyStamp(tileset *content.Picture, ready *content.Stamp) Stamp {
	sheet := tileset.Sheet()
	stamp := StampOf(tileset, ready.Cells(sheet.Grid().X).Intersect(image.Rectangle{Max: sheet.Grid()}))
	all := stamp.planes[0]
	stamp.planes[0] = content.NewGrid(all.Size(), func(p image.Point) content.Tile {
		if pixels := sheet.Tile(all.At(p).Number()); pixels != nil && slices.Max(pixels.Pix) == 0 {
			return 0
		}
		return all.At(p)
	})
	return stamp
}

// NewLayer returns an empty layer for a level.
func NewLayer(level content.TileLevel) *content.Layer {
	name := locale.InBoth(content.TypeOf[content.TileLevel]().OptionLabel(string(level)))
	entry := content.Entry[content.Layer]{ID: content.ID[content.Layer](level), Name: name}
	return &content.Layer{Entry: entry, Opacity: content.One}
}

// withLevel returns the layers and the one among them for a level. A new one goes behind
// the next higher level that there is, but the ground goes behind everything.
func withLevel(layers content.List[content.Layer], level content.TileLevel) (content.List[content.Layer], *content.Layer) {
	if layer := layers.Find(content.ID[content.Layer](level)); layer != nil {
		return layers, layer
	}
	levels, layer := level.Options(), NewLayer(level)
	at := slices.IndexFunc(layers, func(l *content.Layer) bool {
		return level == content.LevelGround || slices.Index(levels, content.TileLevel(l.ID)) > slices.Index(levels, level)
	})
	if at < 0 {
		at = len(layers)
	}
	return slices.Insert(slices.Clone(layers), at, layer), layer
}

// pile puts a tile on top of those that each cell of a shape has, unless it is among them.
func (d *Draft) pile(shape Shape, tileAt func(cell image.Point) content.Tile) {
	var planes []tileGrid
	for _, tiles := range d.layer.Grids() {
		planes = append(planes, tiles.Grid)
	}
	piled := func(cell image.Point) (pile [highestPile]content.Tile) {
		height, tile := 0, tileAt(cell)
		for _, plane := range planes {
			if old := plane.At(cell); old != 0 && height < highestPile {
				pile[height] = old
				height++
			}
		}
		if !slices.Contains(pile[:], tile) {
			pile[min(height, highestPile-1)] = tile
		}
		return pile
	}
	for cell := range content.CellsIn(shape.bounds.Intersect(d.Map.Cells.Bounds())) {
		for height := len(d.layer.Stack) + 1; height < highestPile && shape.has(cell) && piled(cell)[height] != 0; height++ {
			empty := content.Tiles{Grid: content.NewGrid[content.Tile](d.Map.Cells.Size(), nil)}
			d.layer.Stack = append(d.layer.Stack, content.Plane{Opacity: content.One, Tiles: empty})
		}
	}
	var laid []func(image.Point) content.Tile
	for height := range highestPile {
		laid = append(laid, func(cell image.Point) content.Tile { return piled(cell)[height] })
	}
	d.layTiles(shape, laid...)
}
