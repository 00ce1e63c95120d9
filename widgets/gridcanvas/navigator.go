package gridcanvas

import (
	"image"
	"image/color"
)

// Sizes in Fyne's units.
const (
	minimapSide   = 104
	minimapMargin = 6
	barWidth      = 9
)

// navigator is a part of the view that stands for the whole grid, across or down or
// both: a scroll bar or the minimap. Pressing it moves the view there.
type navigator struct {
	area         image.Rectangle
	across, down bool
}

// overflows reports whether the grid reaches beyond the view, across and down.
func (c *camera) overflows() (across, down bool) {
	if c.grid.X == 0 || c.grid.Y == 0 {
		return false, false
	}
	whole := c.area(image.Rectangle{Max: c.grid})
	return whole.Min.X < 0 || whole.Max.X > c.viewport.X, whole.Min.Y < 0 || whole.Max.Y > c.viewport.Y
}

// navigators lists those that are needed: none while the whole grid is in view.
func (c *Canvas) navigators() (needed []navigator) {
	view := &c.camera
	across, down := view.overflows()
	bar, end := view.pixels(barWidth), view.viewport
	if view.sheet {
		if across {
			needed = append(needed, navigator{area: image.Rect(0, end.Y-bar, end.X-bar, end.Y), across: true})
		}
		if down {
			needed = append(needed, navigator{area: image.Rect(end.X-bar, 0, end.X, end.Y), down: true})
		}
	} else if c.minimap && (across || down) {
		size := view.grid.Mul(view.pixels(minimapSide)).Div(max(view.grid.X, view.grid.Y, 1))
		size = image.Pt(max(size.X, bar), max(size.Y, bar))
		corner := view.viewport.Sub(image.Pt(1, 1).Mul(view.pixels(minimapMargin)))
		needed = append(needed, navigator{image.Rectangle{Min: corner.Sub(size), Max: corner}, true, true})
	}
	return needed
}

func (c *Canvas) navigatorAt(pixel image.Point) (navigator, bool) {
	for _, n := range c.navigators() {
		if pixel.In(n.area) {
			return n, true
		}
	}
	return navigator{}, false
}

// navigate brings to the middle of the view the place that a pixel of a navigator stands for.
func (c *Canvas) navigate(n navigator, pixel image.Point) {
	view := &c.camera
	whole, at := view.area(image.Rectangle{Max: view.grid}), pixel.Sub(n.area.Min)
	var by image.Point
	if n.across {
		by.X = view.viewport.X/2 - whole.Min.X - at.X*whole.Dx()/n.area.Dx()
	}
	if n.down {
		by.Y = view.viewport.Y/2 - whole.Min.Y - at.Y*whole.Dy()/n.area.Dy()
	}
	c.pan(by)
}

// place returns the part of the navigator that stands for some cells.
func (n navigator) place(cells image.Rectangle, grid image.Point) image.Rectangle {
	r := n.area
	if n.across {
		r.Min.X, r.Max.X = r.Min.X+cells.Min.X*r.Dx()/grid.X, r.Min.X+cells.Max.X*r.Dx()/grid.X
	}
	if n.down {
		r.Min.Y, r.Max.Y = r.Min.Y+cells.Min.Y*r.Dy()/grid.Y, r.Min.Y+cells.Max.Y*r.Dy()/grid.Y
	}
	return r
}

func (c *Canvas) drawNavigator(frame *image.RGBA, n navigator) {
	grid, line := c.camera.grid, c.camera.pixels(1)
	seen, white := n.place(c.camera.visible(), grid), color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	if !n.across || !n.down {
		fill(frame, n.area, color.NRGBA{A: 0x70})
		fill(frame, seen.Inset(2*line), color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xc0})
		return
	}
	outline(frame, n.area.Inset(-2*line), 2*line, color.NRGBA{A: 0xd0})
	size := n.area.Size()
	for y := range size.Y {
		for x := range size.X {
			frame.SetRGBA(n.area.Min.X+x, n.area.Min.Y+y, c.picture.overview.RGBAAt(x*grid.X/size.X, y*grid.Y/size.Y))
		}
	}
	for _, mark := range c.marks {
		if cells := mark.Cells.Intersect(image.Rectangle{Max: grid}); mark.Bold && !cells.Empty() {
			outline(frame, n.place(cells, grid).Inset(-2*line), 2*line, mark.Color)
		}
	}
	outline(frame, seen.Inset(-2*line), line, color.NRGBA{A: 0xa0})
	outline(frame, seen.Inset(-line), line, white)
}
