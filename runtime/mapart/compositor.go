package mapart

import (
	"image"
	"image/color"
	"image/draw"
)

// Placed is a picture that fills a cell. Pictures are shared and never change,
// so the pointer can be the key of a cache of textures.
type Placed struct {
	Picture *image.NRGBA
	Cell    image.Point
}

// Compositor draws lists of placed pictures on the CPU. It keeps them scaled
// to the cell size last used, so give one to each view. The zero value is
// ready. It is not safe for concurrent use.
type Compositor struct {
	cellSize int
	stamps   map[*image.NRGBA]*stamp
}

// stamp is a picture scaled to a cell.
type stamp struct {
	pixels *image.RGBA
	opaque bool
}

// Draw paints list, in order, over what dst holds. Cells are cellSize pixels
// square, at least 1, and the corner of cell (0, 0) is at origin, which may lie
// outside dst. To repaint a part of an image, pass a sub-image of it.
func (c *Compositor) Draw(dst *image.RGBA, list []Placed, origin image.Point, cellSize int) {
	if c.cellSize != cellSize {
		c.cellSize, c.stamps = cellSize, map[*image.NRGBA]*stamp{}
	}
	var picture *image.NRGBA
	var current *stamp
	for _, placed := range list {
		// Most cells repeat the one before, which spares the look-up.
		if placed.Picture != picture {
			picture, current = placed.Picture, c.stampOf(placed.Picture)
		}
		current.press(dst, origin.Add(placed.Cell.Mul(cellSize)))
	}
}

func (c *Compositor) stampOf(picture *image.NRGBA) *stamp {
	s, ok := c.stamps[picture]
	if !ok {
		pixels := Fit(picture, c.cellSize)
		s = &stamp{pixels, pixels.Opaque()}
		c.stamps[picture] = s
	}
	return s
}

func (s *stamp) press(dst *image.RGBA, corner image.Point) {
	area := s.pixels.Rect.Add(corner).Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	first := area.Min.Sub(corner)
	if !s.opaque {
		draw.Draw(dst, area, s.pixels, first, draw.Over)
		return
	}
	// The floor is most of the work, and in a small cell the checks that
	// draw.Draw makes cost more than the copying.
	to, from, length := dst.PixOffset(area.Min.X, area.Min.Y), s.pixels.PixOffset(first.X, first.Y), 4*area.Dx()
	for range area.Dy() {
		copy(dst.Pix[to:to+length], s.pixels.Pix[from:from+length])
		to += dst.Stride
		from += s.pixels.Stride
	}
}

// Fit scales a picture into the middle of a new square, keeping its shape.
// Enlarging repeats pixels, so that they stay sharp. Shrinking averages them,
// down to the picture's mean colour at a side of 1.
func Fit(picture *image.NRGBA, side int) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	from := picture.Rect.Size()
	longest := max(from.X, from.Y)
	to := image.Pt(max(1, from.X*side/longest), max(1, from.Y*side/longest))
	margin := square.Rect.Size().Sub(to).Div(2)
	for y := range to.Y {
		top, bottom := span(y, from.Y, to.Y)
		for x := range to.X {
			left, right := span(x, from.X, to.X)
			source := image.Rect(left, top, right, bottom).Add(picture.Rect.Min)
			square.SetRGBA(margin.X+x, margin.Y+y, mean(picture, source))
		}
	}
	return square
}

// span returns which of from pixels in a row make pixel i of to.
func span(i, from, to int) (start, end int) {
	if to >= from {
		nearest := (2*i + 1) * from / (2 * to)
		return nearest, nearest + 1
	}
	return i * from / to, (i + 1) * from / to
}

//nolint:gosec // A mean of 16-bit channels, less its low byte, fits a byte.
func mean(picture *image.NRGBA, area image.Rectangle) color.RGBA {
	var red, green, blue, alpha int64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, a := picture.NRGBAAt(x, y).RGBA()
			red, green, blue, alpha = red+int64(r), green+int64(g), blue+int64(b), alpha+int64(a)
		}
	}
	divisor := int64(area.Dx()*area.Dy()) << 8
	return color.RGBA{R: uint8(red / divisor), G: uint8(green / divisor), B: uint8(blue / divisor), A: uint8(alpha / divisor)}
}
