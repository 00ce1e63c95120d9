package mapedit

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
)

// Stamp is a rectangle of tiles, taken from a tileset or from a layer. The zero value has none.
type Stamp struct {
	// tilesets are what its tiles' positions refer to.
	tilesets []content.ID[content.Picture]
	// planes are the tiles and then, from a layer that has one, its stack.
	planes []tileGrid
}

type tileGrid = content.Grid[content.Tile]

// StampOf takes some columns and rows of a tileset.
func StampOf(tileset *content.Picture, area image.Rectangle) Stamp {
	columns := tileset.Sheet().Grid().X
	return Stamp{[]content.ID[content.Picture]{tileset.ID}, []tileGrid{
		content.NewGrid(area.Size(), func(p image.Point) content.Tile {
			return content.NewTile(0, (area.Min.Y+p.Y)*columns+area.Min.X+p.X, 0)
		}),
	}}
}

// CopyTiles takes an area of a layer.
func CopyTiles(m *content.Map, layer *content.Layer, area image.Rectangle) Stamp {
	s := Stamp{tilesets: m.Art.Tilesets}
	for _, plane := range layer.Planes() {
		s.planes = append(s.planes, plane.Tiles.Crop(area))
	}
	return s
}

// Size is the stamp's width and height, in cells.
func (s Stamp) Size() image.Point {
	if len(s.planes) == 0 {
		return image.Point{}
	}
	return s.planes[0].Size()
}

// Flipped mirrors or turns the stamp as a whole.
func (s Stamp) Flipped(flips bitmap.Flips) Stamp {
	back := flips
	for flips.Then(back) != 0 {
		back = back.Then(flips)
	}
	flipped, size := Stamp{tilesets: s.tilesets}, flips.Size(s.Size())
	for _, plane := range s.planes {
		flipped.planes = append(flipped.planes, content.NewGrid(size, func(p image.Point) content.Tile {
			return plane.At(back.Move(p, size)).Flipped(flips)
		}))
	}
	return flipped
}

// Top returns the uppermost tile of a cell, if it has any, and its tileset.
func (s Stamp) Top(cell image.Point) (top content.Tile, tileset content.ID[content.Picture]) {
	for _, plane := range s.planes {
		if tile := plane.At(cell); tile != 0 && tile.Tileset() < len(s.tilesets) {
			top, tileset = tile, s.tilesets[tile.Tileset()]
		}
	}
	return top, tileset
}
