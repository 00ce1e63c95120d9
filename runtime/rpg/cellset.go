package rpg

import (
	"image"
	"iter"
	"math/bits"
	"slices"

	"playbench/runtime/content"
)

const (
	tileSide    = 8
	tilesPerRow = content.MaxMapSide / tileSide
)

// cellSet is a set of cells of a map. It keeps, in order, only the tiles that
// have a member.
type cellSet []tile

// tile is a square of cells, one to a bit.
type tile struct {
	key   int
	cells uint64
}

func locate(cell image.Point) (key int, bit uint64) {
	return cell.Y/tileSide*tilesPerRow + cell.X/tileSide, 1 << (cell.Y%tileSide*tileSide + cell.X%tileSide)
}

func (s cellSet) search(key int) (int, bool) {
	return slices.BinarySearchFunc(s, key, func(t tile, key int) int { return t.key - key })
}

func (s cellSet) has(cell image.Point) bool {
	key, bit := locate(cell)
	i, found := s.search(key)
	return found && s[i].cells&bit != 0
}

func (s *cellSet) add(cell image.Point) {
	key, bit := locate(cell)
	i, found := s.search(key)
	if !found {
		*s = slices.Insert(*s, i, tile{key: key})
	}
	(*s)[i].cells |= bit
}

func (s *cellSet) remove(cell image.Point) {
	key, bit := locate(cell)
	if i, found := s.search(key); found {
		if (*s)[i].cells &^= bit; (*s)[i].cells == 0 {
			*s = slices.Delete(*s, i, i+1)
		}
	}
}

// moved returns the cells that lie within bounds after a shift.
func (s cellSet) moved(shift image.Point, bounds image.Rectangle) (to cellSet) {
	for cell := range s.all() {
		if cell = cell.Add(shift); cell.In(bounds) {
			to.add(cell)
		}
	}
	return to
}

func (s cellSet) all() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, t := range s {
			corner := image.Pt(t.key%tilesPerRow, t.key/tilesPerRow).Mul(tileSide)
			for rest := t.cells; rest != 0; rest &= rest - 1 {
				n := bits.TrailingZeros64(rest)
				if !yield(corner.Add(image.Pt(n%tileSide, n/tileSide))) {
					return
				}
			}
		}
	}
}
