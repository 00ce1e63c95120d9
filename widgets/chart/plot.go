// Package chart draws figures: [Lines], [Bars], a [Histogram], [Estimates] and a
// [Matrix]. A plot is plain data, drawn to one image, so a chart costs Fyne one
// texture however much it shows, and the same drawing is exported as a PNG.
// Series differ in dashes, markers and hatching as well as in colour.
package chart

import (
	"image"
	"image/png"
	"io"

	"fyne.io/fyne/v2"
)

// Plot is a figure that a [Chart] can show. It must not change while it is shown.
type Plot interface {
	draw(d *drawing, area box)
}

// Spot is a part of a plot: an index into its series, and one into that series'
// points or values. In a [Matrix] and [Estimates], Series is 0.
type Spot struct{ Series, Index int }

// Mark is a labelled line across a plot, such as a target or the present value.
type Mark struct {
	At    float64
	Label string
}

// Figure is a plot under a title, which may be empty.
type Figure struct {
	Title string
	Plot  Plot
}

// WritePNG writes a figure for a document: large, and on white.
func (f Figure) WritePNG(w io.Writer) error {
	return png.Encode(w, newDrawing().render(f, image.Pt(1440, 900), 2, light))
}

// render draws a figure at a size in pixels, with scale pixels to a unit.
func (d *drawing) render(f Figure, size image.Point, scale float64, colors palette) *image.RGBA {
	d.width, d.colors, d.regions = float64(size.X)/scale, colors, nil
	d.image = d.painter.Begin(size.X, size.Y, float32(scale), fyne.Position{}, colors.background)
	area := box{margin, margin, d.width - margin, float64(size.Y)/scale - margin}
	if f.Title != "" {
		d.painter.Text(&d.titleFont, margin, margin+lineHeight/2, d.fit(f.Title, area.width()), colors.text)
		area.top += lineHeight + gap
	}
	if f.Plot != nil && area.width() > lineHeight && area.height() > lineHeight {
		f.Plot.draw(d, area)
	}
	return d.image
}
