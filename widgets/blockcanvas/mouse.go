package blockcanvas

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/widgets/controls"
)

// under returns the block at a position of the widget, and the point there in the block's own units.
func (c *Canvas) under(at fyne.Position) (found place, point fyne.Position, ok bool) {
	stacks, point := c.stacks, c.point(at)
	if c.inPalette(at) {
		stacks, point = c.palette.stacks, c.palette.point(at)
	}
	found, ok = find(stacks, func(b *Block) bool { return b.covers(point) })
	return found, point, ok
}

func (c *Canvas) idAt(at fyne.Position) int {
	if p, _, ok := c.under(at); ok {
		return p.block.ID
	}
	return 0
}

// Tapped selects a block, types in a slot, opens a menu, or works the palette.
func (c *Canvas) Tapped(event *fyne.PointEvent) {
	c.Commit()
	if c.inPalette(event.Position) {
		c.palette.tap(event.Position)
		c.paletteRaster.Refresh()
		return
	}
	p, point, ok := c.under(event.Position)
	controls.Focus(c, c)
	c.choose(p.block)
	if !ok {
		return
	}
	switch part := p.block.partAt(point); {
	case part == nil || part.Block != nil:
	case part.isTyped():
		c.startTyping(p.stack, part)
	case part.Kind == Menu:
		below := c.position(part.box.Corner().AddXY(0, part.box.H))
		c.OnChoose(event.AbsolutePosition.Subtract(event.Position).Add(below), func(text string) { c.write(p.stack, part, text) })
	}
}

func (c *Canvas) TappedSecondary(event *fyne.PointEvent) {
	c.Commit()
	c.OnMenu(c.idAt(event.Position), event.AbsolutePosition)
}

// Dragged carries blocks, or else the workspace or the list that it started on.
func (c *Canvas) Dragged(event *fyne.DragEvent) {
	if c.gesture == nil {
		c.Commit()
		controls.Focus(c, c)
		c.hover(0)
		c.gesture = c.gestureFrom(event.Position.Subtract(event.Dragged))
	}
	c.gesture(event)
}

func (c *Canvas) gestureFrom(start fyne.Position) func(*fyne.DragEvent) {
	switch p, point, ok := c.under(start); {
	case ok:
		c.pickUp(p, point, c.inPalette(start))
		return func(event *fyne.DragEvent) {
			c.dragTo(event.Position)
			c.scrollAtEdge(event.Position)
		}
	case c.inPalette(start):
		return func(event *fyne.DragEvent) { c.scrollPalette(event.Dragged) }
	default:
		return func(event *fyne.DragEvent) { c.pan(event.Dragged) }
	}
}

func (c *Canvas) DragEnd() {
	c.gesture = nil
	if c.drag != nil {
		c.drop()
	}
}

func (c *Canvas) scrollPalette(by fyne.Delta) {
	c.palette.scrollTo(c.palette.scroll - by.DY/paletteZoom)
	c.paletteRaster.Refresh()
}

func (c *Canvas) pan(by fyne.Delta) { c.panTo(c.corner.SubtractXY(by.DX/c.zoom, by.DY/c.zoom)) }

// Scrolled pans, sideways with Shift, and zooms with Ctrl.
func (c *Canvas) Scrolled(event *fyne.ScrollEvent) {
	c.Commit()
	switch by := fyne.NewDelta(2*event.Scrolled.DX, 2*event.Scrolled.DY); {
	case c.inPalette(event.Position):
		c.scrollPalette(by)
	case controls.Held(fyne.KeyModifierShortcutDefault) && c.drag == nil:
		c.zoomAbout(event.Position, float32(math.Pow(ZoomStep, float64(controls.WheelNotches(event.Scrolled.DY)))))
	case controls.Held(fyne.KeyModifierShift) && by.DX == 0:
		c.pan(fyne.NewDelta(by.DY, 0))
	default:
		c.pan(by)
	}
	if c.drag != nil {
		c.dragTo(event.Position)
	} else {
		c.hover(c.idAt(event.Position))
	}
}

func (c *Canvas) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }

func (c *Canvas) MouseMoved(event *desktop.MouseEvent) {
	// A press has begun a drag before Fyne says so.
	if c.gesture == nil && event.Button == 0 {
		c.hover(c.idAt(event.Position))
	}
}

func (c *Canvas) MouseOut() { c.hover(0) }

func (c *Canvas) hover(id int) { controls.Change(&c.hovered, id, func() { c.OnHover(id) }) }
