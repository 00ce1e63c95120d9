package blockcanvas

import (
	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// keptInView is how much of the blocks panning must leave in sight.
const keptInView = 60

func (c *Canvas) inPalette(at fyne.Position) bool { return at.X < PaletteWidth }

// point is the place on the workspace under a position of the widget, and position is the reverse.
func (c *Canvas) point(at fyne.Position) fyne.Position {
	return c.corner.AddXY((at.X-PaletteWidth)/c.zoom, at.Y/c.zoom)
}

func (c *Canvas) position(point fyne.Position) fyne.Position {
	return fyne.NewPos(PaletteWidth+(point.X-c.corner.X)*c.zoom, (point.Y-c.corner.Y)*c.zoom)
}

func (c *Canvas) view() paint.Box {
	return paint.Rect(c.corner.X, c.corner.Y, c.workspace.Size().Width/c.zoom, c.workspace.Size().Height/c.zoom)
}

// extent is the box round all the stacks.
func (c *Canvas) extent() (all paint.Box) {
	for i, s := range c.stacks {
		if i == 0 {
			all = s.bounds
		}
		all = all.Union(s.bounds)
	}
	return all
}

func (c *Canvas) panTo(corner fyne.Position) {
	all, view := c.extent(), c.view()
	within := func(v, from, to, size float32) float32 {
		kept := min(keptInView, to-from)
		return max(min(v, to-kept), min(from+kept-size, from-margin))
	}
	c.corner = fyne.NewPos(within(corner.X, all.X, all.Right(), view.W), within(corner.Y, all.Y, all.Bottom(), view.H))
	c.workspace.Refresh()
}

// Home shows the top left of the blocks at their usual size.
func (c *Canvas) Home() {
	c.Commit()
	c.zoom = 1
	c.panTo(c.extent().Grow(margin).Corner())
}

// Zoom multiplies the size of the blocks, about the top left of the view.
func (c *Canvas) Zoom(by float32) { c.zoomAbout(fyne.NewPos(PaletteWidth, 0), by) }

func (c *Canvas) zoomAbout(at fyne.Position, by float32) {
	c.Commit()
	fixed := c.point(at)
	c.zoom = max(leastZoom, min(c.zoom*by, mostZoom))
	c.panTo(c.corner.Add(fixed.Subtract(c.point(at))))
}

func (c *Canvas) bringIntoView(target paint.Box) {
	target, view := target.Grow(2*margin), c.view()
	x := min(max(view.X, target.Right()-view.W), max(target.X+margin, min(view.X, target.X+2*margin)))
	y := min(max(view.Y, target.Bottom()-view.H), target.Y)
	c.panTo(fyne.NewPos(x, y))
}

// Reveal scrolls the workspace, or else the palette, to a block.
func (c *Canvas) Reveal(id int) {
	c.Commit()
	if p, ok := find(c.stacks, byID(id)); ok {
		c.bringIntoView(p.block.row())
	} else if p, ok := find(c.palette.stacks, byID(id)); ok {
		c.palette.scrollTo(p.block.at.Y - c.palette.height/2)
		c.paletteRaster.Refresh()
	}
}

// Spots is where the pieces of a block are in the widget, for whoever works the canvas without seeing it.
type Spots struct {
	// Grip is near the top left corner, on the block itself. Letting go of another block's grip at
	// Below, or at one of Mouths or Slots, joins it there. Slots goes by [Part.Slot].
	Grip, Below fyne.Position
	Mouths      []fyne.Position
	Slots       map[int]fyne.Position
}

// Locate finds a block on the workspace or in the palette.
func (c *Canvas) Locate(id int) (Spots, bool) {
	position := c.position
	p, ok := find(c.stacks, byID(id))
	if !ok {
		p, ok = find(c.palette.stacks, byID(id))
		if !ok {
			return Spots{}, false
		}
		position = func(at fyne.Position) fyne.Position {
			return fyne.NewPos(at.X*paletteZoom, (at.Y-c.palette.scroll)*paletteZoom)
		}
	}
	b, grip := p.block, fyne.NewPos(2, slotHeight/2)
	spots := Spots{Grip: position(b.at.Add(grip)), Slots: map[int]fyne.Position{}}
	spots.Below = position(b.at.Add(grip).AddXY(0, b.outline.h))
	for i := range b.Mouths {
		spots.Mouths = append(spots.Mouths, position(b.mouth(i).Add(grip)))
	}
	for _, part := range b.Parts {
		if part.Kind != Label {
			spots.Slots[part.Slot] = position(part.box.Corner().AddXY(6, part.box.H/2))
		}
	}
	return spots, true
}
