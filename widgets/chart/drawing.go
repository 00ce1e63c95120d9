package chart

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// Lengths are in Fyne's units.
const (
	margin     = 6.0
	gap        = 4.0
	textSize   = 11.5
	lineHeight = 15.0
)

type point struct{ x, y float64 }

func position(x, y float64) fyne.Position { return fyne.NewPos(float32(x), float32(y)) }

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) middle() point   { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

func (b box) rect() paint.Box {
	return paint.Rect(float32(b.left), float32(b.top), float32(b.width()), float32(b.height()))
}

// region is a part of a drawing that answers to the mouse.
type region struct {
	box
	spot Spot
	tip  string
}

// drawing is an image being drawn, and what lies where on it.
type drawing struct {
	image           *image.RGBA
	width           float64
	colors          palette
	regions         []region
	painter         paint.Painter
	font, titleFont paint.Font
}

func newDrawing() *drawing {
	return &drawing{
		font:      paint.Font{Typeface: paint.Regular, Size: textSize},
		titleFont: paint.Font{Typeface: paint.Bold, Size: textSize + 1},
	}
}

func (d *drawing) fill(b box, c color.NRGBA) { d.painter.Fill(b.rect(), c) }

// hatch fills a box in the colour and the pattern of a series.
func (d *drawing) hatch(b box, series int) {
	d.fill(b, d.colors.series(series))
	period, r := max(d.painter.Pixels(5), 3), d.painter.Area(b.rect()).Intersect(d.image.Rect)
	on := func(n int) bool { return n%period < (period+2)/4 }
	patterns := [...]func(x, y int) bool{
		func(int, int) bool { return false },
		func(x, y int) bool { return on(x + y) },
		func(x, y int) bool { return on(x) && on(y) },
		func(x, y int) bool { return on(x + r.Max.Y*period - y) },
		func(_, y int) bool { return on(y) },
		func(x, _ int) bool { return on(x) },
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if patterns[series%len(patterns)](x, y) {
				d.image.SetRGBA(x, y, color.RGBA(d.colors.background))
			}
		}
	}
}

// line draws through some points in the colour and the dashes of a series.
func (d *drawing) line(through paint.Path, series int) {
	dashes := [...][]float64{nil, {7, 4}, {2, 3}, {9, 3, 2, 3}, {13, 4}, {4, 6}}
	d.painter.Line(through, 2, d.colors.series(series), dashes[series%len(dashes)]...)
}

// markers has a polygon for each series. One with fewer corners covers less, and so reaches further.
var markers = [...]paint.Path{
	paint.Radial(16, 0, 1.02), paint.Radial(4, 0.125, 1.25), paint.Radial(3, 0, 1.44),
	paint.Radial(4, 0, 1.25), paint.Radial(3, 0.5, 1.44), paint.Radial(5, 0, 1.16),
}

func (d *drawing) marker(at fyne.Position, radius float32, series int) {
	d.painter.Polygon(markers[series%len(markers)].Placed(at.X, at.Y, radius), d.colors.series(series))
}
