package mapedit

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

// Tiles is a layer of a map, with what to paint there.
type Tiles struct {
	Project *content.Project
	Map     *content.Map
	Layer   *content.Layer
	// Level, unless empty, names the layer to work on in place of Layer. The map gets it if need be.
	Level content.TileLevel
	Stamp Stamp
	// Random gives each cell one of the stamp's tiles, by chance.
	Random bool
	// Terrain, unless nil, is one of Tileset's that is painted in place of the stamp.
	Tileset *content.Picture
	Terrain *content.Terrain
	// Seed decides what the random and terrain brushes choose.
	Seed uint64
}

// draft starts a draft whose art and layer are its own.
func (t Tiles) draft() Draft {
	d, art, old := newDraft(t.Map), *t.Map.Art, t.Layer
	if t.Level != content.LevelSelected {
		art.Layers, old = withLevel(art.Layers, t.Level)
	}
	layer := *old
	art.Layers, layer.Stack = slices.Clone(art.Layers), slices.Clone(layer.Stack)
	art.Layers[slices.Index(art.Layers, old)] = &layer
	d.Map.Art, d.layer = &art, &layer
	if size := t.Map.Cells.Size(); layer.Tiles.Size() != size {
		layer.Tiles.Grid = layer.Tiles.Crop(image.Rectangle{Max: size})
	}
	return d
}

// Paint implements [Target].
func (t Tiles) Paint(shape Shape, from, _ image.Point) Draft {
	d := t.draft()
	switch {
	case t.Terrain != nil:
		t.paintTerrain(&d, shape, false)
	case t.Random:
		t.scatter(&d, shape)
	default:
		d.repeat(t.Project, shape, t.Stamp, from, t.Level == content.LevelObjects)
	}
	return d
}

// Erase closes the edges that it leaves in a terrain.
func (t Tiles) Erase(shape Shape) Draft {
	d := t.draft()
	if t.Terrain != nil {
		t.paintTerrain(&d, shape, true)
	} else {
		d.layTiles(shape)
	}
	return d
}

// BrushSize has the pencil set whole stamps side by side, so that a drag with a tree plants a wood.
func (t Tiles) BrushSize() image.Point {
	if t.Terrain != nil || t.Random {
		return image.Pt(1, 1)
	}
	return t.Stamp.Size()
}

// Region takes all the tiles of a terrain that has a level to be alike, so that mixed grass is filled as one.
func (t Tiles) Region(seed image.Point) Shape {
	tiles := t.draft().layer.Tiles.Grid
	first := tiles.At(seed)
	terrain := t.terrainOf(first)
	if terrain == nil {
		return flood(t.Map.Cells.Bounds(), tiles, seed)
	}
	alike := func(cell image.Point) bool {
		tile := tiles.At(cell)
		return tile.Tileset() == first.Tileset() && terrain.Tiles[tile.Number()] != 0
	}
	return flood(t.Map.Cells.Bounds(), content.NewGrid(tiles.Size(), alike), seed)
}

// terrainOf returns the terrain with a level that a tile of the map belongs to, or nil.
func (t Tiles) terrainOf(tile content.Tile) *content.Terrain {
	if tile.Tileset() >= len(t.Map.Art.Tilesets) {
		return nil
	}
	if tileset := t.Project.Pictures.Find(t.Map.Art.Tilesets[tile.Tileset()]); tileset != nil {
		for _, terrain := range tileset.Terrains {
			if terrain.Level != content.LevelSelected && terrain.Tiles[tile.Number()] != 0 {
				return terrain
			}
		}
	}
	return nil
}

// Move implements [Target].
func (t Tiles) Move(area image.Rectangle, by image.Point) Draft {
	d := t.draft()
	moved := CopyTiles(t.Map, d.layer, area)
	d.layTiles(Box(area))
	d.repeat(t.Project, Box(area.Add(by)), moved, area.Min.Add(by), false)
	return d
}

// repeat covers a shape with copies of a stamp, one of which has its corner at
// anchor. Where the stamp has no tile, the layer stays as it is.
func (d *Draft) repeat(p *content.Project, shape Shape, stamp Stamp, anchor image.Point, piles bool) {
	translate, whole := d.translator(p, stamp), image.Rectangle{Max: stamp.Size()}
	if whole.Empty() {
		return
	}
	within := func(cell image.Point) image.Point { return cell.Sub(anchor).Mod(whole) }
	top := func(cell image.Point) content.Tile {
		tile, _ := stamp.Top(within(cell))
		return tile
	}
	filled := Shape{shape.bounds, func(cell image.Point) bool { return top(cell) != 0 && shape.has(cell) }}
	translated := func(cell image.Point) content.Tile { return translate(top(cell)) }
	if piles {
		d.pile(filled, translated)
		return
	}
	if len(stamp.planes) != 1+len(d.layer.Stack) {
		d.layTiles(filled, translated)
		return
	}
	var planes []func(image.Point) content.Tile
	for _, plane := range stamp.planes {
		planes = append(planes, func(cell image.Point) content.Tile { return translate(plane.At(within(cell))) })
	}
	d.layTiles(filled, planes...)
}

func (t Tiles) scatter(d *Draft, shape Shape) {
	translate := d.translator(t.Project, t.Stamp)
	var choice mapart.RandomTiles
	for cell := range content.CellsIn(image.Rectangle{Max: t.Stamp.Size()}) {
		if tile, picture := t.Stamp.Top(cell); tile != 0 {
			choice.Add(translate(tile), t.Project.Pictures.Find(picture))
		}
	}
	if choice.Draw(image.Point{}, 0) != 0 {
		d.layTiles(shape, func(cell image.Point) content.Tile { return choice.Draw(cell, t.Seed) })
	}
}

// paintTerrain also joins up the tiles round the shape.
func (t Tiles) paintTerrain(d *Draft, shape Shape, erases bool) {
	shape.bounds = shape.bounds.Intersect(t.Map.Cells.Bounds())
	if shape.bounds.Empty() {
		return
	}
	position := d.tilesetPosition(t.Project, t.Tileset.ID)
	brush := mapart.TerrainBrush{Tileset: t.Tileset, Position: position, Terrain: t.Terrain, Erases: erases, Seed: t.Seed}
	old := d.layer.Tiles.Grid
	at, patch := brush.Paint(old, shape.bounds, shape.has)
	tileAt := func(cell image.Point) content.Tile { return patch.At(cell.Sub(at)) }
	changed := func(cell image.Point) bool { return tileAt(cell) != old.At(cell) || shape.contains(cell) }
	d.layTiles(Shape{patch.Bounds().Add(at), changed}, tileAt)
}

// tilesetPosition adds a tileset to the map if need be. The first one gives the cells their size.
func (d *Draft) tilesetPosition(p *content.Project, id content.ID[content.Picture]) int {
	art, picture := d.Map.Art, p.Pictures.Find(id)
	if picture != nil && len(art.Tilesets) == 0 && picture.Sheet().Len() > 1 {
		art.CellWidth, art.CellHeight = picture.Sheet().TileSize().X, picture.Sheet().TileSize().Y
	}
	tilesets, position, err := art.WithTileset(id)
	if err != nil {
		d.err = err
		return 0
	}
	art.Tilesets = tilesets
	return position
}

// translator returns what turns a stamp's tiles into the map's.
func (d *Draft) translator(p *content.Project, stamp Stamp) func(content.Tile) content.Tile {
	positions := slices.Repeat([]int{-1}, len(stamp.tilesets))
	return func(tile content.Tile) content.Tile {
		i := tile.Tileset()
		if tile == 0 || i >= len(positions) {
			return 0
		}
		if positions[i] < 0 {
			positions[i] = d.tilesetPosition(p, stamp.tilesets[i])
		}
		return content.NewTile(positions[i], tile.Number(), tile.Flips())
	}
}

// layTiles takes the tiles for each of the layer's first planes, and empties the shape in the rest.
func (d *Draft) layTiles(shape Shape, planes ...func(cell image.Point) content.Tile) {
	area := shape.bounds.Intersect(d.Map.Cells.Bounds())
	if area.Empty() {
		return
	}
	d.Area = d.Area.Union(area)
	for i, tiles := range d.layer.Grids() {
		tiles.Grid = tiles.Paste(area.Min, content.NewGrid(area.Size(), func(p image.Point) content.Tile {
			switch cell := p.Add(area.Min); {
			case !shape.has(cell):
				return tiles.At(cell)
			case i < len(planes):
				return planes[i](cell)
			}
			return 0
		}))
	}
	if d.layer.Solid {
		d.followWithWalls(area)
	}
}

func (d Draft) applyTiles(change *content.Change) {
	if d.Area.Empty() {
		return
	}
	art, path := content.ArtPath(d.Map.ID), content.LayerPath(d.Map.ID, d.layer.ID)
	change.Set(art.Join("tilesets"), d.Map.Art.Tilesets)
	change.Set(art.Join("cellWidth"), d.Map.Art.CellWidth)
	change.Set(art.Join("cellHeight"), d.Map.Art.CellHeight)
	old := d.base.Art.Layers.Find(d.layer.ID)
	if old == nil {
		change.Insert(path.Parent(), slices.Index(d.Map.Art.Layers, d.layer), d.layer)
		return
	}
	if len(d.layer.Stack) != len(old.Stack) {
		change.Set(path.Join("stack"), d.layer.Stack)
	}
	if d.layer.Solid || old.Solid {
		change.Set(path.Join("solid"), d.layer.Solid)
		change.Paint(d.Map.ID, d.Area.Min, d.Map.Cells.Crop(d.Area))
	}
	if d.layer.Tiles.Size() != old.Tiles.Size() {
		change.Set(path.Join("tiles"), d.layer.Tiles)
	}
	change.PaintTiles(path.Join("tiles"), d.Area.Min, d.layer.Tiles.Crop(d.Area))
	for i, plane := range d.layer.Stack {
		change.PaintTiles(path.Join("stack").Index(i).Join("tiles"), d.Area.Min, plane.Tiles.Crop(d.Area))
	}
}
