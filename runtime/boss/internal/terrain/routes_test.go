package terrain

import (
	"math/rand/v2"
	"testing"
)

func TestRememberedRoutesAreThoseThatASearchFinds(t *testing.T) {
	const side = 12
	random := rand.New(rand.NewPCG(1, 2))
	walls := New(side, side, func(int, int) bool { return random.IntN(6) == 0 })
	for _, block := range []cell{{1, 1}, {2, 1}, {2, 2}} {
		remembering, searching := NewPaths(walls).field(block), NewPaths(walls).field(block)
		searching.routes = nil
		for range 2000 {
			here, goal := cell{random.IntN(side), random.IntN(side)}, cell{random.IntN(side), random.IntN(side)}
			if got, want := remembering.next(here, goal, walls), searching.next(here, goal, walls); got != want {
				t.Fatalf("a block of %v goes %v from %v to %v, want %v", block, got, here, goal, want)
			}
		}
	}
}
