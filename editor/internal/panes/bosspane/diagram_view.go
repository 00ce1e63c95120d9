package bosspane

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/form"
	"playbench/runtime/boss"
	"playbench/runtime/content"
)

// diagramView shows a diagram as one raster, with its lengths written over it. It is the layout of its own root.
type diagramView struct {
	root   *fyne.Container
	raster *canvas.Raster
	shown  fittedDiagram
	word   func(content.Scalable) string
}

func newDiagramView(word func(content.Scalable) string) *diagramView {
	v := &diagramView{word: word}
	v.raster = canvas.NewRaster(func(width, _ int) image.Image {
		pen := v.shown.paint(float64(width) / v.shown.width)
		v.shown.paintBar(pen)
		return pen.Image()
	})
	v.raster.ScaleMode = canvas.ImageScalePixels
	v.root = &fyne.Container{Layout: v}
	return v
}

func (v *diagramView) set(p *content.Project, d *boss.Diagram) {
	v.shown.project, v.shown.Diagram = p, d
	v.root.Refresh()
}

func (*diagramView) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (v *diagramView) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	v.root.Objects = nil
	if v.shown.Diagram == nil || size.Width < 1 || size.Height < 1 {
		return
	}
	d := fit(v.shown.project, v.shown.Diagram, float64(size.Width), float64(size.Height))
	v.shown = d
	v.raster.Resize(size)
	v.root.Objects = append(v.root.Objects, v.raster)
	v.label(content.Fixed(form.Decimal(d.barLength())), margin+d.barLength()*d.scale/2, d.height-18)
	for _, measure := range d.Measures {
		x, y := d.labelPlace(measure)
		v.label(measure.Length, x, y)
	}
}

// label writes a length as near to a place as the view has room for.
func (v *diagramView) label(length content.Scalable, x, y float64) {
	text := &canvas.Text{Text: " " + v.word(length) + " ", TextSize: 11, Color: color.White}
	label := container.NewStack(&canvas.Rectangle{FillColor: faded(floorColor, 0.82), CornerRadius: 3}, text)
	size := text.MinSize()
	last := v.raster.Size().Subtract(size)
	label.Resize(size)
	label.Move(fyne.NewPos(
		max(0, min(float32(x)-size.Width/2, last.Width-theme.Padding())),
		max(0, min(float32(y)-size.Height/2, last.Height))))
	v.root.Objects = append(v.root.Objects, label)
}
