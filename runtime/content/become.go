package content

import (
	"bytes"
	"image"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// manyEntries is how many entries of a list must differ before one edit of the whole list is considered.
const manyEntries = 256

// Become makes the edits that lead to another version of the project, each as deep in it as it can be.
// So the result shares with the present project, and the edits leave out, all that the two have in common.
func (c *Change) Become(other *Project) {
	from, _ := c.project.At(Root)
	to, _ := other.At(Root)
	for _, e := range c.differences(from, to) {
		c.apply(e)
	}
}

func (c *Change) differences(from, to *Node) []Edit {
	switch {
	case !from.Present() && !to.Present():
		return nil
	case !from.Present() || !to.Present():
		return c.replacement(from.Path(), from.pointer(), to.pointer())
	case from.Type.Kind == KindStruct:
		return c.structDifferences(from, to)
	case from.Type.Kind == KindList:
		return c.listDifferences(from, to)
	case from.value.Comparable() && from.value.Equal(to.value):
		return nil
	}
	switch before := from.pointer().(type) {
	case *Cells:
		if after, _ := As[Cells](to); before.size == after.size {
			area := before.differing(after.Grid)
			return c.replacement(from.Path().Join(pointKey(area.Min)), Cells{before.Crop(area)}, Cells{after.Crop(area)})
		}
	case *Tiles:
		if after, _ := As[Tiles](to); before.size == after.size {
			area := before.differing(after.Grid)
			return c.replacement(from.Path().Join(pointKey(area.Min)), Tiles{before.Crop(area)}, Tiles{after.Crop(area)})
		}
	}
	return c.replacement(from.Path(), from.pointer(), to.pointer())
}

// replacement is one edit, or none if the two values are written alike.
func (c *Change) replacement(path Path, before, after any) []Edit {
	e := Edit{Path: path, Old: c.encode(before), New: c.encode(after)}
	if bytes.Equal(e.Old, e.New) {
		return nil
	}
	return []Edit{e}
}

func (c *Change) structDifferences(from, to *Node) (edits []Edit) {
	for _, f := range from.Type.Fields {
		edits = append(edits, c.differences(from.field(f), to.field(f))...)
	}
	if before, after := from.unknown(), to.unknown(); !bytes.Equal(before, after) {
		edits = append(edits, c.replacement(from.Path().Join(unknownKey), Extra{before}, Extra{after})...)
	}
	return edits
}

func (c *Change) listDifferences(from, to *Node) (edits []Edit) {
	before, after := keysOf(from), keysOf(to)
	kept, addressable := keptInOrder(before, after)
	if _, byKey := from.pointer().(indexed); !addressable || !byKey && len(before) != len(after) {
		return c.replacement(from.Path(), from.pointer(), to.pointer())
	}
	for i, key := range slices.Backward(before) {
		if _, stays := kept[key]; !stays {
			edits = append(edits, Edit{Path: from.Path().Join(key), Old: c.encode(from.Element(i).pointer()), Index: i})
		}
	}
	touched := len(edits)
	var within []Edit
	for i, key := range after {
		position, stays := kept[key]
		if !stays {
			edits = append(edits, Edit{Path: from.Path().Join(key), New: c.encode(to.Element(i).pointer()), Index: i})
			touched++
		} else if inside := c.differences(from.Element(position), to.Element(i)); len(inside) > 0 {
			within = append(within, inside...)
			touched++
		}
	}
	// Each edit copies the list, so an edit for nearly every entry of a long one would be slow and share little.
	if touched > max(manyEntries, len(after)/2) {
		return c.replacement(from.Path(), from.pointer(), to.pointer())
	}
	return append(edits, within...)
}

func keysOf(list *Node) (keys []string) {
	for element := range list.Children() {
		keys = append(keys, element.Key())
	}
	return keys
}

// keptInOrder finds the keys that need not move, each with its position before.
// The lists are not addressable if a key is in one of them twice.
func keptInOrder(before, after []string) (kept map[string]int, addressable bool) {
	was, is := positionsOf(before), positionsOf(after)
	kept = map[string]int{}
	for i, j := 0, 0; i < len(before) && j < len(after); {
		goesTo, stays := is[before[i]]
		comesFrom, old := was[after[j]]
		switch {
		case before[i] == after[j]:
			kept[before[i]] = i
			i, j = i+1, j+1
		case !stays || goesTo < j:
			i++
		case !old || comesFrom < i:
			j++
		case goesTo-j > comesFrom-i: // Of the two, the one that has gone further is the one that moved.
			i++
		default:
			j++
		}
	}
	return kept, len(was) == len(before) && len(is) == len(after)
}

func positionsOf(keys []string) map[string]int {
	positions := make(map[string]int, len(keys))
	for i, key := range keys {
		positions[key] = i
	}
	return positions
}

// differing is the smallest rectangle outside which two grids of one size are alike.
func (g Grid[T]) differing(other Grid[T]) (area image.Rectangle) {
	for y := range g.size.Y {
		for x := range g.size.X {
			if p := image.Pt(x, y); g.At(p) != other.At(p) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// unknownKey ends the path of an edit that replaces all the members of a struct that this version does not know.
const unknownKey = "*"

func setUnknown(owner reflect.Value, members jsontext.Value) error {
	return decodeInto(owner.FieldByName("Extra"), members)
}
