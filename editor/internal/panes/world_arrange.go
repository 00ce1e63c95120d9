package panes

import (
	"image"
	"math"

	"playbench/runtime/content"
)

// columns is how many maps stand side by side, which is what a small window has room for.
const columns = 4

// arrangement gives each map a slot of a grid.
type arrangement struct {
	slots  map[*content.Map]image.Point
	taken  map[image.Point]bool
	bounds image.Rectangle
}

// arrange starts from the first map, and puts each that a link leads to on the side where its portal is,
// or as near as there is room. Maps that nothing leads to go below. The top left slot is the origin.
func arrange(maps []*content.Map, links []content.Link) (slots map[*content.Map]image.Point, size image.Point) {
	a := arrangement{slots: map[*content.Map]image.Point{}, taken: map[image.Point]bool{}}
	from := map[*content.Map][]content.Link{}
	for _, link := range links {
		from[link.From] = append(from[link.From], link)
	}
	unlinkedAt := image.Point{}
	for i, root := range maps {
		if _, placed := a.slots[root]; placed {
			continue
		}
		a.place(root, unlinkedAt, unlinkedAt)
		for queue := []*content.Map{root}; len(queue) > 0; queue = queue[1:] {
			for _, link := range from[queue[0]] {
				if _, placed := a.slots[link.To]; !placed {
					a.place(link.To, a.slots[link.From], a.slots[link.From].Add(side(link)))
					queue = append(queue, link.To)
				}
			}
		}
		if i == 0 {
			unlinkedAt = image.Pt(a.bounds.Min.X, a.bounds.Max.Y)
		}
	}
	for m, slot := range a.slots {
		a.slots[m] = slot.Sub(a.bounds.Min)
	}
	return a.slots, a.bounds.Size()
}

// place takes the free slot that is nearest to a neighbour and to the one wanted.
func (a *arrangement) place(m *content.Map, neighbour, wanted image.Point) {
	squared := func(p image.Point) int { return p.X*p.X + p.Y*p.Y }
	best, least := wanted, math.MaxInt
	for y := a.bounds.Max.Y; y >= a.bounds.Min.Y-1; y-- {
		for x := a.bounds.Max.X - columns; x < a.bounds.Min.X+columns; x++ {
			slot := image.Pt(x, y)
			if cost := 3*squared(slot.Sub(neighbour)) + squared(slot.Sub(wanted)); !a.taken[slot] && cost < least {
				best, least = slot, cost
			}
		}
	}
	a.slots[m], a.taken[best] = best, true
	a.bounds = a.bounds.Union(image.Rectangle{Min: best, Max: best.Add(image.Pt(1, 1))})
}

// side is the direction in which a link's event lies from the middle of its map.
func side(link content.Link) image.Point {
	size := link.From.Cells.Size()
	off := link.Event.At.Point().Mul(2).Add(image.Pt(1, 1)).Sub(size)
	switch x, y := off.X*size.Y, off.Y*size.X; {
	case !link.Event.Placed() || x >= max(y, -y):
		return image.Pt(1, 0)
	case -x >= max(y, -y):
		return image.Pt(-1, 0)
	case y > 0:
		return image.Pt(0, 1)
	default:
		return image.Pt(0, -1)
	}
}
