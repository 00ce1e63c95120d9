// Package gridcanvas is a grid of square cells that can be zoomed, panned and
// pointed at. Its owner paints the cells and decides what the pointer does.
//
// It is one raster, and asks only for the visible cells that have changed, so
// its cost does not depend on the size of the grid.
package gridcanvas

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var (
	_ fyne.Draggable         = (*Canvas)(nil)
	_ fyne.Scrollable        = (*Canvas)(nil)
	_ fyne.SecondaryTappable = (*Canvas)(nil)
	_ fyne.Shortcutable      = (*Canvas)(nil)
	_ desktop.Cursorable     = (*Canvas)(nil)
	_ desktop.Hoverable      = (*Canvas)(nil)
	_ desktop.Keyable        = (*Canvas)(nil)
	_ desktop.Mouseable      = (*Canvas)(nil)
)

// Owner paints a canvas and hears its input. A cell that it is told of may lie outside the grid.
type Owner interface {
	// Paint draws some cells of the grid, covering every pixel of them.
	Paint(surface Surface, cells image.Rectangle)
	// Press, Drag and Release follow the primary button. Drag is called for each new cell.
	Press(cell image.Point)
	Drag(cell image.Point)
	Release()
	// Hover is called for each new cell under the pointer, and Leave when there is none.
	Hover(cell image.Point)
	Leave()
	// Menu is a secondary click, at a position in the window.
	Menu(cell image.Point, at fyne.Position)
	// Key and Shortcut get what the canvas does not use for zooming and panning.
	Key(key fyne.KeyName)
	Shortcut(shortcut fyne.Shortcut)
}

// Canvas is the widget. The wheel, + and - zoom it, and 0 fits it. The arrow
// keys pan it, and so does a drag with the middle button or with Space held.
type Canvas struct {
	widget.BaseWidget
	// Panning makes the primary button pan as well.
	Panning bool
	// Divisions, if above 1, has Drag called for each of that many parts across and down a cell.
	Divisions int
	// OnDoubleTapped, unless nil, follows the presses and releases of a double click.
	OnDoubleTapped func(cell image.Point)

	owner   Owner
	raster  *canvas.Raster
	camera  camera
	picture picture
	marks   []Mark
	pointer pointer
	minimap bool
	// edgeScrolling is nil unless a drag at the edge is panning the view.
	edgeScrolling *fyne.Animation
}

// New returns a canvas with an empty grid.
func New(owner Owner) *Canvas {
	c := &Canvas{owner: owner, camera: newCamera()}
	c.raster = paint.NewRaster(c.generate)
	c.raster.SetMinSize(fyne.NewSquareSize(120))
	c.ExtendBaseWidget(c)
	return c
}

// NewSheet returns a canvas for a sheet of tiles. It fits the grid's width, has
// scroll bars, and its wheel scrolls.
func NewSheet(owner Owner) *Canvas {
	c := New(owner)
	c.camera.sheet = true
	c.raster.SetMinSize(fyne.NewSquareSize(60))
	return c
}

// SetMinimap says whether to show a small picture of the whole grid in a
// corner, whenever a part of it is out of view.
func (c *Canvas) SetMinimap(shown bool) { controls.Change(&c.minimap, shown, c.raster.Refresh) }

// CreateRenderer implements [fyne.Widget].
func (c *Canvas) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.raster) }

// Resize implements [fyne.CanvasObject].
func (c *Canvas) Resize(size fyne.Size) {
	c.camera.setViewport(c.camera.pixel(fyne.NewPos(size.Width, size.Height)))
	c.BaseWidget.Resize(size)
}

// SetGrid gives the grid's width and height in cells, and has all of it painted again.
func (c *Canvas) SetGrid(size image.Point) {
	c.camera.grid = size
	c.camera.constrain()
	c.Invalidate(image.Rectangle{Max: size})
}

// Invalidate has some cells painted again before they are next seen.
func (c *Canvas) Invalidate(cells image.Rectangle) {
	if !cells.Empty() {
		c.picture.invalidate(cells)
		c.raster.Refresh()
	}
}

// InvalidateDetail has the cells in view painted again, for a change that does
// not show at a pixel to a cell. It costs the same on any size of grid.
func (c *Canvas) InvalidateDetail() {
	c.picture.camera = camera{}
	c.raster.Refresh()
}

// SetMarks replaces the frames that are drawn over the cells.
func (c *Canvas) SetMarks(marks []Mark) {
	if !slices.Equal(marks, c.marks) {
		c.marks = marks
		c.raster.Refresh()
	}
}

// Zoom goes some steps in, or out if negative, about the middle of the view.
func (c *Canvas) Zoom(steps int) { c.zoomAbout(c.camera.viewport.Div(2), steps) }

func (c *Canvas) zoomAbout(pixel image.Point, steps int) {
	c.camera.zoomAbout(pixel, steps)
	c.raster.Refresh()
}

// Fit shows the whole grid, and keeps it so until the view is zoomed or panned.
func (c *Canvas) Fit() {
	c.camera.fitted = true
	c.camera.constrain()
	c.raster.Refresh()
}

// Reveal brings a cell into view, large enough to be seen.
func (c *Canvas) Reveal(cell image.Point) {
	c.camera.reveal(cell)
	c.raster.Refresh()
}

// PositionOf returns where the middle of a cell is in the widget.
func (c *Canvas) PositionOf(cell image.Point) fyne.Position {
	area := c.camera.area(Cell(cell))
	sum := area.Min.Add(area.Max)
	return fyne.NewPos(float32(sum.X)/2/c.camera.density, float32(sum.Y)/2/c.camera.density)
}

// Cell is the rectangle of one cell.
func Cell(at image.Point) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}
}

func (c *Canvas) generate(width, height int) image.Image {
	if units := c.Size().Width; units > 0 && width > 0 {
		c.camera.density = float32(width) / units
	}
	c.camera.setViewport(image.Pt(width, height))
	navigators, minimapRows := c.navigators(), 0
	if len(navigators) > 0 && !c.camera.sheet {
		minimapRows = navigators[0].area.Dy()
	}
	c.picture.updateOverview(c.camera, c.owner, minimapRows)
	frame := c.picture.render(c.camera, c.owner, theme.ColorForWidget(theme.ColorNameInputBackground, c))
	for _, mark := range c.marks {
		mark.draw(frame, c.camera)
	}
	for _, n := range navigators {
		c.drawNavigator(frame, n)
	}
	return frame
}
