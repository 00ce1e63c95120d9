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
	facing   Action
	// trail holds the cells of those who walk behind the leader.
	trail [content.PartySize - 1]image.Point
	// beats counts the times that characters could move, and stride the steps in regions since a battle there.
	beats, stride int

	// members holds the hero and every companion. Those who are in the party are in its order.
	members []member
	gold    int
	// bag is the number of each item gained, less those used.
	bag  tally[content.ID[content.Item]]
	sold tally[goodKey]

	battle battle
	shopID content.ID[content.Shop]

	flags idSet[content.Flag]
	// variables holds how far each is from its start, and draws counts the times that one was set by chance.
	variables tally[content.ID[content.Variable]]
	draws     int
	scene     Scene
	music     content.ID[content.Sound]
	// frames is the stack of running events, and chosenAt its height at the last answer.
	frames   []frame
	chosenAt int
	arrival  arrival
	// staged counts the fights that events and regions have started, so that a second try differs.
	staged int
}

// Clone returns an independent copy of the run. Its cost follows the cells
// visited, not the size of the map.
func (g *Game) Clone() *Game {
	c := *g
	c.events = nil
	s := &c.state
	s.place, s.bag, s.sold, s.frames = s.clone(), slices.Clone(s.bag), slices.Clone(s.sold), slices.Clone(s.frames)
	s.members, s.variables, s.battle.foes = slices.Clone(s.members), slices.Clone(s.variables), slices.Clone(s.battle.foes)
	if g.fight != nil {
		c.fight = g.fight.Clone()
	}
	return &c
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

// sumOf adds up a tally of ids, so that their order does not matter.
func sumOf[T any](t tally[content.ID[T]], salt hash) (sum hash) {
	for _, e := range t {
		sum += salt.text(string(e.key)).ints(e.count)
	}
	return sum
}
