package rpg

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
)

// standable reports whether a cell of any map is on it, under no blocking tile and no wall, as the flags now are.
func (g *Game) standable(m *content.Map, cell image.Point) bool {
	obstacles := g.index.obstacles
	if m != g.grid {
		obstacles = g.project.Obstacles(m)
	}
	if obstacles.Tile(cell) {
		return false
	}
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
	fogged := g.project.Rules.Fog && !kind.Solid() && !g.state.visited.has(cell)
	if fogged && !g.hasTalkEvent(cell) && !g.index.obstacles.Tile(cell) {
		return content.CellEmpty, false
	}
	return kind, true
}

// hasTalkEvent reports whether a cell has a character, a door or a chest, or had one until it was used up.
func (g *Game) hasTalkEvent(cell image.Point) bool {
	for _, e := range g.index.eventsIn(cell) {
		if e.Trigger == content.OnTalk && e.Visible(g.Flag) {
			return true
		}
	}
	return len(g.state.walkers) > 0 && g.characterAt(cell) != nil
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

func (g *Game) move(move Action) {
	s := &g.state
	to := s.at.Add(move.Offset())
	s.facing = move
	if !to.In(g.grid.Cells.Bounds()) {
		g.emit(Event{Kind: HitEdge})
		return
	}
	if e := g.characterAt(to); e != nil {
		g.approach(e)
		return
	}
	if !g.standable(g.grid, to) {
		g.emit(Event{Kind: HitWall})
		return
	}
	g.walkTo(to)
	g.emit(Event{Kind: Moved})
	if e := g.eventFrom(to, content.OnStep); e != nil {
		s.frames = append(s.frames, frame{kind: queuedCell, story: g.positionHash()})
		g.queue(e)
		return
	}
	if g.kindAt(to) == content.CellEmpty {
		g.countStep()
	} else {
		g.fireCell()
	}
	if s.screen == MapScreen {
		g.passTime(true)
	}
}

// approach sets off a character that the hero walks into. A follower changes places first, so that it traps nobody.
func (g *Game) approach(e *content.Event) {
	s := &g.state
	if w := g.walkerFrom(e.At.Point()); e.Walks() {
		there := w.at
		w.facing = toward(w.at, s.at)
		if givesWay(e) && g.isFloor(there) {
			w.at, w.facing, s.facing = s.at, s.facing, w.facing
			g.walkTo(there)
		}
		g.putWalker(w)
	}
	g.queue(e)
}

func givesWay(e *content.Event) bool { return e.Walks() && e.Movement == content.Follows && !e.Touch }

// walkTo takes the leader to the next cell, and each of the others to where the one before it was.
func (g *Game) walkTo(cell image.Point) {
	s := &g.state
	copy(s.trail[1:], s.trail[:])
	s.trail[0], s.came, s.at = s.at, s.at, cell
	s.visited.add(cell)
}

// putParty stands the whole party in one cell.
func (g *Game) putParty(cell image.Point) {
	s := &g.state
	s.at, s.came = cell, cell
	for i := range s.trail {
		s.trail[i] = cell
	}
	s.visited.add(cell)
}

// Trail lists the cells of those who walk behind the leader.
func (g *Game) Trail() []image.Point { return slices.Clone(g.state.trail[:g.fighting()-1]) }

// Facing is the way that the leader looks.
func (g *Game) Facing() Action { return cmp.Or(g.state.facing, Down) }
