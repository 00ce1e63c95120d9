package rpg

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// state is all that a run adds to its project. It names content by id.
type state struct {
	seed    uint64
	screen  Screen
	outcome Outcome

	place
	// away holds the other maps that the hero has been on. Clones share it.
	away []place
	// came is the cell before at.
	at, came image.Point

	progress progress
	// bag is the number of each item gained, less those used.
	bag  tally[content.ID[content.Item]]
	sold tally[goodKey]
	worn idSet[content.Item]

	battle battle
	shopID content.ID[content.Shop]

	flags idSet[content.Flag]
	music content.ID[content.Sound]
	// frames is the stack of running events, and chosenAt its height at the last answer.
	frames   []frame
	chosenAt int
	arrival  arrival
	// staged counts the fights that events have started, so that a second try differs.
	staged int
}

// Clone returns an independent copy of the run. Its cost follows the cells
// visited, not the size of the map.
func (g *Game) Clone() *Game {
	c := *g
	c.events = nil
	s := &c.state
	s.place, s.bag, s.sold, s.frames = s.clone(), slices.Clone(s.bag), slices.Clone(s.sold), slices.Clone(s.frames)
	if g.fight != nil {
		c.fight = g.fight.Clone()
	}
	return &c
}

// Checksum is the same for runs in the same state, on every machine.
func (g *Game) Checksum() uint64 {
	s := &g.state
	p, b := s.progress, s.battle
	h := hash(0).mix(s.seed).text(string(s.screen), string(s.outcome), string(s.mapID), string(s.shopID), string(s.music)).
		ints(s.at.X, s.at.Y, p.levels, p.attack, p.defense, p.maxHP, p.maxMP, p.wounds, p.mpSpent, p.gold, p.exp).
		text(string(b.monster), string(b.drawn), string(s.arrival.from)).
		ints(b.distance, b.wounds, int(b.kind), b.turn, s.staged, s.chosenAt)
	h = s.flags.mixInto(s.worn.mixInto(b.status[heroSide].mixInto(b.status[monsterSide].mixInto(h))))
	if s.screen != MapScreen {
		h = h.ints(s.came.X, s.came.Y) // The next move replaces it.
	}
	for _, f := range s.frames {
		h = h.text(string(f.source.mapID), string(f.source.event), string(f.source.shared)).ints(int(f.kind), f.branch, f.index)
	}
	if g.fight != nil {
		h = h.mix(g.fight.Checksum())
	}
	// These are added up, so that their order does not matter.
	h += s.checksum()
	for i := range s.away {
		h += s.away[i].checksum()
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
