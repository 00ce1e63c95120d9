package gridcanvas

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
)

// A drag within creepBorder units of the view's edge, or past it, pans by up to fastestCreep units a frame.
const (
	creepBorder  = 10
	fastestCreep = 20
)

// creepStep is how far the view should move towards the pointer. It stops at the grid's edge.
func (c *Canvas) creepStep() image.Point {
	view := &c.camera
	whole, border, most := view.area(image.Rectangle{Max: view.grid}), view.pixels(creepBorder), view.pixels(fastestCreep)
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

// creep keeps panning while a drag is held at the edge, even if the pointer is still.
func (c *Canvas) creep() {
	if c.creeping != nil || c.pointer.grip != pressing || c.creepStep() == (image.Point{}) {
		return
	}
	animation := &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever}
	animation.Tick = func(float32) {
		if step := c.creepStep(); c.pointer.grip == pressing && step != (image.Point{}) {
			c.pan(step)
			c.point(c.pointer.pixel)
		} else {
			c.stopCreeping()
		}
	}
	c.creeping = animation
	animation.Start()
}

func (c *Canvas) stopCreeping() {
	if c.creeping != nil {
		c.creeping.Stop()
		c.creeping = nil
	}
}
