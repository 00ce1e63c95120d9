package content

import (
	"image"
	"slices"

	"playbench/runtime/content/bitmap"
)

// SetImage gives a picture another image, cut in the same way. If that makes
// more or fewer columns, whatever names a tile is renumbered, so that it still
// means the same column and row.
func (c *Change) SetImage(id ID[Picture], file *bitmap.File) {
	old := c.project.Pictures.Find(id)
	c.Set(PicturePath(id).Join("image"), Image{file})
	if c.err != nil {
		return
	}
	from, to := old.Sheet().Grid().X, c.project.Pictures.Find(id).Sheet().Grid().X
	if from == to || from == 0 || to == 0 {
		return
	}
	renumber := func(number int) int {
		if number%from >= to || number == MaxTileNumber {
			return MaxTileNumber // It was cut off, and shows as missing.
		}
		return min(number/from*to+number%from, MaxTileNumber)
	}
	c.renumberPicture(old, renumber)
	for _, m := range c.project.Maps {
		if m.Art != nil && slices.Contains(m.Art.Tilesets, id) {
			c.renumberLayers(m, id, renumber)
		}
	}
}

func (c *Change) renumberPicture(old *Picture, renumber func(int) int) {
	path := PicturePath(old.ID)
	for _, pose := range AllPoses() {
		for i, frame := range old.Poses.Frames(pose) {
			c.Set(path.Join("poses", string(pose)).Index(i), renumber(frame))
		}
	}
	for i, weight := range old.Weights {
		c.Set(path.Join("weights").Index(i).Join("tile"), renumber(weight.Tile))
	}
	c.Set(path.Join("passages"), old.Passages.renumbered(renumber))
	for _, stamp := range old.Stamps {
		c.Set(path.Join("stamps", string(stamp.ID), "tile"), renumber(stamp.Tile))
	}
	for i, animation := range old.Animations {
		c.Set(path.Join("animations").Index(i).Join("tile"), renumber(animation.Tile))
	}
	for i, light := range old.Lights {
		c.Set(path.Join("lights").Index(i).Join("tile"), renumber(light.Tile))
	}
	for _, terrain := range old.Terrains {
		tiles := Coverage{}
		for number, parts := range terrain.Tiles {
			tiles[renumber(number)] = parts
		}
		delete(tiles, MaxTileNumber)
		c.Set(path.Join("terrains", string(terrain.ID), "tiles"), tiles)
	}
}

func (c *Change) renumberLayers(m *Map, id ID[Picture], renumber func(int) int) {
	renumbered := func(tiles Grid[Tile]) Grid[Tile] {
		return NewGrid(tiles.Size(), func(cell image.Point) Tile {
			tile := tiles.At(cell)
			if tile == 0 || tile.Tileset() >= len(m.Art.Tilesets) || m.Art.Tilesets[tile.Tileset()] != id {
				return tile
			}
			return NewTile(tile.Tileset(), renumber(tile.Number()), tile.Flips())
		})
	}
	for _, layer := range m.Art.Layers {
		c.Set(LayerPath(m.ID, layer.ID), layer.Redrawn(renumbered))
	}
}
