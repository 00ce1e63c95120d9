package rpg

// Checksum is the same for runs in the same state, on every machine. Stored replays hold it,
// so what a lone hero against one monster does not use must add nothing to it.
func (g *Game) Checksum() uint64 {
	s := &g.state
	b, hero, first := &s.battle, &s.members[g.recordOf("")], &foe{}
	monster := ""
	if len(b.foes) > 0 {
		first, monster = &b.foes[0], string(b.foes[0].monster.ID)
	}
	h := hash(0).mix(s.seed).text(string(s.screen), string(s.outcome), string(s.mapID), string(s.shopID), string(s.music)).
		ints(s.at.X, s.at.Y, hero.levels, hero.attack, hero.defense, hero.maxHP, hero.maxMP).
		ints(hero.wounds, hero.mpSpent, s.gold, hero.exp).
		text(monster, string(first.drawn), string(s.arrival.from)).
		ints(b.distance, first.wounds, int(b.kind), b.turn, s.staged, s.chosenAt)
	h = s.flags.mixInto(hero.worn.mixInto(hero.mixInto(first.mixInto(h))))
	if s.screen != MapScreen {
		h = h.ints(s.came.X, s.came.Y) // The next move replaces it.
	}
	for i := range s.frames {
		f := &s.frames[i]
		h = h.text(string(f.source.mapID), string(f.source.event), string(f.source.shared)).ints(int(f.kind), f.branch, f.index)
	}
	if g.fight != nil {
		h = h.mix(g.fight.Checksum())
	}
	if hero.magic != 0 || hero.speed != 0 || s.beats != 0 || s.stride != 0 || s.draws != 0 {
		h = h.ints(hero.magic, hero.speed, s.beats, s.stride, s.draws)
	}
	return uint64(g.mixOtherFighters(h) + s.sumOfSets())
}

func (g *Game) mixOtherFighters(h hash) hash {
	for place := range g.party {
		if m := g.member(place); m.id != "" {
			h = m.worn.mixInto(m.mixInto(h)).text(string(m.id)).ints(place, g.Actor()).
				ints(m.levels, m.attack, m.defense, m.magic, m.speed, m.maxHP, m.maxMP, m.wounds, m.mpSpent, m.exp)
		}
	}
	for i := 1; i < len(g.state.battle.foes); i++ {
		f := &g.state.battle.foes[i]
		h = f.mixInto(h).text(string(f.monster.ID), string(f.drawn)).ints(f.wounds)
	}
	return h
}

// sumOfSets adds up the parts of the state whose order does not matter.
func (s *state) sumOfSets() hash {
	h := s.checksum() + sumOf(s.bag, 2) + sumOf(s.variables, 4)
	for i := range s.away {
		h += s.away[i].checksum()
	}
	for _, e := range s.sold {
		h += hash(3).text(string(e.key.shop), string(e.key.item)).ints(e.key.nth, e.count)
	}
	return h
}
