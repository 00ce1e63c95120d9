package blockcanvas

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// Shape says how a block looks and where it fits.
type Shape int

// The shapes.
const (
	Statement Shape = iota // joins above and below
	Hat                    // starts a stack
	Cap                    // ends one
	Round                  // a value, for a number or a text slot
	Pointed                // true or false, for any slot
)

func (s Shape) isValue() bool { return s == Round || s == Pointed }

// PartKind says what a part of a block's row is.
type PartKind int

// The kinds of part.
const (
	Label       PartKind = iota
	NumberSlot           // round, and typed in
	TextSlot             // square, and typed in
	PointedSlot          // takes only a pointed block
	Menu                 // a choice that the owner offers
	Source               // holds a block of which dragging takes a copy
)

// Part is a word or a slot.
type Part struct {
	Kind PartKind
	// Text is what is written there. A slot keeps it while a block covers it.
	Text  string
	Block *Block
	// Slot is the owner's own number for it.
	Slot int

	box paint.Box
}

func (p *Part) isTyped() bool { return p.Kind == NumberSlot || p.Kind == TextSlot }

func (p *Part) takes(shape Shape) bool {
	return p.isTyped() && shape.isValue() || p.Kind == PointedSlot && shape == Pointed
}

// Mouth is an opening that holds blocks. Any but the first has a label above it.
type Mouth struct {
	Label  string
	Blocks []*Block
}

// mostMouths is how many a block can have.
const mostMouths = 2

// Block is one block and all that is inside it.
type Block struct {
	// ID is the owner's own number for it. A copy has the number of its original.
	ID    int
	Shape Shape
	Color color.NRGBA
	Parts []Part
	// Mouths is at most two.
	Mouths []Mouth

	at      fyne.Position
	outline outline
	// preview marks the shadow that shows where a block will land.
	preview bool
}

// Stack is blocks that are joined from top to bottom.
type Stack struct {
	// ID is the owner's own number for it, and 0 for one that the user has made.
	ID int
	// At is the top left corner. A stack at 0,0 is put below the others.
	At     fyne.Position
	Blocks []*Block

	bounds paint.Box
}

func (b *Block) clone() *Block {
	if b == nil {
		return nil
	}
	copied := *b
	copied.Parts, copied.Mouths = slices.Clone(b.Parts), slices.Clone(b.Mouths)
	for i := range copied.Parts {
		copied.Parts[i].Block = copied.Parts[i].Block.clone()
	}
	for i := range copied.Mouths {
		copied.Mouths[i].Blocks = cloneAll(copied.Mouths[i].Blocks)
	}
	return &copied
}

func cloneAll(list []*Block) (copies []*Block) {
	for _, b := range list {
		copies = append(copies, b.clone())
	}
	return copies
}

// place is a block and what holds it: a list, or else a slot.
type place struct {
	block *Block
	stack *Stack
	list  *[]*Block
	index int
	slot  *Part
}

// visit calls a function for each block of the stack, before those inside it.
func (s *Stack) visit(each func(place)) { s.visitList(&s.Blocks, each) }

func (s *Stack) visitList(list *[]*Block, each func(place)) {
	for i, b := range *list {
		s.visitBlock(place{block: b, stack: s, list: list, index: i}, each)
	}
}

func (s *Stack) visitBlock(at place, each func(place)) {
	each(at)
	for i := range at.block.Parts {
		if part := &at.block.Parts[i]; part.Block != nil {
			s.visitBlock(place{block: part.Block, stack: s, slot: part}, each)
		}
	}
	for i := range at.block.Mouths {
		s.visitList(&at.block.Mouths[i].Blocks, each)
	}
}

// tail is the block and those below it.
func (p place) tail() []*Block {
	if p.list == nil {
		return []*Block{p.block}
	}
	return (*p.list)[p.index:]
}

// detach takes the tail out of what holds it.
func (p place) detach() []*Block {
	tail := slices.Clone(p.tail())
	if p.list == nil {
		p.slot.Block = nil
	} else {
		*p.list = slices.Clip((*p.list)[:p.index])
	}
	return tail
}

// find returns the last block that passes a test, which is the one drawn on top.
func find(stacks []*Stack, test func(*Block) bool) (found place, ok bool) {
	for _, stack := range stacks {
		stack.visit(func(p place) {
			if test(p.block) {
				found, ok = p, true
			}
		})
	}
	return found, ok
}
