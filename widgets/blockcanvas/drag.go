package blockcanvas

import (
	"slices"

	"fyne.io/fyne/v2"
)

// drag is blocks in hand.
type drag struct {
	// held is laid out at 0,0, and grip is the point of it under the pointer.
	held *Stack
	grip fyne.Position
	// shown is the part of held that can come into view, and so is drawn.
	shown box
	// at is where held is on the sheet.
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
	// unpreview takes the shadow out again.
	unpreview func()
}

func (c *Canvas) pickUp(from place, point fyne.Position, fresh bool) {
	d := &drag{held: &Stack{}, grip: point.Subtract(from.block.at), fresh: fresh || from.slot != nil && from.slot.Kind == Source}
	if d.fresh {
		d.held.Blocks = []*Block{from.block.clone()}
	} else {
		d.held.Blocks = from.detach()
		from.stack.arrange(&c.ruler)
		if len(from.stack.Blocks) == 0 {
			d.emptied = from.stack
		}
	}
	d.held.arrange(&c.ruler)
	d.targets = targetsFor(d.held, c.stacks)
	w, h := c.Size().Width/c.zoom, c.Size().Height/c.zoom
	d.shown = d.held.bounds.grow(notchDepth + 1).intersect(box{d.grip.X - w, d.grip.Y - h, 2 * w, 2 * h})
	c.drag = d
	c.hand.Resize(fyne.NewSize(round(d.shown.w*c.zoom), round(d.shown.h*c.zoom)))
	c.hand.Show()
	c.hand.Refresh() // Neither of those does, if the last blocks in hand had the same size.
	c.sheet.Refresh()
}

// carry repaints the sheet only when the blocks would land somewhere else.
func (c *Canvas) carry(pointer fyne.Position) {
	d := c.drag
	if discarding := c.inPalette(pointer); discarding != d.discarding {
		d.discarding = discarding
		c.unfold(discarding && !d.fresh)
		c.shelf.Refresh()
	}
	// The blocks stay in sight, however far the pointer goes.
	pointer = fyne.NewPos(max(0, min(pointer.X, c.Size().Width)), max(0, min(pointer.Y, c.Size().Height)))
	d.at = c.point(pointer).Subtract(d.grip)
	corner := c.position(d.at.Add(d.shown.corner()))
	c.hand.Move(fyne.NewPos(round(corner.X), round(corner.Y)))

	var nearest *target
	if !d.discarding {
		nearest = nearestTarget(d.targets, d.at, c.point(pointer))
	}
	if nearest != d.target {
		c.preview(nearest)
	}
}

// preview opens a gap at a target, with the shadow of the first block in hand.
func (c *Canvas) preview(t *target) {
	d := c.drag
	if d.unpreview != nil {
		d.unpreview()
	}
	d.target, d.unpreview = t, nil
	c.sheet.Refresh()
	if t == nil || t.slot != nil {
		return
	}
	source := d.held.Blocks[0]
	if t.above {
		source = d.held.Blocks[len(d.held.Blocks)-1]
	}
	ghost := &Block{Shape: source.Shape, Parts: source.clone().Parts, Mouths: make([]Mouth, len(source.Mouths))}
	(&Stack{Blocks: []*Block{ghost}}).visit(func(p place) { p.block.ghost = true })
	list, at := *t.list, t.stack.At
	t.join([]*Block{ghost}, &c.ruler)
	d.unpreview = func() {
		*t.list, t.stack.At = list, at
		t.stack.arrange(&c.ruler)
	}
}

func (c *Canvas) letGo() {
	c.preview(nil)
	c.drag.stopScrolling()
	c.drag = nil
	c.hand.Hide()
	c.shelf.Refresh()
}

func (c *Canvas) drop() {
	d, t := c.drag, c.drag.target
	c.letGo()
	c.choose(d.held.Blocks[0])
	switch {
	case d.discarding && d.fresh:
		return
	case d.discarding:
		c.changed(Deleted)
		return
	case t == nil && d.emptied != nil:
		c.lay(d.emptied, d.held.Blocks, d.at)
	case t == nil:
		c.lay(&Stack{}, d.held.Blocks, d.at)
	case t.slot != nil:
		displaced := t.slot.Block
		t.slot.Block = d.held.Blocks[0]
		t.stack.arrange(&c.ruler)
		if displaced != nil {
			c.lay(&Stack{}, []*Block{displaced}, fyne.NewPos(t.stack.bounds.right()+margin, t.slot.box.y))
		}
	default:
		t.join(d.held.Blocks, &c.ruler)
	}
	if t != nil {
		t.stack.settle()
		makeRoom(c.stacks, t.stack)
	}
	if d.fresh {
		c.changed(Added)
	} else {
		c.changed(Moved)
	}
}

// lay puts blocks on the sheet as a stack of their own.
func (c *Canvas) lay(s *Stack, blocks []*Block, at fyne.Position) {
	if !slices.Contains(c.stacks, s) {
		c.stacks = append(c.stacks, s)
	}
	s.Blocks, s.At = blocks, at
	s.arrange(&c.ruler)
	s.settle()
}
