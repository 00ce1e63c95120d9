package content

import (
	"image"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// patchable is a grid, whose edits replace the rectangle that starts at a cell.
type patchable interface {
	paste(at image.Point, patch jsontext.Value) error
}

// gridOf is the shape of [Cells] and [Tiles], which differ in how they are written.
type gridOf[T comparable] = struct{ Grid[T] }

// paint lays a patch over the grid at a path, cut to fit.
func paint[G ~gridOf[T], T comparable](c *Change, path Path, at image.Point, patch Grid[T]) {
	found, ok := Get[G](c.project, path)
	if !ok {
		c.Fail(errNoSuchPlace(path))
	}
	old := gridOf[T](found)
	if area := patch.Bounds().Add(at).Intersect(old.Bounds()); !area.Empty() {
		c.apply(c.replacement(path.Join(pointKey(area.Min)), G{old.Crop(area)}, G{patch.Crop(area.Sub(at))})...)
	}
}

func paste[G ~gridOf[T], T comparable](grid *G, at image.Point, written jsontext.Value) error {
	var patch G
	err := json.Unmarshal(written, &patch)
	*grid = G{gridOf[T](*grid).Paste(at, gridOf[T](patch).Grid)}
	return err
}

// gridDifferences replaces the smallest rectangle outside which two nodes are alike, if they are grids of one size.
func gridDifferences[G ~gridOf[T], T comparable](c *Change, from, to *Node) (edits []Edit, ok bool) {
	was, ok := As[G](from)
	is, _ := As[G](to)
	before, after := gridOf[T](was), gridOf[T](is)
	if !ok || before.size != after.size {
		return nil, false
	}
	var area image.Rectangle
	for p := range CellsIn(before.Bounds()) {
		if before.At(p) != after.At(p) {
			area = area.Union(CellArea(p))
		}
	}
	return c.replacement(from.Path().Join(pointKey(area.Min)), G{before.Crop(area)}, G{after.Crop(area)}), true
}
