// Package merge compares and merges versions of a project by meaning: entries by id, structs by field, grids by cell
// and code by line. It works from [content.Type], so a new field or list needs no code here.
//
// Both begin by bringing the versions into line. Renames and resizes leave no record, so they are inferred, and
// then made in every version. What still differs after that is compared place by place.
//
// Both end in a [Difference]: a place, and what another version has there. [Diff] lists them. A merge stores
// one for each clash in the project itself, where [Clashes] finds it.
package merge

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// Result is a merged project.
type Result struct {
	// Project is whole. It is ours or theirs itself if the other had nothing to add.
	Project *content.Project
	// Clashes are those that this merge added.
	Clashes []Difference
}

// Merge joins what two sides have changed since a base. With a nil base, entries that share an id are taken for
// the same, and every value that differs is a clash. It fails only if the result would pass a limit of a project.
//
// Unless there is a clash, it does not matter which side is which.
func Merge(base, ours, theirs *content.Project) (Result, error) {
	roots, unchanged := readAll(base, ours, theirs)
	switch {
	case equal(roots.base, roots.theirs):
		return Result{Project: ours}, nil
	case equal(roots.base, roots.ours), equal(roots.ours, roots.theirs):
		return Result{Project: theirs}, nil
	}
	m := merger{entries: map[*value]keyedList{}}
	if base != nil {
		alignIDs(roots)
	}
	earlier := append(storedIn(roots.ours), storedIn(roots.theirs)...)
	if base != nil {
		m.unmergeable = alignMaps(roots)
		m.touchNewlyUsed(roots)
	}
	alignTilesets(roots)

	merged, _ := m.merge(roots)
	for m.again {
		m.again = false
		merged, _ = m.merge(roots)
	}
	project, err := unchanged.project(merged)
	if err != nil {
		return Result{}, err
	}
	result := Result{Project: project}
	for _, stored := range storedIn(merged) {
		if !slices.Contains(earlier, stored) {
			result.Clashes = append(result.Clashes, stored.clash(project))
		}
	}
	return result, nil
}

type merger struct {
	// unmergeable holds those of our maps whose two resizes cannot be joined.
	unmergeable map[*value]bool
	entries     map[*value]keyedList
	// again is set when an entry that was passed over turns out to be needed.
	again bool
}

// merge returns the value for a place. A struct holds its own clashes. Any other value
// returns them, by paths from itself, for the struct that it is in.
func (m *merger) merge(v versions) (*value, []Difference) {
	switch {
	case equal(v.base, v.theirs), equal(v.ours, v.theirs):
		return v.ours, nil
	case equal(v.base, v.ours):
		return v.theirs, nil
	case v.ours == nil || v.theirs == nil:
		return m.keepDeleted(v)
	case v.ours.isStruct():
		return m.mergeStruct(v), nil
	case v.ours.grid != nil:
		return mergeGrids(v)
	case isKeyed(v.ours.t), v.base != nil && hasStructs(v.ours.t):
		return m.mergeList(v)
	}
	return mergeLeaf(v)
}

// hasStructs reports whether a type is a list whose elements can be merged field by field.
func hasStructs(t *content.Type) bool {
	return t.Element != nil && t.Element.Kind == content.KindStruct && !isPoint(t.Element)
}

// keepDeleted keeps what one side deleted and the other still wants, and all that it refers to.
func (m *merger) keepDeleted(v versions) (*value, []Difference) {
	kept := cmp.Or(v.ours, v.theirs)
	clash := Difference{Kind: Added, OtherIsOurs: v.ours == nil}
	if !kept.isStruct() {
		return kept, []Difference{clash}
	}
	for _, reference := range referencesIn(kept) {
		m.again = m.touchTarget(reference) || m.again
	}
	return kept.withClashes(clash), nil
}

func (m *merger) mergeStruct(v versions) *value {
	if isPoint(v.ours.t) || m.unmergeable[v.ours] || kindsClash(v) {
		return v.ours.withClashes(Difference{Kind: Changed, Other: jsontext.Value(v.theirs.json())})
	}
	merged := *v.ours
	merged.parts = make([]*value, len(v.ours.parts))
	var clashes []Difference
	merged.unknown, clashes = mergeUnknown(v)
	for i, f := range merged.t.Fields {
		var inField []Difference
		merged.parts[i], inField = m.merge(v.part(i))
		for _, clash := range inField {
			clash.Path = content.Root.Join(f.Name) + clash.Path
			clashes = append(clashes, clash)
		}
	}
	if renamedApart(v) {
		clashes = append(clashes, Difference{Kind: Renamed, Other: jsontext.Value(encode(v.theirs.writtenID()))})
	}
	return merged.withClashes(clashes...)
}

// kindsClash reports whether merging by field would set two of a struct's oneof fields.
func kindsClash(v versions) bool {
	ours, theirs := v.ours.chosen(), v.theirs.chosen()
	unchanged := func(side *value, i int) bool { return equal(side.part(i), v.base.part(i)) }
	return ours != theirs && !unchanged(v.ours, ours) && !unchanged(v.theirs, theirs)
}

func renamedApart(v versions) bool {
	if v.base == nil || !v.base.t.IsEntry() {
		return false
	}
	base, ours, theirs := v.base.writtenID(), v.ours.writtenID(), v.theirs.writtenID()
	return ours != base && theirs != base && ours != theirs
}

func (m *merger) mergeList(v versions) (*value, []Difference) {
	base, ours, theirs := matched(v.base, v.base), matched(v.base, v.ours), matched(v.base, v.theirs)
	merged := *v.ours
	merged.parts = nil
	pathKeys := map[string]string{}
	var order []string
	for _, key := range mergeOrder(base.keys, ours.keys, theirs.keys) {
		element, _ := m.merge(versions{base.byKey[key], ours.byKey[key], theirs.byKey[key]})
		if element != nil {
			merged.parts = append(merged.parts, element)
			pathKeys[key] = merged.pathKey(len(merged.parts) - 1)
			order = append(order, pathKeys[key])
		}
	}
	var otherOrder []string
	for _, key := range mergeOrder(base.keys, theirs.keys, ours.keys) {
		if pathKey, kept := pathKeys[key]; kept {
			otherOrder = append(otherOrder, pathKey)
		}
	}
	if slices.Equal(order, otherOrder) {
		return &merged, nil
	}
	return &merged, []Difference{{Kind: Reordered, Order: otherOrder}}
}
