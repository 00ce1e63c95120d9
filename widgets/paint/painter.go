// Package paint draws boxes, shapes and text into an image, for widgets that
// show too much to give Fyne an object for each thing. Lengths are in Fyne's
// units unless they are said to be in pixels.
//
// Smooth shapes are drawn by gg. Boxes and text are not: they must fall on whole
// pixels, and gg resamples every letter each time that it is drawn.
package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/fogleman/gg"
)

// Painter draws one picture after another into the same memory. The zero value is ready.
type Painter struct {
	picture *image.RGBA
	clipped *image.RGBA
	shapes  *gg.Context
	scale   float32
	origin  image.Point
	source  image.Uniform
	texts   map[textKey]*image.Alpha
}

// NewRaster returns a raster for pictures of just the size that it asks for, which need no smoothing.
func NewRaster(generate func(width, height int) image.Image) *canvas.Raster {
	return &canvas.Raster{Generator: generate, ScaleMode: canvas.ImageScalePixels}
}

// Begin starts a picture of a size in pixels, with scale pixels to a unit, whose top left shows corner.
func (p *Painter) Begin(width, height int, scale float32, corner fyne.Position, background color.Color) *image.RGBA {
	bounds := image.Rect(0, 0, width, height)
	if p.picture == nil || p.picture.Rect != bounds {
		p.picture = image.NewRGBA(bounds)
		p.shapes = gg.NewContextForRGBA(p.picture)
	}
	if scale != p.scale || len(p.texts) > mostTexts {
		p.texts = map[textKey]*image.Alpha{}
	}
	p.clipped, p.scale = p.picture, scale
	p.origin = image.Pt(p.Pixels(corner.X), p.Pixels(corner.Y))
	draw.Draw(p.picture, bounds, image.NewUniform(background), image.Point{}, draw.Src)
	return p.picture
}

// Pixels is a length in whole pixels.
func (p *Painter) Pixels(units float32) int { return int(math.Round(float64(units * p.scale))) }

func (p *Painter) pixel(x, y float32) image.Point {
	return image.Pt(p.Pixels(x), p.Pixels(y)).Sub(p.origin)
}

// Area is the pixels of a box. It is never empty, so that a hairline or a tiny bar still shows.
func (p *Painter) Area(b Box) image.Rectangle {
	area := image.Rectangle{p.pixel(b.X, b.Y), p.pixel(b.Right(), b.Bottom())}.Canon()
	area.Max = image.Pt(max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1))
	return area
}

// Clip confines the boxes, text and images that are drawn next to a box.
func (p *Painter) Clip(b Box) { p.clipped = p.picture.SubImage(p.Area(b)).(*image.RGBA) }

// Fill covers a box with a colour, which may be translucent.
func (p *Painter) Fill(b Box, c color.Color) {
	p.source.C = c
	draw.Draw(p.clipped, p.Area(b), &p.source, image.Point{}, draw.Over)
}

// Outline draws the edge of a box.
func (p *Painter) Outline(b Box, c color.Color) {
	for _, edge := range b.Edges(1) {
		p.Fill(edge, c)
	}
}

// Image draws an image, unscaled, with its origin at a point.
func (p *Painter) Image(x, y float32, source *image.RGBA) {
	draw.Draw(p.clipped, source.Rect.Add(p.pixel(x, y)), source, source.Rect.Min, draw.Over)
}

// Mask draws a colour through a mask, with its origin at a point.
func (p *Painter) Mask(x, y float32, mask *image.Alpha, c color.Color) {
	p.source.C = c
	draw.DrawMask(p.clipped, mask.Rect.Add(p.pixel(x, y)), &p.source, image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// RGB is an opaque colour, written as 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Faded is a colour with another alpha.
func Faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
