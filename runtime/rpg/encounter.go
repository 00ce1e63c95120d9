package rpg

import (
	"cmp"
	"image"

	"playbench/runtime/content"
)

// countStep begins a battle after enough steps in regions.
func (g *Game) countStep() {
	s := &g.state
	region := g.grid.RegionAt(s.at)
	if region == nil {
		return
	}
	average := clamp(region.Steps, 1, 999)
	gap := (average+1)/2 + hash(0).mix(s.seed).ints(int(forStride), s.staged).below(average/2*2+1)
	s.stride++
	if s.stride < gap {
		return
	}
	s.stride, s.staged = 0, s.staged+1
	if against, drawn := g.drawFoes(region.Encounters, g.roll(forEncounter)); drawn && against != (content.Foes{}) {
		g.battleHere(against, randomBattle)
	}
}

func (g *Game) fireCell() {
	held := g.project.HeldAt(g.grid, g.state.at)
	switch g.kindAt(g.state.at) {
	case content.CellRandom:
		g.drawOutcome(held.RandomTable)
	case content.CellMonster:
		g.meetMonster(held.Foes())
	case content.CellBoss:
		g.battleHere(held.Foes(), bossBattle)
	case content.CellShop:
		g.openShop(held.Shop)
	case content.CellEmpty, content.CellWall, content.CellSpawn:
	}
}

// spend records that the hero's cell has fired, so that it is empty or draws anew.
func (g *Game) spend() {
	s := &g.state
	if !s.spent.has(s.at) {
		s.spent.add(s.at)
		return
	}
	if s.repeats == nil {
		s.repeats = map[image.Point]int{}
	}
	s.repeats[s.at]++
}

func (g *Game) restoreCell() {
	s := &g.state
	switch s.repeats[s.at] {
	case 0:
		s.spent.remove(s.at)
	case 1:
		delete(s.repeats, s.at)
	default:
		s.repeats[s.at]--
	}
}

func (g *Game) drawOutcome(id content.ID[content.RandomTable]) {
	table := g.project.RandomTables.Find(id)
	if table == nil {
		g.dangling(string(id))
		return
	}
	g.spend()
	if o := pick(g.chance(forOutcome), table.Outcomes, func(o *content.Outcome) int { return o.Weight }); o != nil {
		g.emit(Event{Kind: Drew, Name: o.Message})
		g.apply(o.Effects, g.everyone())
	}
}

// meetMonster fights the cell's own foes, or else some from the map's table, or else the default monster.
func (g *Game) meetMonster(against content.Foes) {
	g.spend()
	if against == (content.Foes{}) && g.grid.Encounters != "" {
		drawn, found := g.drawFoes(g.grid.Encounters, g.chance(forEncounter))
		if !found {
			return
		}
		against = drawn
	}
	g.battleHere(cmp.Or(against, content.Foes{Monster: g.project.Defaults.Monster}), wildBattle)
}

// drawFoes reports a table that is not found. One with no weights draws nothing.
func (g *Game) drawFoes(id content.ID[content.EncounterTable], draw hash) (against content.Foes, found bool) {
	table := g.project.EncounterTables.Find(id)
	if table == nil {
		g.dangling(string(id))
		return against, false
	}
	if e := pick(draw, table.Encounters, func(e *content.Encounter) int { return e.Weight }); e != nil {
		against = e.Foes
	}
	return against, true
}

func (g *Game) battleHere(against content.Foes, kind battleKind) {
	g.beginBattle(against, g.grid.Difficulty(g.state.at), kind)
}
