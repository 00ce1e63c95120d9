package blockcanvas

import (
	"time"

	"fyne.io/fyne/v2"
)

const (
	// edgeWidth is how near an edge the dragged blocks scroll the workspace, at edgeSpeed pixels a second.
	edgeWidth = 20
	edgeSpeed = 400
)

// edgeAt is the way that the workspace slides for a pointer. The left edge is left
// out, because every block from the palette crosses it.
func (c *Canvas) edgeAt(pointer fyne.Position) (way fyne.Delta) {
	if c.inPalette(pointer) {
		return way
	}
	if pointer.X > c.Size().Width-edgeWidth {
		way.DX = -1
	}
	if pointer.Y > c.Size().Height-edgeWidth {
		way.DY = -1
	} else if pointer.Y < edgeWidth {
		way.DY = 1
	}
	return way
}

// scrollAtEdge keeps the workspace sliding until the dragged blocks leave the edge or are let go.
func (c *Canvas) scrollAtEdge(pointer fyne.Position) {
	d := c.drag
	d.pointer = pointer
	switch {
	case c.edgeAt(pointer).IsZero():
		d.stopScrolling()
	case d.scrolling == nil:
		last := time.Now()
		d.scrolling = fyne.NewAnimation(time.Second, func(float32) {
			if c.drag == d {
				c.slide(time.Since(last))
			}
			last = time.Now()
		})
		d.scrolling.RepeatCount = fyne.AnimationRepeatForever
		d.scrolling.Start()
	}
}

// slide goes only as far as there are blocks to see, and room to drop one beyond them.
func (c *Canvas) slide(span time.Duration) {
	way, far := c.edgeAt(c.drag.pointer), float32(span.Seconds()*edgeSpeed)
	all, view := c.extent().Grow(3*margin), c.view()
	hiddenY := all.Bottom() - view.Bottom()
	if way.DY > 0 {
		hiddenY = view.Y - all.Y
	}
	upTo := func(hidden float32) float32 { return max(0, min(far, hidden*c.zoom)) }
	c.pan(fyne.NewDelta(way.DX*upTo(all.Right()-view.Right()), way.DY*upTo(hiddenY)))
	c.dragTo(c.drag.pointer)
}

func (d *drag) stopScrolling() {
	if d.scrolling != nil {
		d.scrolling.Stop()
		d.scrolling = nil
	}
}
