package merge

import (
	"image"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// Diff lists how a project differs from an older version, in the order of the file. A rename is one
// difference, however many references followed it, and so is a resize.
func Diff(older, project *content.Project) []Difference {
	roots, _ := readAll(older, project, nil)
	was, is := roots.base, roots.ours
	d := differ{resized: map[*value]image.Rectangle{}, displaced: map[*value]bool{}}
	d.followDisplaced(was, is)
	alignIDs(versions{was, is, was})
	before := placedMaps(was)
	for id, m := range placedMaps(is) {
		old := before[id]
		if old.value == nil || m.value == nil {
			continue
		}
		if frame := frameOf(old.value, m.value); frame != old.bounds() {
			d.resized[m.value] = old.bounds().Sub(frame.Min)
			old.crop(frame)
			old.cutOff()
		}
	}
	d.compare(content.Root, was, is)
	for i := range d.found {
		d.found[i].project, d.found[i].older = project, older
	}
	return d.found
}

type differ struct {
	// resized holds the area that a map used to cover.
	resized map[*value]image.Rectangle
	// displaced holds the entries whose old id another has taken. That id cannot be taken back while the other is there.
	displaced map[*value]bool
	found     []Difference
}

// followDisplaced finds the entries that a merge has given a numbered id, because the other side added one with theirs.
// Compared by id, each would seem to have been written over.
func (d *differ) followDisplaced(was, is *value) {
	switch {
	case was == nil || is == nil:
	case is.isStruct():
		for i := range is.parts {
			d.followDisplaced(was.parts[i], is.parts[i])
		}
	case is.t.Element != nil && is.t.Element.IsEntry():
		before, now := keyed(was), keyed(is)
		fresh, renamed := strangers(now, before), map[string]string{}
		for _, key := range before.keys {
			old, holder := before.byKey[key], now.byKey[key]
			isOld := func(s stranger) bool {
				return !d.displaced[s.value] && slices.EqualFunc(old.parts[1:], s.parts[1:], equal)
			}
			if holder == nil || equal(old.child("name"), holder.child("name")) {
				d.followDisplaced(old, holder)
			} else if i := slices.IndexFunc(fresh, isOld); i >= 0 {
				renamed[key], d.displaced[fresh[i].value] = fresh[i].key(), true
			}
		}
		was.renamed = renamed
	}
}

func (d *differ) add(kind Kind, path content.Path, other string) {
	d.found = append(d.found, Difference{Kind: kind, Path: path, Other: jsontext.Value(other)})
}

func (d *differ) compare(path content.Path, was, is *value) {
	switch {
	case was == nil && is == nil:
	case was == nil:
		d.found = append(d.found, Difference{Kind: Added, Path: path})
	case is == nil:
		d.add(Removed, path, was.json())
	case is.isStruct() && !isPoint(is.t) && was.chosen() == is.chosen():
		d.compareStructs(path, was, is)
	case hasStructs(is.t):
		d.compareLists(path, was, is)
	case equal(was, is):
	case is.grid != nil && is.grid.size == was.grid.size:
		d.found = append(d.found, paintedAreas(path, is.grid, was.grid)...)
	default:
		d.add(Changed, path, was.json())
	}
}

func (d *differ) compareStructs(path content.Path, was, is *value) {
	if is.t.IsEntry() && was.writtenID() != is.writtenID() && !d.displaced[is] {
		d.add(Renamed, path, encode(was.writtenID()))
	}
	if area, ok := d.resized[is]; ok {
		within := areaOf(is.child("cells").grid.bounds())
		d.found = append(d.found, Difference{Kind: Resized, Path: path, Area: areaOf(area), Within: within})
	}
	for i, f := range is.t.Fields {
		if d.worthComparing(was.parts[i], is.parts[i]) {
			d.compare(path.Join(f.Name), was.parts[i], is.parts[i])
		}
	}
	if was.unknown != is.unknown {
		before, _ := splitUnknown(was.unknown)
		if now, _ := splitUnknown(is.unknown); now != before {
			d.add(Annotated, path, before)
		}
	}
}

// worthComparing saves making a path for every value. A map that was only resized looks unchanged by now.
func (d *differ) worthComparing(was, is *value) bool {
	if is != nil && len(d.resized) > 0 {
		if holdsMaps := is.t == content.TypeOf[content.Map]() || is.t.Element == content.TypeOf[content.Map](); holdsMaps {
			return true
		}
	}
	return !equal(was, is)
}

func (d *differ) compareLists(path content.Path, was, is *value) {
	before, now := matched(was, was), matched(was, is)
	positions := make(map[string]int, len(now.keys))
	for i, key := range now.keys {
		positions[key] = i
	}
	d.compareOrders(path, is, common(before.keys, now.keys), positions)
	position := 0
	for i, key := range before.keys {
		if at, stays := positions[key]; stays {
			position = at + 1
			continue
		}
		if was.t.Element == content.TypeOf[content.Object]() {
			position = readingPosition(is, was.parts[i].point())
		}
		gone := jsontext.Value(was.parts[i].json())
		place := path.Index(position)
		if isKeyed(was.t) {
			place = path.Join(was.pathKey(i))
		}
		d.found = append(d.found, Difference{Kind: Removed, Path: place, Other: gone, Position: position})
	}
	for i, key := range now.keys {
		if d.worthComparing(before.byKey[key], is.parts[i]) {
			d.compare(path.Join(is.pathKey(i)), before.byKey[key], is.parts[i])
		}
	}
}

// compareOrders reports the order that would put a list's older elements back, and leave the new ones where they are.
func (d *differ) compareOrders(path content.Path, list *value, olderOrder []string, positions map[string]int) {
	var from []int
	for _, key := range olderOrder {
		from = append(from, positions[key])
	}
	if slices.IsSorted(from) {
		return
	}
	order := make([]string, len(list.parts))
	for i := range order {
		order[i] = list.pathKey(i)
	}
	for i, slot := range slices.Sorted(slices.Values(from)) {
		order[slot] = list.pathKey(from[i])
	}
	d.found = append(d.found, Difference{Kind: Reordered, Path: path, Order: order})
}

// readingPosition is where a cell's object belongs in a list of objects.
func readingPosition(objects *value, cell image.Point) int {
	i, _ := slices.BinarySearchFunc(objects.parts, cell, func(o *value, cell image.Point) int {
		apart := o.point().Sub(cell)
		return apart.Y*content.MaxMapSide + apart.X
	})
	return i
}
