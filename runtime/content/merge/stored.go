package merge

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// storedAt is where a clash is kept: among the unknown members of the nearest struct. There it
// goes along when that is renamed or moved, is undone with it, and stays out of all that is given to others.
type storedAt struct {
	holder content.Path
	json   string
}

// splitUnknown parts the clashes from a struct's other unknown members, which are an object.
func splitUnknown(unknown string) (others string, clashes []string) {
	m := membersOf(unknown)
	clashes = elementsOf(m.values[content.ClashesKey])
	delete(m.values, content.ClashesKey)
	return m.json(), clashes
}

func joinUnknown(others string, clashes []string) string {
	m := membersOf(others)
	if len(clashes) > 0 {
		m.names, m.values[content.ClashesKey] = append(m.names, content.ClashesKey), arrayOf(clashes)
	}
	return compact(jsontext.Value(m.json()))
}

// withClashes returns a struct with further clashes, whose paths start from it.
func (v *value) withClashes(clashes ...Difference) *value {
	if len(clashes) == 0 {
		return v
	}
	others, stored := splitUnknown(v.unknown)
	for _, clash := range clashes {
		if written := encode(clash); !slices.Contains(stored, written) {
			stored = append(stored, written)
		}
	}
	twin := *v
	twin.unknown = joinUnknown(others, stored)
	return &twin
}

// mergeUnknown merges a struct's unknown members. An earlier clash stays unless one side has settled it.
func mergeUnknown(v versions) (string, []Difference) {
	var inBase string
	if v.base != nil {
		inBase = v.base.unknown
	}
	switch {
	case v.theirs.unknown == inBase, v.theirs.unknown == v.ours.unknown:
		return v.ours.unknown, nil
	case v.ours.unknown == inBase:
		return v.theirs.unknown, nil
	}
	base, before := splitUnknown(inBase)
	ours, inOurs := splitUnknown(v.ours.unknown)
	theirs, inTheirs := splitUnknown(v.theirs.unknown)
	clashes := slices.DeleteFunc(slices.Concat(inOurs, inTheirs), func(clash string) bool {
		return slices.Contains(before, clash) && (!slices.Contains(inOurs, clash) || !slices.Contains(inTheirs, clash))
	})
	slices.Sort(clashes)
	merged, other := mergeJSON(base, ours, theirs), mergeJSON(base, theirs, ours)
	unknown := joinUnknown(merged, slices.Compact(clashes))
	if merged == other {
		return unknown, nil
	}
	return unknown, []Difference{{Kind: Annotated, Other: jsontext.Value(other)}}
}

// Clashes lists what merges have left in a project for the author to settle.
func Clashes(p *content.Project) (clashes []Difference) {
	root, _ := p.At(content.Root)
	root.Walk(func(n *content.Node) bool {
		if len(n.Unknown()) == 0 {
			return true
		}
		_, stored := splitUnknown(compact(n.Unknown()))
		for _, written := range stored {
			clashes = append(clashes, storedAt{n.Path(), written}.clash(p))
		}
		return true
	})
	return clashes
}

func (s storedAt) clash(p *content.Project) Difference {
	clash := Difference{project: p, stored: s}
	if json.Unmarshal([]byte(s.json), &clash) != nil {
		clash.Kind = "" // It is still listed, so that it can be dismissed.
	}
	clash.Path = s.holder + clash.Path
	return clash
}

// storedIn finds the clashes under a value, with paths that start from it.
func storedIn(v *value) (found []storedAt) {
	if v == nil {
		return nil
	}
	if v.unknown != "" {
		_, clashes := splitUnknown(v.unknown)
		for _, written := range clashes {
			found = append(found, storedAt{content.Root, written})
		}
	}
	for i, part := range v.parts {
		for _, below := range storedIn(part) {
			found = append(found, storedAt{content.Root.Join(v.pathKey(i)) + below.holder, below.json})
		}
	}
	return found
}

// IsClash tells a clash from a change that [Diff] found.
func (d Difference) IsClash() bool { return d.stored.json != "" }

// Settle ends a clash, with the other version's value or with the present one.
func (d Difference) Settle(c *content.Change, takeOther bool) {
	holder, ok := c.Project().At(d.stored.holder)
	if !ok {
		c.Fail(errGone)
		return
	}
	others, clashes := splitUnknown(compact(holder.Unknown()))
	clashes = slices.DeleteFunc(clashes, func(clash string) bool { return clash == d.stored.json })
	c.SetUnknown(d.stored.holder, jsontext.Value(joinUnknown(others, clashes)))
	if takeOther {
		d.TakeOther(c)
	}
}
