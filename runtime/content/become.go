package content

import (
	"bytes"
	"slices"
)

// manyEntries is how many entries of a list must differ before one edit of the whole list is considered.
const manyEntries = 256

// Become makes the edits that lead to another version of the project, each as deep in it as it can be.
// So the result shares with the present project, and the edits leave out, all that the two have in common.
func (c *Change) Become(other *Project) {
	c.apply(c.differences(c.project.root(), other.root())...)
}

func (c *Change) differences(from, to *Node) []Edit {
	switch {
	case !from.Present() && !to.Present(), from.Type.Kind == KindID: // The list renames its entries.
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
	if edits, ok := gridDifferences[Cells](c, from, to); ok {
		return edits
	}
	if edits, ok := gridDifferences[Tiles](c, from, to); ok {
		return edits
	}
	return c.replacement(from.Path(), from.pointer(), to.pointer())
}

func (c *Change) structDifferences(from, to *Node) (edits []Edit) {
	for _, f := range from.Type.Fields {
		edits = append(edits, c.differences(from.field(f), to.field(f))...)
	}
	if before, after := from.Unknown(), to.Unknown(); !bytes.Equal(before, after) {
		edits = append(edits, c.replacement(from.Path().Join(unknownKey), Extra{before}, Extra{after})...)
	}
	return edits
}

func (c *Change) listDifferences(from, to *Node) (edits []Edit) {
	before, after := keysOf(from), keysOf(to)
	if from.Type.Element.IsEntry() {
		// An entry whose id was changed in the file keeps the old one until its other edits are made.
		for _, i := range replacedKeys(before, after) {
			after[i] = before[i]
		}
	}
	kept, addressable := keptInOrder(before, after)
	_, byKey := from.pointer().(indexed)
	if !addressable || !byKey && len(before) != len(after) {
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
		element := to.Element(i)
		position, stays := kept[key]
		if !stays {
			edits = append(edits, Edit{Path: from.Path().Join(element.Key()), New: c.encode(element.pointer()), Index: i})
			touched++
			continue
		}
		inside := c.differences(from.Element(position), element)
		if element.Key() != key {
			inside = append(inside, Edit{Path: from.Path().Join(key), NewID: element.Key()})
		}
		within = append(within, inside...)
		touched += min(len(inside), 1)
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
