package foreignmap

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// mostSingles is how many different tiles a layer may have for each to get a row.
// One with more is scenery, whose tiles are better told apart by their classes.
const mostSingles = 24

// singlesOf has a part for each tile of each layer that has a few. None is guessed to be anything.
func singlesOf(level *Level) (parts []*part) {
	for _, layer := range level.Art.Layers {
		counts := countTiles(layer)
		if len(counts) < 2 {
			continue
		}
		for _, tile := range slices.Sorted(maps.Keys(counts)) {
			if tile.Tileset() >= len(level.Tilesets) {
				continue
			}
			tileset := &level.Tilesets[tile.Tileset()].Picture
			name := fmt.Sprintf("%s/%s #%d", layer.Name.In(locale.English), tileset.Name.In(locale.English), tile.Number())
			row := Row{Kind: KindSingle, Name: name, Count: counts[tile], Becomes: content.AsNothing}
			row.Tileset, row.Tile = tileset, tile.Number()
			lies := func(cell image.Point) bool { return unflipped(layer.Tiles.At(cell)) == tile }
			parts = append(parts, &part{Row: row, cells: CellsWhere(layer.Tiles.Bounds(), lies)})
		}
	}
	return parts
}

// countTiles is nil for a layer with too many different tiles.
func countTiles(layer *content.Layer) map[content.Tile]int {
	counts := map[content.Tile]int{}
	for cell := range content.CellsIn(layer.Tiles.Bounds()) {
		if tile := layer.Tiles.At(cell); tile != 0 {
			counts[unflipped(tile)]++
		}
		if len(counts) > mostSingles {
			return nil
		}
	}
	return counts
}

func unflipped(tile content.Tile) content.Tile {
	return content.NewTile(tile.Tileset(), tile.Number(), 0)
}
