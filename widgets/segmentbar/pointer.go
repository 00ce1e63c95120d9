package segmentbar

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// edgeReach is how far from an edge the pointer still takes hold of it.
const edgeReach = 5

var (
	_ fyne.Draggable         = (*Bar)(nil)
	_ fyne.Tappable          = (*Bar)(nil)
	_ fyne.SecondaryTappable = (*Bar)(nil)
	_ desktop.Hoverable      = (*Bar)(nil)
	_ desktop.Cursorable     = (*Bar)(nil)
	_ desktop.Mouseable      = (*Bar)(nil)
)

// pointer is what the mouse is doing to a bar.
type pointer struct {
	hovered int
	onEdge  bool
	pressed *fyne.Position
	held    *hold
}

// hold is a drag in progress, with the bar as it was when the drag began.
type hold struct {
	segment  int
	edge     bool
	x, moved float32
	weight   float64
	widths   []float32
}

// stretched keeps a dragged edge under the pointer: the segments after it give
// or take the room, and the bar is shared out afresh only at the drop.
func (h *hold) stretched() []float32 {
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
func (b *Bar) find(x float32) (segment int, edge bool) {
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
func (h *hold) target() int {
	to := 0
	for i := range h.widths {
		if left, right := extent(h.widths, i); i != h.segment && (left+right)/2 < h.x+h.moved {
			to++
		}
	}
	return to
}

// order lists the segments as they are drawn, which during a drag is as they would be dropped.
func (b *Bar) order() []int {
	order := make([]int, len(b.segments))
	for i := range order {
		order[i] = i
	}
	if h := b.held; h != nil && !h.edge && len(h.widths) == len(order) {
		order = slices.Insert(slices.Delete(order, h.segment, h.segment+1), h.target(), h.segment)
	}
	return order
}

func (b *Bar) Tapped(event *fyne.PointEvent) {
	if segment, _ := b.find(event.Position.X); segment >= 0 {
		b.OnSelected(segment)
	}
}

func (b *Bar) TappedSecondary(event *fyne.PointEvent) {
	if segment, _ := b.find(event.Position.X); segment >= 0 {
		b.OnSelected(segment)
		b.OnMenu(segment, event.AbsolutePosition)
	}
}

// MouseDown notes the press, because the first drag event may come a few pixels later.
func (b *Bar) MouseDown(event *desktop.MouseEvent) { b.pressed = new(event.Position) }
func (b *Bar) MouseUp(*desktop.MouseEvent)         { b.pressed = nil }

func (b *Bar) Dragged(event *fyne.DragEvent) {
	if len(b.segments) == 0 {
		return
	}
	if b.held == nil {
		h := &hold{x: event.Position.X - event.Dragged.DX, widths: b.widths()}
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

func (b *Bar) DragEnd() {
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

func (b *Bar) MouseIn(event *desktop.MouseEvent)    { b.MouseMoved(event) }
func (b *Bar) MouseMoved(event *desktop.MouseEvent) { b.hover(b.find(event.Position.X)) }
func (b *Bar) MouseOut()                            { b.hover(-1, false) }

func (b *Bar) hover(segment int, edge bool) {
	if b.onEdge = edge; segment != b.hovered && b.held == nil {
		b.hovered = segment
		b.OnHovered(segment)
	}
}

func (b *Bar) Cursor() desktop.Cursor {
	if b.onEdge {
		return desktop.HResizeCursor
	}
	return desktop.PointerCursor
}
