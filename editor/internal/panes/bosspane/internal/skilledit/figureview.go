package skilledit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/panes/bosspane/internal/diagram"
	"playbench/runtime/content"
)

// figureView shows a diagram as one raster, with its lengths written over it.
type figureView struct {
	widget.BaseWidget
	figure *diagram.Figure
	word   func(content.Scalable) string
}

func newFigureView() *figureView {
	v := &figureView{}
	v.ExtendBaseWidget(v)
	return v
}

func (v *figureView) set(figure *diagram.Figure, word func(content.Scalable) string) {
	v.figure, v.word = figure, word
	v.Refresh()
}

func (v *figureView) CreateRenderer() fyne.WidgetRenderer {
	r := &figureRenderer{view: v}
	r.raster = canvas.NewRaster(func(width, _ int) image.Image {
		return r.drawing.Picture(float64(width)/float64(max(v.Size().Width, 1)), true)
	})
	r.raster.ScaleMode = canvas.ImageScalePixels
	return r
}

type figureRenderer struct {
	view    *figureView
	drawing diagram.Drawing
	raster  *canvas.Raster
	objects []fyne.CanvasObject
}

func (r *figureRenderer) Destroy()                     {}
func (r *figureRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *figureRenderer) MinSize() fyne.Size           { return fyne.Size{} }

func (r *figureRenderer) Refresh() {
	r.Layout(r.view.Size())
	r.raster.Refresh()
}

func (r *figureRenderer) Layout(size fyne.Size) {
	if r.objects = nil; r.view.figure == nil || size.Width < 1 || size.Height < 1 {
		return
	}
	r.drawing = r.view.figure.Fit(float64(size.Width), float64(size.Height))
	r.raster.Resize(size)
	r.objects = append(r.objects, r.raster)
	for _, label := range r.drawing.Labels() {
		text := &canvas.Text{Text: " " + r.view.word(label.Length) + " ", TextSize: 11, Color: color.White}
		plate, extent := &canvas.Rectangle{FillColor: color.NRGBA{0x1d, 0x20, 0x2a, 0xd0}, CornerRadius: 3}, text.MinSize()
		at := fyne.NewPos(
			max(0, min(float32(label.X)-extent.Width/2, size.Width-extent.Width-theme.Padding())),
			max(0, min(float32(label.Y)-extent.Height/2, size.Height-extent.Height)))
		for _, o := range []fyne.CanvasObject{plate, text} {
			o.Resize(extent)
			o.Move(at)
			r.objects = append(r.objects, o)
		}
	}
}
