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

// tile is a square of 8×8 cells, one to a bit. Tiles are numbered in rows of 128, as saved games have them.
type tile struct {
	Number uint16 `json:"tile"`
	Cells  uint64 `json:"cells,string"`
}

func locate(cell image.Point) (key int, bit uint64) {
	return cell.Y/tileSide*tilesPerRow + cell.X/tileSide, 1 << (cell.Y%tileSide*tileSide + cell.X%tileSide)
}

func (s cellSet) search(key int) (int, bool) {
	return slices.BinarySearchFunc(s, key, func(t tile, key int) int { return int(t.Number) - key })
}

func (s cellSet) has(cell image.Point) bool {
	key, bit := locate(cell)
	i, found := s.search(key)
	return found && s[i].Cells&bit != 0
}

func (s *cellSet) add(cell image.Point) {
	key, bit := locate(cell)
	i, found := s.search(key)
	if !found {
		*s = slices.Insert(*s, i, tile{Number: uint16(key)})
	}
	(*s)[i].Cells |= bit
}

func (s *cellSet) remove(cell image.Point) {
	key, bit := locate(cell)
	if i, found := s.search(key); found {
		(*s)[i].Cells &^= bit
		if (*s)[i].Cells == 0 {
			*s = slices.Delete(*s, i, i+1)
		}
	}
}

// moved returns the cells that lie within bounds after a shift.
func (s cellSet) moved(shift image.Point, bounds image.Rectangle) (to cellSet) {
	for cell := range s.all() {
		if moved := cell.Add(shift); moved.In(bounds) {
			to.add(moved)
		}
	}
	return to
}

func (s cellSet) all() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, t := range s {
			corner := image.Pt(int(t.Number%tilesPerRow), int(t.Number/tilesPerRow)).Mul(tileSide)
			for rest := t.Cells; rest != 0; rest &= rest - 1 {
				n := bits.TrailingZeros64(rest)
				if !yield(corner.Add(image.Pt(n%tileSide, n/tileSide))) {
					return
				}
			}
		}
	}
}
