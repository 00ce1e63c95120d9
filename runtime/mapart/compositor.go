package mapart

import (
	"image"
)

// A compositor forgets its stamps when they hold more bytes than mostKept. It
// keeps none of more pixels than largestStamp, and scales only what shows of those.
const (
	mostKept     = 64 << 20
	largestStamp = 1 << 20
)

// Compositor draws lists of placed pictures on the CPU. It keeps them scaled
// to the cell size last used, so give one to each view. The zero value is
// ready. It is not safe for concurrent use.
type Compositor struct {
	// straight takes the pixels drawn on as not premultiplied, as a PNG holds them.
	straight bool

	cell   image.Point
	fitted map[*image.NRGBA]*stamp
	formed map[*Form]*stamp
	kept   int
}

// stamp is a scaled picture, whose bounds count from the corner of its cell.
type stamp struct {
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
		c.cell, c.kept, c.fitted, c.formed = cell, 0, map[*image.NRGBA]*stamp{}, map[*Form]*stamp{}
	}
	var last Placed
	var current *stamp
	for _, placed := range list {
		corner := image.Pt(origin.X+placed.Cell.X*cell.X, origin.Y+placed.Cell.Y*cell.Y)
		// Most cells repeat the one before, which spares the look-up.
		if placed.Picture != last.Picture || placed.Form != last.Form {
			last, current = placed, c.stampOf(placed)
		}
		if current != nil {
			c.press(dst, current, corner)
		} else if box := placed.Form.pixels(cell); box.Add(corner).Overlaps(dst.Rect) {
			c.press(dst, newStamp(placed, box, box.Intersect(dst.Rect.Sub(corner))), corner)
		}
	}
}

// stampOf returns nil for a tile that is too large to keep.
func (c *Compositor) stampOf(placed Placed) *stamp {
	if placed.Form == nil {
		s := c.fitted[placed.Picture]
		if s == nil {
			pixels := Fit(placed.Picture, min(c.cell.X, c.cell.Y))
			if c.cell.X != c.cell.Y {
				pixels = image.NewRGBA(image.Rectangle{Max: c.cell})
				stretch(pixels, pixels.Rect, placed.Picture)
			}
			s = &stamp{pixels, 255, pixels.Opaque()}
			c.fitted[placed.Picture], c.kept = s, c.kept+len(pixels.Pix)
		}
		return s
	}
	s := c.formed[placed.Form]
	if s == nil {
		if box := placed.Form.pixels(c.cell); box.Dx()*box.Dy() <= largestStamp {
			s = newStamp(placed, box, box)
			c.formed[placed.Form], c.kept = s, c.kept+len(s.pixels.Pix)
		}
	}
	return s
}

// newStamp scales a part of a tile that covers a box.
func newStamp(placed Placed, box, part image.Rectangle) *stamp {
	pixels := image.NewRGBA(part)
	stretch(pixels, box, placed.Picture)
	opacity := uint32(placed.Form.Opacity*256) * 255 >> 8 // As Tiled rounds it.
	return &stamp{pixels, opacity, opacity == 255 && pixels.Opaque()}
}

// press does without draw.Draw, whose checks cost more than the copying in a small cell.
func (c *Compositor) press(dst *image.RGBA, s *stamp, corner image.Point) {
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
