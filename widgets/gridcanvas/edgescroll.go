package gridcanvas

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
)

// A drag within edgeWidth units of the view's edge, or past it, pans by up to fastestScroll units a frame.
const (
	edgeWidth     = 10
	fastestScroll = 20
)

// edgeStep is how far the view should move towards the pointer. It stops at the grid's edge.
func (c *Canvas) edgeStep() image.Point {
	view := &c.camera
	whole, border, most := view.area(image.Rectangle{Max: view.grid}), view.pixels(edgeWidth), view.pixels(fastestScroll)
	along := func(pointer, length, first, last int) int {
		if pointer < border {
			return max(0, min((border-pointer)/2+1, most, border-first))
		}
		if pointer > length-border {
			return -max(0, min((pointer-length+border)/2+1, most, last-length+border))
		}
		return 0
	}
	var step image.Point
	across, down := view.overflows()
	if across {
		step.X = along(c.pointer.pixel.X, view.viewport.X, whole.Min.X, whole.Max.X)
	}
	if down {
		step.Y = along(c.pointer.pixel.Y, view.viewport.Y, whole.Min.Y, whole.Max.Y)
	}
	return step
}

// scrollAtEdge keeps panning while a drag is held at the edge, even if the pointer is still.
func (c *Canvas) scrollAtEdge() {
	if c.edgeScrolling != nil || c.pointer.gesture != pressing || c.edgeStep() == (image.Point{}) {
		return
	}
	animation := &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever}
	animation.Tick = func(float32) {
		if step := c.edgeStep(); c.pointer.gesture == pressing && step != (image.Point{}) {
			c.pan(step)
			c.point(c.pointer.pixel)
		} else {
			c.stopEdgeScrolling()
		}
	}
	c.edgeScrolling = animation
	animation.Start()
}

func (c *Canvas) stopEdgeScrolling() {
	if c.edgeScrolling != nil {
		c.edgeScrolling.Stop()
		c.edgeScrolling = nil
	}
}
