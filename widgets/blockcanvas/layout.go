package blockcanvas

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// The measures of blocks, in Fyne's units at a zoom of 1.
const (
	rowHeight   = 28
	slotHeight  = 18
	partGap     = 4
	rowPadding  = 8
	narrowest   = 44
	hatRise     = 11
	hatWidth    = 64
	armWidth    = 12
	emptyMouth  = 16
	elseHeight  = 22
	footHeight  = 14
	notchLeft   = 10
	notchWidth  = 22
	notchDepth  = 4
	cornerRound = 3
	arrowWidth  = 11
	// stackGap lies between stacks, and margin round them all.
	stackGap = 22
	margin   = 18
)

func round(v float32) float32 { return float32(math.Round(float64(v))) }

func (b *Block) box() paint.Box { return paint.Rect(b.at.X, b.at.Y, b.outline.w, b.outline.h) }

// row is the part of the block that has its words and slots.
func (b *Block) row() paint.Box {
	row := b.box()
	if len(b.Mouths) > 0 {
		row.H = b.outline.mouths[0].top
	}
	if b.Shape == Hat {
		row.Y, row.H = row.Y+hatRise, row.H-hatRise
	}
	return row
}

// mouth is where the first block of a mouth goes.
func (b *Block) mouth(i int) fyne.Position { return b.at.AddXY(armWidth, b.outline.mouths[i].top) }

func (b *Block) covers(p fyne.Position) bool {
	inMouth := func(m span) bool { return p.X > b.at.X+armWidth && p.Y-b.at.Y >= m.top && p.Y-b.at.Y < m.bottom }
	return b.box().Contains(p) && !slices.ContainsFunc(b.outline.mouths[:], inMouth)
}

func (b *Block) partAt(p fyne.Position) *Part {
	for i := range b.Parts {
		if part := &b.Parts[i]; part.Kind != Label && part.box.Grow(2).Contains(p) {
			return part
		}
	}
	return nil
}

// longestShown is how many characters of a slot are drawn.
const longestShown = 40

func (p *Part) shown() string {
	if runes := []rune(p.Text); len(runes) > longestShown {
		return string(runes[:longestShown]) + "…"
	}
	return p.Text
}

func (p *Part) measure(font *paint.Font) {
	width := round(font.Width(p.shown()))
	switch {
	case p.Block != nil:
		p.Block.measure(font)
		p.box.W, p.box.H = p.Block.outline.w, p.Block.outline.h
	case p.Kind == Label:
		p.box.W, p.box.H = width, slotHeight-2
	case p.Kind == PointedSlot:
		p.box.W, p.box.H = 34, slotHeight
	case p.Kind == Menu:
		p.box.W, p.box.H = width+12+arrowWidth, slotHeight
	default:
		p.box.W, p.box.H = max(24, width+12), slotHeight
	}
}

// inset is the room at one end of a value block, which is least beside a part of the block's own shape.
func (b *Block) inset(end int, height float32) float32 {
	if !b.Shape.isValue() || len(b.Parts) == 0 {
		return rowPadding
	}
	part := &b.Parts[end]
	pointed := part.Kind == PointedSlot || part.Block != nil && part.Block.Shape == Pointed
	rounded := !pointed && (part.Kind == NumberSlot || part.Block != nil)
	if b.Shape == Pointed && pointed || b.Shape == Round && rounded {
		return 4
	}
	return round(min(height/2, longestPoint)) - 1
}

func (b *Block) measure(font *paint.Font) {
	var width, height float32
	for i := range b.Parts {
		b.Parts[i].measure(font)
		width, height = width+b.Parts[i].box.W+partGap, max(height, b.Parts[i].box.H)
	}
	o := outline{shape: b.Shape, h: max(rowHeight, height+rowPadding)}
	if b.Shape.isValue() {
		o.h = height + 4
	}
	o.w = width - partGap + b.inset(0, o.h) + b.inset(len(b.Parts)-1, o.h)
	switch {
	case b.Shape == Hat:
		o.w, o.h = max(o.w, hatWidth+rowPadding), o.h+hatRise
	case len(b.Mouths) > 0:
		o.w = max(o.w, 2*narrowest)
	case !b.Shape.isValue():
		o.w = max(o.w, narrowest)
	}
	for i, mouth := range b.Mouths {
		if i > 0 {
			o.h += elseHeight - footHeight
		}
		bottom := o.h + max(emptyMouth, measureAll(mouth.Blocks, font))
		closed := len(mouth.Blocks) > 0 && mouth.Blocks[len(mouth.Blocks)-1].Shape == Cap
		o.mouths[i], o.h = span{o.h, bottom, closed}, bottom+footHeight
	}
	b.outline = o
}

func measureAll(list []*Block, font *paint.Font) (height float32) {
	for _, b := range list {
		b.measure(font)
		height += b.outline.h
	}
	return height
}

func (b *Block) moveTo(at fyne.Position) {
	b.at = at
	row := b.row()
	x := row.X + b.inset(0, row.H)
	for i := range b.Parts {
		part := &b.Parts[i]
		part.box.X, part.box.Y = x, row.Y+round((row.H-part.box.H)/2)
		x += part.box.W + partGap
		if part.Block != nil {
			part.Block.moveTo(part.box.Corner())
		}
	}
	for i, mouth := range b.Mouths {
		moveAll(mouth.Blocks, b.mouth(i))
	}
}

func moveAll(list []*Block, at fyne.Position) {
	for _, b := range list {
		b.moveTo(at)
		at.Y += b.outline.h
	}
}

// arrange works out the size and the place of everything in the stack.
func (s *Stack) arrange(font *paint.Font) {
	measureAll(s.Blocks, font)
	s.moveTo(s.At)
}

func (s *Stack) moveTo(at fyne.Position) {
	s.At, s.bounds = at, paint.Rect(at.X, at.Y, 0, 0)
	moveAll(s.Blocks, at)
	s.visit(func(p place) { s.bounds = s.bounds.Union(p.block.box()) })
}

// snapToUnits puts the stack on whole units, and off the one place that means none.
func (s *Stack) snapToUnits() {
	at := fyne.NewPos(round(s.At.X), round(s.At.Y))
	if at.IsZero() {
		at.X = 1
	}
	s.moveTo(at)
}

// placeBelow gives the stacks that have no place one in a column below the others.
func placeBelow(stacks []*Stack) {
	y := float32(margin)
	for _, s := range stacks {
		if !s.At.IsZero() {
			y = max(y, s.bounds.Bottom()+stackGap)
		}
	}
	for _, s := range stacks {
		if s.At.IsZero() {
			s.moveTo(fyne.NewPos(margin, y))
			y = s.bounds.Bottom() + stackGap
		}
	}
}

func fromTheTop(stacks []*Stack) []*Stack {
	return slices.SortedStableFunc(slices.Values(stacks), func(a, b *Stack) int { return cmp.Compare(a.At.Y, b.At.Y) })
}

// makeRoom pushes down the stacks that one has grown into, and those that they then cover.
func makeRoom(stacks []*Stack, grown *Stack) {
	moved := []*Stack{grown}
	for _, s := range fromTheTop(stacks) {
		if s == grown || s.At.Y < grown.At.Y {
			continue
		}
		was := s.At
		for _, above := range moved {
			if s.bounds.Overlaps(above.bounds.Grow(notchDepth)) {
				s.moveTo(fyne.NewPos(s.At.X, above.bounds.Bottom()+stackGap))
			}
		}
		if s.At != was {
			moved = append(moved, s)
		}
	}
}
