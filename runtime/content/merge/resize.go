package merge

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
)

// placedMap is a map, with everything in its version that names one of its cells. The value is nil if the map is gone.
type placedMap struct {
	*value
	points []*value
}

// placedMaps finds the maps by id. A position is on the map that is named beside it, or else on the one that it is in.
func placedMaps(root *value) map[string]placedMap {
	all := map[string]placedMap{}
	for id, m := range keyed(root.child("maps")).byKey {
		all[id] = placedMap{value: m}
	}
	position, object := content.TypeOf[content.Position](), content.TypeOf[content.Object]()
	root.walk(func(v *value) bool {
		if !v.idle && (v.t == position || v.t == object) {
			id := mapOf(v)
			all[id] = placedMap{all[id].value, append(all[id].points, v)}
		}
		return !v.idle
	})
	return all
}

func mapOf(point *value) string {
	mapType, owner := content.TypeOf[content.Map](), point.parent
	if !owner.isStruct() {
		owner = owner.parent
	}
	for _, beside := range owner.parts {
		if beside != nil && beside.t.Kind == content.KindReference && beside.t.Target() == mapType {
			return beside.current()
		}
	}
	for ; owner != nil; owner = owner.parent {
		if owner.t == mapType {
			return owner.key()
		}
	}
	return ""
}

func (m placedMap) bounds() image.Rectangle { return m.child("cells").grid.bounds() }

// crop makes the map cover an area of its present cells. What is then outside it stays, until [placedMap.cutOff].
func (m placedMap) crop(area image.Rectangle) {
	m.walk(func(v *value) bool {
		if v.grid != nil {
			v.grid = v.grid.crop(area)
		}
		return true
	})
	for _, p := range m.points {
		p.setPoint(p.point().Sub(area.Min))
	}
}

// cutOff drops what stands outside the map, and leads what points there to the nearest cell, as the editor does.
func (m placedMap) cutOff() {
	for _, list := range m.lists() {
		list.parts = slices.DeleteFunc(list.parts, func(element *value) bool {
			cell, stands := cellOf(element)
			return stands && !cell.In(m.bounds())
		})
	}
	for _, p := range m.points {
		p.setPoint(content.NearestCell(m.bounds(), p.point()))
	}
}

// lists are those of the map's own that may hold things which stand in cells.
func (m placedMap) lists() []*value {
	return slices.DeleteFunc(slices.Clone(m.elements()), func(part *value) bool { return part == nil || !isKeyed(part.t) })
}

// cellOf is where an object or an event stands.
func cellOf(element *value) (image.Point, bool) {
	if element.t == content.TypeOf[content.Object]() {
		return element.point(), true
	}
	for _, part := range element.parts {
		if part != nil && !part.idle && part.t == content.TypeOf[content.Position]() {
			return part.point(), true
		}
	}
	return image.Point{}, false
}

// fill gives the map, outside the area that it has covered, what another version of the same size has there.
func (m placedMap) fill(from *value, covered image.Rectangle) {
	walkPairs(m.value, from, func(v, source *value) {
		if v.grid == nil {
			return
		}
		for p := range content.CellsIn(v.grid.bounds()) {
			if !p.In(covered) {
				v.grid.set(p, source.grid.at(p))
			}
		}
	})
	for _, list := range m.lists() {
		present := keyed(list).byKey
		for i, element := range from.child(list.field.Name).elements() {
			cell, stands := cellOf(element)
			if stands && cell.In(m.bounds()) && !cell.In(covered) && present[element.key()] == nil {
				list.parts = slices.Insert(list.parts, min(i, len(list.parts)), element)
			}
		}
	}
}

// alignMaps brings each resized map to one size in all versions. It returns those of ours for which there is no such size.
func alignMaps(roots versions) map[*value]bool {
	unmergeable := map[*value]bool{}
	ours, theirs := placedMaps(roots.ours), placedMaps(roots.theirs)
	for id, base := range placedMaps(roots.base) {
		if base.value != nil && !alignMap(base, ours[id], theirs[id]) {
			unmergeable[ours[id].value] = true
		}
	}
	return unmergeable
}

// alignMap counts cells as the base does. A cut through what the other side has changed is not made, and is a clash.
func alignMap(base, ours, theirs placedMap) bool {
	if ours.value == nil || theirs.value == nil {
		return true
	}
	sides := [2]placedMap{ours, theirs}
	frames := [2]image.Rectangle{frameOf(base.value, ours.value), frameOf(base.value, theirs.value)}
	original := base.bounds()
	if frames[0] == original && frames[1] == original {
		return true
	}
	wanted := joinFrames(original, frames[0], frames[1])
	all := original.Union(frames[0]).Union(frames[1])
	if content.CheckMapSize(wanted.Size()) != nil {
		return false
	}
	base.crop(all)
	kept, oursCut := wanted, false
	for i, side := range sides {
		side.crop(all.Sub(frames[i].Min))
		changed := side.changedArea(base, frames[i].Sub(all.Min)).Add(all.Min)
		if !changed.In(wanted) {
			kept, oursCut = kept.Union(changed), i == 1
		}
	}
	if content.CheckMapSize(kept.Size()) != nil {
		base.crop(original.Sub(all.Min))
		ours.crop(frames[0].Sub(all.Min))
		theirs.crop(frames[1].Sub(all.Min))
		return false
	}
	base.crop(kept.Sub(all.Min))
	for i, side := range sides {
		side.crop(kept.Sub(all.Min))
		side.fill(base.value, frames[i].Sub(kept.Min))
	}
	if kept != wanted {
		cut := Difference{Kind: Resized, OtherIsOurs: oursCut, Area: areaOf(wanted.Sub(kept.Min)), Within: areaOf(ours.bounds())}
		ours.unknown = ours.withClashes(cut).unknown
	}
	return true
}

// joinFrames moves each edge as the side did that moved it. If both did, it takes the outer.
func joinFrames(base, a, b image.Rectangle) image.Rectangle {
	edge := func(base, a, b, outer int) int {
		switch base {
		case a:
			return b
		case b:
			return a
		}
		return outer
	}
	outer := a.Union(b)
	return image.Rectangle{
		Min: image.Pt(edge(base.Min.X, a.Min.X, b.Min.X, outer.Min.X), edge(base.Min.Y, a.Min.Y, b.Min.Y, outer.Min.Y)),
		Max: image.Pt(edge(base.Max.X, a.Max.X, b.Max.X, outer.Max.X), edge(base.Max.Y, a.Max.Y, b.Max.Y, outer.Max.Y)),
	}
}

// changedArea bounds what a side has painted, placed, edited or begun to point at, within the area that it covers.
func (m placedMap) changedArea(base placedMap, covered image.Rectangle) (changed image.Rectangle) {
	add := func(cell image.Point) {
		if cell.In(covered) {
			changed = changed.Union(content.CellArea(cell))
		}
	}
	before := map[*value]*value{}
	walkPairs(m.value, base.value, func(is, was *value) { before[is] = was })
	m.walk(func(v *value) bool {
		if v.grid != nil {
			was := cmp.Or(before[v], &value{}).grid
			for p := range content.CellsIn(covered) {
				if v.grid.at(p) != was.at(p) {
					add(p)
				}
			}
		}
		return true
	})
	for _, list := range m.lists() {
		for _, element := range list.parts {
			if cell, stands := cellOf(element); stands && !equal(element, before[element]) {
				add(cell)
			}
		}
	}
	named := map[image.Point]int{}
	for _, p := range base.points {
		named[p.point()]++
	}
	for _, p := range m.points {
		named[p.point()]--
		if named[p.point()] < 0 {
			add(p.point())
		}
	}
	return changed
}
