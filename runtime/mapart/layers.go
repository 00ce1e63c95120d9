package mapart

import (
	"image"
	"image/color"
	"slices"

	"playbench/runtime/content"
)

// mostStyles bounds what a lister remembers while an opacity or an offset is dragged.
const mostStyles = 256

// style is all that the look of a tile depends on, besides the tilesets.
type style struct {
	cell, offset image.Point
	opacity      content.Decimal
	tint         color.NRGBA
}

// tileIndex works out how each tile looks once, until an edit changes the tilesets.
type tileIndex struct {
	tilesets []*content.Picture
	looks    map[style]map[content.Tile]look
	// overhead is whether any tile of the tilesets is.
	overhead bool
}

// look is how a tile is drawn.
type look struct {
	frames   []Placed
	overhead bool
}

// pass is one of the times that a listing goes through the layers.
type pass uint8

const (
	lowTiles pass = iota
	overheadTiles
	overLayers
)

func (x *tileIndex) update(p *content.Project, art *content.Art) {
	tilesets := tilesetsOf(p, art)
	if x.looks == nil || len(x.looks) > mostStyles || !slices.Equal(tilesets, x.tilesets) {
		x.tilesets, x.looks = tilesets, map[style]map[content.Tile]look{}
		x.overhead = slices.ContainsFunc(tilesets, func(p *content.Picture) bool {
			return p != nil && p.Passages.Has(content.PassageOverhead)
		})
	}
}

// tilesetsOf has nil for a dangling reference.
func tilesetsOf(p *content.Project, art *content.Art) []*content.Picture {
	tilesets := make([]*content.Picture, len(art.Tilesets))
	for i, id := range art.Tilesets {
		tilesets[i] = p.Pictures.Find(id)
	}
	return tilesets
}

// lookOf shows a tile that cannot be found as the missing sprite, the size of its cell.
func (x *tileIndex) lookOf(tile content.Tile, s style) (l look) {
	add := func(picture *image.NRGBA, box image.Rectangle) {
		form := &Form{box: box.Add(s.offset), cell: s.cell, Opacity: s.opacity.Float()}
		l.frames = append(l.frames, Placed{Picture: picture, Form: form})
	}
	if i := tile.Tileset(); i < len(x.tilesets) && x.tilesets[i] != nil {
		tileset := x.tilesets[i]
		l.overhead = tileset.Passages.Of(tile.Number()) == content.PassageOverhead
		for _, number := range tileset.TileFrames(tile.Number()) {
			if picture := tileset.Sheet().Variant(number, tile.Flips(), s.tint); picture != nil {
				add(picture, tileBox(tileset, picture.Rect.Size(), s.cell))
			}
		}
	}
	if len(l.frames) == 0 {
		add(missing().Frames[0], image.Rectangle{Max: s.cell})
	}
	return l
}

// tileBox stands a tile on the bottom left corner of a cell.
func tileBox(tileset *content.Picture, size, cell image.Point) image.Rectangle {
	return image.Rect(0, cell.Y-size.Y, size.X, cell.Y).Add(image.Pt(tileset.OffsetX, tileset.OffsetY))
}

// widestBox holds the box of any tile of some tilesets, however it is flipped.
func widestBox(tilesets []*content.Picture, cell image.Point) image.Rectangle {
	box := image.Rectangle{Max: cell}
	for _, tileset := range tilesets {
		if tileset != nil {
			size := tileset.Sheet().TileSize()
			side := max(size.X, size.Y)
			box = box.Union(tileBox(tileset, image.Pt(side, side), cell))
		}
	}
	return box
}

// cellsUnder returns the cells that a box of pixels touches.
func cellsUnder(box image.Rectangle, cell image.Point) image.Rectangle {
	first := image.Pt(floorDivide(box.Min.X, cell.X), floorDivide(box.Min.Y, cell.Y))
	return image.Rectangle{Min: first, Max: image.Pt(-floorDivide(-box.Max.X, cell.X), -floorDivide(-box.Max.Y, cell.Y))}
}

func floorDivide(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// Spread returns the cells whose look may change with an edit to some cells of
// a map, or to its tiles there: walls join their neighbours, and tiles overhang.
func Spread(p *content.Project, m *content.Map, cells image.Rectangle) image.Rectangle {
	spread := cells.Inset(-1)
	if m.Art == nil {
		return spread
	}
	box := widestBox(tilesetsOf(p, m.Art), m.Art.CellSize())
	for _, layer := range m.Art.Layers {
		for _, plane := range layer.Planes() {
			reach := cellsUnder(box.Add(image.Pt(plane.OffsetX, plane.OffsetY)), m.Art.CellSize())
			last := cells.Max.Add(reach.Max).Sub(image.Pt(1, 1))
			spread = spread.Union(image.Rectangle{Min: cells.Min.Add(reach.Min), Max: last})
		}
	}
	return spread
}

// addLayers lists the tiles of one pass that touch the area.
func (l *listing) addLayers(p pass) {
	for _, layer := range l.m.Art.Layers {
		if layer.Hidden || layer.Over != (p == overLayers) {
			continue
		}
		s := style{cell: l.m.Art.CellSize()}
		if tint, ok := layer.Tint.NRGBA(); ok {
			s.tint = tint
		}
		for _, plane := range layer.Planes() {
			s.offset, s.opacity = image.Pt(plane.OffsetX, plane.OffsetY), min(plane.Opacity, content.One)
			if s.opacity > 0 {
				l.addPlane(&plane.Tiles, s, p)
			}
		}
	}
}

func (l *listing) addPlane(tiles *content.Tiles, s style, p pass) {
	x, list, underFog := &l.tiles, l.list, p != lowTiles && l.Show != nil
	if x.looks[s] == nil {
		x.looks[s] = map[content.Tile]look{}
	}
	looks, reach := x.looks[s], cellsUnder(widestBox(x.tilesets, s.cell).Add(s.offset), s.cell)
	from := image.Rectangle{Min: l.area.Min.Sub(reach.Max).Add(image.Pt(1, 1)), Max: l.area.Max.Sub(reach.Min)}
	from = from.Intersect(l.m.Cells.Bounds())
	first, step := walk(from, l.m.Art.Order)
	var last content.Tile
	var placed Placed
	var inPass bool
	for row := range from.Dy() {
		for column := range from.Dx() {
			cell := image.Pt(first.X+column*step.X, first.Y+row*step.Y)
			tile := tiles.At(cell)
			if tile == 0 || underFog && l.Show(cell) == Fogged {
				continue
			}
			if tile != last {
				found, known := looks[tile]
				if !known {
					found = x.lookOf(tile, s)
					looks[tile] = found
				}
				last, placed = tile, found.frames[uint(l.Step)%uint(len(found.frames))]
				inPass = p == overLayers || found.overhead == (p == overheadTiles)
			}
			if inPass {
				placed.Cell = cell
				list = append(list, placed)
			}
		}
	}
	l.list = list
}

// walk returns the corner of an area that is drawn first, and the way to go from there.
func walk(area image.Rectangle, order content.TileOrder) (first, step image.Point) {
	first, step = area.Min, image.Pt(1, 1)
	if order == content.LeftDown || order == content.LeftUp {
		first.X, step.X = area.Max.X-1, -1
	}
	if order == content.RightUp || order == content.LeftUp {
		first.Y, step.Y = area.Max.Y-1, -1
	}
	return first, step
}
