// Package stencil draws smooth figures and words into one image, from pictures
// of them that it makes once for each scale.
package stencil

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Figure is a shape with its top left corner at 0,0. It must be comparable.
type Figure interface {
	Size() (w, h float32)
	Edge() Path
}

const (
	// HaloWidth is how far a halo reaches beyond its figure.
	HaloWidth = 3
	// largestKept is the area in pixels past which only the part of a figure in view is drawn.
	largestKept = 40_000
	// mostKept is how many pictures of either kind are kept before starting afresh.
	mostKept = 1000
)

type style struct {
	figure     Figure
	fill, edge color.NRGBA
	halo       bool
}

// Painter draws one picture after another into the same memory. Its lengths are
// in units, not in pixels. The zero value is ready.
type Painter struct {
	picture *image.RGBA
	scale   float32
	origin  image.Point
	figures map[style]*image.RGBA
	words   map[string]*image.Alpha
	raster  vector.Rasterizer
}

// Begin starts a picture of a size in pixels, whose top left corner shows the point x, y.
func (p *Painter) Begin(width, height int, x, y, scale float32, background color.Color) *image.RGBA {
	if bounds := image.Rect(0, 0, width, height); p.picture == nil || p.picture.Rect != bounds {
		p.picture = image.NewRGBA(bounds)
	}
	if scale != p.scale || len(p.figures) > mostKept || len(p.words) > mostKept {
		p.scale, p.figures, p.words = scale, map[style]*image.RGBA{}, map[string]*image.Alpha{}
	}
	p.origin = image.Pt(p.pixels(x), p.pixels(y))
	draw.Draw(p.picture, p.picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return p.picture
}

func (p *Painter) pixels(units float32) int { return int(math.Round(float64(units * p.scale))) }

func (p *Painter) pixel(x, y float32) image.Point {
	return image.Pt(p.pixels(x), p.pixels(y)).Sub(p.origin)
}

// Fill covers a box with a colour, which may be translucent.
func (p *Painter) Fill(x, y, w, h float32, c color.Color) {
	corner := p.pixel(x, y)
	area := image.Rectangle{corner, corner.Add(image.Pt(max(1, p.pixels(w)), max(1, p.pixels(h))))}
	draw.Draw(p.picture, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// Figure draws a figure with a thin edge.
func (p *Painter) Figure(x, y float32, figure Figure, fill, edge color.NRGBA) {
	p.stamp(x, y, style{figure: figure, fill: fill, edge: edge})
}

// Halo draws a band round a figure.
func (p *Painter) Halo(x, y float32, figure Figure, c color.NRGBA) {
	p.stamp(x, y, style{figure: figure, edge: c, halo: true})
}

func (p *Painter) stamp(x, y float32, s style) {
	w, h := s.figure.Size()
	corner := p.pixel(x, y)
	whole := image.Rect(0, 0, p.pixels(w), p.pixels(h)).Inset(-1)
	if s.halo {
		whole = whole.Inset(-p.pixels(2 * HaloWidth))
	}
	inView := whole.Intersect(p.picture.Rect.Sub(corner))
	if inView.Empty() {
		return
	}
	picture := p.figures[s]
	if whole.Dx()*whole.Dy() > largestKept {
		picture = p.render(s, inView)
	} else if picture == nil {
		picture = p.render(s, whole)
		p.figures[s] = picture
	}
	draw.Draw(p.picture, inView.Add(corner), picture, inView.Min, draw.Over)
}

func (p *Painter) render(s style, area image.Rectangle) *image.RGBA {
	picture, edge := image.NewRGBA(area), s.figure.Edge()
	if s.halo {
		hole := edge.grown(-0.5)
		slices.Reverse(hole)
		p.flood(picture, s.edge, edge.grown(HaloWidth), hole)
		return picture
	}
	// Half a pixel more closes the seam between joined blocks at any scale.
	p.flood(picture, s.edge, edge.grown(0.5/p.scale))
	if s.fill != s.edge {
		p.flood(picture, s.fill, edge.grown(0.5/p.scale-max(1, 1/p.scale)))
	}
	return picture
}

func (p *Painter) flood(picture *image.RGBA, c color.NRGBA, paths ...Path) {
	// Far points are pulled in, since they would overflow the rasteriser. Only level and upright sides are that long.
	const reach = 200
	area := picture.Rect
	within := func(v float32, from, size int) float32 {
		return min(max(v*p.scale-float32(from), -reach), float32(size+reach))
	}
	p.raster.Reset(area.Dx(), area.Dy())
	for _, path := range paths {
		for i, at := range path {
			if x, y := within(at.x, area.Min.X, area.Dx()), within(at.y, area.Min.Y, area.Dy()); i == 0 {
				p.raster.MoveTo(x, y)
			} else {
				p.raster.LineTo(x, y)
			}
		}
		p.raster.ClosePath()
	}
	// A mask is far quicker than the rasteriser's own painting, which blends even where there is nothing.
	mask := image.NewAlpha(image.Rectangle{Max: area.Size()})
	p.raster.DrawOp = draw.Src
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(picture, area, image.NewUniform(c), image.Point{}, mask, image.Point{}, draw.Over)
}
