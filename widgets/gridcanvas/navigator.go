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
func (c *Canvas) navigators() (navigators []navigator) {
	view := &c.camera
	across, down := view.overflows()
	if bar := view.pixels(barWidth); view.sheet {
		if across {
			navigators = append(navigators, navigator{area: image.Rect(0, view.viewport.Y-bar, view.viewport.X-bar, view.viewport.Y), across: true})
		}
		if down {
			navigators = append(navigators, navigator{area: image.Rect(view.viewport.X-bar, 0, view.viewport.X, view.viewport.Y), down: true})
		}
	} else if c.minimap && (across || down) {
		size := view.grid.Mul(view.pixels(minimapSide)).Div(max(view.grid.X, view.grid.Y, 1))
		size = image.Pt(max(size.X, view.pixels(barWidth)), max(size.Y, view.pixels(barWidth)))
		corner := view.viewport.Sub(image.Pt(1, 1).Mul(view.pixels(minimapMargin)))
		navigators = append(navigators, navigator{image.Rectangle{Min: corner.Sub(size), Max: corner}, true, true})
	}
	return navigators
}

func (c *Canvas) navigatorAt(pixel image.Point) (navigator, bool) {
	for _, g := range c.navigators() {
		if pixel.In(g.area) {
			return g, true
		}
	}
	return navigator{}, false
}

// navigate brings to the middle of the view the place that a pixel of a navigator stands for.
func (c *Canvas) navigate(g navigator, pixel image.Point) {
	view := &c.camera
	whole, at := view.area(image.Rectangle{Max: view.grid}), pixel.Sub(g.area.Min)
	var by image.Point
	if g.across {
		by.X = view.viewport.X/2 - whole.Min.X - at.X*whole.Dx()/g.area.Dx()
	}
	if g.down {
		by.Y = view.viewport.Y/2 - whole.Min.Y - at.Y*whole.Dy()/g.area.Dy()
	}
	c.pan(by)
}

// place returns the part of the navigator that stands for some cells.
func (g navigator) place(cells image.Rectangle, grid image.Point) image.Rectangle {
	r := g.area
	if g.across {
		r.Min.X, r.Max.X = r.Min.X+cells.Min.X*r.Dx()/grid.X, r.Min.X+cells.Max.X*r.Dx()/grid.X
	}
	if g.down {
		r.Min.Y, r.Max.Y = r.Min.Y+cells.Min.Y*r.Dy()/grid.Y, r.Min.Y+cells.Max.Y*r.Dy()/grid.Y
	}
	return r
}

func (c *Canvas) drawNavigator(frame *image.RGBA, g navigator) {
	grid, line := c.camera.grid, c.camera.pixels(1)
	seen, white := g.place(c.camera.visible(), grid), color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	if !g.across || !g.down {
		fill(frame, g.area, color.NRGBA{A: 0x70})
		fill(frame, seen.Inset(2*line), color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xc0})
		return
	}
	outline(frame, g.area.Inset(-2*line), 2*line, color.NRGBA{A: 0xd0})
	size := g.area.Size()
	for y := range size.Y {
		for x := range size.X {
			frame.SetRGBA(g.area.Min.X+x, g.area.Min.Y+y, c.picture.overview.RGBAAt(x*grid.X/size.X, y*grid.Y/size.Y))
		}
	}
	for _, mark := range c.marks {
		if cells := mark.Cells.Intersect(image.Rectangle{Max: grid}); mark.Bold && !cells.Empty() {
			outline(frame, g.place(cells, grid).Inset(-2*line), 2*line, mark.Color)
		}
	}
	outline(frame, seen.Inset(-2*line), line, color.NRGBA{A: 0xa0})
	outline(frame, seen.Inset(-line), line, white)
}
