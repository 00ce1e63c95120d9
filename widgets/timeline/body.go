package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

const (
	// gripReach is how far from a bar's end the pointer still takes hold of it.
	gripReach = 6
	// narrowestBar keeps a bar that takes no time large enough to see and drag.
	narrowestBar = 10
)

var (
	_ fyne.Draggable         = (*body)(nil)
	_ fyne.Tappable          = (*body)(nil)
	_ fyne.SecondaryTappable = (*body)(nil)
	_ desktop.Hoverable      = (*body)(nil)
	_ desktop.Cursorable     = (*body)(nil)
	_ desktop.Mouseable      = (*body)(nil)
)

// body is the lanes, which scroll under the ruler.
type body struct {
	widget.BaseWidget
	t       *Timeline
	hovered Grip
	pressed *fyne.Position
	held    *hold
}

// hold is a drag in progress.
type hold struct {
	lane       int
	grip       Grip // 0 if the drag began on nothing
	x          float32
	from, last float64 // the grip's time at first and as last reported
	span       float64 // for the ruler to take on at the drop
}

func newBody(t *Timeline) *body {
	b := &body{t: t}
	b.ExtendBaseWidget(b)
	return b
}

// extent is where a lane's bar is drawn.
func (t *Timeline) extent(lane Lane) (left, right float32) {
	left = t.x(min(lane.From, t.span))
	return left, max(min(t.x(lane.To), t.Size().Width), left+narrowestBar)
}

// find returns the lane and the grip at a position. The lane is -1 if there is none.
func (b *body) find(at fyne.Position) (int, Grip) {
	i := int(at.Y / laneHeight)
	if at.Y < 0 || i >= len(b.t.lanes) {
		return -1, 0
	}
	lane := b.t.lanes[i]
	left, right := b.t.extent(lane)
	// A short bar keeps its inside for moving it, and has its ends just outside.
	inward := min(gripReach, (right-left-narrowestBar)/2)
	switch {
	case at.X < left-gripReach || at.X > right+gripReach:
		return i, 0
	case lane.Grips&End != 0 && (at.X >= right-inward || lane.Grips == End):
		return i, End
	case lane.Grips&Start != 0 && at.X < left+inward:
		return i, Start
	default:
		return i, lane.Grips & Middle
	}
}

func (b *body) choose(lane int) {
	if lane >= 0 && lane != b.t.selected {
		b.t.Select(lane)
		b.t.OnSelected(lane)
	}
}

func (b *body) Tapped(event *fyne.PointEvent) {
	lane, _ := b.find(event.Position)
	b.choose(lane)
}

func (b *body) TappedSecondary(event *fyne.PointEvent) {
	if lane, _ := b.find(event.Position); lane >= 0 {
		b.choose(lane)
		b.t.OnMenu(lane, event.AbsolutePosition)
	}
}

// MouseDown notes the press, because the first drag event may come a few pixels later.
func (b *body) MouseDown(event *desktop.MouseEvent) { b.pressed = new(event.Position) }
func (b *body) MouseUp(*desktop.MouseEvent)         { b.pressed = nil }

func (b *body) Dragged(event *fyne.DragEvent) {
	if b.held == nil {
		at := event.Position.Subtract(event.Dragged)
		if b.pressed != nil {
			at = *b.pressed
		}
		b.take(at)
	}
	h := b.held
	if h.grip == 0 {
		return
	}
	if time := b.t.snap(h.from + float64(event.Position.X-h.x)/b.t.scale()); time != h.last {
		h.last = time
		b.t.OnDragged(h.lane, h.grip, time)
	}
}

func (b *body) take(at fyne.Position) {
	h := &hold{x: at.X, span: b.t.span}
	h.lane, h.grip = b.find(at)
	if h.grip == End {
		h.from = b.t.lanes[h.lane].To
	} else if h.grip != 0 {
		h.from = b.t.lanes[h.lane].From
	}
	h.last, b.held = h.from, h
	b.choose(h.lane)
}

func (b *body) DragEnd() {
	if h := b.held; h != nil {
		b.held, b.pressed = nil, nil
		b.t.SetLanes(b.t.lanes, h.span)
		b.t.OnDropped()
	}
}

func (b *body) MouseIn(event *desktop.MouseEvent)    { b.MouseMoved(event) }
func (b *body) MouseMoved(event *desktop.MouseEvent) { _, b.hovered = b.find(event.Position) }
func (b *body) MouseOut()                            { b.hovered = 0 }

func (b *body) Cursor() desktop.Cursor {
	switch b.hovered {
	case Start, End:
		return desktop.HResizeCursor
	case Middle:
		return desktop.PointerCursor
	default:
		return desktop.DefaultCursor
	}
}
