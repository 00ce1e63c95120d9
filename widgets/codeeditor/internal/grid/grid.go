// Package grid draws monospaced text and flat shapes into one image, from
// glyphs that it rasterises once.
package grid

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"playbench/assets/fonts"
	"playbench/widgets/codeeditor/internal/text"
)

// typeface is embedded, so one that does not parse is a fault of the build, and panics.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(fonts.Monospace())
	if err != nil {
		panic(err)
	}
	return parsed
})

// Cell is the size of one column of one line. The font is twice as high as the cell is wide.
type Cell struct{ Width, Height float32 }

// Box is a rectangle. Like every length here it is in Fyne's units, not in pixels.
type Box struct{ X, Y, Width, Height float32 }

// Contains reports whether a point is in the box.
func (b Box) Contains(x, y float32) bool {
	return x >= b.X && x < b.X+b.Width && y >= b.Y && y < b.Y+b.Height
}

// Painter draws one picture after another into the same memory. The zero value is ready.
type Painter struct {
	picture  *image.RGBA
	clip     image.Rectangle
	scale    float32
	cell     Cell
	fontSize int
	glyphs   map[rune]*image.Alpha
	ink      image.Uniform
}

// Begin starts a picture of a size in pixels, with so many pixels to a unit.
func (p *Painter) Begin(width, height int, scale float32, cell Cell) *image.RGBA {
	p.clip = image.Rect(0, 0, width, height)
	if p.picture == nil || p.picture.Rect != p.clip {
		p.picture = image.NewRGBA(p.clip)
	}
	p.scale, p.cell = scale, cell
	if size := max(1, p.pixels(2*cell.Width)); size != p.fontSize {
		p.fontSize, p.glyphs = size, map[rune]*image.Alpha{}
	}
	return p.picture
}

func (p *Painter) pixels(units float32) int { return int(math.Round(float64(units * p.scale))) }

func (p *Painter) rectangle(b Box) image.Rectangle {
	return image.Rect(p.pixels(b.X), p.pixels(b.Y), p.pixels(b.X+b.Width), p.pixels(b.Y+b.Height))
}

// Clip confines what is drawn next to a box.
func (p *Painter) Clip(b Box) { p.clip = p.rectangle(b).Intersect(p.picture.Rect) }

// Fill covers a box with a colour, which may be translucent.
func (p *Painter) Fill(b Box, c color.Color) {
	p.ink.C = c
	draw.Draw(p.picture, p.rectangle(b).Intersect(p.clip), &p.ink, image.Point{}, draw.Over)
}

// Outline draws the edge of a box.
func (p *Painter) Outline(b Box, c color.Color) {
	p.Fill(Box{b.X, b.Y, b.Width, 1}, c)
	p.Fill(Box{b.X, b.Y + b.Height - 1, b.Width, 1}, c)
	p.Fill(Box{b.X, b.Y, 1, b.Height}, c)
	p.Fill(Box{b.X + b.Width - 1, b.Y, 1, b.Height}, c)
}

// Squiggle draws a wavy line along the bottom of a box.
func (p *Painter) Squiggle(b Box, c color.Color) {
	for i := range int(b.Width) {
		rise := max(i%4-2, 2-i%4)
		p.Fill(Box{b.X + float32(i), b.Y + b.Height - 2 - float32(rise), 1, 1.5}, c)
	}
}

// Disc draws a filled circle about a point.
func (p *Painter) Disc(x, y, radius float32, c color.Color) {
	p.shape(x, y, radius, c, func(dx, dy float64) float64 { return float64(radius) - math.Hypot(dx, dy) })
}

// Arrow draws a triangle that points right from the middle of its left side.
func (p *Painter) Arrow(x, y, length float32, c color.Color) {
	p.shape(x, y, length, c, func(dx, dy float64) float64 { return min(dx, (float64(length)-dx)*0.6-math.Abs(dy)) })
}

// shape fills, with a smooth edge, where depth is positive within a reach of a point.
func (p *Painter) shape(x, y, reach float32, c color.Color, depth func(dx, dy float64) float64) {
	area := p.rectangle(Box{x - reach - 1, y - reach - 1, 2*reach + 2, 2*reach + 2}).Intersect(p.clip)
	mask, scale := image.NewAlpha(area), float64(p.scale)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			inside := scale * depth((float64(column)+0.5)/scale-float64(x), (float64(row)+0.5)/scale-float64(y))
			mask.SetAlpha(column, row, color.Alpha{A: uint8(255 * max(0, min(1, inside+0.5)))})
		}
	}
	p.ink.C = c
	draw.DrawMask(p.picture, area, &p.ink, image.Point{}, mask, area.Min, draw.Over)
}

// Text draws a piece of a line whose column 0 has its top left at x, y. The
// piece starts at a column, and the column after it is returned.
func (p *Painter) Text(x, y float32, column int, s string, c color.Color) int {
	p.ink.C = c
	baseline := p.pixels(y + p.cell.Height/2 + p.cell.Width*0.7)
	for _, r := range s {
		dot := image.Pt(p.pixels(x+float32(column)*p.cell.Width), baseline)
		column = text.Advance(column, r)
		if unicode.IsSpace(r) || dot.X > p.clip.Max.X || dot.X+p.fontSize < p.clip.Min.X {
			continue
		}
		glyph := p.glyph(r)
		if glyph.Rect.Empty() {
			// A character that the font lacks, or that has no ink, must still show: it may be the syntax error.
			p.Outline(Box{float32(dot.X)/p.scale + 1, y + 4, p.cell.Width - 2, p.cell.Height - 7}, c)
			continue
		}
		area := glyph.Rect.Add(dot).Intersect(p.clip)
		draw.DrawMask(p.picture, area, &p.ink, image.Point{}, glyph, area.Min.Sub(dot), draw.Over)
	}
	return column
}

// glyph is a character's coverage, with the origin at the left end of its baseline.
func (p *Painter) glyph(r rune) *image.Alpha {
	if glyph, ok := p.glyphs[r]; ok {
		return glyph
	}
	// NewFace never fails, and costs next to nothing.
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(p.fontSize), DPI: 72, Hinting: font.HintingNone})
	bounds, mask, origin, _, _ := face.Glyph(fixed.Point26_6{}, r)
	glyph := image.NewAlpha(bounds)
	if mask != nil {
		draw.Draw(glyph, bounds, mask, origin, draw.Src)
	}
	// Unhinted strokes of this size straddle pixels and look faint, so partial coverage is raised.
	for i, coverage := range glyph.Pix {
		glyph.Pix[i] = uint8(255 * math.Pow(float64(coverage)/255, 0.75))
	}
	p.glyphs[r] = glyph
	return glyph
}
