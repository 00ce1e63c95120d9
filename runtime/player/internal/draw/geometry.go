package draw

import (
	"math"

	"playbench/runtime/wire"
)

// The size of the screen, in the units of every coordinate in this package.
const (
	Width  = wire.ScreenWidth
	Height = wire.ScreenHeight
)

// Point is a place on the screen. Y grows downwards.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by dx and dy.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Distance is how far p is from q.
func (p Point) Distance(q Point) float64 {
	x, y := p.X-q.X, p.Y-q.Y
	return math.Sqrt(x*x + y*y)
}

// Rect is a rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R makes a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Screen is the whole screen.
func Screen() Rect { return Rect{0, 0, Width, Height} }

// Around is the rectangle of a size whose middle is at a point.
func Around(middle Point, w, h float64) Rect { return Rect{middle.X - w/2, middle.Y - h/2, w, h} }

// Middle is the middle of r.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns r made smaller by a margin on every side.
func (r Rect) Inset(margin float64) Rect {
	return Rect{r.X + margin, r.Y + margin, r.W - 2*margin, r.H - 2*margin}
}

// Under reports whether the pointer is over r.
func (r Rect) Under(p wire.Pointer) bool { return p.Inside && r.Has(Point{p.X, p.Y}) }

// Has reports whether a point is in r.
func (r Rect) Has(p Point) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Grid cuts r into count equal cells, row by row, with a gap between them.
func (r Rect) Grid(count, columns int, gap float64) []Rect {
	rows := (count + columns - 1) / columns
	w := (r.W - gap*float64(columns-1)) / float64(columns)
	h := (r.H - gap*float64(rows-1)) / float64(max(rows, 1))
	cells := make([]Rect, count)
	for i := range cells {
		cells[i] = Rect{r.X + float64(i%columns)*(w+gap), r.Y + float64(i/columns)*(h+gap), w, h}
	}
	return cells
}

// Camera places a world on the screen: the world's point p is drawn at
// Origin + p × Zoom. It scales every length but the size of text.
type Camera struct {
	Origin Point
	Zoom   float64
}

// ToScreen is where a point of the world is drawn.
func (c Camera) ToScreen(p Point) Point {
	return Point{c.Origin.X + p.X*c.Zoom, c.Origin.Y + p.Y*c.Zoom}
}

// ToWorld is the point of the world that is drawn at a point of the screen.
func (c Camera) ToWorld(p Point) Point {
	return Point{(p.X - c.Origin.X) / c.Zoom, (p.Y - c.Origin.Y) / c.Zoom}
}

func (c Camera) rect(r Rect) Rect {
	corner := c.ToScreen(Point{r.X, r.Y})
	return Rect{corner.X, corner.Y, r.W * c.Zoom, r.H * c.Zoom}
}
