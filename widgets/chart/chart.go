package chart

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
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

	figure  Figure
	height  float32
	drawn   *sheet // nil when out of date
	raster  *canvas.Raster
	tip     *tip
	pointer *fyne.Position
}

// New returns an empty chart that is at least height tall.
func New(height float32) *Chart {
	c := &Chart{height: height, tip: newTip()}
	c.raster = canvas.NewRaster(func(w, h int) image.Image { return c.sheet(image.Pt(w, h)).image })
	c.raster.ScaleMode = canvas.ImageScalePixels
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
			return fyne.NewPos(float32(r.middle().x), float32(r.middle().y)), true
		}
	}
	return fyne.Position{}, false
}

func (c *Chart) sheet(size image.Point) *sheet {
	if c.drawn == nil || c.drawn.image.Rect.Max != size {
		c.drawn = c.figure.render(size, float64(max(size.X, 1))/float64(max(c.Size().Width, 1)), c.palette())
	}
	return c.drawn
}

func (c *Chart) palette() Palette {
	paper := color.NRGBAModel.Convert(theme.ColorForWidget(theme.ColorNameBackground, c)).(color.NRGBA)
	colors := Light()
	if paper.G < 0x80 {
		colors = Dark()
	}
	colors.Paper = faded(paper, 1)
	return colors
}

func (c *Chart) regions() []region {
	if c.drawn == nil {
		return c.sheet(image.Pt(int(c.Size().Width), int(c.Size().Height))).regions
	}
	return c.drawn.regions
}

func (c *Chart) regionAt(at *fyne.Position) *region {
	if at == nil {
		return nil
	}
	regions := c.regions()
	if i := slices.IndexFunc(regions, func(r region) bool { return r.holds(point{float64(at.X), float64(at.Y)}) }); i >= 0 {
		return &regions[i]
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
	c.tip.show(lines, r.box, *at, c.Size())
}

func (c *Chart) CreateRenderer() fyne.WidgetRenderer { return renderer{c} }

type renderer struct{ *Chart }

func (r renderer) MinSize() fyne.Size { return fyne.NewSize(120, r.height) }
func (r renderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.raster, r.tip.Container}
}
func (r renderer) Destroy() {}

func (r renderer) Layout(size fyne.Size) {
	if size != r.raster.Size() {
		r.drawn = nil
	}
	r.raster.Resize(size)
	r.tip.Resize(size)
}

func (r renderer) Refresh() {
	r.drawn = nil
	r.raster.Refresh()
	r.point(r.pointer)
}
