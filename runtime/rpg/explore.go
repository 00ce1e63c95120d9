package rpg

import (
	"cmp"
	"image"

	"playbench/runtime/content"
)

// standable reports whether a cell of any map is on it and no wall, as the flags now are.
func (g *Game) standable(m *content.Map, cell image.Point) bool {
	if !m.Cells.At(cell).Solid() {
		return cell.In(m.Cells.Bounds())
	}
	o := m.Objects.At(cell)
	return o != nil && !o.Visible(g.Flag)
}

// Seen is what the player sees in a cell: empty once it has fired, and a wall
// off the map. It returns false for a cell under fog. Fog does not cover walls
// or characters, since no visit could ever lift it.
func (g *Game) Seen(cell image.Point) (content.Cell, bool) {
	if g.grid == nil || !cell.In(g.grid.Cells.Bounds()) {
		return content.CellWall, true
	}
	kind := g.kindAt(cell)
	if g.project.Rules.Fog && !kind.Solid() && !g.state.visited.has(cell) && !g.hasTalkEvent(cell) {
		return content.CellEmpty, false
	}
	return kind, true
}

// hasTalkEvent reports whether a cell has a character, a door or a chest, or had one until it was used up.
func (g *Game) hasTalkEvent(cell image.Point) bool {
	for _, e := range g.index.events[cell] {
		if e.Trigger == content.OnTalk && e.Visible(g.Flag) {
			return true
		}
	}
	return false
}

func (g *Game) kindAt(cell image.Point) content.Cell {
	kind := g.grid.Cells.At(cell)
	draws := kind == content.CellRandom || kind == content.CellMonster
	firesOnce := kind == content.CellBoss || draws && !g.project.Rules.CellsRepeat
	hidden := len(g.index.visibility) > 0 && !g.index.visibility[cell].Visible(g.Flag)
	if !kind.Suits(content.MapForRPG) || hidden || firesOnce && g.state.spent.has(cell) {
		return content.CellEmpty
	}
	return kind
}

func (g *Game) move(offset image.Point) {
	to := g.state.at.Add(offset)
	if !to.In(g.grid.Cells.Bounds()) {
		g.emit(Event{Kind: HitEdge})
		return
	}
	if e := g.eventAt(to, content.OnTalk); e != nil {
		g.queue(e)
		return
	}
	if g.kindAt(to).Solid() {
		g.emit(Event{Kind: HitWall})
		return
	}
	s := &g.state
	s.came, s.at = s.at, to
	s.visited.add(to)
	g.emit(Event{Kind: Moved})
	if e := g.eventAt(to, content.OnStep); e != nil {
		s.frames = append(s.frames, frame{kind: queuedCell, story: g.positionHash()})
		g.queue(e)
	} else {
		g.fireCell()
	}
}

func (g *Game) fireCell() {
	held := func() content.Object { return g.project.HeldAt(g.grid, g.state.at) }
	switch g.kindAt(g.state.at) {
	case content.CellRandom:
		g.drawOutcome(held().RandomTable)
	case content.CellMonster:
		g.meetMonster(held().Monster)
	case content.CellBoss:
		g.beginBattleWith(held().Monster, bossBattle)
	case content.CellShop:
		g.openShop(held().Shop)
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
		g.apply(o.Effects)
	}
}

// meetMonster fights the cell's own monster, or else one from the map's table, or else the default.
func (g *Game) meetMonster(id content.ID[content.Monster]) {
	g.spend()
	if id == "" && g.grid.Encounters != "" {
		table := g.project.EncounterTables.Find(g.grid.Encounters)
		if table == nil {
			g.dangling(string(g.grid.Encounters))
			return
		}
		if e := pick(g.chance(forEncounter), table.Encounters, func(e *content.Encounter) int { return e.Weight }); e != nil {
			id = e.Monster
		}
	}
	g.beginBattleWith(cmp.Or(id, g.project.Defaults.Monster), wildBattle)
}

func (g *Game) beginBattleWith(id content.ID[content.Monster], kind battleKind) {
	if monster := g.project.Monsters.Find(id); monster != nil {
		g.beginBattle(monster, g.grid.Difficulty(g.state.at), kind)
	} else {
		g.dangling(string(id))
	}
}
