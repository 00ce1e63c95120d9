package codeeditor

import (
	"image"
	"image/color"
	"math"
	"unicode"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// painter draws monospaced text from glyphs that it rasterises once.
type painter struct {
	paint.Painter
	// cell is one column of one line. The font is twice as high as the cell is wide.
	cell fyne.Size
	// width is that of the view, and fontSize is in pixels.
	width    float32
	fontSize int
	glyphs   map[rune]*image.Alpha
}

func (p *painter) begin(width, height int, view, cell fyne.Size, background color.Color) *image.RGBA {
	picture := p.Begin(width, height, float32(width)/max(1, view.Width), fyne.Position{}, background)
	p.cell, p.width = cell, view.Width
	if size := max(1, p.Pixels(2*cell.Width)); size != p.fontSize {
		p.fontSize, p.glyphs = size, map[rune]*image.Alpha{}
	}
	return picture
}

// text draws a piece of a line whose column 0 has its top left at x, y. The
// piece starts at a column, and the column after it is returned.
func (p *painter) text(x, y float32, column int, s string, c color.Color) int {
	baseline := y + p.cell.Height/2 + 2*p.cell.Width*paint.Baseline
	for _, r := range s {
		left := x + float32(column)*p.cell.Width
		column = advance(column, r)
		if unicode.IsSpace(r) || left > p.width || left < -2*p.cell.Width {
			continue
		}
		if glyph := p.glyph(r); glyph.Rect.Empty() {
			// A character that the font lacks, or that draws nothing, must still show: it may be the syntax error.
			p.Outline(paint.Rect(left+1, y+4, p.cell.Width-2, p.cell.Height-7), c)
		} else {
			p.Mask(left, baseline, glyph, c)
		}
	}
	return column
}

func (p *painter) glyph(r rune) *image.Alpha {
	glyph := p.glyphs[r]
	if glyph == nil {
		glyph = paint.Monospace.Mask(string(r), float32(p.fontSize))
		// Unhinted strokes of this size straddle pixels and look faint, so partial coverage is raised.
		for i, coverage := range glyph.Pix {
			glyph.Pix[i] = uint8(255 * math.Pow(float64(coverage)/255, 0.75))
		}
		p.glyphs[r] = glyph
	}
	return glyph
}
