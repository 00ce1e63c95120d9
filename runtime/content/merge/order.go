package merge

import (
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// mergeOrder lists every key of three versions of a list. Keys that neither side moved keep their order, and each
// other key follows the one of those that it follows on its side. A key that both moved goes where the first put it.
func mergeOrder(base, first, second []string) []string {
	inBase := setOf(base)
	movedFirst, movedSecond := moved(base, first), moved(base, second)
	fixed := func(key string) bool { return inBase[key] && !movedFirst[key] && !movedSecond[key] }
	firstAfter := runsAfter(first, fixed, func(key string) bool { return !inBase[key] || movedFirst[key] })
	secondAfter := runsAfter(second, fixed, func(key string) bool { return !inBase[key] || movedSecond[key] && !movedFirst[key] })

	var order []string
	placed := map[string]bool{}
	place := func(a, b []string) {
		if slices.Compare(a, b) > 0 { // Not by side, so that both authors get the same.
			a, b = b, a
		}
		for _, key := range slices.Concat(a, b) {
			if !placed[key] {
				order, placed[key] = append(order, key), true
			}
		}
	}
	placeAfter := func(at anchor) {
		// What both moved to the same place goes first, whoever's it counts as.
		both := func(key string) bool { return movedFirst[key] && movedSecond[key] }
		a, b := firstAfter[at], secondAfter[at]
		if slices.ContainsFunc(a, both) {
			place(a, nil)
		}
		place(a, b)
	}
	placeAfter(anchor{top: true})
	for _, key := range base {
		if fixed(key) {
			order = append(order, key)
			placeAfter(anchor{key: key})
		}
	}
	return order
}

// anchor is what a run of keys follows.
type anchor struct {
	key string
	top bool
}

func runsAfter(side []string, fixed, own func(string) bool) map[anchor][]string {
	runs, at := map[anchor][]string{}, anchor{top: true}
	for _, key := range side {
		if fixed(key) {
			at = anchor{key: key}
		} else if own(key) {
			runs[at] = append(runs[at], key)
		}
	}
	return runs
}

// moved finds a small set of keys whose moving explains a side's order.
func moved(base, side []string) map[string]bool {
	was, is := common(base, side), common(side, base)
	found := map[string]bool{}
	for _, h := range lcs.DiffLines(was, is) {
		for _, key := range is[h.ReplStart:h.ReplEnd] {
			found[key] = true
		}
	}
	return found
}

// common lists, in their order, the keys that another list has too.
func common(keys, others []string) []string {
	in := setOf(others)
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !in[key] })
}

func setOf(keys []string) map[string]bool {
	set := make(map[string]bool, len(keys))
	for _, key := range keys {
		set[key] = true
	}
	return set
}
