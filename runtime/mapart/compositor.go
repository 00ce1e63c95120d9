package mapart

import (
	"image"
)

// A compositor forgets its scaled pictures when they hold more bytes than mostKept. It
// keeps none of more pixels than largestKept, and scales only what shows of those.
const (
	mostKept    = 64 << 20
	largestKept = 1 << 20
)

// Compositor draws lists of placed pictures on the CPU. It keeps them scaled
// to the cell size last used, so give one to each view. The zero value is
// ready. It is not safe for concurrent use.
type Compositor struct {
	// straight takes the pixels drawn on as not premultiplied, as a PNG holds them.
	straight bool

	cell image.Point
	// Pictures without a form and tiles with one are kept apart, since a pointer is the quickest key.
	fitted map[*image.NRGBA]*scaledPicture
	formed map[*Form]*scaledPicture
	kept   int
}

// scaledPicture has bounds that count from the corner of its cell.
type scaledPicture struct {
	pixels  *image.RGBA
	opacity uint32 // up to 255
	opaque  bool
}

// Draw paints list, in order, over what dst holds. Cells are cellSize pixels
// square, at least 1, and the corner of cell (0, 0) is at origin, which may lie
// outside dst. To repaint a part of an image, pass a sub-image of it.
func (c *Compositor) Draw(dst *image.RGBA, list []Placed, origin image.Point, cellSize int) {
	c.draw(dst, list, origin, image.Pt(cellSize, cellSize))
}

func (c *Compositor) draw(dst *image.RGBA, list []Placed, origin, cell image.Point) {
	if c.cell != cell || c.kept > mostKept {
		c.cell, c.kept, c.fitted, c.formed = cell, 0, map[*image.NRGBA]*scaledPicture{}, map[*Form]*scaledPicture{}
	}
	var last Placed
	var current *scaledPicture
	for _, placed := range list {
		corner := image.Pt(origin.X+placed.Cell.X*cell.X, origin.Y+placed.Cell.Y*cell.Y)
		// Most cells repeat the one before, which spares the look-up.
		if placed.Picture != last.Picture || placed.Form != last.Form {
			last, current = placed, c.keptScaled(placed)
		}
		if current != nil {
			c.put(dst, current, corner)
		} else if box := placed.Form.pixels(cell); box.Add(corner).Overlaps(dst.Rect) {
			c.put(dst, scale(placed, box, box.Intersect(dst.Rect.Sub(corner))), corner)
		}
	}
}

// keptScaled returns nil for a tile that is too large to keep.
func (c *Compositor) keptScaled(placed Placed) *scaledPicture {
	if placed.Form == nil {
		s := c.fitted[placed.Picture]
		if s == nil {
			box := image.Rectangle{Max: c.cell}
			if c.cell.X == c.cell.Y {
				box = fitted(placed.Picture, c.cell.X)
			}
			s = scale(placed, box, image.Rectangle{Max: c.cell})
			c.fitted[placed.Picture], c.kept = s, c.kept+len(s.pixels.Pix)
		}
		return s
	}
	s := c.formed[placed.Form]
	if s == nil {
		if box := placed.Form.pixels(c.cell); box.Dx()*box.Dy() <= largestKept {
			s = scale(placed, box, box)
			c.formed[placed.Form], c.kept = s, c.kept+len(s.pixels.Pix)
		}
	}
	return s
}

// scale scales a part of a tile that covers a box.
func scale(placed Placed, box, part image.Rectangle) *scaledPicture {
	pixels := image.NewRGBA(part)
	stretch(pixels, box, placed.Picture)
	opacity := uint32(255)
	if placed.Form != nil {
		opacity = uint32(placed.Form.Opacity*256) * 255 >> 8 // As Tiled rounds it.
	}
	return &scaledPicture{pixels, opacity, opacity == 255 && pixels.Opaque()}
}

// put does without draw.Draw, whose checks cost more than the copying in a small cell.
func (c *Compositor) put(dst *image.RGBA, s *scaledPicture, corner image.Point) {
	area := s.pixels.Rect.Add(corner).Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	first := area.Min.Sub(corner)
	to, from, length := dst.PixOffset(area.Min.X, area.Min.Y), s.pixels.PixOffset(first.X, first.Y), 4*area.Dx()
	for range area.Dy() {
		switch under, over := dst.Pix[to:to+length], s.pixels.Pix[from:from+length]; {
		case s.opaque:
			copy(under, over)
		case c.straight:
			blendStraight(under, over, s.opacity)
		default:
			blendQuickly(under, over, s.opacity)
		}
		to += dst.Stride
		from += s.pixels.Stride
	}
}

// Thumbnail draws a list that covers some cells in the middle of a new square.
func Thumbnail(list []Placed, cells image.Point, cellSize, side int) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	new(Compositor).Draw(square, list, square.Rect.Max.Sub(cells.Mul(cellSize)).Div(2), cellSize)
	return square
}
