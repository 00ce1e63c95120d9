package paint

import "fyne.io/fyne/v2"

// Box is a rectangle, by its top left corner and its size.
type Box struct{ X, Y, W, H float32 }

// Rect is the box with a top left corner, a width and a height.
func Rect(x, y, w, h float32) Box { return Box{x, y, w, h} }

// Corner is the top left corner.
func (b Box) Corner() fyne.Position { return fyne.NewPos(b.X, b.Y) }

// Right is where the box ends across.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom is where the box ends downwards.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Grow moves every side outwards.
func (b Box) Grow(by float32) Box { return Box{b.X - by, b.Y - by, b.W + 2*by, b.H + 2*by} }

// Contains reports whether a point is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Intersect is what two boxes share. Its size is not positive if that is nothing.
func (b Box) Intersect(o Box) Box {
	x, y := max(b.X, o.X), max(b.Y, o.Y)
	return Box{x, y, min(b.Right(), o.Right()) - x, min(b.Bottom(), o.Bottom()) - y}
}

// Overlaps reports whether two boxes share anything.
func (b Box) Overlaps(o Box) bool {
	shared := b.Intersect(o)
	return shared.W > 0 && shared.H > 0
}

// Union is the least box round both.
func (b Box) Union(o Box) Box {
	x, y := min(b.X, o.X), min(b.Y, o.Y)
	return Box{x, y, max(b.Right(), o.Right()) - x, max(b.Bottom(), o.Bottom()) - y}
}

// Edges is the strips of some thickness just inside the four sides.
func (b Box) Edges(thickness float32) [4]Box {
	return [...]Box{
		{b.X, b.Y, b.W, thickness}, {b.X, b.Bottom() - thickness, b.W, thickness},
		{b.X, b.Y, thickness, b.H}, {b.Right() - thickness, b.Y, thickness, b.H},
	}
}
