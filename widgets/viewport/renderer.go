package viewport

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
)

const (
	border   = 2
	minWidth = 240
)

// CreateRenderer is for Fyne.
func (v *Viewport) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{v: v, caption: &canvas.Text{}}
	r.objects = []fyne.CanvasObject{v.raster, r.caption}
	for i := range r.edges {
		r.edges[i] = &canvas.Rectangle{}
		r.objects = append(r.objects, r.edges[i])
	}
	r.Refresh()
	return r
}

func (v *Viewport) captionHeight() float32 { return v.Theme().Size(theme.SizeNameCaptionText) * 1.7 }

type renderer struct {
	v       *Viewport
	caption *canvas.Text
	// The border is four strips, because software OpenGL would fill the whole
	// of one rectangle for each frame.
	edges   [4]*canvas.Rectangle
	objects []fyne.CanvasObject
}

func (r *renderer) Layout(size fyne.Size) {
	v, scale := r.v, r.pixelScale()
	room := min(size.Width-2*border, (size.Height-2*border-v.captionHeight())*v.aspect)
	// A multiple of four gives the usual shapes a whole number of rows, so that
	// each pixel of the picture is one pixel of the display.
	pixels := max(int(room*scale+0.01)/4*4, 0)
	w := float32(pixels) / scale
	h := w / v.aspect
	whole := func(length float32) float32 { return float32(math.Round(float64(length*scale))) / scale }
	x, y := whole((size.Width-w)/2), whole((size.Height-v.captionHeight()-h)/2)

	place(v.raster, x, y, w, h)
	place(r.edges[0], x-border, y-border, w+2*border, border)
	place(r.edges[1], x-border, y+h, w+2*border, border)
	place(r.edges[2], x-border, y, border, h)
	place(r.edges[3], x+w, y, border, h)
	controls.WriteText(r.caption, v.caption, size.Width)
	place(r.caption, 0, y+h+border, size.Width, v.captionHeight())

	if pixels != v.pixels && pixels > 0 {
		v.pixels = pixels
		if v.OnResize != nil {
			v.OnResize(pixels)
		}
	}
}

// pixelScale is the display's pixels to one of Fyne's units.
func (r *renderer) pixelScale() float32 {
	c := fyne.CurrentApp().Driver().CanvasForObject(r.v)
	if c == nil {
		return 1
	}
	const units = 10000
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(units, 0))
	return float32(pixels) / units
}

func place(object fyne.CanvasObject, x, y, w, h float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(w, h))
}

func (r *renderer) Refresh() {
	th, variant := r.v.Theme(), fyne.CurrentApp().Settings().ThemeVariant()
	edge, ink := theme.ColorNameInputBorder, theme.ColorNamePlaceHolder
	if r.v.focused {
		edge = theme.ColorNamePrimary
	}
	if r.v.urgent {
		ink = theme.ColorNameWarning
	}
	for _, strip := range r.edges {
		strip.FillColor = th.Color(edge, variant)
		strip.Refresh()
	}
	r.caption.Color, r.caption.TextSize = th.Color(ink, variant), th.Size(theme.SizeNameCaptionText)
	r.caption.Alignment = fyne.TextAlignCenter
	r.Layout(r.v.Size())
	r.caption.Refresh()
}

func (r *renderer) MinSize() fyne.Size { return fyne.NewSize(minWidth, r.v.HeightFor(minWidth)) }

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }

func (*renderer) Destroy() {}
