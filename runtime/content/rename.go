package content

import (
	"slices"

	"playbench/runtime/locale"
)

// Rename gives an entry another id, and every reference to it too, in one edit. It returns the new path.
func (c *Change) Rename(entry Path, id string) Path {
	n := c.element(entry)
	if n == nil || n.Key() == id {
		return entry
	}
	c.Fail(n.CheckNewID(id))
	e := Edit{Path: entry, NewID: id}
	// When two entries share the id, the references stay with the other.
	if !slices.Contains(keysOf(n.parent)[n.position+1:], n.Key()) {
		for _, r := range n.references() {
			e.References = append(e.References, r.Path())
		}
	}
	before := c.project
	c.apply(e)
	c.keepPlaceholders(before, entry, e.Follow(entry))
	return e.Follow(entry)
}

// CheckNewID says why an entry cannot be given an id, or returns nil.
func (n *Node) CheckNewID(id string) error {
	if id != n.Key() && n.parent.Child(id) != nil {
		return locale.M("content.id-taken", locale.String("ID", id))
	}
	return CheckID(id)
}

// Follow returns where a path leads after the edit: elsewhere if that renames an entry on it.
func (e Edit) Follow(path Path) Path {
	if e.NewID != "" && e.Path.Contains(path) {
		return e.Path.Parent().Join(e.NewID) + path[len(e.Path):]
	}
	return path
}

// Renames are edits in their order, of which only those that rename count.
type Renames []Edit

// Any reports whether one of the edits is a rename.
func (r Renames) Any() bool {
	return slices.ContainsFunc(r, func(e Edit) bool { return e.NewID != "" })
}

// Follow returns where a path leads after all of them.
func (r Renames) Follow(path Path) Path {
	for _, e := range r {
		path = e.Follow(path)
	}
	return path
}

// FollowID returns the id that an entry of a list has after some renames.
func FollowID[T any](r Renames, list Path, id ID[T]) ID[T] {
	if !r.Any() {
		return id
	}
	return ID[T](r.Follow(list.Join(string(id))).Last())
}

// InferRenames is for a run that goes from one project to another by no known edits, as from a named start.
// It looks only at the lists that an RPG's run refers to, and stored replays depend on that.
func InferRenames(before, after *Project) (renames Renames) {
	infer := func(from, to *Node) {
		was, is := keysOf(from), keysOf(to)
		for _, i := range replacedKeys(was, is) {
			renames = append(renames, Edit{Path: to.Path().Join(was[i]), NewID: is[i]})
		}
	}
	from, to := before.root(), after.root()
	for _, list := range []string{"maps", "monsters", "elements", "items", "shops", "flags", "sharedEvents", "bosses"} {
		infer(from.Child(list), to.Child(list))
	}
	for m := range from.Child("maps").Children() {
		if now := to.Child("maps").Child(renames.Follow(m.Path()).Last()); now != nil {
			infer(m.Child("events"), now.Child("events"))
		}
	}
	return renames
}

// replacedKeys lists the positions at which a key that is new stands for one that is gone, in lists of one length.
func replacedKeys(before, after []string) (positions []int) {
	if len(before) != len(after) || slices.Equal(before, after) {
		return nil
	}
	was, is := positionsOf(before), positionsOf(after)
	for i := range before {
		_, stays := is[before[i]]
		_, old := was[after[i]]
		if !stays && !old {
			positions = append(positions, i)
		}
	}
	return positions
}
