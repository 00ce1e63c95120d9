package mapedit

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

// Easel is the layer of a map that is being painted on.
type Easel struct {
	Project *content.Project
	Map     *content.Map
	Layer   *content.Layer
	// Seed decides what the random and terrain brushes choose.
	Seed uint64
}

// draft starts a draft whose art and layer are its own.
func (e Easel) draft() Draft {
	d, art, layer := newDraft(e.Map), *e.Map.Art, *e.Layer
	art.Layers, layer.Stack = slices.Clone(art.Layers), slices.Clone(layer.Stack)
	art.Layers[slices.Index(art.Layers, e.Layer)] = &layer
	d.Map.Art, d.layer = &art, &layer
	if size := e.Map.Cells.Size(); layer.Tiles.Size() != size {
		layer.Tiles.Grid = layer.Tiles.Crop(image.Rectangle{Max: size})
	}
	return d
}

// Repeat covers a shape with copies of a stamp, one of which has its corner at
// anchor. Where the stamp has no tile, the layer stays as it is.
func (e Easel) Repeat(shape Shape, stamp Stamp, anchor image.Point) Draft {
	d := e.draft()
	d.repeat(e.Project, shape, stamp, anchor)
	return d
}

func (d *Draft) repeat(p *content.Project, shape Shape, stamp Stamp, anchor image.Point) {
	size := stamp.Size()
	if size.X == 0 || size.Y == 0 {
		return
	}
	translate, whole := d.translator(p, stamp), image.Rectangle{Max: size}
	within := func(cell image.Point) image.Point { return cell.Sub(anchor).Mod(whole) }
	filled := Shape{shape.bounds, func(cell image.Point) bool {
		top, _ := stamp.Top(within(cell))
		return top != 0 && shape.has(cell)
	}}
	d.layTiles(filled, func(plane int, cell image.Point) content.Tile {
		switch {
		case plane == 0 && len(stamp.planes) != 1+len(d.layer.Stack):
			top, _ := stamp.Top(within(cell))
			return translate(top)
		case len(stamp.planes) != 1+len(d.layer.Stack):
			return 0
		default:
			return translate(stamp.planes[plane].At(within(cell)))
		}
	})
}

// Scatter gives each cell of a shape one of a stamp's tiles, by chance.
func (e Easel) Scatter(shape Shape, stamp Stamp) Draft {
	d, size := e.draft(), stamp.Size()
	translate := d.translator(e.Project, stamp)
	var lottery mapart.RandomTiles
	for i := range size.X * size.Y {
		if tile, picture := stamp.Top(image.Pt(i%size.X, i/size.X)); tile != 0 {
			lottery.Add(translate(tile), e.Project.Pictures.Find(picture))
		}
	}
	if lottery.Draw(image.Point{}, 0) != 0 {
		d.layTiles(shape, func(plane int, cell image.Point) content.Tile {
			if plane > 0 {
				return 0
			}
			return lottery.Draw(cell, e.Seed)
		})
	}
	return d
}

// Terrain paints a shape with a terrain of a tileset, or erases it, and joins up the tiles round it.
func (e Easel) Terrain(shape Shape, picture *content.Picture, terrain *content.Terrain, erases bool) Draft {
	d, bounds := e.draft(), shape.bounds.Intersect(e.Map.Cells.Bounds())
	if bounds.Empty() {
		return d
	}
	brush := mapart.TerrainBrush{Tileset: picture, Position: d.enlist(e.Project, picture.ID), Terrain: terrain, Erases: erases, Seed: e.Seed}
	at, patch := brush.Paint(d.layer.Tiles.Grid, bounds, shape.has)
	d.layTiles(Shape{patch.Bounds().Add(at), func(cell image.Point) bool {
		return patch.At(cell.Sub(at)) != e.Layer.Tiles.At(cell) || cell.In(bounds) && shape.has(cell)
	}}, func(plane int, cell image.Point) content.Tile {
		if plane > 0 {
			return 0
		}
		return patch.At(cell.Sub(at))
	})
	return d
}

// Erase takes the tiles off a shape.
func (e Easel) Erase(shape Shape) Draft {
	d := e.draft()
	d.layTiles(shape, func(int, image.Point) content.Tile { return 0 })
	return d
}

// Move is [Move] for the tiles of the layer.
func (e Easel) Move(area image.Rectangle, by image.Point) (Draft, image.Rectangle) {
	moved := area.Add(clamp(by, area.Min.Mul(-1), e.Map.Cells.Size().Sub(area.Max)))
	d := e.Erase(Box(area))
	d.repeat(e.Project, Box(moved), CopyTiles(e.Map, e.Layer, area), moved.Min)
	return d, moved
}

// Region is the cells that have the same tile as one cell, and join it side by side.
func (e Easel) Region(seed image.Point) Shape {
	tile := e.Layer.Tiles.At(seed)
	return flood(e.Map.Cells.Bounds(), seed, func(cell image.Point) bool { return e.Layer.Tiles.At(cell) == tile })
}

// enlist returns a tileset's position on the map. The first one gives the cells their size.
func (d *Draft) enlist(p *content.Project, id content.ID[content.Picture]) int {
	art := d.Map.Art
	if picture := p.Pictures.Find(id); picture != nil && len(art.Tilesets) == 0 && picture.Sheet().Len() > 1 {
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
			positions[i] = d.enlist(p, stamp.tilesets[i])
		}
		return content.NewTile(positions[i], tile.Number(), tile.Flips())
	}
}

// planesOf returns the grids of a layer and of its stack.
func planesOf(layer *content.Layer) []*content.Tiles {
	planes := []*content.Tiles{&layer.Tiles}
	for i := range layer.Stack {
		planes = append(planes, &layer.Stack[i].Tiles)
	}
	return planes
}

func (d *Draft) layTiles(shape Shape, tileAt func(plane int, cell image.Point) content.Tile) {
	area := shape.bounds.Intersect(d.Map.Cells.Bounds())
	if area.Empty() {
		return
	}
	d.Area = d.Area.Union(area)
	for i, plane := range planesOf(d.layer) {
		plane.Grid = plane.Paste(area.Min, content.NewGrid(area.Size(), func(p image.Point) content.Tile {
			if cell := p.Add(area.Min); shape.has(cell) {
				return tileAt(i, cell)
			}
			return plane.At(p.Add(area.Min))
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

// cropArt keeps a map's art, and its memory of an import, in line with its cells through a resize.
func cropArt(m *content.Map, bounds image.Rectangle) {
	if m.Source != nil {
		source := *m.Source
		source.Left, source.Top = source.Left+bounds.Min.X, source.Top+bounds.Min.Y
		source.Cells.Grid, m.Source = source.Cells.Crop(bounds), &source
	}
	if m.Art == nil {
		return
	}
	art := *m.Art
	art.Layers, m.Art = slices.Clone(art.Layers), &art
	for i, old := range art.Layers {
		layer := *old
		layer.Stack, art.Layers[i] = slices.Clone(layer.Stack), &layer
		for _, plane := range planesOf(&layer) {
			plane.Grid = plane.Crop(bounds)
		}
	}
}
