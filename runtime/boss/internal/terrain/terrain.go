// Package terrain moves boxes among an arena's walls and finds ways round them.
package terrain

import "playbench/runtime/boss/plane"

// Cell is the side of a map cell.
const Cell = 20 * plane.P

// Walls is an arena's walls. Everything outside the arena is wall. It never changes.
type Walls struct {
	width, height int
	// sums[y*(width+1)+x] counts the walls above and left of a cell's corner,
	// so that any rectangle is tested in constant time.
	sums []int32
	// solid has the cells row by row, for the thousands of shots that each ask for one.
	solid  []bool
	routes routeTables
}

// New reads the walls of a grid.
func New(width, height int, wall func(x, y int) bool) *Walls {
	w := &Walls{width: width, height: height, sums: make([]int32, (width+1)*(height+1)), solid: make([]bool, width*height)}
	w.routes.byBlock = map[cell]*routes{}
	for y := range height {
		var inRow int32
		for x := range width {
			if wall(x, y) {
				inRow++
				w.solid[y*width+x] = true
			}
			w.sums[(y+1)*(width+1)+x+1] = w.sums[y*(width+1)+x+1] + inRow
		}
	}
	return w
}

// Size is the arena's width and height.
func (w *Walls) Size() plane.Vec {
	return plane.Vec{X: plane.Length(w.width) * Cell, Y: plane.Length(w.height) * Cell}
}

// Centre is the middle of a cell.
func Centre(x, y int) plane.Vec {
	return plane.Vec{X: plane.Length(x)*Cell + Cell/2, Y: plane.Length(y)*Cell + Cell/2}
}

// open reports whether the cells from (left, top) up to but without (right, bottom) are free.
func (w *Walls) open(left, top, right, bottom int) bool {
	if left < 0 || top < 0 || right > w.width || bottom > w.height {
		return false
	}
	sums, above, below := w.sums, top*(w.width+1), bottom*(w.width+1)
	return sums[below+right]-sums[below+left] == sums[above+right]-sums[above+left]
}

func (w *Walls) clear(low, high plane.Vec) bool {
	return low.X >= 0 && low.Y >= 0 &&
		w.open(cellOf(low.X), cellOf(low.Y), cellOf(max(low.X, high.X-1))+1, cellOf(max(low.Y, high.Y-1))+1)
}

// cellOf is for a coordinate that is not negative, which is quicker to divide.
func cellOf(at plane.Length) int { return int(uint64(at) / uint64(Cell)) } //nolint:gosec // It is not negative.

// Fits reports whether a box overlaps no wall. It may touch one.
func (w *Walls) Fits(b plane.Box) bool { return w.clear(b.Centre.Sub(b.Half), b.Centre.Add(b.Half)) }

// Free is Fits for a point.
func (w *Walls) Free(p plane.Vec) bool {
	x, y := cellOf(p.X), cellOf(p.Y)
	return p.X >= 0 && p.Y >= 0 && x < w.width && y < w.height && !w.solid[y*w.width+x]
}

// Blocked tells along which axes a wall stopped a move.
type Blocked struct{ X, Y bool }

// Move shifts a box, sliding it along the walls that it meets.
func (w *Walls) Move(b *plane.Box, by plane.Vec) Blocked {
	if w.sweep(*b, b.Centre.Add(by)) {
		b.Centre = b.Centre.Add(by)
		return Blocked{}
	}
	if !w.Fits(*b) { // Settle found no room for it: let it walk out rather than stick.
		size := w.Size()
		arena := plane.Box{Centre: plane.Vec{X: size.X / 2, Y: size.Y / 2}}
		arena.Half = arena.Centre
		b.Centre = arena.Nearest(b.Centre.Add(by))
		return Blocked{}
	}
	return Blocked{w.slide(b, &b.Centre.X, b.Half.X, by.X), w.slide(b, &b.Centre.Y, b.Half.Y, by.Y)}
}

// sweep reports whether the rectangle that holds b here and at another centre is free.
func (w *Walls) sweep(b plane.Box, to plane.Vec) bool {
	low := plane.Vec{X: min(b.Centre.X, to.X), Y: min(b.Centre.Y, to.Y)}
	high := plane.Vec{X: max(b.Centre.X, to.X), Y: max(b.Centre.Y, to.Y)}
	return w.clear(low.Sub(b.Half), high.Add(b.Half))
}

// slide moves one coordinate of b, a cell at a time so as not to jump a wall.
func (w *Walls) slide(b *plane.Box, at *plane.Length, half, by plane.Length) (blocked bool) {
	for by != 0 {
		step, from := min(max(by, -Cell), Cell), *at
		*at += step
		if !w.Fits(*b) {
			if step > 0 {
				*at = (from+half+Cell-1)/Cell*Cell - half
			} else {
				*at = (from-half)/Cell*Cell + half
			}
			return true
		}
		by -= step
	}
	return false
}

// settleCells is how far Settle looks for room.
const settleCells = 8

// Settle moves a box that overlaps a wall to the nearest free place, and
// leaves it inside the arena if there is none near.
func (w *Walls) Settle(b *plane.Box) {
	if w.Fits(*b) {
		return
	}
	size := w.Size()
	b.Centre.X = min(max(b.Centre.X, b.Half.X), max(size.X-b.Half.X, size.X/2))
	b.Centre.Y = min(max(b.Centre.Y, b.Half.Y), max(size.Y-b.Half.Y, size.Y/2))
	const step = Cell / 4
	for ring := 0; ring <= settleCells*4; ring++ {
		best, found := plane.Vec{}, false
		for y := -ring; y <= ring; y++ {
			stride := 2 * ring
			if y == -ring || y == ring {
				stride = 1
			}
			for x := -ring; x <= ring; x += stride {
				by := plane.Vec{X: plane.Length(x) * step, Y: plane.Length(y) * step}
				if (!found || by.Square() < best.Square()) && w.Fits(plane.Box{Centre: b.Centre.Add(by), Half: b.Half}) {
					best, found = by, true
				}
			}
		}
		if found {
			b.Centre = b.Centre.Add(best)
			return
		}
	}
}
