package rpg

// Reseed makes the draws still to come those of another seed.
func (g *Game) Reseed(seed uint64) { g.state.seed = seed }
