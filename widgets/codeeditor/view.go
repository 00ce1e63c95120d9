package codeeditor

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/codeeditor/internal/grid"
	"playbench/widgets/codeeditor/internal/text"
)

const (
	// margin lies between the gutter and column 0.
	margin = 6
	// spareColumns is the room kept beside the caret, and between a line and its message.
	spareColumns = 3
)

// view shows the part of the text that is scrolled to. Fyne's own scroller lies
// over the raster for its bars and its wheel, and moves an invisible sheet as
// large as the text.
type view struct {
	widget.BaseWidget
	editor  *Editor
	raster  *canvas.Raster
	painter grid.Painter
	scroll  *container.Scroll
	sheet   *sheet
	gutter  *gutter
	cell    grid.Cell
	// widest is the columns of the longest line that has been on screen: measuring
	// the others would make a key cost more in a longer text.
	widest int
}

func newView(e *Editor) *view {
	v := &view{editor: e}
	v.ExtendBaseWidget(v)
	v.raster = canvas.NewRaster(v.paint)
	v.raster.ScaleMode = canvas.ImageScalePixels
	v.sheet, v.gutter = newSheet(v), newGutter(v)
	v.scroll = container.NewScroll(v.sheet)
	v.scroll.OnScrolled = func(fyne.Position) { v.measure() }
	v.readTheme()
	return v
}

// readTheme makes the cell a whole number of units wide, so that columns fall on pixels.
func (v *view) readTheme() {
	width := float32(math.Ceil(float64(v.Theme().Size(theme.SizeNameText)) / 2))
	if v.editor.small {
		width--
	}
	v.cell = grid.Cell{Width: width, Height: float32(math.Round(float64(width) * 2.7))}
}

func (v *view) CreateRenderer() fyne.WidgetRenderer {
	return &viewRenderer{v, []fyne.CanvasObject{v.raster, v.gutter, v.scroll}}
}

type viewRenderer struct {
	view    *view
	objects []fyne.CanvasObject
}

func (r *viewRenderer) Destroy()                     {}
func (r *viewRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *viewRenderer) MinSize() fyne.Size           { return fyne.NewSize(160, 80) }

func (r *viewRenderer) Layout(size fyne.Size) {
	r.view.raster.Resize(size)
	r.view.measure()
}

func (r *viewRenderer) Refresh() {
	r.view.readTheme()
	r.view.measure()
	r.view.scroll.Refresh()
}

func (v *view) redraw() { v.raster.Refresh() }

// digits is the room for line numbers. The gutter has two columns before them and two after.
func (v *view) digits() int { return max(2, len(strconv.Itoa(v.editor.buffer.Lines()))) }

func (v *view) gutterWidth() float32 { return float32(v.digits()+4) * v.cell.Width }

// measure fits the gutter and the sheet to the text, and redraws.
func (v *view) measure() {
	e, size, gutter := v.editor, v.Size(), v.gutterWidth()
	first, end := v.visibleLines()
	for line := first; line < end; line++ {
		columns := text.Columns(e.buffer.Line(line))
		if mark, ok := e.markOn(line + 1); ok {
			columns += spareColumns + text.Columns(mark.Message)
		}
		v.widest = max(v.widest, columns)
	}
	extent := fyne.NewSize(margin+float32(v.widest+spareColumns)*v.cell.Width, float32(e.buffer.Lines()+1)*v.cell.Height)
	if extent != v.sheet.extent {
		v.sheet.extent = extent
		v.sheet.Resize(extent.Max(v.scroll.Size()))
		v.scroll.Refresh()
	}
	v.gutter.Resize(fyne.NewSize(gutter, size.Height))
	v.scroll.Move(fyne.NewPos(gutter, 0))
	v.scroll.Resize(fyne.NewSize(max(0, size.Width-gutter), size.Height))
	v.redraw()
}

func (v *view) lineAt(y float32) int {
	return int(math.Floor(float64((y + v.scroll.Offset.Y) / v.cell.Height)))
}

func (v *view) visibleLines() (first, end int) {
	return max(0, v.lineAt(0)), min(v.lineAt(v.Size().Height)+1, v.editor.buffer.Lines())
}

func (v *view) pageLines() int { return max(1, int(v.Size().Height/v.cell.Height)-1) }

// origin is where column 0 of a line has its top left in the view.
func (v *view) origin(line int) (x, y float32) {
	return v.gutterWidth() + margin - v.scroll.Offset.X, float32(line)*v.cell.Height - v.scroll.Offset.Y
}

// box is where a span within one line lies in the view.
func (v *view) box(span text.Span) grid.Box {
	x, y := v.origin(span.From.Line)
	from, to := v.editor.buffer.Column(span.From), v.editor.buffer.Column(span.To)
	return grid.Box{X: x + float32(from)*v.cell.Width, Y: y, Width: float32(to-from) * v.cell.Width, Height: v.cell.Height}
}

func (v *view) placeAt(at fyne.Position) text.Place {
	x, _ := v.origin(0)
	return v.editor.buffer.Nearest(v.lineAt(at.Y), (at.X-x)/v.cell.Width)
}

func (v *view) scrollTo(x, y float32) {
	if v.Size().Height < v.cell.Height { // not laid out yet
		x, y = 0, 0
	}
	v.scroll.ScrollToOffset(fyne.NewPos(max(0, x), max(0, y)))
	v.measure()
}

func (v *view) scrollLines(lines int) {
	v.scrollTo(v.scroll.Offset.X, v.scroll.Offset.Y+float32(lines)*v.cell.Height)
}

// showCaret scrolls no further than it must.
func (v *view) showCaret() {
	e := v.editor
	v.widest = max(v.widest, text.Columns(e.buffer.Line(e.caret.Line)))
	v.measure()
	offset, size, spare := v.scroll.Offset, v.scroll.Size(), spareColumns*v.cell.Width
	x, y := margin+float32(e.buffer.Column(e.caret))*v.cell.Width, float32(e.caret.Line)*v.cell.Height
	v.scrollTo(max(min(offset.X, x-spare), x+spare-size.Width), max(min(offset.Y, y), y+1.5*v.cell.Height-size.Height))
}

// centre scrolls a line to the middle, unless it is in view.
func (v *view) centre(line int) {
	if _, y := v.origin(line); y < 0 || y+v.cell.Height > v.Size().Height {
		v.scrollLines(line - v.lineAt(v.Size().Height/2))
	}
}
