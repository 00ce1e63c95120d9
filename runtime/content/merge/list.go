package merge

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"strconv"

	"github.com/aymanbagabas/go-udiff/lcs"

	"playbench/runtime/content"
)

// mostPairs bounds the comparing of every element that is gone with every one that is new.
const mostPairs = 2500

// keyedList is a list with a key for each element, by which it is known in every version.
type keyedList struct {
	keys  []string
	byKey map[string]*value
}

func withKeys(list *value, keys []string) keyedList {
	l := keyedList{keys, make(map[string]*value, len(keys))}
	for i, key := range keys {
		for n := 2; l.byKey[keys[i]] != nil; n++ { // A file that was typed may have an id twice.
			keys[i] = key + " " + strconv.Itoa(n)
		}
		l.byKey[keys[i]] = list.parts[i]
	}
	return l
}

func eachElement(list *value, describe func(*value) string) []string {
	described := make([]string, len(list.elements()))
	for i, element := range list.elements() {
		described[i] = describe(element)
	}
	return described
}

// keyed is for a list whose elements have ids or cells, or for nil.
func keyed(list *value) keyedList { return withKeys(list, eachElement(list, (*value).key)) }

// pathKey is the last segment of the path of a part.
func (v *value) pathKey(i int) string {
	if v.isStruct() {
		return v.t.Fields[i].Name
	}
	if isKeyed(v.t) {
		return v.parts[i].key()
	}
	return strconv.Itoa(i)
}

// matched gives keys to a list of any structs. An element with no id is known by the position of the one that it
// was in the base. A new one is known by what it holds and follows, so the same addition on both sides is made once.
func matched(base, side *value) keyedList {
	if side == nil || isKeyed(side.t) {
		return keyed(side)
	}
	written := eachElement(side, (*value).json)
	keys, previous := make([]string, len(written)), ""
	for i, origin := range origins(base, side, written) {
		keys[i] = strconv.Itoa(origin)
		if origin < 0 {
			digest := sha256.Sum256([]byte(previous + written[i]))
			keys[i] = string(digest[:])
		}
		previous = keys[i]
	}
	return withKeys(side, keys)
}

// origins gives each element of a side its position in the base, or -1.
// It looks for those that stayed, then for those that moved, and then for those that were edited.
func origins(base, side *value, written []string) []int {
	was := eachElement(base, (*value).json)
	hunks := lcs.DiffLines(was, written)
	from := positionsBefore(hunks, len(written))
	gone, taken := map[string][]int{}, map[int]bool{}
	for _, h := range hunks {
		for i := h.Start; i < h.End; i++ {
			gone[was[i]] = append(gone[was[i]], i)
		}
	}
	for j, text := range written {
		if same := gone[text]; from[j] < 0 && len(same) > 0 {
			from[j], taken[same[0]], gone[text] = same[0], true, same[1:]
		}
	}
	for _, h := range hunks {
		for _, p := range bestFirst(editedPairs(base, side, h)) {
			if !taken[p.was] && from[p.is] < 0 {
				from[p.is], taken[p.was] = p.was, true
			}
		}
	}
	return from
}

// positionsBefore gives each line after some hunks its position before them, or -1 if it is in one.
func positionsBefore(hunks []lcs.Diff, count int) []int {
	from, shift := make([]int, 0, count), 0
	for _, h := range hunks {
		for len(from) < h.ReplStart {
			from = append(from, len(from)+shift)
		}
		for len(from) < h.ReplEnd {
			from = append(from, -1)
		}
		shift = h.End - h.ReplEnd
	}
	for len(from) < count {
		from = append(from, len(from)+shift)
	}
	return from
}

// pair is a guess that an element of the base became one of a side.
type pair struct {
	was, is int
	score   float64
}

func bestFirst(pairs []pair) []pair {
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
	return pairs
}

func editedPairs(base, side *value, h lcs.Diff) (pairs []pair) {
	gone, added := h.End-h.Start, h.ReplEnd-h.ReplStart
	for i := range gone {
		first, last := 0, added-1
		if gone*added > mostPairs {
			first, last = i, min(i, last)
		}
		for j := first; j <= last; j++ {
			was, is := base.parts[h.Start+i], side.parts[h.ReplStart+j]
			if was.chosen() == is.chosen() {
				distance := float64(max(i-j, j-i)) / mostPairs // It only breaks ties.
				pairs = append(pairs, pair{h.Start + i, h.ReplStart + j, compare(was, is).share() - distance})
			}
		}
	}
	return pairs
}

// likeness is how many of two structs' values are the same, among those that say anything.
type likeness struct{ same, all float64 }

func (l likeness) share() float64 {
	if l.all == 0 {
		return 1
	}
	return l.same / l.all
}

// compare leaves out an entry's id and name.
func compare(a, b *value) (l likeness) {
	for i := range a.parts {
		if !a.t.IsEntry() || i >= 2 {
			l.add(a.parts[i], b.parts[i])
		}
	}
	return l
}

func (l *likeness) add(a, b *value) {
	switch {
	case a == nil && b == nil:
	case a == nil || b == nil:
		l.all++
	case a.hasParts():
		for i := range max(len(a.parts), len(b.parts)) {
			l.add(a.part(i), b.part(i))
		}
	case !equal(a, b):
		l.all++
		if a.t.Kind == content.KindText || a.t.Kind == content.KindOpaque {
			l.same += sharedEnds(a.text, b.text)
		}
	case a.grid != nil || !slices.Contains([]string{"", `""`, "0", "false"}, a.text):
		l.same, l.all = l.same+1, l.all+1
	}
}

// sharedEnds is the share of two different texts that is in their common beginning and end.
func sharedEnds(a, b string) float64 {
	shorter, head, tail := min(len(a), len(b)), 0, 0
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return float64(head+tail) / float64(max(len(a), len(b))+1)
}
