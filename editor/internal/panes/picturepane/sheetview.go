package picturepane

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

// SheetView shows a picture cut into its tiles, for choosing among them. Any of its functions may be left unset.
type SheetView struct {
	*gridcanvas.Canvas
	// OnDrag is called on a press, and for each tile that the pointer then comes
	// to. OnDrop follows. Both get a column and a row of the sheet.
	OnDrag, OnDrop func(from, at image.Point)
	// OnHover is given the number of the tile under the pointer, or -1.
	OnHover func(number int)
	// OnKey gets the keys that the canvas has no use for.
	OnKey func(key fyne.KeyName)
	// Decorate draws over a tile.
	Decorate func(surface gridcanvas.Surface, cell image.Point, number int)

	sheet      *bitmap.Sheet
	compositor mapart.Compositor
	from, at   image.Point
	held       bool
}

// NewSheetView returns a view of no sheet.
func NewSheetView() *SheetView {
	v := &SheetView{OnHover: func(int) {}, OnKey: func(fyne.KeyName) {}}
	v.Canvas = gridcanvas.NewSheet(sheetOwner{v})
	v.SetSheet(nil)
	return v
}

// SetSheet shows a sheet, or nothing for nil.
func (v *SheetView) SetSheet(sheet *bitmap.Sheet) {
	if sheet == nil || sheet.Len() == 0 {
		sheet = (*bitmap.File)(nil).Sheet(bitmap.Slicing{})
	}
	if v.sheet == nil || sheet != v.sheet && sheet.Len()+v.sheet.Len() > 0 {
		if v.sheet != nil && sheet.Grid() != v.sheet.Grid() {
			v.Fit()
		}
		v.sheet = sheet
		v.SetGrid(sheet.Grid())
	}
}

// Number is that of the tile in a column and a row.
func (v *SheetView) Number(cell image.Point) int { return cell.Y*v.sheet.Grid().X + cell.X }

// chosenTiles marks some tiles as chosen.
func chosenTiles(cells image.Rectangle) gridcanvas.Mark {
	return gridcanvas.Mark{Cells: cells, Color: color.NRGBA{R: 0xff, G: 0xe0, B: 0x4d, A: 0xff}, Bold: true}
}

// Select frames some tiles, and no others.
func (v *SheetView) Select(cells image.Rectangle) { v.SetMarks([]gridcanvas.Mark{chosenTiles(cells)}) }

// sheetOwner keeps the canvas's calls out of the view's own methods.
type sheetOwner struct{ *SheetView }

func (o sheetOwner) bounds() image.Rectangle { return image.Rectangle{Max: o.sheet.Grid()} }

func (o sheetOwner) Paint(surface gridcanvas.Surface, cells image.Rectangle) {
	// Two greys, on which both light and dark pixels show.
	shades := [...]*image.Uniform{image.NewUniform(color.Gray{Y: 0x78}), image.NewUniform(color.Gray{Y: 0x88})}
	for cell := range content.CellsIn(cells) {
		draw.Draw(surface.Image, surface.Pixels(gridcanvas.Cell(cell)), shades[(cell.X+cell.Y)%2], image.Point{}, draw.Src)
		if tile := o.sheet.Tile(o.Number(cell)); tile != nil {
			o.compositor.Draw(surface.Image, []mapart.Placed{{Picture: tile, Cell: cell}}, surface.Origin, surface.CellSize)
		}
		if o.Decorate != nil {
			o.Decorate(surface, cell, o.Number(cell))
		}
	}
}

func (o sheetOwner) Press(cell image.Point) {
	o.from, o.held = cell, cell.In(o.bounds())
	o.Drag(cell)
}

func (o sheetOwner) Drag(cell image.Point) {
	o.at = content.NearestCell(o.bounds(), cell)
	if o.held && o.OnDrag != nil && (cell == o.at || o.Divisions <= 1) {
		o.OnDrag(o.from, o.at)
	}
}

func (o sheetOwner) Release() {
	if o.held && o.OnDrop != nil {
		o.OnDrop(o.from, o.at)
	}
	o.held = false
}

func (o sheetOwner) Hover(cell image.Point) {
	if !cell.In(o.bounds()) {
		o.Leave()
	} else {
		o.OnHover(o.Number(cell))
	}
}

func (o sheetOwner) Leave() { o.OnHover(-1) }

func (o sheetOwner) Menu(image.Point, fyne.Position) {}

func (o sheetOwner) Key(key fyne.KeyName) { o.OnKey(key) }

// Shortcut passes on what would be lost, since the widget in focus gets it in place of the window.
func (o sheetOwner) Shortcut(shortcut fyne.Shortcut) { controls.PassShortcut(o.Canvas, shortcut) }
