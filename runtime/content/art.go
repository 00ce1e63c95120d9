package content

import (
	"image"
	"slices"

	"playbench/runtime/locale"
)

// Art is the layers of tiles on a map. Which of them block the way is for their tilesets to say: see [Obstacles].
type Art struct {
	// CellWidth and CellHeight are how many of the tiles' pixels make a cell.
	CellWidth  int       `json:"cellWidth" field:"min=1,max=4096,default=16,unit=pixels"`
	CellHeight int       `json:"cellHeight" field:"min=1,max=4096,default=16,unit=pixels"`
	Ground     bool      `json:"ground" field:"default=true"`
	Walls      bool      `json:"walls" field:"default=true"`
	Order      TileOrder `json:"order"`
	// Tilesets are named by their positions in each [Tile], so the list only
	// grows. One that no tile uses any more may be left empty.
	Tilesets []ID[Picture] `json:"tilesets" field:"hidden,optional"`
	// Layers are listed from the back to the front.
	Layers List[Layer] `json:"layers" field:"hidden"`
	Extra
}

// CellSize is the size of a cell in the tiles' pixels, at least 1.
func (a *Art) CellSize() image.Point {
	return image.Pt(min(max(a.CellWidth, 1), 4096), min(max(a.CellHeight, 1), 4096))
}

// Blocks reports whether a solid layer has a tile in a cell.
func (a *Art) Blocks(cell image.Point) bool {
	return slices.ContainsFunc(a.Layers, func(l *Layer) bool { return l.Solid && l.Tiles.At(cell) != 0 })
}

// TileOrder is the order in which a layer's tiles are drawn, which shows where they overlap.
type TileOrder string

// The orders: along each row, then from row to row.
const (
	RightDown TileOrder = "right-down"
	RightUp   TileOrder = "right-up"
	LeftDown  TileOrder = "left-down"
	LeftUp    TileOrder = "left-up"
)

// Options lists the orders.
func (TileOrder) Options() []TileOrder { return []TileOrder{RightDown, RightUp, LeftDown, LeftUp} }

// Layer is one sheet of a map's art. A tile stands on the bottom left corner
// of its cell, and may be larger than the cell.
type Layer struct {
	Entry[Layer]
	// Over puts the layer in front of the hero and of what the cells hold.
	Over   bool `json:"over"`
	Hidden bool `json:"hidden" field:"hidden"`
	Locked bool `json:"locked" field:"hidden"`
	// Solid has the editor keep walls under the layer's tiles, which show in their place.
	Solid bool  `json:"solid,omitzero" field:"hidden"`
	Tint  Color `json:"tint,omitempty" field:"optional"`
	// Source is what an imported layer is known by in its file. It is empty for the author's own.
	Source string `json:"source,omitzero" field:"hidden"`
	// Checksum is that of its tiles as they were imported.
	Checksum string `json:"checksum,omitzero" field:"hidden"`

	Opacity Decimal `json:"opacity" field:"max=1,default=1"`
	OffsetX int     `json:"offsetX" field:"min=-65536,max=65536,unit=pixels"`
	OffsetY int     `json:"offsetY" field:"min=-65536,max=65536,unit=pixels"`
	Tiles   Tiles   `json:"tiles" field:"hidden"`
	// Stack holds further tiles for the same cells, as LDtk makes them. Each
	// plane's opacity and offset count on top of the layer's.
	Stack []Plane `json:"stack,omitempty" field:"hidden"`
	Extra
}

// Plane is a grid of tiles. It may be of another size than its map.
type Plane struct {
	Opacity Decimal `json:"opacity" field:"max=1,default=1"`
	OffsetX int     `json:"offsetX" field:"min=-65536,max=65536,unit=pixels"`
	OffsetY int     `json:"offsetY" field:"min=-65536,max=65536,unit=pixels"`
	Tiles   Tiles   `json:"tiles" field:"hidden"`
	Extra
}

// Planes lists the layer's own plane and then its stack, with their whole opacities and offsets.
func (l *Layer) Planes() []Plane {
	planes := append([]Plane{{Opacity: l.Opacity, OffsetX: l.OffsetX, OffsetY: l.OffsetY, Tiles: l.Tiles}}, l.Stack...)
	for i := range planes[1:] {
		p := &planes[1+i]
		p.Opacity, p.OffsetX, p.OffsetY = p.Opacity*l.Opacity/One, p.OffsetX+l.OffsetX, p.OffsetY+l.OffsetY
	}
	return planes
}

// Grids points to the layer's own tiles, and then to those of its stack.
func (l *Layer) Grids() []*Tiles {
	grids := []*Tiles{&l.Tiles}
	for i := range l.Stack {
		grids = append(grids, &l.Stack[i].Tiles)
	}
	return grids
}

// Redrawn is a copy of the layer with each of its grids changed.
func (l *Layer) Redrawn(change func(Grid[Tile]) Grid[Tile]) *Layer {
	twin := *l
	twin.Stack = slices.Clone(l.Stack)
	for _, tiles := range twin.Grids() {
		tiles.Grid = change(tiles.Grid)
	}
	return &twin
}

// ArtPath is the path of a map's art.
func ArtPath(id ID[Map]) Path { return MapPath(id).Join("art") }

// LayerPath is the path of a layer.
func LayerPath(id ID[Map], layer ID[Layer]) Path { return ArtPath(id).Join("layers", string(layer)) }

// PaintTiles lays a patch over the [Tiles] at a path, cut to fit.
func (c *Change) PaintTiles(tiles Path, at image.Point, patch Grid[Tile]) {
	paint[Tiles](c, tiles, at, patch)
}

// ErrTooManyTilesets refuses a map past [MaxTilesets].
var ErrTooManyTilesets error = locale.M("picture.too-many-tilesets", locale.Int("Limit", MaxTilesets))

// WithTileset returns the tilesets with a picture among them, and its position.
func (a *Art) WithTileset(id ID[Picture]) ([]ID[Picture], int, error) {
	if i := slices.Index(a.Tilesets, id); i >= 0 {
		return a.Tilesets, i, nil
	}
	if len(a.Tilesets) >= MaxTilesets {
		return nil, 0, ErrTooManyTilesets
	}
	return append(slices.Clip(a.Tilesets), id), len(a.Tilesets), nil
}
