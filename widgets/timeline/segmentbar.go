package timeline

import (
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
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
	track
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
	// startWidths and startWeight are as the bar and the dragged segment were when a drag began.
	startWidths []float32
	startWeight float64
}

// NewSegmentBar returns a bar with no segments.
func NewSegmentBar() *SegmentBar {
	b := &SegmentBar{selected: -1, live: -1}
	b.liveMark, b.spent = &canvas.Rectangle{CornerRadius: 1}, canvas.NewRectangle(color.Transparent)
	b.bars, b.hovered.bar = b, -1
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
	if b.dragging(End) {
		return b.stretched()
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
	b.spent.Hidden = b.liveMark.Hidden
	if b.spent.Hidden {
		return
	}
	left, right := extent(widths, b.live)
	width := right - left - gap
	controls.Place(b.liveMark, paint.Rect(left, rim+barHeight+2, width, rim-1))
	// The shade goes away from the colour of the text, which so stays readable.
	b.spent.FillColor = color.NRGBA{A: 0x60}
	if !controls.IsDark(b.segments[b.live].Color) {
		b.spent.FillColor = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x70}
	}
	controls.Place(b.spent, paint.Rect(left, rim, width*(1-b.left), barHeight))
}

func (b *SegmentBar) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(b, controls.Fixed(4*narrowest, barHeight+2*rim+1), b.draw)
}

func (b *SegmentBar) draw(s *controls.Scene, size fyne.Size) {
	widths, dragged := b.widths(), -1
	b.liveMark.FillColor = s.Color(theme.ColorNameSuccess)
	b.placeLive(widths)
	boxes := make([]paint.Box, len(widths))
	var x float32
	for _, i := range b.order() {
		boxes[i] = paint.Rect(x, rim, max(widths[i]-gap, 1), barHeight)
		x += widths[i]
	}
	if b.dragging(Middle) {
		dragged = b.drag.bar
	}
	// The words go over the shade of spent health, and a dragged segment over everything.
	for i, box := range boxes {
		if i != dragged {
			b.drawBox(s, i, box)
		}
	}
	if dragged < 0 {
		s.Add(b.spent, b.liveMark)
	}
	for i, box := range boxes {
		if i != dragged {
			b.drawWords(s, i, box)
		}
	}
	if dragged >= 0 {
		left, _ := extent(widths, dragged)
		boxes[dragged].X = min(max(left+b.drag.moved, 0), size.Width-widths[dragged])
		b.drawBox(s, dragged, boxes[dragged])
		b.drawWords(s, dragged, boxes[dragged])
	}
}

func (b *SegmentBar) drawBox(s *controls.Scene, i int, box paint.Box) {
	r := s.Rectangle(box, b.segments[i].Color)
	r.CornerRadius = 3
	if i == b.selected {
		r.StrokeColor, r.StrokeWidth = s.Color(theme.ColorNameForeground), 2
		controls.Place(r, paint.Rect(box.X, 1, box.W, barHeight+rim-1))
	}
}

func (b *SegmentBar) drawWords(s *controls.Scene, i int, box paint.Box) {
	const roomForLabel = 64
	segment := b.segments[i]
	style := controls.TextStyle{Size: 12, Bold: true, Color: controls.TextColorOn(segment.Color), Align: fyne.TextAlignCenter}
	whole := func(y float32, number string) {
		if fyne.MeasureText(number, style.Size, fyne.TextStyle{Bold: style.Bold}).Width <= box.W {
			s.Text(paint.Rect(box.X, y, box.W, 0), number, style)
		}
	}
	if box.W >= roomForLabel {
		s.Text(paint.Rect(box.X+4, rim+2, box.W-8, 0), segment.Label, style)
	} else {
		whole(rim+2, strconv.Itoa(i+1))
	}
	style.Size, style.Bold = 10, false
	whole(rim+18, segment.Value)
}
