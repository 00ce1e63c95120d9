// Package timeline has the widgets that lay things out along a line: a [Timeline]
// of lanes, a [SegmentBar] of weighted parts, and a [Scrubber] of a run's steps.
package timeline

import (
	"image/color"
	"math"
	"slices"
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
	// Rows shrink from the first height to the second before they scroll.
	tallestRow, lowestRow = 20, 16

	// fewestRows is how many it always asks room for, so that the first few stay put as others come and go.
	fewestRows = 4

	indent      = 10
	rulerHeight = 16
	labelWidth  = 150
	rightMargin = 14
	textSize    = 11
)

// Grip is a part of a bar that can be dragged. Grips combine with |.
type Grip uint8

// The grips.
const (
	Start Grip = 1 << iota
	Middle
	End
)

// Lane is a bar, which has a row of its own unless it joins another's. Times are in the caller's unit.
type Lane struct {
	Label string
	// Note is written beside the bar, or in it if there is no room.
	Note string
	// Color is nil for a lane with no bar.
	Color    color.Color
	From, To float64
	// Beats is how many marks the bar has: one at From, and the rest Every apart.
	Beats int
	Every float64
	Grips Grip
	// Depth indents the label.
	Depth int
	// Joins, unless 0, is how many lanes back the one is whose row it shares. Its label then goes with its note.
	Joins int
}

// Timeline shows lanes of bars under a ruler, with a playhead. The bars are dragged
// by their ends or their middle, and snap to round times. Its owner answers OnDragged with [Timeline.SetLanes].
// Set every callback before showing it.
type Timeline struct {
	widget.BaseWidget
	// Format words a time of the ruler.
	Format func(time float64) string
	// MostLanes is how many rows it asks room for. The rest scroll.
	MostLanes  int
	OnSelected func(lane int)
	// OnDragged gives the new time of the bar's end for End, and else of its start.
	OnDragged func(lane int, grip Grip, time float64)
	OnDropped func()
	// OnMenu is a right click on a lane, which is selected first.
	OnMenu func(lane int, at fyne.Position)

	lanes []Lane
	// rows has the row of each lane.
	rows     []int
	rowCount int
	// span is what the ruler covers, and becomes wantedSpan when a drag ends.
	span, wantedSpan float64
	selected         int
	body             *lanes
	scroll           *container.Scroll
	playhead         *canvas.Rectangle
}

// New returns a timeline with no lanes.
func New() *Timeline {
	t := &Timeline{
		Format:    func(time float64) string { return strconv.FormatFloat(time, 'f', -1, 64) },
		MostLanes: 6, span: 1, selected: -1, playhead: canvas.NewRectangle(color.Transparent),
	}
	t.playhead.Hide()
	t.body = newLanes(t)
	t.scroll = container.NewVScroll(t.body)
	t.ExtendBaseWidget(t)
	return t
}

// SetLanes replaces the lanes and the time that the ruler covers. The ruler
// stays as it is during a drag, so that the bar stays under the pointer.
func (t *Timeline) SetLanes(lanes []Lane, span float64) {
	t.wantedSpan = span
	if t.body.drag != nil {
		span = t.span
	}
	if span != t.span || !slices.Equal(lanes, t.lanes) {
		t.lanes, t.span = lanes, span
		t.findRows()
		t.Refresh()
		t.scroll.Refresh()
	}
}

func (t *Timeline) findRows() {
	t.rows, t.rowCount = make([]int, len(t.lanes)), 0
	for i, lane := range t.lanes {
		if lane.Joins > 0 {
			t.rows[i] = t.rows[i-lane.Joins]
		} else {
			t.rows[i] = t.rowCount
			t.rowCount++
		}
	}
}

func (t *Timeline) rowHeight() float32 {
	fitting := int(t.Size().Height-rulerHeight) / max(t.rowCount, 1)
	return float32(min(max(fitting, lowestRow), tallestRow))
}

// top is that of a lane's row, from the top of the first.
func (t *Timeline) top(lane int) float32 {
	if lane < 0 || lane >= len(t.rows) {
		return 0
	}
	return float32(t.rows[lane]) * t.rowHeight()
}

// Select marks a lane, or none for -1, and scrolls to it.
func (t *Timeline) Select(lane int) {
	if lane == t.selected {
		return
	}
	t.selected = lane
	t.body.Refresh()
	top, height := t.top(lane), t.scroll.Size().Height
	if height > 0 {
		t.scroll.ScrollToOffset(fyne.NewPos(0, min(max(t.scroll.Offset.Y, top+t.rowHeight()-height), top)))
	}
}

// SetPlayhead moves the playhead, which redraws nothing else. A time off the ruler hides it.
func (t *Timeline) SetPlayhead(time float64) {
	onRuler := time >= 0 && time <= t.span
	at := fyne.NewPos(float32(math.Round(float64(t.x(time))))-1, 0)
	if onRuler && at != t.playhead.Position() {
		t.playhead.Move(at)
	}
	controls.SetVisible(t.playhead, onRuler)
}

// LaneTime is a moment of one lane.
type LaneTime struct {
	Lane int
	Time float64
}

// SetLanePlayheads shows playheads that each cross one row, for lanes that keep their own time.
func (t *Timeline) SetLanePlayheads(times []LaneTime) {
	for len(t.body.playheads) < len(times) {
		t.body.playheads = append(t.body.playheads, canvas.NewRectangle(theme.ColorForWidget(theme.ColorNameError, t)))
		t.body.Refresh()
	}
	for i, playhead := range t.body.playheads {
		if i < len(times) {
			x := float32(math.Round(float64(t.x(times[i].Time))))
			controls.Place(playhead, paint.Rect(x-1, t.top(times[i].Lane), 3, t.rowHeight()))
		}
		controls.SetVisible(playhead, i < len(times))
	}
}

// Playhead is the time that the playhead stands at, to the pixel, if it is showing.
func (t *Timeline) Playhead() (time float64, showing bool) {
	return float64(t.playhead.Position().X+1-labelWidth) / t.scale(), t.playhead.Visible()
}

// PositionOf is where a time of a lane is, from the widget's top left.
func (t *Timeline) PositionOf(lane int, time float64) fyne.Position {
	return fyne.NewPos(t.x(time), rulerHeight+t.top(lane)+t.rowHeight()/2-t.scroll.Offset.Y)
}

// scale is the width of one unit of time.
func (t *Timeline) scale() float64 {
	return float64(max(t.Size().Width-labelWidth-rightMargin, 1)) / t.span
}

func (t *Timeline) x(time float64) float32 { return labelWidth + float32(time*t.scale()) }

// step is the least round time that is at least so wide.
func (t *Timeline) step(width float64) float64 {
	least := width / t.scale()
	if least > 5 {
		// Rulers this long are read as minutes and seconds.
		for _, step := range [...]float64{10, 15, 30, 60, 120, 300, 600, 1800} {
			if step >= least {
				return step
			}
		}
	}
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range [...]float64{1, 5} {
		if power*factor >= least {
			return power * factor
		}
	}
	return power * 10
}

// snap rounds a dragged time to a step of a few pixels.
func (t *Timeline) snap(time float64) float64 {
	step := t.step(5)
	return roundOff(max(0, math.Round(time/step)*step))
}

// roundOff takes off the error that multiplying by a decimal step leaves.
func roundOff(time float64) float64 { return math.Round(time*1e6) / 1e6 }

// ticks lists the times that the ruler names.
func (t *Timeline) ticks() []float64 {
	var times []float64
	for i, step := 0.0, t.step(44); i*step <= t.span; i++ {
		times = append(times, roundOff(i*step))
	}
	return times
}

func (t *Timeline) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(t, t.minSize, t.draw)
}

func (t *Timeline) minSize() fyne.Size {
	return fyne.NewSize(2*labelWidth, rulerHeight+tallestRow*float32(min(max(t.rowCount, fewestRows), t.MostLanes)))
}

// draw puts the times above the lanes, and the playhead over them.
func (t *Timeline) draw(s *controls.Scene, size fyne.Size) {
	s.Place(t.scroll, paint.Rect(0, rulerHeight, size.Width, size.Height-rulerHeight))
	t.playhead.FillColor = s.Color(theme.ColorNameError)
	t.playhead.Resize(fyne.NewSize(2, min(size.Height, rulerHeight+t.body.MinSize().Height)))
	s.Add(t.playhead)
	style := controls.TextStyle{Size: textSize, Color: s.Color(theme.ColorNamePlaceHolder)}
	for _, time := range t.ticks() {
		words := t.Format(time)
		width := fyne.MeasureText(words, textSize, fyne.TextStyle{}).Width
		s.Text(paint.Rect(min(t.x(time)-width/2, size.Width-width), 0, width, 0), words, style)
	}
}
