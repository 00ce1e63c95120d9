package rpg

import "playbench/runtime/chance"

// hash is both the checksum and the random generator.
type hash uint64

func (h hash) mix(v uint64) hash { return hash(chance.Hash(h).Mix(v)) }

func (h hash) ints(values ...int) hash {
	for _, v := range values {
		h = h.mix(uint64(v)) //nolint:gosec // Only the bits matter.
	}
	return h
}

func (h hash) text(values ...string) hash {
	for _, s := range values {
		h = h.ints(len(s))
		for i := range len(s) {
			h = h.mix(uint64(s[i]))
		}
	}
	return h
}

// below picks a number from 0 to n-1.
func (h hash) below(n int) int { return int(uint64(h) % uint64(n)) } //nolint:gosec // n is positive.

// purpose keeps apart the draws that one cell makes.
type purpose int

const (
	forOutcome purpose = iota
	forEncounter
	forElement
	forBot
	forAttack
	forEffect
	forFleeing
	forFight
	forLuck
	forTarget
	forDrop
	forWalking
	forStride
	forVariable
)

// chance is the draw for one purpose in the hero's cell. The way that the hero
// came there has no effect on it.
func (g *Game) chance(p purpose) hash {
	s := &g.state
	return hash(0).mix(s.seed^g.index.salt).ints(int(p), s.at.X, s.at.Y, s.repeats[s.at])
}

// roll is the draw for one purpose in this turn of this fight.
func (g *Game) roll(p purpose) hash { return g.chance(p).ints(g.state.staged, g.state.battle.turn) }

// pick draws from a weighted list. It returns nil if nothing has any weight.
func pick[T any](h hash, list []T, weight func(*T) int) *T {
	i := chance.Pick(chance.Hash(h), list, func(item *T) int { return bounded(weight(item)) })
	if i < 0 {
		return nil
	}
	return &list[i]
}

// Reseed makes the draws still to come those of another seed.
func (g *Game) Reseed(seed uint64) {
	g.state.seed = seed
	if g.fight != nil {
		g.fight.Reseed(uint64(g.roll(forFight)))
	}
}
