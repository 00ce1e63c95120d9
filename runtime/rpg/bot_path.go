package rpg

import (
	"image"
	"math"

	"playbench/runtime/content"
)

// seenCell is what a bot can tell of a cell.
type seenCell struct {
	cell   image.Point
	kind   content.Cell
	fogged bool
	// tried is set if the hero has walked into the cell.
	tried bool
	// event is the one that can be seen there, or nil.
	event *content.Event
	eventGuess
	// waypoint is the cell's place in the search.
	waypoint int
}

// isExit reports whether the cell's event is a safe way off the map.
func (s *seenCell) isExit() bool { return s.teleports && !s.risky }

// pathfinder searches breadth first, and keeps the route that it found. All
// that is asked between two calls of begin is answered from one search.
type pathfinder struct {
	goal image.Point
	// route holds the moves that are left, last first, from the cell next.
	route []Action
	next  image.Point
	// entered holds the cells that the routes have led into.
	entered cellSet
	guesses eventGuesses

	// grounds is for one version of the project, and ground is the present map's.
	project *content.Project
	grounds map[*content.Map][]groundCell
	ground  []groundCell
	search  int32
	// met holds the cells in the order of the search, of which those before open have been gone on from.
	met  []waypoint
	open int
	// notable holds those of them that are more than bare floor.
	notable []seenCell
	turns   hash
	// crowded is set if a character that walks was in the way.
	crowded bool
}

// groundCell is what the searches remember of a cell.
type groundCell struct {
	// reached and occupied are the numbers of the last search that met it, and that had a character in it.
	reached, occupied int32
	kind              groundKind
}

// groundKind is what a cell is for the whole run.
type groundKind uint8

const (
	unknownGround groundKind = iota
	bareGround
	solidGround
	changingGround
)

type waypoint struct {
	cell image.Point
	// from is a position in met, and move one in [Moves].
	from, depth int32
	move        uint8
	// blocked is set where a route may at most end.
	blocked bool
}

// leadsOn reports whether there is a route that goes on from the hero's cell, with nobody who has walked into its way.
func (p *pathfinder) leadsOn(g *Game) bool {
	if len(p.route) == 0 || p.next != g.Position() {
		return false
	}
	if len(g.state.walkers) == 0 || len(p.route) == 1 {
		return true
	}
	e := g.characterAt(p.next.Add(p.route[len(p.route)-1].Offset()))
	return e == nil || givesWay(e)
}

func (p *pathfinder) dropRoute() { p.route = p.route[:0] }

func (p *pathfinder) take() Action {
	last := len(p.route) - 1
	move := p.route[last]
	p.route, p.next = p.route[:last], p.next.Add(move.Offset())
	p.entered.add(p.next)
	return move
}

// begin starts a search from the hero's cell.
func (p *pathfinder) begin(g *Game) {
	size := g.grid.Cells.Size()
	if p.project != g.project {
		p.project, p.grounds = g.project, map[*content.Map][]groundCell{}
		p.met, p.notable = make([]waypoint, 0, 64), make([]seenCell, 0, 64)
	}
	p.ground = p.grounds[g.grid]
	if p.ground == nil {
		p.ground = make([]groundCell, size.X*size.Y)
		p.grounds[g.grid] = p.ground
	}
	p.search++
	at := g.Position()
	p.ground[at.Y*size.X+at.X].reached = p.search
	for _, w := range g.state.walkers {
		if w.at.In(g.grid.Cells.Bounds()) {
			p.ground[w.at.Y*size.X+w.at.X].occupied = p.search
		}
	}
	p.met, p.open, p.notable, p.crowded = append(p.met[:0], waypoint{cell: at}), 0, p.notable[:0], false
	// The order of the moves varies, so that seeds differ in their routes.
	p.turns = g.chance(forBot)
}

// expand goes on from one more cell that is less deep than a limit, and returns false if there is none.
func (p *pathfinder) expand(g *Game, limit int32) bool {
	for p.open < len(p.met) && p.met[p.open].blocked {
		p.open++
	}
	if p.open == len(p.met) || p.met[p.open].depth >= limit {
		return false
	}
	here, bounds, offsets := p.met[p.open], g.grid.Cells.Bounds(), moveOffsets()
	p.turns = p.turns.mix(1)
	first := p.turns.below(len(offsets))
	for n := range offsets {
		move := (n + first) % len(offsets)
		cell := here.cell.Add(offsets[move])
		if !cell.In(bounds) {
			continue
		}
		if ground := &p.ground[cell.Y*bounds.Max.X+cell.X]; ground.reached != p.search {
			ground.reached = p.search
			//nolint:gosec // A map is small.
			p.meet(g, ground, waypoint{cell: cell, from: int32(p.open), depth: here.depth + 1, move: uint8(move)})
		}
	}
	p.open++
	return true
}

func (p *pathfinder) meet(g *Game, ground *groundCell, w waypoint) {
	if ground.kind == unknownGround {
		ground.kind = groundOf(g, w.cell)
	}
	if ground.kind == changingGround || ground.occupied == p.search {
		s, blocked := p.look(g, w.cell)
		if s.kind.Solid() {
			return
		}
		w.blocked, s.waypoint = blocked, len(p.met)
		p.notable = append(p.notable, s)
	} else if ground.kind == solidGround {
		return
	}
	p.met = append(p.met, w)
}

func groundOf(g *Game, cell image.Point) groundKind {
	kind := g.grid.Cells.At(cell)
	switch {
	case len(g.index.eventsIn(cell)) > 0 || g.grid.Objects.At(cell) != nil:
		return changingGround
	case kind.Solid() || g.index.obstacles.Tile(cell):
		return solidGround
	case kind == content.CellEmpty && !g.project.Rules.Fog:
		return bareGround
	default:
		return changingGround
	}
}

// toNearest routes to the nearest cell that is wanted, and of those the easiest. Bare floor is not offered.
func (p *pathfinder) toNearest(g *Game, wanted func(*seenCell) bool) bool {
	return p.find(g, wanted, false)
}

// find routes to the nearest cell that is wanted, or with hardest to the one farthest from the start.
func (p *pathfinder) find(g *Game, wanted func(*seenCell) bool, hardest bool) bool {
	best, bestScore, limit := 0, 0, int32(math.MaxInt32)
	for n := 0; ; n++ {
		for n == len(p.notable) && p.expand(g, limit) {
		}
		if n == len(p.notable) || p.met[p.notable[n].waypoint].depth > limit {
			return p.routeTo(best)
		}
		s := &p.notable[n]
		if !wanted(s) {
			continue
		}
		score := g.grid.FromStart(s.cell)
		if !hardest {
			score, limit = -score, p.met[s.waypoint].depth
		}
		if best == 0 || score > bestScore {
			best, bestScore = s.waypoint, score
		}
	}
}

// toUnvisited routes to the nearest cell that the hero has not been in and that shows no event.
func (p *pathfinder) toUnvisited(g *Game) bool {
	for n := 1; ; n++ {
		for n == len(p.met) && p.expand(g, math.MaxInt32) {
		}
		if n == len(p.met) {
			return false
		}
		if cell := p.met[n].cell; !g.state.visited.has(cell) {
			if s, _ := p.look(g, cell); s.event == nil {
				return p.routeTo(n)
			}
		}
	}
}

// routeTo returns false for the hero's own cell, which is the first.
func (p *pathfinder) routeTo(end int) bool {
	p.goal, p.next, p.route = p.met[end].cell, p.met[0].cell, p.route[:0]
	for i := end; i > 0; i = int(p.met[i].from) {
		p.route = append(p.route, Moves()[p.met[i].move])
	}
	return end > 0
}

// look returns what can be told of a cell, and whether a route may at most end there.
func (p *pathfinder) look(g *Game, cell image.Point) (s seenCell, blocked bool) {
	kind, seen := g.Seen(cell)
	if g.index.obstacles.Tile(cell) {
		kind = content.CellWall
	}
	s = seenCell{cell: cell, kind: kind, fogged: !seen, tried: seen && p.entered.has(cell)}
	blocked = len(g.index.events) > 0 && seen && p.spotEvent(g, &s)
	// No route goes through a boss, unless that proved to be no battle.
	return s, blocked || isBoss(&s)
}

// spotEvent adds a cell's event to what is seen, and reports whether no route should pass it.
func (p *pathfinder) spotEvent(g *Game, s *seenCell) (blocks bool) {
	e := g.firstEvent(s.cell)
	if e == nil {
		return false
	}
	stands, may := e.Trigger == content.OnTalk, p.guesses.of(g, e)
	if stands {
		s.kind = content.CellEmpty // It may stand in a wall.
	}
	if stands || may.teleports || e.Sprite != "" {
		s.event, s.eventGuess = e, may
	}
	blocks = stands && !givesWay(e) || may.teleports
	p.crowded = p.crowded || blocks && e.Walks()
	return blocks
}
