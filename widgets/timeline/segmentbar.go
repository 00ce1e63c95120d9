package timeline

import (
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

const (
	barHeight = 34
	// rim is the room above and below the segments, for the selected and the live mark.
	rim = 5
	// narrowest keeps a light segment wide enough to read and to click.
	narrowest = 26
	gap       = 2
)

// Segment is one part of the bar. It shows its number if its Label does not fit.
type Segment struct {
	Label, Value string
	Weight       float64
	Color        color.Color
}

// SegmentBar is a bar cut into weighted segments. A click selects a segment, dragging
// it reorders, and dragging its right edge changes its weight. Its owner answers OnMoved and OnResized with
// [SegmentBar.SetSegments]. Set every callback before showing it.
type SegmentBar struct {
	widget.BaseWidget
	OnSelected func(segment int)
	// OnHovered is given -1 when the pointer leaves.
	OnHovered func(segment int)
	// OnMoved is called once, at the drop.
	OnMoved func(from, to int)
	// OnResized is called throughout the drag of an edge, and OnDropped after it.
	OnResized func(segment int, weight float64)
	OnDropped func()
	// OnMenu is a right click on a segment, which is selected first.
	OnMenu func(segment int, at fyne.Position)

	segments        []Segment
	selected, live  int
	left            float32 // the share of the live segment that remains
	liveMark, spent *canvas.Rectangle
	pointer
}

// NewSegmentBar returns a bar with no segments.
func NewSegmentBar() *SegmentBar {
	b := &SegmentBar{selected: -1, live: -1, liveMark: &canvas.Rectangle{CornerRadius: 1}, spent: &canvas.Rectangle{}}
	b.hovered = -1
	b.ExtendBaseWidget(b)
	return b
}

// SetSegments replaces the segments, and says which is selected, or -1. Weights must be above 0.
func (b *SegmentBar) SetSegments(segments []Segment, selected int) {
	if selected != b.selected || !slices.Equal(segments, b.segments) {
		b.segments, b.selected = segments, selected
		b.Refresh()
	}
}

// SetLive underlines a segment, or none for -1, and shades all but the share of
// it that is left. It redraws no text.
func (b *SegmentBar) SetLive(segment int, left float32) {
	if segment != b.live || left != b.left {
		b.live, b.left = segment, left
		b.placeLive(b.widths())
		b.liveMark.Refresh()
	}
}

// Live is the segment that is underlined, or -1.
func (b *SegmentBar) Live() int { return b.live }

// Extent is where a segment starts and ends, from the widget's left.
func (b *SegmentBar) Extent(segment int) (left, right float32) { return extent(b.widths(), segment) }

func extent(widths []float32, segment int) (left, right float32) {
	for _, width := range widths[:segment] {
		left += width
	}
	return left, left + widths[segment]
}

// widths shares the bar out by weight, after raising the lightest segments to the narrowest width.
func (b *SegmentBar) widths() []float32 {
	if b.held != nil && b.held.edge && len(b.held.widths) == len(b.segments) {
		return b.held.stretched()
	}
	widths := make([]float32, len(b.segments))
	room, weight := float64(b.Size().Width), 0.0
	least := min(narrowest, room/float64(len(widths)))
	weights := make([]float64, len(widths))
	for i, s := range b.segments {
		weights[i] = s.Weight
		weight += s.Weight
	}
	slices.Sort(weights)
	for _, lightest := range weights[:max(len(weights)-1, 0)] {
		if lightest/weight*room < least {
			room, weight = room-least, weight-lightest
		}
	}
	for i, s := range b.segments {
		widths[i] = float32(max(least, s.Weight/weight*room))
	}
	return widths
}

func (b *SegmentBar) placeLive(widths []float32) {
	b.liveMark.Hidden = b.live < 0 || b.live >= len(widths)
	if b.spent.Hidden = b.liveMark.Hidden; b.spent.Hidden {
		return
	}
	left, right := extent(widths, b.live)
	width := right - left - gap
	b.liveMark.Move(fyne.NewPos(left, rim+barHeight+2))
	b.liveMark.Resize(fyne.NewSize(width, rim-1))
	// The shade goes away from the ink, which so stays readable.
	b.spent.FillColor = color.NRGBA{A: 0x60}
	if ink, _, _, _ := controls.InkOn(b.segments[b.live].Color).RGBA(); ink < 0x8000 {
		b.spent.FillColor = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x70}
	}
	b.spent.Move(fyne.NewPos(left, rim))
	b.spent.Resize(fyne.NewSize(width*(1-b.left), barHeight))
}

// CreateRenderer implements fyne.Widget.
func (b *SegmentBar) CreateRenderer() fyne.WidgetRenderer { return &renderer{b: b} }

type renderer struct {
	b       *SegmentBar
	objects []fyne.CanvasObject
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) MinSize() fyne.Size           { return fyne.NewSize(4*narrowest, barHeight+2*rim+1) }

func (r *renderer) Refresh() {
	r.Layout(r.b.Size())
	canvas.Refresh(r.b)
}

func (r *renderer) Layout(fyne.Size) {
	b, widths := r.b, r.b.widths()
	b.liveMark.FillColor = theme.ColorForWidget(theme.ColorNameSuccess, b)
	b.placeLive(widths)
	r.objects = nil
	carried := -1
	if b.held != nil && !b.held.edge && b.held.segment < len(widths) {
		carried = b.held.segment
	}
	var x float32
	var words []fyne.CanvasObject
	for _, i := range b.order() {
		if i != carried {
			words = append(words, r.addSegment(i, x, widths[i])...)
		}
		x += widths[i]
	}
	if carried < 0 {
		r.objects = append(r.objects, b.spent, b.liveMark)
		r.objects = append(r.objects, words...)
		return
	}
	left, _ := extent(widths, carried)
	r.objects = append(r.objects, words...)
	words = r.addSegment(carried, min(max(left+b.held.moved, 0), x-widths[carried]), widths[carried])
	r.objects = append(r.objects, words...)
}

// addSegment adds a segment's box, and returns its words, which go over the shade of spent health.
func (r *renderer) addSegment(i int, x, width float32) (texts []fyne.CanvasObject) {
	s := r.b.segments[i]
	width = max(width-gap, 1)
	box := &canvas.Rectangle{FillColor: s.Color, CornerRadius: 3}
	box.Move(fyne.NewPos(x, rim))
	box.Resize(fyne.NewSize(width, barHeight))
	if i == r.b.selected {
		box.StrokeColor, box.StrokeWidth = theme.ColorForWidget(theme.ColorNameForeground, r.b), 2
		box.Move(fyne.NewPos(x, 1))
		box.Resize(fyne.NewSize(width, barHeight+rim-1))
	}
	r.objects = append(r.objects, box)
	write := func(words string, size, y float32, bold bool) {
		text := &canvas.Text{Text: words, TextSize: size, Color: controls.InkOn(s.Color), TextStyle: fyne.TextStyle{Bold: bold}}
		if text.Resize(text.MinSize()); text.Size().Width <= width {
			text.Move(fyne.NewPos(x+(width-text.Size().Width)/2, y))
			texts = append(texts, text)
		}
	}
	const roomForLabel = 64
	label := strconv.Itoa(i + 1)
	if width >= roomForLabel {
		label = controls.ShortenBy(controls.MeasureText(12, fyne.TextStyle{Bold: true}), s.Label, width-8)
	}
	write(label, 12, rim+2, true)
	write(s.Value, 10, rim+18, false)
	return texts
}
