package gridcanvas

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
)

// Surface is what an [Owner] paints on.
type Surface struct {
	Image *image.RGBA
	// Origin is the corner of cell 0,0, which may lie outside the image.
	Origin image.Point
	// CellSize is in pixels, and at least 1.
	CellSize int

	density float32
}

// The digits of a badge are three dots by five.
const (
	digitWidth  = 3
	digitHeight = 5
	digitDots   = "####.##.##.####" + ".#.##..#..#.###" + "###..#####..###" + "###..####..####" + "#.##.####..#..#" +
		"####..###..####" + "####..####.####" + "###..#..#..#..#" + "####.#####.####" + "####.####..####"
	badgesFrom = 28 // units to a cell
)

// FitsBadges reports whether the cells are large enough for [Surface.Badge].
func (s Surface) FitsBadges() bool { return float32(s.CellSize) >= badgesFrom*s.density }

// Badge writes a number, 0 or more, small in the top left corner of a cell.
func (s Surface) Badge(cell image.Point, number int) {
	digits := strconv.Itoa(number)
	size := image.Pt(len(digits)*(digitWidth+1)+1, digitHeight+2)
	dot := min(int(2*s.density+0.5), s.CellSize/size.X)
	corner := s.Origin.Add(cell.Mul(s.CellSize))
	fill(s.Image, image.Rectangle{Max: size.Mul(dot)}.Add(corner), color.NRGBA{A: 0x88})
	for i, digit := range digits {
		for d, c := range digitDots[int(digit-'0')*digitWidth*digitHeight:][:digitWidth*digitHeight] {
			if c == '#' {
				at := image.Pt(1+i*(digitWidth+1)+d%digitWidth, 1+d/digitWidth)
				draw.Draw(s.Image, image.Rect(0, 0, dot, dot).Add(corner.Add(at.Mul(dot))), image.White, image.Point{}, draw.Src)
			}
		}
	}
}

// Mark is a frame round some cells, which may lie outside the grid.
type Mark struct {
	Cells image.Rectangle
	Color color.NRGBA
	// Bold makes the frame thick, with a dark edge that shows on any picture.
	Bold bool
}

func (m Mark) draw(dst *image.RGBA, view camera) {
	if m.Cells.Empty() {
		return
	}
	area, line := view.area(m.Cells), view.pixels(1)
	if least := 6 * line; area.Dx() < least && area.Dy() < least {
		area = area.Inset(-least / 2)
	}
	if m.Bold {
		outline(dst, area.Inset(-2*line), 4*line, color.NRGBA{A: 0xa0})
		area, line = area.Inset(-line), 2*line
	}
	outline(dst, area, line, m.Color)
}

func outline(dst *image.RGBA, outer image.Rectangle, width int, c color.NRGBA) {
	inner := outer.Inset(width)
	fill(dst, image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), c)
	fill(dst, image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), c)
	fill(dst, image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), c)
	fill(dst, image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), c)
}

func fill(dst *image.RGBA, area image.Rectangle, c color.NRGBA) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// Pixels is where some cells are in the image.
func (s Surface) Pixels(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(s.CellSize), Max: cells.Max.Mul(s.CellSize)}.Add(s.Origin)
}
