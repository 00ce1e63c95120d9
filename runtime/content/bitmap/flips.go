package bitmap

import "image"

// Flips is one of the eight ways to lay a tile. The bits are the top three of
// a tile number in Tiled, and the diagonal flip is made first.
type Flips uint8

// The flips.
const (
	FlipDiagonal Flips = 1 << iota
	FlipVertical
	FlipHorizontal
)

// QuarterTurn is a turn clockwise.
const QuarterTurn = FlipDiagonal | FlipHorizontal

// Size is what becomes of a size.
func (f Flips) Size(size image.Point) image.Point {
	if f&FlipDiagonal != 0 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// Move is where a point of a grid of some size comes to.
func (f Flips) Move(p, size image.Point) image.Point {
	p, size = f.Size(p), f.Size(size)
	if f&FlipHorizontal != 0 {
		p.X = size.X - 1 - p.X
	}
	if f&FlipVertical != 0 {
		p.Y = size.Y - 1 - p.Y
	}
	return p
}

// Then is the one way that equals f followed by next.
func (f Flips) Then(next Flips) Flips {
	if next&FlipDiagonal != 0 {
		f = f&FlipDiagonal | f&FlipVertical<<1 | f&FlipHorizontal>>1
	}
	return f ^ next
}
