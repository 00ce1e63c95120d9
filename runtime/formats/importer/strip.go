package importer

import (
	"image"
	"image/color"
)

// isStrip reports whether a picture is a row of square frames that no clear lines divide. Its shape alone does
// not say so, since a beam or an arrow has that shape too: something must show where each frame ends.
func isStrip(pixels *image.NRGBA) bool {
	size := pixels.Rect.Size()
	if size.X <= size.Y || size.X%size.Y != 0 || size.Y < smallestFrame || size.Y > largestFrame {
		return false
	}
	s := strip{pixels: pixels, side: size.Y}
	if pixels.Opaque() {
		s.background = pixels.NRGBAAt(0, 0)
	}
	for seam := s.side; seam < size.X; seam += s.side {
		if !s.partsFigures(seam) && !s.changesSharply(seam) {
			return false
		}
	}
	return true
}

// strip is a picture that may be a row of squares. A seam is the first column of any square but the first.
type strip struct {
	pixels     *image.NRGBA
	side       int
	background color.NRGBA
}

func (s strip) drawn(x, y int) bool {
	c := s.pixels.NRGBAAt(x, y)
	return c.A != 0 && c != s.background
}

// partsFigures reports whether there are figures of a like shape on both sides of a seam, which at most touch.
func (s strip) partsFigures(seam int) bool {
	var tallestLeft, tallestRight, inBoth, inEither int
	for x := seam; x < seam+s.side; x++ {
		var left, right int
		for y := range s.side {
			onLeft, onRight := s.drawn(x-s.side, y), s.drawn(x, y)
			left, right = left+count(onLeft), right+count(onRight)
			inBoth, inEither = inBoth+count(onLeft && onRight), inEither+count(onLeft || onRight)
		}
		tallestLeft, tallestRight = max(tallestLeft, left), max(tallestRight, right)
	}
	crossing := 0
	for y := range s.side {
		crossing += count(s.drawn(seam-1, y) && s.drawn(seam, y))
	}
	return inBoth > 0 && 2*inBoth > inEither && 2*crossing <= min(tallestLeft, tallestRight)
}

// changesSharply reports whether the picture changes more at a seam than anywhere in the squares beside it.
func (s strip) changesSharply(seam int) bool {
	atSeam := s.change(seam)
	for x := seam - s.side + 1; x < seam+s.side; x++ {
		if x != seam && 2*s.change(x) >= atSeam {
			return false
		}
	}
	return true
}

// change measures how much a column differs from the one before.
func (s strip) change(x int) (sum int) {
	apart := func(a, b uint32) int { return int(max(a, b) - min(a, b)) }
	for y := range s.side {
		r0, g0, b0, a0 := s.pixels.NRGBAAt(x-1, y).RGBA()
		r1, g1, b1, a1 := s.pixels.NRGBAAt(x, y).RGBA()
		sum += apart(r0, r1) + apart(g0, g1) + apart(b0, b1) + apart(a0, a1)
	}
	return sum
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
