// Package mapedit is what the map tools do to a map, without any widgets.
//
// Each operation returns a [Draft]: the map as it would be. The pane draws a
// draft as a preview, and applies it to make the edits.
package mapedit

import (
	"image"
	"reflect"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// fewObjects is how many objects are edited one by one. Each such edit copies
// the list, so beyond this it is cheaper to replace it.
const fewObjects = 64

// Draft is a map with a change that is not in the project yet.
type Draft struct {
	// Map is the map as it would be.
	Map *content.Map
	// Area holds every cell whose kind or object may differ.
	Area image.Rectangle

	base *content.Map
	// layer is the one of Map whose tiles differ in Area. It is nil if the cells do.
	layer *content.Layer
	// regions is set if it is the regions that differ in Area.
	regions bool
	events  eventEdits
	err     error
}

func newDraft(m *content.Map) Draft {
	edited := *m
	return Draft{Map: &edited, base: m}
}

// lay puts cells and their objects, which are in reading order, in place of
// all that an area holds. The area lies within the map.
func (d *Draft) lay(area image.Rectangle, cells content.Grid[content.Cell], objects content.Objects) {
	d.Area = d.Area.Union(area)
	d.Map.Cells.Grid = d.Map.Cells.Paste(area.Min, cells)
	if slices.Equal(objects, objectsIn(d.Map.Objects, area)) {
		return
	}
	from, to := rowsOf(d.Map.Objects, area)
	beside := slices.DeleteFunc(slices.Clone(d.Map.Objects[from:to]), func(o *content.Object) bool { return o.Point().In(area) })
	rows := slices.Concat(beside, objects)
	slices.SortStableFunc(rows, func(a, b *content.Object) int { return (a.Y-b.Y)*content.MaxMapSide + a.X - b.X })
	d.Map.Objects = slices.Concat(d.Map.Objects[:from], rows, d.Map.Objects[to:])
}

func (d *Draft) setStart(cell image.Point) { d.Map.Start.X, d.Map.Start.Y = cell.X, cell.Y }

// rowsOf returns the part of a list that runs from an area's first cell to its last.
func rowsOf(objects content.Objects, area image.Rectangle) (from, to int) {
	from, _ = objects.Search(area.Min)
	to, _ = objects.Search(image.Pt(area.Max.X, area.Max.Y-1))
	return from, max(from, to)
}

func objectsIn(objects content.Objects, area image.Rectangle) (inside content.Objects) {
	from, to := rowsOf(objects, area)
	for _, o := range objects[from:to] {
		if o.Point().In(area) {
			inside = append(inside, o)
		}
	}
	return inside
}

func shifted(objects content.Objects, by image.Point) content.Objects {
	moved := make(content.Objects, len(objects))
	for i, o := range objects {
		twin := *o
		twin.X, twin.Y = o.X+by.X, o.Y+by.Y
		moved[i] = &twin
	}
	return moved
}

// Apply makes the draft's edits. The change must hold the map that the draft was made from.
func (d Draft) Apply(change *content.Change) {
	d = d.KeepingOpen(change.Project())
	change.Fail(d.err)
	if len(d.Map.Objects) > content.MaxListEntries {
		change.Fail(locale.M("map.too-many-objects", locale.Int("Limit", content.MaxListEntries)))
	}
	path := content.MapPath(d.Map.ID)
	switch {
	case d.Map.Cells.Size() != d.base.Cells.Size() || d.layer == nil && d.Map.Art != d.base.Art:
		change.Set(path.Join("cells"), d.Map.Cells)
		change.Set(path.Join("objects"), d.Map.Objects)
		change.Set(path.Join("art"), d.Map.Art)
		change.Set(path.Join("source"), d.Map.Source)
		change.Set(path.Join("regions"), d.Map.Regions)
	case d.regions:
		d.applyRegions(change)
	case d.layer != nil:
		d.applyTiles(change)
	case !d.Area.Empty():
		change.Paint(d.Map.ID, d.Area.Min, d.Map.Cells.Crop(d.Area))
		d.applyObjects(change)
	}
	if d.Map.Start.Point() != d.base.Start.Point() {
		change.Set(path.Join("start"), d.Map.Start)
	}
	d.applyEvents(change)
}

func (d Draft) applyObjects(change *content.Change) {
	before, after := objectsIn(d.base.Objects, d.Area), objectsIn(d.Map.Objects, d.Area)
	gone := slices.DeleteFunc(slices.Clone(before), func(o *content.Object) bool { return after.At(o.Point()) != nil })
	put := slices.DeleteFunc(after, func(o *content.Object) bool { return reflect.DeepEqual(o, before.At(o.Point())) })
	if len(gone)+len(put) > fewObjects {
		change.Set(content.MapPath(d.Map.ID).Join("objects"), d.Map.Objects)
		return
	}
	for _, o := range gone {
		change.Remove(content.ObjectPath(d.Map.ID, o.Point()))
	}
	for _, o := range put {
		change.PutObject(d.Map.ID, *o)
	}
}
