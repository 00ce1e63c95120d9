// Package blockcanvas is an editor of interlocking blocks for Fyne: a palette
// beside a sheet on which blocks are dragged, snapped together and typed in.
//
// It knows nothing of what blocks mean, and has no history: it reports each
// change, and its owner answers with SetStacks. The palette, the sheet and the
// blocks in hand are one raster each, so a drag mostly moves a finished picture.
package blockcanvas

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/blockcanvas/internal/stencil"
)

const (
	leastZoom = 0.3
	mostZoom  = 2.5
	// ZoomStep is what one notch of the wheel multiplies the zoom by.
	ZoomStep = 1.2
)

// Edit says what the user has done.
type Edit int

// The edits.
const (
	Added Edit = iota
	Moved
	Deleted
	Typed
	Tidied
)

// Canvas is the widget. Its callbacks must be set before it is shown.
type Canvas struct {
	widget.BaseWidget
	// OnChanged is given the stacks after each edit.
	OnChanged func(edit Edit, stacks []*Stack)
	// Accept returns what is to stand in a slot for some typed text, or false to keep what was there.
	Accept func(kind PartKind, typed string) (string, bool)
	// OnChoose offers the choices of a [Menu] at a place in the window.
	OnChoose func(at fyne.Position, choose func(text string))
	// OnMenu answers a secondary click at a place in the window, and OnHover
	// says what the pointer has come to. An id of 0 is no block.
	OnMenu  func(id int, at fyne.Position)
	OnHover func(id int)
	// OnAbandoned is told that a drag was given up, and answers with SetStacks.
	OnAbandoned func()
	// OnFolded, unless nil, is told when the palette changes its size.
	OnFolded func()
	// DiscardHint is written on the palette while dropping there would delete.
	DiscardHint string

	stacks  []*Stack
	marks   map[int]Mark
	palette palette
	// corner is the point of the sheet at the top left of the view.
	corner        fyne.Position
	zoom, density float32
	hovered       int
	selected      *Block
	// gesture follows the pointer while a button is down.
	gesture func(*fyne.DragEvent)
	drag    *drag
	typing  typing

	ruler              stencil.Ruler
	brush, heldBrush   brush
	sheet, shelf, hand *canvas.Raster
}

var (
	_ fyne.Draggable         = (*Canvas)(nil)
	_ fyne.Tappable          = (*Canvas)(nil)
	_ fyne.SecondaryTappable = (*Canvas)(nil)
	_ fyne.Scrollable        = (*Canvas)(nil)
	_ fyne.Focusable         = (*Canvas)(nil)
	_ desktop.Hoverable      = (*Canvas)(nil)
)

// New returns an empty canvas.
func New() *Canvas {
	c := &Canvas{zoom: 1, density: 1}
	c.brush.ruler, c.heldBrush.ruler, c.palette.brush.ruler = &c.ruler, &c.ruler, &c.ruler
	c.sheet, c.shelf, c.hand = canvas.NewRaster(c.paintSheet), canvas.NewRaster(c.paintPalette), canvas.NewRaster(c.paintHeld)
	c.sheet.ScaleMode, c.shelf.ScaleMode, c.hand.ScaleMode = canvas.ImageScalePixels, canvas.ImageScalePixels, canvas.ImageScalePixels
	c.hand.Hide()
	c.typing.field = c.newField()
	c.ExtendBaseWidget(c)
	return c
}

// SetPalette replaces the palette, and keeps the sections.
func (c *Canvas) SetPalette(sections []Section) {
	c.palette.set(sections, &c.ruler)
	c.shelf.Refresh()
}

// SetStacks replaces what is on the sheet, and keeps the stacks. It ends any drag or typing unreported.
func (c *Canvas) SetStacks(stacks []*Stack) {
	c.stopTyping()
	if c.drag != nil {
		c.letGo()
		c.gesture = func(*fyne.DragEvent) {}
	}
	c.stacks, c.hovered, c.selected = stacks, 0, nil
	for _, s := range stacks {
		s.arrange(&c.ruler)
	}
	placeBelow(stacks)
	c.panTo(c.corner)
}

// SetMarks replaces the marks, which are kept by the ids of their blocks.
func (c *Canvas) SetMarks(marks map[int]Mark) {
	if !maps.Equal(marks, c.marks) {
		c.marks = marks
		c.sheet.Refresh()
	}
}

// Marks is what a block is marked with.
func (c *Canvas) Marks(id int) Mark { return c.marks[id] }

func (c *Canvas) changed(edit Edit) {
	c.stacks = slices.DeleteFunc(c.stacks, func(s *Stack) bool { return len(s.Blocks) == 0 })
	c.sheet.Refresh()
	// The owner answers with other blocks, in the same order.
	selected := slices.Index(c.all(), c.selected)
	c.OnChanged(edit, c.stacks)
	if all := c.all(); selected >= 0 && selected < len(all) {
		c.choose(all[selected])
	}
}

func byID(id int) func(*Block) bool { return func(b *Block) bool { return b.ID == id } }

// Duplicate puts a copy of a block, with those below it, under its stack.
func (c *Canvas) Duplicate(id int) {
	if p, ok := find(c.stacks, byID(id)); ok {
		twin := &Stack{At: fyne.NewPos(p.stack.At.X, p.stack.bounds.bottom()+stackGap), Blocks: cloneAll(p.tail())}
		twin.arrange(&c.ruler)
		c.stacks = append(c.stacks, twin)
		makeRoom(c.stacks, twin)
		c.choose(twin.Blocks[0])
		c.bringIntoView(twin.Blocks[0].row())
		c.changed(Added)
	}
}

// Delete removes a block and what is inside it. The blocks below close the gap.
func (c *Canvas) Delete(id int) {
	if p, ok := find(c.stacks, byID(id)); ok && (p.slot == nil || p.slot.Kind != Source) {
		if below := p.detach()[1:]; p.list != nil {
			*p.list = append(*p.list, below...)
		}
		p.stack.arrange(&c.ruler)
		c.changed(Deleted)
	}
}

// Tidy lines the stacks up in a column, with the loose ones last.
func (c *Canvas) Tidy() {
	c.Commit()
	var hats, loose []*Stack
	for _, s := range fromTheTop(c.stacks) {
		if s.At = (fyne.Position{}); s.Blocks[0].Shape == Hat {
			hats = append(hats, s)
		} else {
			loose = append(loose, s)
		}
	}
	placeBelow(append(hats, loose...))
	c.panTo(fyne.Position{})
	c.changed(Tidied)
}

// CreateRenderer implements [fyne.Widget].
func (c *Canvas) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{c, []fyne.CanvasObject{c.sheet, c.shelf, c.typing.field, c.hand}}
}

type renderer struct {
	canvas  *Canvas
	objects []fyne.CanvasObject
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) MinSize() fyne.Size           { return fyne.NewSize(PaletteWidth+60, 150) }

func (r *renderer) Layout(size fyne.Size) {
	c := r.canvas
	c.palette.height = size.Height / paletteZoom
	left := float32(PaletteWidth)
	if size.Width < roomy {
		left = foldedWidth
	}
	c.sheet.Move(fyne.NewPos(left, 0))
	c.sheet.Resize(fyne.NewSize(max(1, size.Width-left), size.Height))
	c.unfold(c.palette.unfolded)
}

func (r *renderer) Refresh() {
	r.canvas.sheet.Refresh()
	r.canvas.shelf.Refresh()
}
