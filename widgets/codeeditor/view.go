package codeeditor

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	// margin lies between the gutter and column 0.
	margin = 6
	// spareColumns is the room kept beside the caret, and between a line and its message.
	spareColumns = 3
)

// view shows the part of the text that is scrolled to. Fyne's own scroller lies
// over the raster for its bars and its wheel, and moves an invisible area as
// large as the text.
type view struct {
	widget.BaseWidget
	editor   *Editor
	raster   *canvas.Raster
	painter  painter
	scroll   *container.Scroll
	textArea *textArea
	cell     fyne.Size
	// widest is the columns of the longest line that has been on screen: measuring
	// the others would make a key cost more in a longer text.
	widest int
}

func newView(e *Editor) *view {
	v := &view{editor: e}
	v.ExtendBaseWidget(v)
	v.raster = paint.NewRaster(v.paint)
	v.textArea = &textArea{view: v}
	v.textArea.ExtendBaseWidget(v.textArea)
	v.scroll = container.NewScroll(v.textArea)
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
	v.cell = fyne.Size{Width: width, Height: float32(math.Round(float64(width) * 2.7))}
}

func (v *view) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(v, controls.Fixed(160, 80), func(s *controls.Scene, size fyne.Size) {
		s.Place(v.raster, paint.Rect(0, 0, size.Width, size.Height))
		s.Add(v.scroll)
		v.readTheme()
		v.measure()
	})
}

func (v *view) redraw() { v.raster.Refresh() }

// digits is the room for line numbers. The gutter has two columns before them and two after.
func (v *view) digits() int { return max(2, len(strconv.Itoa(len(v.editor.buffer.lines)))) }

func (v *view) gutterWidth() float32 { return float32(v.digits()+4) * v.cell.Width }

// measure fits the gutter and the textArea to the text, and redraws.
func (v *view) measure() {
	e, size, gutter := v.editor, v.Size(), v.gutterWidth()
	first, end := v.visibleLines()
	for line := first; line < end; line++ {
		columns := columnsOf(e.buffer.lines[line])
		if mark, ok := e.markOn(line + 1); ok {
			columns += spareColumns + columnsOf(mark.Message)
		}
		v.widest = max(v.widest, columns)
	}
	extent := fyne.NewSize(margin+float32(v.widest+spareColumns)*v.cell.Width, float32(len(e.buffer.lines)+1)*v.cell.Height)
	if extent != v.textArea.extent {
		v.textArea.extent = extent
		v.textArea.Resize(extent.Max(v.scroll.Size()))
		v.scroll.Refresh()
	}
	controls.Place(v.scroll, paint.Rect(gutter, 0, max(0, size.Width-gutter), size.Height))
	v.redraw()
}

func (v *view) lineAt(y float32) int {
	return int(math.Floor(float64((y + v.scroll.Offset.Y) / v.cell.Height)))
}

func (v *view) visibleLines() (first, end int) {
	return max(0, v.lineAt(0)), min(v.lineAt(v.Size().Height)+1, len(v.editor.buffer.lines))
}

func (v *view) pageLines() int { return max(1, int(v.Size().Height/v.cell.Height)-1) }

// origin is where column 0 of a line has its top left in the view.
func (v *view) origin(line int) (x, y float32) {
	return v.gutterWidth() + margin - v.scroll.Offset.X, float32(line)*v.cell.Height - v.scroll.Offset.Y
}

// box is where a span within one line lies in the view.
func (v *view) box(span textRange) paint.Box {
	x, y := v.origin(span.From.Line)
	from, to := v.editor.buffer.Column(span.From), v.editor.buffer.Column(span.To)
	return paint.Box{X: x + float32(from)*v.cell.Width, Y: y, W: float32(to-from) * v.cell.Width, H: v.cell.Height}
}

func (v *view) placeAt(at fyne.Position) position {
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
	v.widest = max(v.widest, columnsOf(e.buffer.lines[e.caret.Line]))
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
