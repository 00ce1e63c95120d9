package blockcanvas

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

// snapReach is how near a block must come to where it would land.
const snapReach = 26

// target is somewhere that the dragged blocks fit: a place in a list, or else a slot.
type target struct {
	// at is where their top left corner would be.
	at    fyne.Position
	stack *Stack
	list  *[]*Block
	index int
	// above puts them on top of a stack, and wraps puts the rest of the list in their first mouth.
	above, wraps bool
	slot         *Part
}

func targetsFor(held *Stack, stacks []*Stack) (targets []target) {
	first, last := held.Blocks[0], held.Blocks[len(held.Blocks)-1]
	wraps := len(held.Blocks) == 1 && len(first.Mouths) > 0 && len(first.Mouths[0].Blocks) == 0
	for _, s := range stacks {
		if len(s.Blocks) == 0 {
			continue
		}
		insert := func(at fyne.Position, list *[]*Block, index int) {
			if first.Shape != Hat && (last.Shape != Cap || wraps || index == len(*list)) {
				targets = append(targets, target{at: at, stack: s, list: list, index: index, wraps: wraps})
			}
		}
		if first.Shape.isValue() {
			s.visit(func(p place) { targets = appendSlots(targets, p, first) })
			continue
		}
		if top := s.Blocks[0].Shape; top != Hat && !top.isValue() {
			if last.Shape != Cap {
				targets = append(targets, target{at: s.At.SubtractXY(0, held.bounds.H), stack: s, list: &s.Blocks, above: true})
			}
			if wraps {
				insert(s.At.Subtract(first.mouth(0)), &s.Blocks, 0)
			}
		}
		s.visit(func(p place) {
			if b := p.block; b.Shape == Statement || b.Shape == Hat {
				insert(b.at.AddXY(0, b.outline.h), p.list, p.index+1)
			}
			for i := range p.block.Mouths {
				insert(p.block.mouth(i), &p.block.Mouths[i].Blocks, 0)
			}
		})
	}
	return targets
}

func appendSlots(targets []target, in place, held *Block) []target {
	for i := range in.block.Parts {
		if slot := &in.block.Parts[i]; slot.takes(held.Shape) {
			at := slot.box.Corner().AddXY(0, (slot.box.H-held.outline.h)/2)
			targets = append(targets, target{at: at, stack: in.stack, slot: slot})
		}
	}
	return targets
}

// nearestTarget goes by the corner of the blocks. An empty slot may also be
// pointed at, and missing a list to the side counts for less than above or below.
func nearestTarget(targets []target, corner, pointer fyne.Position) (nearest *target) {
	least := float64(snapReach)
	for i := range targets {
		t := &targets[i]
		dx, dy := float64(corner.X-t.at.X), float64(corner.Y-t.at.Y)
		if t.slot == nil {
			dx /= 2.5
		}
		distance := math.Hypot(dx, dy)
		if t.slot != nil && t.slot.Block == nil && t.slot.box.Grow(2).Contains(pointer) {
			distance = min(distance, snapReach/4)
		}
		if distance < least {
			nearest, least = t, distance
		}
	}
	return nearest
}

// join puts blocks into the target's list, and leaves the old list as it was.
func (t *target) join(blocks []*Block, font *paint.Font) {
	before, rest := (*t.list)[:t.index], (*t.list)[t.index:]
	if t.wraps {
		blocks[0].Mouths[0].Blocks, rest = slices.Clone(rest), nil
	}
	*t.list = slices.Concat(before, blocks, rest)
	if t.above {
		t.stack.At.Y -= measureAll(blocks, font)
	} else if t.list == &t.stack.Blocks && t.index == 0 {
		t.stack.At = t.at
	}
	t.stack.arrange(font)
}
