package draw

import (
	"image"
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// leastTarget is the side of the smallest box that the pointer has to hit.
const leastTarget = 16

// nearMiss is how far from a thing the pointer still finds it, and not the floor.
const nearMiss = 24

// Probe finds out, while a frame is drawn, what the author points at and which handles there are.
// A view says beside each drawing where it came from, with [Canvas.Source] and its kin. Without a probe those do nothing.
type Probe struct {
	// Pointer is a point of the screen.
	Pointer Point
	// Selected is the content whose handles are wanted.
	Selected content.Path

	// Target is the topmost thing under the pointer.
	Target  Target
	Handles []Handle
}

// Target is something drawn, and the content that made it. Its Path is empty for nothing.
type Target struct {
	Path content.Path
	// Outline has its corners on the screen.
	Outline []Point
	// seeThrough is the area of a region that hides nothing, or 0.
	seeThrough float64
	// yields is how near to the pointer something drawn later must be to be found instead, without being hit.
	yields float64
}

// Handle is a point that the author can drag, to change the value at one path.
type Handle struct {
	Path content.Path
	// Label names what is dragged.
	Label locale.ID
	// Opens is what the editor goes to when the handle is taken hold of, or empty.
	Opens content.Path
	At    Point
	// Minor makes it smaller, for one that adds something between the others.
	Minor bool
	// From, unless nil, is where a line to At starts. If At is out of view, the handle stays in view on that line.
	From *Point
	// Move changes the value for the handle at another point, or reports that it cannot be there.
	// It always starts from the content as it was before the drag.
	Move func(c *content.Change, to Point) (fits bool)
}

// Selected is the content whose handles are wanted, or empty if nobody points.
func (c *Canvas) Selected() content.Path {
	if c.Probe == nil {
		return ""
	}
	return c.Probe.Selected
}

// Source says that what is drawn in a rectangle came from a path, or from some keys below it.
// With an empty path it only hides what lies under it.
func (c *Canvas) Source(r Rect, path content.Path, keys ...string) {
	if c.Probe != nil {
		c.probeRect(r, path, keys)
	}
}

func (c *Canvas) probeRect(r Rect, path content.Path, keys []string) {
	r = c.camera.rect(r)
	r = Around(r.Middle(), max(r.W, leastTarget), max(r.H, leastTarget))
	pointer := c.Probe.Pointer
	miss := math.Hypot(max(r.X-pointer.X, pointer.X-r.X-r.W, 0), max(r.Y-pointer.Y, pointer.Y-r.Y-r.H, 0))
	if (r.Has(pointer) || path != "" && miss < c.Probe.Target.yields) && c.window.Has(pointer) {
		corners := []Point{{r.X, r.Y}, {r.X + r.W, r.Y}, {r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}}
		c.Probe.Target = Target{Path: path.Join(keys...), Outline: corners, yields: miss}
	}
}

// SourceRegion is [Canvas.Source] for a polygon that can be seen through. Of two such, the smaller is found.
func (c *Canvas) SourceRegion(corners []Point, path content.Path) {
	if c.Probe == nil || !c.window.Has(c.Probe.Pointer) || !encloses(corners, c.camera.ToWorld(c.Probe.Pointer)) {
		return
	}
	found := Target{Path: path, Outline: slices.Clone(corners)}
	for i, corner := range corners {
		found.Outline[i] = c.camera.ToScreen(corner)
	}
	found.seeThrough = area(found.Outline)
	if under := c.Probe.Target.seeThrough; under == 0 || found.seeThrough <= under {
		c.Probe.Target = found
	}
}

// SourceCells is [Canvas.Source] for every cell of a map that is drawn from the world's origin.
func (c *Canvas) SourceCells(m *content.Map, side float64, pathOf func(cell image.Point) content.Path) {
	if c.Probe == nil {
		return
	}
	if cell := cellAt(c.camera.ToWorld(c.Probe.Pointer), side); cell.In(m.Cells.Bounds()) {
		c.Source(cellRect(cell, side), pathOf(cell))
	}
}

// SourceFloor is [Canvas.SourceCells] for a floor, which gives way to the nearest thing that the pointer just misses.
func (c *Canvas) SourceFloor(m *content.Map, side float64, pathOf func(cell image.Point) content.Path) {
	if c.Probe != nil {
		c.SourceCells(m, side, pathOf)
		c.Probe.Target.yields = nearMiss
	}
}

// Handle offers a handle, whose points are in the coordinates of the drawing around it.
func (c *Canvas) Handle(h Handle) {
	if c.Probe == nil {
		return
	}
	const rim = 8 // Keeps the whole of a handle in view.
	camera, move := c.camera, h.Move
	h.At = camera.ToScreen(h.At)
	h.Move = func(change *content.Change, to Point) bool { return move(change, camera.ToWorld(to)) }
	if h.From != nil {
		h.From = new(camera.ToScreen(*h.From))
		h.At = lastWithin(c.window.Inset(rim), *h.From, h.At)
	}
	if c.window.Has(h.At) {
		c.Probe.Handles = append(c.Probe.Handles, h)
	}
}

func cellAt(p Point, side float64) image.Point {
	return image.Pt(int(math.Floor(p.X/side)), int(math.Floor(p.Y/side)))
}

func cellRect(cell image.Point, side float64) Rect {
	return Rect{float64(cell.X) * side, float64(cell.Y) * side, side, side}
}

// lastWithin is the point at which a line leaves a rectangle, or its end if it does not.
func lastWithin(r Rect, from, to Point) Point {
	share := func(from, to, low, high float64) float64 {
		if limit := min(max(to, low), high); limit != to {
			return unit((limit - from) / (to - from))
		}
		return 1
	}
	t := min(share(from.X, to.X, r.X, r.X+r.W), share(from.Y, to.Y, r.Y, r.Y+r.H))
	return from.Add(t*(to.X-from.X), t*(to.Y-from.Y))
}

// encloses counts the sides that a ray to the right of a point crosses.
func encloses(corners []Point, p Point) (inside bool) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

func area(corners []Point) float64 {
	twice := 0.0
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		twice += a.X*b.Y - b.X*a.Y
	}
	return math.Abs(twice) / 2
}
