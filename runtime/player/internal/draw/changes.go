package draw

import (
	"hash/maphash"
	"image"
	"math"
)

const (
	tileSide      = 32
	columns, rows = Width / tileSide, Height / tileSide
	// tileCost is how many corners of triangles take software OpenGL as long as the pixels of a tile.
	tileCost = 60
)

// changes finds the parts of the screen in which a canvas differs from the one before, by a hash of all
// that touches each tile. Most of a frame is usually as it was, and software OpenGL pays for each pixel.
type changes struct {
	seed   maphash.Seed
	hashes [rows][columns]uint64
	// tiles holds the tiles that each mark of the latest canvas can touch.
	tiles []image.Rectangle
}

func allTiles() image.Rectangle { return image.Rect(0, 0, columns, rows) }

// find takes in the next canvas, and returns rectangles of tiles that hold all that has changed.
func (ch *changes) find(c *Canvas, scale float64) []image.Rectangle {
	before := ch.hashes
	ch.hash(c, scale)
	var bands []image.Rectangle
	var union image.Rectangle
	for y := range rows {
		var band image.Rectangle
		for x := range columns {
			if ch.hashes[y][x] != before[y][x] {
				band = band.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if !band.Empty() {
			bands, union = append(bands, band), union.Union(band)
		}
	}
	if ch.cost(c, union) < ch.cost(c, bands...) {
		return []image.Rectangle{union}
	}
	return bands
}

func (ch *changes) hash(c *Canvas, scale float64) {
	ch.hashes, ch.tiles = [rows][columns]uint64{}, ch.tiles[:0]
	clip := Screen()
	for _, m := range c.marks {
		if m.kind == clipMark {
			clip, ch.tiles = m.rect, append(ch.tiles, image.Rectangle{})
			continue
		}
		corners := c.points[m.from:m.to]
		tiles := tilesOf(m.bounds(corners).Inset(-2 / scale)) // Marks are rounded to pixels.
		ch.tiles = append(ch.tiles, tiles)
		m.from, m.to = 0, 0
		hash := fold(maphash.Comparable(ch.seed, m), maphash.Comparable(ch.seed, clip))
		for _, corner := range corners {
			hash = fold(fold(hash, math.Float64bits(corner.X)), math.Float64bits(corner.Y))
		}
		for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
			for x := tiles.Min.X; x < tiles.Max.X; x++ {
				ch.hashes[y][x] = fold(ch.hashes[y][x], hash)
			}
		}
	}
}

// fold adds to a hash, in such a way that the order counts.
func fold(hash, more uint64) uint64 {
	hash = (hash ^ more) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// cost estimates the work of painting some areas, in corners. A mark is paid for in each area that it touches.
func (ch *changes) cost(c *Canvas, areas ...image.Rectangle) (corners int) {
	for _, area := range areas {
		corners += tileCost * area.Dx() * area.Dy()
		for i, tiles := range ch.tiles {
			if tiles.Overlaps(area) {
				corners += max(4, c.marks[i].to-c.marks[i].from)
			}
		}
	}
	return corners
}

// bounds holds all that a mark paints.
func (m *mark) bounds(corners []Point) Rect {
	switch r := m.rect; {
	case len(corners) > 0:
		low, high := corners[0], corners[0]
		for _, p := range corners[1:] {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
		return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
	case m.kind == textMark:
		// Letters overhang their line, and are spaced a little differently at each size.
		return Rect{r.X, r.Y, 1.05 * r.W, 1.3 * r.H}.Inset(-r.H / 4)
	case m.angle != 0:
		diagonal := math.Hypot(r.W, r.H)
		return Around(r.Middle(), diagonal, diagonal)
	default:
		return Rect{r.X, r.Y, max(r.W, 0), max(r.H, 0)}
	}
}

func tilesOf(r Rect) image.Rectangle {
	tile := func(at float64) int { return int(min(max(at/tileSide+1, 0), columns+1)) - 1 }
	return image.Rect(tile(r.X), tile(r.Y), tile(r.X+r.W)+1, tile(r.Y+r.H)+1).Intersect(allTiles())
}
