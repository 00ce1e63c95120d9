package blockcanvas

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/blockcanvas/internal/stencil"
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
	arrowRoom   = 11
	// stackGap lies between stacks, and margin round them all.
	stackGap = 22
	margin   = 18
)

type box struct{ x, y, w, h float32 }

func (b box) corner() fyne.Position { return fyne.NewPos(b.x, b.y) }
func (b box) right() float32        { return b.x + b.w }
func (b box) bottom() float32       { return b.y + b.h }
func (b box) grow(by float32) box   { return box{b.x - by, b.y - by, b.w + 2*by, b.h + 2*by} }

func (b box) contains(p fyne.Position) bool {
	return p.X >= b.x && p.X < b.right() && p.Y >= b.y && p.Y < b.bottom()
}

func (b box) intersect(o box) box {
	x, y := max(b.x, o.x), max(b.y, o.y)
	return box{x, y, min(b.right(), o.right()) - x, min(b.bottom(), o.bottom()) - y}
}

func (b box) overlaps(o box) bool { shared := b.intersect(o); return shared.w > 0 && shared.h > 0 }

func (b box) union(o box) box {
	x, y := min(b.x, o.x), min(b.y, o.y)
	return box{x, y, max(b.right(), o.right()) - x, max(b.bottom(), o.bottom()) - y}
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

func (b *Block) box() box { return box{b.at.X, b.at.Y, b.outline.w, b.outline.h} }

// row is the part of the block that has its words and slots.
func (b *Block) row() box {
	row := b.box()
	if len(b.Mouths) > 0 {
		row.h = b.outline.mouths[0].top
	}
	if b.Shape == Hat {
		row.y, row.h = row.y+hatRise, row.h-hatRise
	}
	return row
}

// mouth is where the first block of a mouth goes.
func (b *Block) mouth(i int) fyne.Position { return b.at.AddXY(armWidth, b.outline.mouths[i].top) }

func (b *Block) covers(p fyne.Position) bool {
	inMouth := func(m span) bool { return p.X > b.at.X+armWidth && p.Y-b.at.Y >= m.top && p.Y-b.at.Y < m.bottom }
	return b.box().contains(p) && !slices.ContainsFunc(b.outline.mouths[:], inMouth)
}

func (b *Block) partAt(p fyne.Position) *Part {
	for i := range b.Parts {
		if part := &b.Parts[i]; part.Kind != Label && part.box.grow(2).contains(p) {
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

func (p *Part) measure(ruler *stencil.Ruler) {
	width := round(ruler.Width(p.shown()))
	switch {
	case p.Block != nil:
		p.Block.measure(ruler)
		p.box.w, p.box.h = p.Block.outline.w, p.Block.outline.h
	case p.Kind == Label:
		p.box.w, p.box.h = width, slotHeight-2
	case p.Kind == PointedSlot:
		p.box.w, p.box.h = 34, slotHeight
	case p.Kind == Menu:
		p.box.w, p.box.h = width+12+arrowRoom, slotHeight
	default:
		p.box.w, p.box.h = max(24, width+12), slotHeight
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

func (b *Block) measure(ruler *stencil.Ruler) {
	var width, height float32
	for i := range b.Parts {
		b.Parts[i].measure(ruler)
		width, height = width+b.Parts[i].box.w+partGap, max(height, b.Parts[i].box.h)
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
		bottom := o.h + max(emptyMouth, measureAll(mouth.Blocks, ruler))
		closed := len(mouth.Blocks) > 0 && mouth.Blocks[len(mouth.Blocks)-1].Shape == Cap
		o.mouths[i], o.h = span{o.h, bottom, closed}, bottom+footHeight
	}
	b.outline = o
}

func measureAll(list []*Block, ruler *stencil.Ruler) (height float32) {
	for _, b := range list {
		b.measure(ruler)
		height += b.outline.h
	}
	return height
}

func (b *Block) moveTo(at fyne.Position) {
	b.at = at
	row := b.row()
	x := row.x + b.inset(0, row.h)
	for i := range b.Parts {
		part := &b.Parts[i]
		part.box.x, part.box.y = x, row.y+round((row.h-part.box.h)/2)
		if x += part.box.w + partGap; part.Block != nil {
			part.Block.moveTo(part.box.corner())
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
func (s *Stack) arrange(ruler *stencil.Ruler) {
	measureAll(s.Blocks, ruler)
	s.moveTo(s.At)
}

func (s *Stack) moveTo(at fyne.Position) {
	s.At, s.bounds = at, box{x: at.X, y: at.Y}
	moveAll(s.Blocks, at)
	s.visit(func(p place) { s.bounds = s.bounds.union(p.block.box()) })
}

// settle puts the stack on whole units, and off the one place that means none.
func (s *Stack) settle() {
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
			y = max(y, s.bounds.bottom()+stackGap)
		}
	}
	for _, s := range stacks {
		if s.At.IsZero() {
			s.moveTo(fyne.NewPos(margin, y))
			y = s.bounds.bottom() + stackGap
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
			if s.bounds.overlaps(above.bounds.grow(notchDepth)) {
				s.moveTo(fyne.NewPos(s.At.X, above.bounds.bottom()+stackGap))
			}
		}
		if s.At != was {
			moved = append(moved, s)
		}
	}
}
