package rpg

import (
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
)

// state is all that a run adds to its project. It holds ids, never pointers.
type state struct {
	seed    uint64
	screen  Screen
	outcome Outcome

	mapID   content.ID[content.Map]
	at      image.Point
	visited cellSet
	// spent holds the random and monster cells that have fired.
	spent cellSet
	// repeats counts each cell's firings after its first.
	repeats map[image.Point]int

	progress progress
	// bag is the number of each item gained, less those used.
	bag  tally[content.ID[content.Item]]
	sold tally[shelf]

	battle battle
	shopID content.ID[content.Shop]
}

// Clone returns an independent copy of the run. Its cost follows the cells
// visited, not the size of the map.
func (g *Game) Clone() *Game {
	c := *g
	c.events = nil
	s := &c.state
	s.visited, s.spent, s.repeats = slices.Clone(s.visited), slices.Clone(s.spent), maps.Clone(s.repeats)
	s.bag, s.sold = slices.Clone(s.bag), slices.Clone(s.sold)
	return &c
}

// Checksum is the same for runs in the same state, on every machine.
func (g *Game) Checksum() uint64 {
	s := &g.state
	p, b := s.progress, s.battle
	h := hash(0).mix(s.seed).text(string(s.screen), string(s.outcome), string(s.mapID), string(s.shopID)).
		ints(s.at.X, s.at.Y, p.levels, p.attack, p.defense, p.maxHP, p.maxMP, p.wounds, p.mpSpent, p.gold, p.exp).
		text(string(b.monster), string(b.drawn)).ints(b.distance, b.wounds)
	if b.final {
		h = h.ints(1)
	}
	for _, set := range [...]cellSet{s.visited, s.spent} {
		h = h.ints(len(set))
		for _, t := range set {
			h = h.ints(t.key).mix(t.cells)
		}
	}
	// These are added up, so that their order does not matter.
	for cell, n := range s.repeats {
		h += hash(1).ints(cell.X, cell.Y, n)
	}
	for _, e := range s.bag {
		h += hash(2).text(string(e.key)).ints(e.count)
	}
	for _, e := range s.sold {
		h += hash(3).text(string(e.key.shop), string(e.key.item)).ints(e.key.nth, e.count)
	}
	return uint64(h)
}

// tally counts a few things by key. It holds no count of zero.
type tally[K comparable] []tallied[K]

type tallied[K comparable] struct {
	key   K
	count int
}

func (t tally[K]) of(key K) int {
	for _, e := range t {
		if e.key == key {
			return e.count
		}
	}
	return 0
}

func (t *tally[K]) set(key K, count int) {
	*t = slices.DeleteFunc(*t, func(e tallied[K]) bool { return e.key == key })
	if count != 0 {
		*t = append(*t, tallied[K]{key, count})
	}
}
