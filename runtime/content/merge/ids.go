package merge

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"playbench/runtime/content"
)

// What speaks for a rename, and how much of it is needed. No one sign is enough.
const (
	sameName        = 2
	referencesMoved = 2
	sameValues      = 2
	similarValues   = 1
	samePlace       = 1
	enoughForRename = 3
)

// alignIDs gives each entry one id in all versions, and different entries different ids.
func alignIDs(roots versions) {
	a := idAligner{roots: roots, moves: map[*value]map[referenceMove]bool{}, changed: true}
	for a.changed { // Two new entries that were alike may differ once what they refer to has other ids.
		a.changed = false
		a.align(roots)
	}
}

type idAligner struct {
	roots versions
	// moves holds, for the root of each side, how its references differ from the base's.
	moves   map[*value]map[referenceMove]bool
	changed bool
}

type referenceMove struct {
	target   *content.Type
	from, to string
}

func (a *idAligner) align(v versions) {
	some := cmp.Or(v.ours, v.theirs)
	switch {
	case some == nil || v.base == nil && (v.ours == nil || v.theirs == nil):
	case some.isStruct():
		for i := range some.parts {
			a.align(v.part(i))
		}
	case some.t.Element != nil && some.t.Element.IsEntry():
		a.alignEntries(v)
		base, ours, theirs := keyed(v.base), keyed(v.ours), keyed(v.theirs)
		for _, key := range base.keys {
			a.align(versions{base.byKey[key], ours.byKey[key], theirs.byKey[key]})
		}
	}
}

// claim is an entry, in the versions that have it, that wants an id which the base lacks.
type claim struct {
	id      string
	entries versions
}

func (a *idAligner) alignEntries(lists versions) {
	base, ours, theirs := keyed(lists.base), keyed(lists.ours), keyed(lists.theirs)
	renamedOurs, renamedTheirs := a.renames(base, ours, a.roots.ours), a.renames(base, theirs, a.roots.theirs)
	var claims []claim
	for _, key := range base.keys {
		if id := cmp.Or(renamedOurs[key], renamedTheirs[key]); id != "" {
			inOurs, inTheirs := ours.byKey[cmp.Or(renamedOurs[key], key)], theirs.byKey[cmp.Or(renamedTheirs[key], key)]
			claims = append(claims, claim{id, versions{base.byKey[key], inOurs, inTheirs}})
		}
	}
	claims = append(claims, a.additions(added(base, ours, renamedOurs), added(base, theirs, renamedTheirs))...)

	granted := map[string]bool{}
	taken := func(id string) bool {
		return granted[id] || base.byKey[id] != nil || ours.byKey[id] != nil || theirs.byKey[id] != nil
	}
	for _, c := range claims {
		if granted[c.id] {
			c.id = content.IDFrom(c.id, taken)
		}
		granted[c.id] = true
		a.grant(c, lists)
	}
}

// added holds the entries of a side that are neither in the base nor renamed from it.
func added(base, side keyedList, renames map[string]string) map[string]*value {
	entries := map[string]*value{}
	for key, entry := range side.byKey {
		if base.byKey[key] == nil && key == entry.key() {
			entries[key] = entry
		}
	}
	for _, key := range renames {
		delete(entries, key)
	}
	return entries
}

// additions puts first, of two different entries with one id, the same one whichever side is ours.
func (a *idAligner) additions(ours, theirs map[string]*value) (claims []claim) {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(ours)), maps.Keys(theirs))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		both := versions{ours: ours[id], theirs: theirs[id]}
		order := 0
		if both.ours != nil && both.theirs != nil {
			order = a.tellApart(both)
		}
		if order == 0 {
			claims = append(claims, claim{id, both})
			continue
		}
		apart := []claim{{id, versions{ours: both.ours}}, {id, versions{theirs: both.theirs}}}
		if order > 0 {
			slices.Reverse(apart)
		}
		claims = append(claims, apart...)
	}
	return claims
}

// tellApart orders two new entries that share an id, and returns 0 if they are one. A flag or a variable that
// nobody has named, as a ready-made lever brings, is known only by the events that use it.
func (a *idAligner) tellApart(both versions) int {
	if !equal(both.ours, both.theirs) {
		return cmp.Or(strings.Compare(both.ours.json(), both.theirs.json()), 1)
	}
	var name content.Text
	remembers := both.ours.t == content.TypeOf[content.Flag]() || both.ours.t == content.TypeOf[content.Variable]()
	if !remembers || json.Unmarshal([]byte(both.ours.child("name").text), &name) != nil || !content.Stock(name) {
		return 0
	}
	return slices.Compare(usersOf(both.ours, a.roots.ours), usersOf(both.theirs, a.roots.theirs))
}

// usersOf lists, as JSON, the nearest entries that refer to another.
func usersOf(entry, root *value) (users []string) {
	for _, reference := range referencesIn(root) {
		if reference.names != entry.parent || reference.current() != entry.key() {
			continue
		}
		user := reference
		for user.parent != nil && !isKeyed(user.parent.t) {
			user = user.parent
		}
		users = append(users, user.json())
	}
	return users
}

// renamePlaceholders has the texts under a value show a variable by its new id.
func renamePlaceholders(root *value, from, to string) {
	root.walk(func(v *value) bool {
		if v.t.Kind == content.KindText {
			v.text = strings.ReplaceAll(v.text, "{"+from+"}", "{"+to+"}")
		}
		return true
	})
}

func (a *idAligner) grant(c claim, lists versions) {
	base := c.entries.base
	for i, entry := range c.entries.all() {
		// A side that deleted the entry may have left references to it.
		list, named := lists.all()[i], cmp.Or(entry, base)
		if list == nil || named == nil {
			continue
		}
		if entry != nil && base != nil && entry.writtenID() != base.writtenID() {
			entry.touched = true
		}
		if cmp.Or(list.renamed[named.writtenID()], named.writtenID()) == c.id {
			continue
		}
		if list.renamed == nil {
			list.renamed = map[string]string{}
		}
		if base == nil && named.t == content.TypeOf[content.Variable]() {
			renamePlaceholders(a.roots.all()[i], named.key(), c.id)
		}
		list.renamed[named.writtenID()], a.changed = c.id, true
	}
}

// renames finds which ids that a side lacks are there under new ones.
func (a *idAligner) renames(base, side keyedList, root *value) map[string]string {
	gone, fresh := strangers(base, side), strangers(side, base)
	var pairs []pair
	for i, was := range gone {
		first, last := 0, len(fresh)-1
		if len(gone)*len(fresh) > mostPairs {
			first, last = i, min(i, last)
		}
		for j := first; j <= last; j++ {
			if score := a.evidence(was, fresh[j], root); score >= enoughForRename {
				pairs = append(pairs, pair{i, j, score})
			}
		}
	}
	renames, taken := map[string]string{}, map[int]bool{}
	for _, p := range bestFirst(pairs) {
		if old := gone[p.was].key(); renames[old] == "" && !taken[p.is] {
			renames[old], taken[p.is] = fresh[p.is].key(), true
		}
	}
	return renames
}

// stranger is an entry that another version lacks.
type stranger struct {
	*value
	// after is the nearest id before it that both have.
	after string
}

func strangers(list, other keyedList) (found []stranger) {
	after := ""
	for _, key := range list.keys {
		if entry := list.byKey[key]; other.byKey[key] != nil {
			after = key
		} else if key == entry.key() {
			found = append(found, stranger{entry, after})
		}
	}
	return found
}

// evidence adds up the signs that one entry is another, renamed. Their likeness breaks ties.
func (a *idAligner) evidence(was, is stranger, root *value) float64 {
	alike := compare(was.value, is.value)
	name := was.child("name")
	named := name.text != `""` && equal(name, is.child("name"))
	followed := a.referenceMoves(root)[referenceMove{was.t, was.key(), is.key()}]
	if alike.share() < 0.5 && (!named || !followed) {
		return 0
	}
	score := alike.share() / 2
	for _, sign := range []struct {
		seen   bool
		weight float64
	}{
		{named, sameName},
		{followed, referencesMoved},
		{alike.all > 1 && alike.share() >= 0.75, similarValues},
		{alike.all > 1 && alike.share() == 1, sameValues - similarValues},
		{was.after == is.after, samePlace},
	} {
		if sign.seen {
			score += sign.weight
		}
	}
	return score
}

func (a *idAligner) referenceMoves(root *value) map[referenceMove]bool {
	if a.moves[root] == nil {
		moves := map[referenceMove]bool{}
		walkPairs(a.roots.base, root, func(was, is *value) {
			if was.names != nil && is.names != nil && was.text != is.text {
				moves[referenceMove{was.names.t.Element, was.text, is.text}] = true
			}
		})
		a.moves[root] = moves
	}
	return a.moves[root]
}
