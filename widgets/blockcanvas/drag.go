package blockcanvas

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// drag is the blocks that are being dragged.
type drag struct {
	// held is laid out at 0,0, and grip is the point of it under the pointer.
	held *Stack
	grip fyne.Position
	// shown is the part of held that can come into view, and so is drawn.
	shown paint.Box
	// at is where held is on the workspace.
	at fyne.Position
	// emptied is the stack that was picked up whole, which keeps its turn among the others.
	emptied *Stack
	// fresh blocks are copies, and discarding ones are over the palette.
	fresh, discarding bool

	// scrolling runs while the pointer is at an edge.
	pointer   fyne.Position
	scrolling *fyne.Animation

	targets []target
	target  *target
	// removePreview takes the shadow out again.
	removePreview func()
}

func (c *Canvas) pickUp(from place, point fyne.Position, fresh bool) {
	d := &drag{held: &Stack{}, grip: point.Subtract(from.block.at), fresh: fresh || from.slot != nil && from.slot.Kind == Source}
	if d.fresh {
		d.held.Blocks = []*Block{from.block.clone()}
	} else {
		d.held.Blocks = from.detach()
		from.stack.arrange(&c.font)
		if len(from.stack.Blocks) == 0 {
			d.emptied = from.stack
		}
	}
	d.held.arrange(&c.font)
	d.targets = targetsFor(d.held, c.stacks)
	w, h := c.Size().Width/c.zoom, c.Size().Height/c.zoom
	d.shown = d.held.bounds.Grow(notchDepth + 1).Intersect(paint.Rect(d.grip.X-w, d.grip.Y-h, 2*w, 2*h))
	c.drag = d
	c.dragRaster.Resize(fyne.NewSize(round(d.shown.W*c.zoom), round(d.shown.H*c.zoom)))
	c.dragRaster.Show()
	c.dragRaster.Refresh() // Neither of those does, if the last dragged blocks had the same size.
	c.workspace.Refresh()
}

// dragTo repaints the workspace only when the blocks would land somewhere else.
func (c *Canvas) dragTo(pointer fyne.Position) {
	d := c.drag
	if discarding := c.inPalette(pointer); discarding != d.discarding {
		d.discarding = discarding
		c.paletteRaster.Refresh()
	}
	// The blocks stay in sight, however far the pointer goes.
	pointer = fyne.NewPos(max(0, min(pointer.X, c.Size().Width)), max(0, min(pointer.Y, c.Size().Height)))
	d.at = c.point(pointer).Subtract(d.grip)
	corner := c.position(d.at.Add(d.shown.Corner()))
	c.dragRaster.Move(fyne.NewPos(round(corner.X), round(corner.Y)))

	var nearest *target
	if !d.discarding {
		nearest = nearestTarget(d.targets, d.at, c.point(pointer))
	}
	if nearest != d.target {
		c.showPreview(nearest)
	}
}

// showPreview opens a gap at a target, with the shadow of the first dragged block.
func (c *Canvas) showPreview(t *target) {
	d := c.drag
	if d.removePreview != nil {
		d.removePreview()
	}
	d.target, d.removePreview = t, nil
	c.workspace.Refresh()
	if t == nil || t.slot != nil {
		return
	}
	source := d.held.Blocks[0]
	if t.above {
		source = d.held.Blocks[len(d.held.Blocks)-1]
	}
	preview := &Block{Shape: source.Shape, Parts: source.clone().Parts, Mouths: make([]Mouth, len(source.Mouths))}
	(&Stack{Blocks: []*Block{preview}}).visit(func(p place) { p.block.preview = true })
	list, at := *t.list, t.stack.At
	t.join([]*Block{preview}, &c.font)
	d.removePreview = func() {
		*t.list, t.stack.At = list, at
		t.stack.arrange(&c.font)
	}
}

func (c *Canvas) endDrag() {
	c.showPreview(nil)
	c.drag.stopScrolling()
	c.drag = nil
	c.dragRaster.Hide()
	c.paletteRaster.Refresh()
}

func (c *Canvas) drop() {
	d, t := c.drag, c.drag.target
	c.endDrag()
	c.choose(d.held.Blocks[0])
	switch {
	case d.discarding && d.fresh:
		return
	case d.discarding:
		c.changed(Deleted)
		return
	case t == nil:
		c.addStack(cmp.Or(d.emptied, &Stack{}), d.held.Blocks, d.at)
	case t.slot != nil:
		displaced := t.slot.Block
		t.slot.Block = d.held.Blocks[0]
		t.stack.arrange(&c.font)
		if displaced != nil {
			c.addStack(&Stack{}, []*Block{displaced}, fyne.NewPos(t.stack.bounds.Right()+margin, t.slot.box.Y))
		}
	default:
		t.join(d.held.Blocks, &c.font)
	}
	if t != nil {
		t.stack.snapToUnits()
		makeRoom(c.stacks, t.stack)
	}
	if d.fresh {
		c.changed(Added)
	} else {
		c.changed(Moved)
	}
}

// addStack puts blocks on the workspace as a stack of their own.
func (c *Canvas) addStack(s *Stack, blocks []*Block, at fyne.Position) {
	if !slices.Contains(c.stacks, s) {
		c.stacks = append(c.stacks, s)
	}
	s.Blocks, s.At = blocks, at
	s.arrange(&c.font)
	s.snapToUnits()
}
