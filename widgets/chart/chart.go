package chart

import (
	"image"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable      = (*Chart)(nil)
	_ desktop.Hoverable  = (*Chart)(nil)
	_ desktop.Cursorable = (*Chart)(nil)
)

// Chart shows a [Figure], and the values under the mouse.
type Chart struct {
	widget.BaseWidget
	// OnTapped is told which bar, cell or point was clicked. It may be nil.
	OnTapped func(Spot)
	// TapHint is added to the values under the mouse, to say what a click does.
	TapHint string

	figure   Figure
	height   float32
	drawing  *drawing
	upToDate bool
	raster   *canvas.Raster
	tip      *tip
	pointer  *fyne.Position
}

// New returns an empty chart that is at least height tall.
func New(height float32) *Chart {
	c := &Chart{height: height, drawing: newDrawing(), tip: &tip{}}
	c.tip.ExtendBaseWidget(c.tip)
	c.tip.Hide()
	c.raster = paint.NewRaster(c.picture)
	c.ExtendBaseWidget(c)
	return c
}

// Set shows a figure.
func (c *Chart) Set(f Figure) {
	c.figure = f
	c.Refresh()
}

// Figure is what is shown.
func (c *Chart) Figure() Figure { return c.figure }

// Locate is the middle of a spot within the chart, if it is drawn.
func (c *Chart) Locate(spot Spot) (fyne.Position, bool) {
	for _, r := range c.regions() {
		if r.spot == spot {
			return position(r.middle().x, r.middle().y), true
		}
	}
	return fyne.Position{}, false
}

func (c *Chart) picture(width, height int) image.Image {
	if size := image.Pt(width, height); !c.upToDate || size != c.drawing.image.Rect.Max {
		c.drawing.render(c.figure, size, float64(max(width, 1))/float64(max(c.Size().Width, 1)), c.palette())
		c.upToDate = true
	}
	return c.drawing.image
}

func (c *Chart) palette() palette {
	background := color.NRGBAModel.Convert(theme.ColorForWidget(theme.ColorNameBackground, c)).(color.NRGBA)
	colors := light
	if controls.IsDark(background) {
		colors = dark
	}
	colors.background = paint.Faded(background, 0xff)
	return colors
}

func (c *Chart) regions() []region {
	if !c.upToDate {
		c.picture(int(c.Size().Width), int(c.Size().Height))
	}
	return c.drawing.regions
}

func (c *Chart) regionAt(at *fyne.Position) *region {
	if at == nil {
		return nil
	}
	for _, r := range c.regions() {
		if r.rect().Contains(*at) {
			return &r
		}
	}
	return nil
}

func (c *Chart) Tapped(e *fyne.PointEvent) {
	if r := c.regionAt(&e.Position); r != nil && c.OnTapped != nil {
		c.OnTapped(r.spot)
	}
}

func (c *Chart) MouseIn(e *desktop.MouseEvent)    { c.point(&e.Position) }
func (c *Chart) MouseMoved(e *desktop.MouseEvent) { c.point(&e.Position) }
func (c *Chart) MouseOut()                        { c.point(nil) }

func (c *Chart) Cursor() desktop.Cursor {
	if c.OnTapped != nil && c.regionAt(c.pointer) != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (c *Chart) point(at *fyne.Position) {
	c.pointer = at
	r := c.regionAt(at)
	if r == nil {
		c.tip.Hide()
		return
	}
	lines := strings.Split(r.tip, "\n")
	if c.OnTapped != nil && c.TapHint != "" {
		lines = append(lines, c.TapHint)
	}
	c.tip.lines, c.tip.over, c.tip.pointer = lines, r.rect(), *at
	c.tip.Show()
	c.tip.Refresh()
}

// Refresh draws the figure again.
func (c *Chart) Refresh() {
	c.upToDate = false
	c.BaseWidget.Refresh()
	c.point(c.pointer)
}

func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(c, func() fyne.Size { return fyne.NewSize(120, c.height) }, c.draw)
}

func (c *Chart) draw(s *controls.Scene, size fyne.Size) {
	if size != c.raster.Size() {
		c.upToDate = false
	}
	s.Place(c.raster, paint.Rect(0, 0, size.Width, size.Height))
	s.Place(c.tip, paint.Rect(0, 0, size.Width, size.Height))
}
