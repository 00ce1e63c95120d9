package chart

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// Lengths are in Fyne's units; only a sheet knows of pixels.
const (
	margin     = 6.0
	gap        = 4.0
	textSize   = 11.5
	lineHeight = 15.0
)

type point struct{ x, y float64 }

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) middle() point   { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

func (b box) holds(p point) bool {
	return p.x >= b.left && p.x < b.right && p.y >= b.top && p.y < b.bottom
}

// region is a part of a drawing that answers to the mouse.
type region struct {
	box
	spot Spot
	tip  string
}

// sheet is an image being drawn, and what lies where on it.
type sheet struct {
	image   *image.RGBA
	scale   float64
	colors  Palette
	regions []region
	faces
	shapes vector.Rasterizer
}

func newSheet(size image.Point, scale float64, colors Palette) *sheet {
	s := &sheet{image: image.NewRGBA(image.Rectangle{Max: size}), scale: scale, colors: colors, faces: newFaces(scale)}
	draw.Draw(s.image, s.image.Rect, image.NewUniform(colors.Paper), image.Point{}, draw.Src)
	return s
}

func (s *sheet) pixel(length float64) int { return int(math.Round(length * s.scale)) }

// pixels is never empty, so that a hairline or a tiny bar still shows.
func (s *sheet) pixels(b box) image.Rectangle {
	r := image.Rect(s.pixel(b.left), s.pixel(b.top), s.pixel(b.right), s.pixel(b.bottom))
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	return r
}

func (s *sheet) fill(b box, ink color.NRGBA) {
	draw.Draw(s.image, s.pixels(b), image.NewUniform(ink), image.Point{}, draw.Over)
}

// hatch fills a box in the colour and the pattern of a series.
func (s *sheet) hatch(b box, series int) {
	s.fill(b, s.colors.series(series))
	period, r := max(s.pixel(5), 3), s.pixels(b).Intersect(s.image.Rect)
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
				s.image.SetRGBA(x, y, color.RGBA(s.colors.Paper))
			}
		}
	}
}

// polygons fills smooth shapes, cut to a box.
func (s *sheet) polygons(clip box, ink color.NRGBA, shapes ...[]point) {
	r := s.pixels(clip).Intersect(s.image.Rect)
	if r.Empty() {
		return
	}
	s.shapes.Reset(r.Dx(), r.Dy())
	for _, shape := range shapes {
		for i, p := range shape {
			x, y := float32(p.x*s.scale)-float32(r.Min.X), float32(p.y*s.scale)-float32(r.Min.Y)
			if i == 0 {
				s.shapes.MoveTo(x, y)
			} else {
				s.shapes.LineTo(x, y)
			}
		}
		s.shapes.ClosePath()
	}
	s.shapes.Draw(s.image, r, image.NewUniform(ink), image.Point{})
}

// dashes gives the lengths drawn and skipped in turn along the line of a series.
func dashes(series int) []float64 {
	patterns := [...][]float64{{math.Inf(1)}, {7, 4}, {2, 3}, {9, 3, 2, 3}, {13, 4}, {4, 6}}
	return patterns[series%len(patterns)]
}

// stroke draws a dashed line through some points.
func (s *sheet) stroke(clip box, ink color.NRGBA, width float64, pattern []float64, through ...point) {
	var pieces [][]point
	dash, left := 0, pattern[0]
	for i := 1; i < len(through); i++ {
		from, to := through[i-1], through[i]
		length := math.Hypot(to.x-from.x, to.y-from.y)
		dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
		for nx, ny := -dy*width/2, dx*width/2; length > 0; {
			step := min(length, left)
			end := point{from.x + dx*step, from.y + dy*step}
			if dash%2 == 0 {
				pieces = append(pieces, []point{{from.x + nx, from.y + ny}, {end.x + nx, end.y + ny}, {end.x - nx, end.y - ny}, {from.x - nx, from.y - ny}})
			}
			if from, length, left = end, length-step, left-step; left <= 0 {
				dash = (dash + 1) % len(pattern)
				left = pattern[dash]
			}
		}
	}
	s.polygons(clip, ink, pieces...)
}

// marker draws the symbol of a series: a regular polygon of its own.
func (s *sheet) marker(at point, radius float64, series int) {
	symbols := [...]struct{ corners, turn float64 }{{16, 0}, {4, 0.125}, {3, 0.75}, {4, 0}, {3, 0.25}, {5, 0.75}}
	symbol := symbols[series%len(symbols)]
	radius *= 1 + 4/(symbol.corners*symbol.corners) // Fewer corners cover less.
	var shape []point
	for i := range int(symbol.corners) {
		sin, cos := math.Sincos(2 * math.Pi * (symbol.turn + float64(i)/symbol.corners))
		shape = append(shape, point{at.x + radius*cos, at.y + radius*sin})
	}
	s.polygons(box{at.x - radius - 1, at.y - radius - 1, at.x + radius + 1, at.y + radius + 1}, s.colors.series(series), shape)
}
