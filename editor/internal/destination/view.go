package destination

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/widgets/gridcanvas"
)

var _ gridcanvas.Owner = (*view)(nil)

// view shows a map with the hero in one cell, and reports the cells that are clicked.
type view struct {
	canvas  *gridcanvas.Canvas
	project *content.Project
	clicked func(cell image.Point)
	painter mapart.Painter

	shown  *content.Map
	marked image.Point
}

func (v *view) show(m *content.Map) {
	v.shown = m
	v.canvas.SetGrid(m.Cells.Size())
	v.canvas.Fit()
}

func (v *view) mark(cell image.Point) {
	v.canvas.Invalidate(gridcanvas.Cell(v.marked))
	v.marked = cell
	v.canvas.Invalidate(gridcanvas.Cell(cell))
	yellow := color.NRGBA{R: 0xff, G: 0xe0, B: 0x4d, A: 0xff}
	v.canvas.SetMarks([]gridcanvas.Mark{{Cells: gridcanvas.Cell(cell), Color: yellow, Bold: true}})
}

func (v *view) Paint(surface gridcanvas.Surface, cells image.Rectangle) {
	draw.Draw(surface.Image, surface.Pixels(cells), image.Black, image.Point{}, draw.Src) // Own art may have holes.
	v.painter.Paint(surface.Image, v.project, v.shown, cells, surface.Origin, surface.CellSize, mapart.Options{MarkWalls: true})
	if v.marked.In(cells) {
		hero := mapart.Placed{Picture: mapart.Sprite(v.project, v.project.Hero.Sprite).Frame(0), Cell: v.marked}
		v.painter.Draw(surface.Image, []mapart.Placed{hero}, surface.Origin, surface.CellSize)
	}
}

func (v *view) Press(cell image.Point)        { v.clicked(cell) }
func (v *view) Drag(cell image.Point)         { v.clicked(cell) }
func (*view) Release()                        {}
func (*view) Hover(image.Point)               {}
func (*view) Leave()                          {}
func (*view) Menu(image.Point, fyne.Position) {}
func (*view) Key(fyne.KeyName)                {}
func (*view) Shortcut(fyne.Shortcut)          {}
