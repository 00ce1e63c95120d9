package rpg

import (
	"image"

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
}

// isExit reports whether the cell's event is a safe way off the map.
func (s seenCell) isExit() bool { return s.teleports && !s.risky }

// pathfinder searches breadth first, and keeps the route that it found.
type pathfinder struct {
	goal image.Point
	// route holds the moves that are left, last first, from the cell next.
	route []Action
	next  image.Point
	// entered holds the cells that the routes have led into.
	entered cellSet
	guesses eventGuesses

	// reached holds, for each cell, the number of the last search that met it.
	reached []int32
	search  int32
	queue   []waypoint
}

type waypoint struct {
	cell image.Point
	// from is a position in the queue, and move one in [Moves].
	from, move, depth int
}

// leadsOn reports whether there is a route that goes on from the hero's cell.
func (p *pathfinder) leadsOn(g *Game) bool { return len(p.route) > 0 && p.next == g.Position() }

func (p *pathfinder) dropRoute() { p.route = p.route[:0] }

func (p *pathfinder) take() Action {
	last := len(p.route) - 1
	move := p.route[last]
	p.route, p.next = p.route[:last], p.next.Add(move.Offset())
	p.entered.add(p.next)
	return move
}

// toNearest routes to the nearest cell that is wanted, and of those the easiest.
func (p *pathfinder) toNearest(g *Game, wanted func(seenCell) bool) bool {
	return p.find(g, wanted, false)
}

// find routes to the nearest cell that is wanted, or with hardest to the one farthest from the start.
func (p *pathfinder) find(g *Game, wanted func(seenCell) bool, hardest bool) bool {
	size := g.grid.Cells.Size()
	if len(p.reached) != size.X*size.Y {
		p.reached, p.queue = make([]int32, size.X*size.Y), make([]waypoint, 0, 64)
	}
	p.search++
	at, moves, bounds := g.Position(), Moves(), image.Rectangle{Max: size}
	p.reached[at.Y*size.X+at.X] = p.search
	p.queue = append(p.queue[:0], waypoint{cell: at})
	// The order of the moves varies, so that seeds differ in their routes.
	turns := g.chance(forBot)
	best, bestScore := 0, 0
	for i := 0; i < len(p.queue); i++ {
		here := p.queue[i]
		if !hardest && best > 0 && here.depth == p.queue[best].depth {
			break
		}
		turns = turns.mix(1)
		for n := range moves {
			move := (n + turns.below(len(moves))) % len(moves)
			cell := here.cell.Add(moveOffsets()[move])
			if !cell.In(bounds) || p.reached[cell.Y*size.X+cell.X] == p.search {
				continue
			}
			p.reached[cell.Y*size.X+cell.X] = p.search
			s, blocked := p.look(g, cell)
			goal := !s.kind.Solid() && wanted(s)
			if blocked && !goal {
				continue
			}
			p.queue = append(p.queue, waypoint{cell, i, move, here.depth + 1})
			if !goal {
				continue
			}
			score := g.grid.Difficulty(cell)
			if !hardest {
				score = -score
			}
			if best == 0 || score > bestScore {
				best, bestScore = len(p.queue)-1, score
			}
		}
	}
	p.goal, p.next, p.route = p.queue[best].cell, at, p.route[:0]
	for i := best; i > 0; i = p.queue[i].from {
		p.route = append(p.route, moves[p.queue[i].move])
	}
	return best > 0
}

// look returns what can be told of a cell, and whether a route may at most end there.
func (p *pathfinder) look(g *Game, cell image.Point) (s seenCell, blocked bool) {
	kind, seen := g.Seen(cell)
	s = seenCell{cell: cell, kind: kind, fogged: !seen, tried: seen && p.entered.has(cell)}
	blocked = len(g.index.events) > 0 && seen && p.spotEvent(g, &s)
	// No route goes through a boss, unless that proved to be no battle.
	return s, blocked || s.kind.Solid() || isBoss(s)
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
	return stands || may.teleports
}
