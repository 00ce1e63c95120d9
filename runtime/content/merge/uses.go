package merge

import (
	"strings"

	"playbench/runtime/content"
)

// use is a reference: the id that it names, and where it is. The place has no
// positions in it, so that a step which has only moved is the same use.
type use struct{ place, id string }

func useOf(reference *value) use {
	var place []string
	for v := reference; v.parent != nil; v = v.parent {
		if isKeyed(v.parent.t) {
			place = append(place, v.key())
		} else {
			place = append(place, v.field.Name)
		}
	}
	return use{strings.Join(place, "/"), reference.current()}
}

// referencesIn lists the references under a value that apply at present.
func referencesIn(top *value) (references []*value) {
	top.walk(func(v *value) bool {
		if !v.idle && v.names != nil && v.t.Kind != content.KindID {
			references = append(references, v)
		}
		return !v.idle
	})
	return references
}

// touchNewlyUsed marks the entries that a side has begun to use, so that the other's deleting them is a clash.
func (m *merger) touchNewlyUsed(roots versions) {
	before := map[use]int{}
	for _, reference := range referencesIn(roots.base) {
		before[useOf(reference)]++
	}
	for _, side := range []*value{roots.ours, roots.theirs} {
		now := map[use]int{}
		for _, reference := range referencesIn(side) {
			u := useOf(reference)
			now[u]++
			if now[u] > before[u] {
				m.touchTarget(reference)
			}
		}
	}
}

// touchTarget marks the entry that a reference names, and reports whether it had no mark.
func (m *merger) touchTarget(reference *value) bool {
	list, known := m.entries[reference.names]
	if !known {
		list = keyed(reference.names)
		m.entries[reference.names] = list
	}
	entry := list.byKey[reference.current()]
	if entry == nil || entry.touched {
		return false
	}
	entry.touched = true
	return true
}
