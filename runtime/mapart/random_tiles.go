package mapart

import (
	"image"
	"slices"

	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// RandomTiles chooses among tiles by their weights. The zero value has none, and gives no tile.
type RandomTiles struct {
	tiles []content.Tile
	// upTo holds the sum of the weights so far.
	upTo  []content.Decimal
	total content.Decimal
}

// Add enters a tile of a tileset, which may be nil.
func (l *RandomTiles) Add(tile content.Tile, tileset *content.Picture) {
	weight := content.One
	if tileset != nil {
		for _, w := range tileset.Weights {
			if w.Tile == tile.Number() {
				weight = min(max(w.Weight, 0), content.Whole(1_000_000))
			}
		}
	}
	l.total += weight
	l.tiles, l.upTo = append(l.tiles, tile), append(l.upTo, l.total)
}

// Draw gives the same tile for the same cell and seed, so that a preview is what gets painted.
//
//nolint:gosec // A hash may wrap, and the total is positive.
func (l *RandomTiles) Draw(cell image.Point, seed uint64) content.Tile {
	switch {
	case len(l.tiles) == 0:
		return 0
	case len(l.tiles) == 1 || l.total == 0:
		return l.tiles[0]
	}
	hash := uint64(chance.Hash(seed << 40).Mix(uint64(cell.X)<<20 ^ uint64(cell.Y)))
	i, _ := slices.BinarySearch(l.upTo, content.Decimal(hash>>16%uint64(l.total))+1)
	return l.tiles[i]
}
