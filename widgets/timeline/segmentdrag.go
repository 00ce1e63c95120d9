package timeline

import (
	"slices"

	"fyne.io/fyne/v2"
)

// edgeReach is how far from an edge the pointer still takes hold of it.
const edgeReach = 5

// partAt is the segment at a point, or the one whose right edge is there.
func (b *SegmentBar) partAt(at fyne.Position) part {
	var right float32
	for i, width := range b.widths() {
		right += width
		past, reach := at.X-right+gap/2, min(edgeReach, width/4)
		if past < -reach {
			return part{i, Middle}
		}
		if past <= reach {
			return part{i, End}
		}
	}
	return part{len(b.segments) - 1, Middle}
}

func (b *SegmentBar) choose(segment int)                 { b.OnSelected(segment) }
func (b *SegmentBar) hover(segment int)                  { b.OnHovered(segment) }
func (b *SegmentBar) menu(segment int, at fyne.Position) { b.OnMenu(segment, at) }
func (b *SegmentBar) begin(d drag) {
	b.startWidths, b.startWeight = b.widths(), b.segments[d.bar].Weight
}

func (b *SegmentBar) move(d drag) {
	if d.grip == End {
		width := b.startWidths[d.bar]
		b.OnResized(d.bar, b.startWeight*float64(max(width+d.moved, 1)/width))
	}
	b.Refresh()
}

func (b *SegmentBar) drop(d drag) {
	if d.grip == End {
		b.OnDropped()
	} else if to := b.target(d); to != d.bar {
		b.OnMoved(d.bar, to)
	}
	b.Refresh()
}

// dragging is false also if segments have come or gone during the drag.
func (b *SegmentBar) dragging(grip Grip) bool {
	return b.drag != nil && b.drag.grip == grip && len(b.startWidths) == len(b.segments)
}

// stretched keeps a dragged edge under the pointer: the segments after it give
// or take the room, and the bar is shared out afresh only at the drop.
func (b *SegmentBar) stretched() []float32 {
	widths, d := slices.Clone(b.startWidths), b.drag
	_, edge := extent(widths, d.bar)
	_, end := extent(widths, len(widths)-1)
	after := widths[d.bar+1:]
	moved := max(min(d.moved, (end-edge)*0.8), gap+2-widths[d.bar])
	widths[d.bar] += moved
	for i := range after {
		after[i] *= (end - edge - moved) / (end - edge)
	}
	return widths
}

// target is the position that a dragged segment would be dropped at.
func (b *SegmentBar) target(d drag) (to int) {
	for i := range b.startWidths {
		left, right := extent(b.startWidths, i)
		if i != d.bar && (left+right)/2 < d.x+d.moved {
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
	if b.dragging(Middle) {
		order = slices.Insert(slices.Delete(order, b.drag.bar, b.drag.bar+1), b.target(*b.drag), b.drag.bar)
	}
	return order
}
