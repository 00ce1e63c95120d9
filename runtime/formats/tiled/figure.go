package tiled

import (
	"image"
	"iter"
	"math"
	"slices"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
)

// ellipseCorners is how many corners stand in for an ellipse.
const ellipseCorners = 24

// figure is a polygon, or else a line. It has a corner at least.
type figure struct {
	corners []point
	closed  bool
}

func rectangle(size point) figure {
	return figure{[]point{{0, 0}, {size.X, 0}, size, {0, size.Y}}, true}
}

func (s shape) isShaped() bool {
	return s.Ellipse != nil || s.JSONEllipse || len(s.Polygon)+len(s.Polyline) > 0
}

// outline is an object's figure from its position, before it is turned.
func (o *object) outline() figure {
	switch {
	case len(o.Polygon) > 0:
		return figure{o.Polygon, true}
	case len(o.Polyline) > 0:
		return figure{o.Polyline, false}
	case o.Ellipse != nil || o.JSONEllipse:
		f := figure{closed: true}
		for i := range ellipseCorners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / ellipseCorners)
			f.corners = append(f.corners, point{(1 + cos) * o.Width / 2, (1 + sin) * o.Height / 2})
		}
		return f
	}
	return rectangle(point{o.Width, o.Height})
}

// place turns a point of an object's figure, and moves it to the object's position.
func (o *object) place(p point) point {
	sin, cos := 0.0, 1.0
	if o.Rotation != nil {
		sin, cos = math.Sincos(*o.Rotation * math.Pi / 180)
	}
	return point{o.X + p.X*cos - p.Y*sin, o.Y + p.X*sin + p.Y*cos}
}

// blocks tells a collision shape from a mere point on a tile.
func (o object) blocks() bool { return o.isShaped() || o.Width != 0 || o.Height != 0 }

// collisionShapes counts from the top left of a tile of a size, as the flags of a gid flip it. The tile may be nil.
func (t *tile) collisionShapes(gid uint32, size point) (figures []figure) {
	if t == nil || t.Shapes == nil {
		return nil
	}
	for _, o := range t.Shapes.Objects {
		if o.blocks() {
			figures = append(figures, o.outline().moved(func(p point) point { return flipped(o.place(p), size, flipsOf(gid)) }))
		}
	}
	return figures
}

func flipped(p, size point, flips bitmap.Flips) point {
	if flips&bitmap.FlipDiagonal != 0 {
		p, size = point{p.Y, p.X}, point{size.Y, size.X}
	}
	if flips&bitmap.FlipHorizontal != 0 {
		p.X = size.X - p.X
	}
	if flips&bitmap.FlipVertical != 0 {
		p.Y = size.Y - p.Y
	}
	return p
}

func (f figure) moved(move func(point) point) figure {
	f.corners = slices.Clone(f.corners)
	for i, p := range f.corners {
		f.corners[i] = move(p)
	}
	return f
}

func (f figure) extent() (low, high point) {
	low, high = f.corners[0], f.corners[0]
	for _, p := range f.corners {
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// The rest take a figure that is measured in cells.

func cellOf(p point) image.Point { return foreignmap.CellAt(p.X, p.Y, image.Pt(1, 1)) }

// middle is the start of a line.
func (f figure) middle() image.Point {
	if !f.closed {
		return cellOf(f.corners[0])
	}
	low, high := f.extent()
	return cellOf(point{(low.X + high.X) / 2, (low.Y + high.Y) / 2})
}

func (f figure) box() image.Rectangle {
	low, high := f.extent()
	return image.Rectangle{Min: cellOf(low), Max: cellOf(high).Add(image.Pt(1, 1))}
}

// cells lists those of a box that the figure covers. A shape covers the cells whose
// middles it holds, or else its own middle's, and a line those that it runs through.
// A fence that is thinner than a cell still leaves no gap, upright or slanting.
func (f figure) cells(box image.Rectangle) iter.Seq[image.Point] {
	low, high := f.extent()
	middle, narrow, flat := f.middle(), high.X-low.X < 1, high.Y-low.Y < 1
	length := math.Hypot(high.X-low.X, high.Y-low.Y)
	slanting := !narrow && !flat && length > 2 && f.area() < length/2
	covers := func(cell image.Point) bool {
		p := point{float64(cell.X) + 0.5, float64(cell.Y) + 0.5}
		if !f.closed {
			return f.near(p)
		}
		if narrow && cell.X == middle.X {
			p.X = (low.X + high.X) / 2
		}
		if flat && cell.Y == middle.Y {
			p.Y = (low.Y + high.Y) / 2
		}
		return f.holds(p) || slanting && f.near(p)
	}
	for range foreignmap.CellsWhere(box, covers) {
		return foreignmap.CellsWhere(box, covers)
	}
	return foreignmap.CellsWhere(box, func(cell image.Point) bool { return cell == middle })
}

func (f figure) area() float64 {
	twice, a := 0.0, f.corners[len(f.corners)-1]
	for _, b := range f.corners {
		twice, a = twice+a.X*b.Y-b.X*a.Y, b
	}
	return math.Abs(twice) / 2
}

// holds counts the sides that a ray from p crosses.
func (f figure) holds(p point) (inside bool) {
	a := f.corners[len(f.corners)-1]
	for _, b := range f.corners {
		if a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// near reports whether the outline passes within half a cell of p. Of the two
// cells beside a line of the grid, that is the one to the right or below.
func (f figure) near(p point) bool {
	const tiebreak = 1e-6
	p = point{p.X - tiebreak, p.Y - tiebreak}
	a := f.corners[0]
	if f.closed {
		a = f.corners[len(f.corners)-1]
	}
	for _, b := range f.corners {
		dx, dy, along := b.X-a.X, b.Y-a.Y, 0.0
		if length := dx*dx + dy*dy; length > 0 {
			along = min(max(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/length, 0), 1)
		}
		if math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y) <= 0.5 {
			return true
		}
		a = b
	}
	return false
}
