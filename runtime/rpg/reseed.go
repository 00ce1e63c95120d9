package rpg

// Reseed makes the draws still to come those of another seed.
func (g *Game) Reseed(seed uint64) {
	if g.state.seed = seed; g.fight != nil {
		g.fight.Reseed(uint64(g.roll(forFight)))
	}
}
