package content

import "image"

// goldOf is the most gold that some effects give. A share of the hero's gold has no bound.
func goldOf(effects []Effect) (gold int64) {
	for _, e := range effects {
		if e.Stat != StatGold || e.Amount <= 0 {
			continue
		}
		if e.Measure != Points {
			return endless
		}
		gold = min(gold+int64(e.Amount), endless)
	}
	return gold
}

// loot works out the most gold that monsters and random cells pay.
type loot struct {
	project  *Project
	monsters map[ID[Monster]]*Monster
	// ofTables and ofEncounters are the best draws.
	ofTables     map[ID[RandomTable]]int64
	ofEncounters map[encounterAt]int64
	// hardest is past the difficulty of every cell.
	hardest int
	// inCells is the sum for the cells that have been entered.
	inCells int64
}

type encounterAt struct {
	table      ID[EncounterTable]
	difficulty int
}

func newLoot(p *Project, monsters map[ID[Monster]]*Monster) *loot {
	g := &loot{
		project: p, monsters: monsters,
		ofTables: map[ID[RandomTable]]int64{}, ofEncounters: map[encounterAt]int64{},
	}
	for _, m := range p.Maps {
		g.hardest = max(g.hardest, m.BaseDifficulty+m.Cells.size.X+m.Cells.size.Y)
	}
	for _, table := range p.RandomTables {
		for _, outcome := range table.Outcomes {
			g.ofTables[table.ID] = max(g.ofTables[table.ID], goldOf(outcome.Effects))
		}
	}
	return g
}

// ofBattle leaves out what battle events bring, which [story.addSpoils] counts.
func (g *loot) ofBattle(foes Foes, difficulty int) (gold int64) {
	for _, member := range g.project.LineUp(foes) {
		if m := g.monsters[member.Monster]; m != nil {
			gold = min(gold+int64(m.Gold.At(difficulty)), endless)
		}
	}
	return gold
}

// anywhere is the most that a battle pays, wherever it is fought.
func (g *loot) anywhere(foes Foes) int64 {
	return max(g.ofBattle(foes, 0), g.ofBattle(foes, g.hardest))
}

func (g *loot) ofEncounter(at encounterAt) int64 {
	gold, known := g.ofEncounters[at]
	if known {
		return gold
	}
	drawn := false
	if table := g.project.EncounterTables.Find(at.table); table != nil {
		for _, e := range table.Encounters {
			if e.Weight > 0 {
				gold, drawn = max(gold, g.ofBattle(e.Foes, at.difficulty)), true
			}
		}
	}
	if !drawn {
		gold = g.ofBattle(Foes{Monster: g.project.Defaults.Monster}, at.difficulty)
	}
	g.ofEncounters[at] = gold
	return gold
}

// enter counts a cell that the hero can stand in.
func (g *loot) enter(m *Map, cell image.Point) {
	var gold int64
	kind, difficulty, own := m.Cells.At(cell), m.Difficulty(cell), g.project.HeldAt(m, cell)
	switch {
	case kind == CellRandom:
		gold = g.ofTables[own.RandomTable]
	case kind == CellMonster && own.Foes() == Foes{}:
		gold = g.ofEncounter(encounterAt{m.Encounters, difficulty})
	case kind == CellMonster || kind == CellBoss:
		gold = g.ofBattle(own.Foes(), difficulty)
	}
	if gold > 0 && kind != CellBoss && g.project.Rules.CellsRepeat {
		gold = endless
	}
	if region := m.RegionAt(cell); region != nil && g.ofEncounter(encounterAt{region.Encounters, difficulty}) > 0 {
		gold = endless
	}
	g.inCells = min(g.inCells+gold, endless)
}
