package timeline

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// edgeReach is how far from an edge the pointer still takes segmentHold of it.
const edgeReach = 5

var (
	_ fyne.Draggable         = (*SegmentBar)(nil)
	_ fyne.Tappable          = (*SegmentBar)(nil)
	_ fyne.SecondaryTappable = (*SegmentBar)(nil)
	_ desktop.Hoverable      = (*SegmentBar)(nil)
	_ desktop.Cursorable     = (*SegmentBar)(nil)
	_ desktop.Mouseable      = (*SegmentBar)(nil)
)

// pointer is what the mouse is doing to a bar.
type pointer struct {
	hovered int
	onEdge  bool
	pressed *fyne.Position
	held    *segmentHold
}

// segmentHold is a drag in progress, with the bar as it was when the drag began.
type segmentHold struct {
	segment  int
	edge     bool
	x, moved float32
	weight   float64
	widths   []float32
}

// stretched keeps a dragged edge under the pointer: the segments after it give
// or take the room, and the bar is shared out afresh only at the drop.
func (h *segmentHold) stretched() []float32 {
	widths := slices.Clone(h.widths)
	_, edge := extent(widths, h.segment)
	_, end := extent(widths, len(widths)-1)
	after := widths[h.segment+1:]
	moved := max(min(h.moved, (end-edge)*0.8), gap+2-widths[h.segment])
	widths[h.segment] += moved
	for i := range after {
		after[i] *= (end - edge - moved) / (end - edge)
	}
	return widths
}

// find returns the segment at x, or the one whose right edge is there. It is -1 in an empty bar.
func (b *SegmentBar) find(x float32) (segment int, edge bool) {
	var right float32
	for i, width := range b.widths() {
		right += width
		if reach := min(edgeReach, width/4); x <= right-gap/2+reach {
			return i, x >= right-gap/2-reach
		}
	}
	return len(b.segments) - 1, false
}

// target is the position that the carried segment would be dropped at.
func (h *segmentHold) target() int {
	to := 0
	for i := range h.widths {
		if left, right := extent(h.widths, i); i != h.segment && (left+right)/2 < h.x+h.moved {
			to++
		}
	}
	return to
}

// order lists the segments as they are drawn, which during a drag is as they would be dropped.
func (b *SegmentBar) order() []int {
	order := make([]int, len(b.segments))
	for i := range order {
		order[i] = i
	}
	if h := b.held; h != nil && !h.edge && len(h.widths) == len(order) {
		order = slices.Insert(slices.Delete(order, h.segment, h.segment+1), h.target(), h.segment)
	}
	return order
}

func (b *SegmentBar) Tapped(event *fyne.PointEvent) {
	if segment, _ := b.find(event.Position.X); segment >= 0 {
		b.OnSelected(segment)
	}
}

func (b *SegmentBar) TappedSecondary(event *fyne.PointEvent) {
	if segment, _ := b.find(event.Position.X); segment >= 0 {
		b.OnSelected(segment)
		b.OnMenu(segment, event.AbsolutePosition)
	}
}

// MouseDown notes the press, because the first drag event may come a few pixels later.
func (b *SegmentBar) MouseDown(event *desktop.MouseEvent) { b.pressed = new(event.Position) }
func (b *SegmentBar) MouseUp(*desktop.MouseEvent)         { b.pressed = nil }

func (b *SegmentBar) Dragged(event *fyne.DragEvent) {
	if len(b.segments) == 0 {
		return
	}
	if b.held == nil {
		h := &segmentHold{x: event.Position.X - event.Dragged.DX, widths: b.widths()}
		if b.pressed != nil {
			h.x = b.pressed.X
		}
		h.segment, h.edge = b.find(h.x)
		h.weight = b.segments[h.segment].Weight
		b.OnSelected(h.segment)
		b.held = h
	}
	h := b.held
	if h.moved = event.Position.X - h.x; h.edge {
		width := h.widths[h.segment]
		b.OnResized(h.segment, h.weight*float64(max(width+h.moved, 1)/width))
	}
	b.Refresh()
}

func (b *SegmentBar) DragEnd() {
	h := b.held
	b.held, b.pressed = nil, nil
	switch {
	case h == nil:
	case h.edge:
		b.OnDropped()
	case h.target() != h.segment:
		b.OnMoved(h.segment, h.target())
	}
	b.Refresh()
}

func (b *SegmentBar) MouseIn(event *desktop.MouseEvent)    { b.MouseMoved(event) }
func (b *SegmentBar) MouseMoved(event *desktop.MouseEvent) { b.hover(b.find(event.Position.X)) }
func (b *SegmentBar) MouseOut()                            { b.hover(-1, false) }

func (b *SegmentBar) hover(segment int, edge bool) {
	if b.onEdge = edge; segment != b.hovered && b.held == nil {
		b.hovered = segment
		b.OnHovered(segment)
	}
}

func (b *SegmentBar) Cursor() desktop.Cursor {
	if b.onEdge {
		return desktop.HResizeCursor
	}
	return desktop.PointerCursor
}
