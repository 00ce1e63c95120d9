package content

import (
	"image"
	"iter"
	"slices"
)

const chunkSide = 32

type chunk[T comparable] [chunkSide * chunkSide]T

// Grid is an immutable rectangle of values. It is kept in chunks that copies
// share, so that a small change costs the same on any size of grid.
type Grid[T comparable] struct {
	size image.Point
	// bands holds the chunks by row and column. A nil chunk is all zero.
	bands [][]*chunk[T]
}

// NewGrid makes a grid and fills it row by row. A nil fill leaves it zero.
func NewGrid[T comparable](size image.Point, fill func(image.Point) T) Grid[T] {
	g := Grid[T]{size: size, bands: make([][]*chunk[T], (size.Y+chunkSide-1)/chunkSide)}
	for i := range g.bands {
		g.bands[i] = make([]*chunk[T], (size.X+chunkSide-1)/chunkSide)
	}
	if fill == nil {
		return g
	}
	var zero T
	for y := range size.Y {
		for x := range size.X {
			if v := fill(image.Pt(x, y)); v != zero {
				c := &g.bands[y/chunkSide][x/chunkSide]
				if *c == nil {
					*c = new(chunk[T])
				}
				(*c)[y%chunkSide*chunkSide+x%chunkSide] = v
			}
		}
	}
	return g
}

// Size is the width and height.
func (g Grid[T]) Size() image.Point { return g.size }

// Bounds is the rectangle that g covers, from the origin.
func (g Grid[T]) Bounds() image.Rectangle { return image.Rectangle{Max: g.size} }

// At returns the value at a point, or zero outside the grid.
func (g Grid[T]) At(p image.Point) (v T) {
	if x, y := uint(p.X), uint(p.Y); x < uint(g.size.X) && y < uint(g.size.Y) { // A negative wraps past the size.
		if c := g.bands[y/chunkSide][x/chunkSide]; c != nil {
			v = c[y%chunkSide*chunkSide+x%chunkSide]
		}
	}
	return v
}

// Crop copies a rectangle, which is zero where it lies outside g.
func (g Grid[T]) Crop(r image.Rectangle) Grid[T] {
	return NewGrid(r.Size(), func(p image.Point) T { return g.At(p.Add(r.Min)) })
}

// Paste returns g with a patch laid over it, cut to fit.
func (g Grid[T]) Paste(at image.Point, patch Grid[T]) Grid[T] {
	area := patch.Bounds().Add(at).Intersect(g.Bounds())
	if area.Empty() {
		return g
	}
	g.bands = slices.Clone(g.bands)
	for row := area.Min.Y / chunkSide; row*chunkSide < area.Max.Y; row++ {
		g.bands[row] = slices.Clone(g.bands[row])
		for column := area.Min.X / chunkSide; column*chunkSide < area.Max.X; column++ {
			c := new(chunk[T])
			if old := g.bands[row][column]; old != nil {
				*c = *old
			}
			part := image.Rect(0, 0, chunkSide, chunkSide).Add(image.Pt(column, row).Mul(chunkSide)).Intersect(area)
			for p := range CellsIn(part) {
				c[p.Y%chunkSide*chunkSide+p.X%chunkSide] = patch.At(p.Sub(at))
			}
			g.bands[row][column] = c
		}
	}
	return g
}

// CellsIn lists the cells of a rectangle in reading order.
func CellsIn(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// CellArea is the rectangle of one cell.
func CellArea(cell image.Point) image.Rectangle { return image.Rect(0, 0, 1, 1).Add(cell) }

// NearestCell is the cell of a rectangle that is nearest to a point.
func NearestCell(area image.Rectangle, p image.Point) image.Point {
	return image.Pt(min(max(p.X, area.Min.X), area.Max.X-1), min(max(p.Y, area.Min.Y), area.Max.Y-1))
}
