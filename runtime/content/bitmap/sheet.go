package bitmap

import (
	"cmp"
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/draw"
)

// Slicing says how an image is cut. The zero value leaves it in one piece.
type Slicing struct {
	// Tile is the size of a tile. A side of 0 is that of the image.
	Tile image.Point
	// Margin lies above and left of the first tile, and Spacing between tiles.
	Margin, Spacing int
	// Clear, if it is opaque, is the colour that stands for no colour.
	Clear color.NRGBA
}

// Sheet is an image cut into tiles, which count from 0 in reading order.
type Sheet struct {
	file       *File
	slicing    Slicing
	tile, grid image.Point

	mutex sync.Mutex
	cut   map[variant]*image.NRGBA
}

type variant struct {
	number int
	flips  Flips
	tint   color.NRGBA
	shrunk bool
}

func newSheet(f *File, slicing Slicing) *Sheet {
	s := &Sheet{file: f, slicing: slicing, tile: image.Pt(clamped(slicing.Tile.X), clamped(slicing.Tile.Y))}
	if f != nil {
		margin, spacing := clamped(slicing.Margin), clamped(slicing.Spacing)
		s.tile = image.Pt(cmp.Or(s.tile.X, max(1, f.size.X-margin)), cmp.Or(s.tile.Y, max(1, f.size.Y-margin)))
		count := func(length, tile int) int { return max(0, (length-margin+spacing)/(tile+spacing)) }
		s.grid, s.cut = image.Pt(count(f.size.X, s.tile.X), count(f.size.Y, s.tile.Y)), map[variant]*image.NRGBA{}
	}
	return s
}

// clamped keeps a number in range, which in a project with problems it may not be.
func clamped(pixels int) int { return min(max(pixels, 0), MaxSide) }

// TileSize is the size of a tile. It may be 0 if the image is missing.
func (s *Sheet) TileSize() image.Point { return s.tile }

// Grid is the number of columns and rows.
func (s *Sheet) Grid() image.Point { return s.grid }

// Len is the number of tiles.
func (s *Sheet) Len() int { return s.grid.X * s.grid.Y }

// Bounds is where in the image one of the sheet's tiles is.
func (s *Sheet) Bounds(number int) image.Rectangle {
	margin, spacing := clamped(s.slicing.Margin), clamped(s.slicing.Spacing)
	corner := image.Pt(margin+number%s.grid.X*(s.tile.X+spacing), margin+number/s.grid.X*(s.tile.Y+spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(s.tile)}
}

// Tile returns a tile with its corner at the origin, or nil if there is no such tile.
func (s *Sheet) Tile(number int) *image.NRGBA { return s.Variant(number, 0, color.NRGBA{}) }

// Variant is [Sheet.Tile] flipped and, if tint is opaque, multiplied by it.
func (s *Sheet) Variant(number int, flips Flips, tint color.NRGBA) *image.NRGBA {
	if number < 0 || number >= s.Len() {
		return nil
	}
	pixels, err := s.file.Pixels()
	if err != nil {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := variant{number: number, flips: flips, tint: tint}
	if s.cut[key] == nil {
		s.cut[key] = s.cutOut(pixels, key)
	}
	return s.cut[key]
}

// Texture is [Sheet.Tile] for whatever scales the tile to a box anyway: it has been through [Shrink].
func (s *Sheet) Texture(number int) *image.NRGBA {
	tile := s.Tile(number)
	if tile == nil || max(s.tile.X, s.tile.Y) <= MaxSide {
		return tile
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := variant{number: number, shrunk: true}
	if s.cut[key] == nil {
		s.cut[key] = Shrink(tile)
	}
	return s.cut[key]
}

// Shrink returns a picture that fits in a texture: itself, or a smaller one of the same shape.
func Shrink(picture *image.NRGBA) *image.NRGBA {
	from := picture.Rect.Size()
	longest := max(from.X, from.Y)
	if longest <= MaxSide {
		return picture
	}
	scale := float64(longest) / MaxSide
	side := func(length int) int { return max(1, int(float64(length)/scale)) }
	small := image.NewNRGBA(image.Rect(0, 0, side(from.X), side(from.Y)))
	draw.NearestNeighbor.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
	return small
}

func (s *Sheet) cutOut(pixels *image.NRGBA, v variant) *image.NRGBA {
	corner := s.Bounds(v.number).Min
	tile := image.NewNRGBA(image.Rectangle{Max: v.flips.Size(s.tile)})
	for y := range s.tile.Y {
		for x := range s.tile.X {
			c := pixels.NRGBAAt(corner.X+x, corner.Y+y)
			if c == s.slicing.Clear {
				continue
			}
			if v.tint.A != 0 {
				c = Tinted(c, v.tint)
			}
			to := v.flips.Move(image.Pt(x, y), s.tile)
			tile.SetNRGBA(to.X, to.Y, c)
		}
	}
	return tile
}

// Multiply is the product of two channels, where 255 is 1. It rounds as Tiled does.
func Multiply(a, b uint8) uint8 {
	product := uint32(a) * uint32(b)
	return uint8((product + product>>8 + 0x80) >> 8) //nolint:gosec // It is at most 255.
}

// Tinted multiplies a colour by another, and keeps its opacity.
func Tinted(c, tint color.NRGBA) color.NRGBA {
	return color.NRGBA{R: Multiply(c.R, tint.R), G: Multiply(c.G, tint.G), B: Multiply(c.B, tint.B), A: c.A}
}
