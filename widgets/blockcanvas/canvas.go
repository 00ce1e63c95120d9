// Package blockcanvas is an editor of interlocking blocks for Fyne: a palette
// beside a workspace on which blocks are dragged, snapped together and typed in.
//
// It knows nothing of what blocks mean, and has no history: it reports each
// change, and its owner answers with SetStacks. The palette, the workspace and the
// dragged blocks are one raster each, so a drag mostly moves a finished picture.
package blockcanvas

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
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
	// DiscardHint is written on the palette while dropping there would delete.
	DiscardHint string

	stacks  []*Stack
	marks   map[int]Mark
	palette palette
	// corner is the point of the workspace at the top left of the view.
	corner        fyne.Position
	zoom, density float32
	hovered       int
	selected      *Block
	// gesture follows the pointer while a button is down.
	gesture func(*fyne.DragEvent)
	drag    *drag
	typing  typing

	font                                 paint.Font
	painter, dragPainter                 painter
	workspace, paletteRaster, dragRaster *canvas.Raster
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
	c := &Canvas{zoom: 1, density: 1, font: paint.Font{Typeface: paint.Bold, Size: 12}}
	c.painter.font, c.dragPainter.font, c.palette.painter.font = &c.font, &c.font, &c.font
	c.workspace = paint.NewRaster(c.paintWorkspace)
	c.paletteRaster, c.dragRaster = paint.NewRaster(c.paintPalette), paint.NewRaster(c.paintDragged)
	c.dragRaster.Hide()
	c.typing.field = c.newField()
	c.ExtendBaseWidget(c)
	return c
}

// SetPalette replaces the palette, and keeps the sections.
func (c *Canvas) SetPalette(sections []Section) {
	c.palette.set(sections, &c.font)
	c.paletteRaster.Refresh()
}

// SetStacks replaces what is on the workspace, and keeps the stacks. It ends any drag or typing unreported.
func (c *Canvas) SetStacks(stacks []*Stack) {
	c.stopTyping()
	if c.drag != nil {
		c.endDrag()
		c.gesture = func(*fyne.DragEvent) {}
	}
	c.stacks, c.hovered, c.selected = stacks, 0, nil
	for _, s := range stacks {
		s.arrange(&c.font)
	}
	placeBelow(stacks)
	c.panTo(c.corner)
}

// SetMarks replaces the marks, which are kept by the ids of their blocks.
func (c *Canvas) SetMarks(marks map[int]Mark) {
	if !maps.Equal(marks, c.marks) {
		c.marks = marks
		c.workspace.Refresh()
	}
}

// Marks is what a block is marked with.
func (c *Canvas) Marks(id int) Mark { return c.marks[id] }

func (c *Canvas) changed(edit Edit) {
	c.stacks = slices.DeleteFunc(c.stacks, func(s *Stack) bool { return len(s.Blocks) == 0 })
	c.workspace.Refresh()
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
		copied := &Stack{At: fyne.NewPos(p.stack.At.X, p.stack.bounds.Bottom()+stackGap), Blocks: cloneAll(p.tail())}
		copied.arrange(&c.font)
		c.stacks = append(c.stacks, copied)
		makeRoom(c.stacks, copied)
		c.choose(copied.Blocks[0])
		c.bringIntoView(copied.Blocks[0].row())
		c.changed(Added)
	}
}

// Delete removes a block and what is inside it. The blocks below close the gap.
func (c *Canvas) Delete(id int) {
	p, ok := find(c.stacks, byID(id))
	if ok && (p.slot == nil || p.slot.Kind != Source) {
		below := p.detach()[1:]
		if p.list != nil {
			*p.list = append(*p.list, below...)
		}
		p.stack.arrange(&c.font)
		c.changed(Deleted)
	}
}

// Tidy lines the stacks up in a column, with the loose ones last.
func (c *Canvas) Tidy() {
	c.Commit()
	var hats, loose []*Stack
	for _, s := range fromTheTop(c.stacks) {
		s.At = fyne.Position{}
		if s.Blocks[0].Shape == Hat {
			hats = append(hats, s)
		} else {
			loose = append(loose, s)
		}
	}
	placeBelow(append(hats, loose...))
	c.panTo(fyne.Position{})
	c.changed(Tidied)
}

func (c *Canvas) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(c, controls.Fixed(PaletteWidth+60, 150), c.draw)
}

func (c *Canvas) draw(s *controls.Scene, size fyne.Size) {
	c.palette.height = size.Height / paletteZoom
	s.Place(c.workspace, paint.Rect(PaletteWidth, 0, max(1, size.Width-PaletteWidth), size.Height))
	s.Place(c.paletteRaster, paint.Rect(0, 0, PaletteWidth, size.Height))
	s.Add(c.typing.field, c.dragRaster)
}
