package rpg

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
)

// walker is a character that has moved or turned. It is known by the cell that the author put it in,
// so that the events which share that cell stay one character.
type walker struct {
	home, at image.Point
	facing   Action
	// leg is the stop of its route that a patrol is heading for.
	leg int
}

// Character is one that can be elsewhere than in its own cell.
type Character struct {
	Event *content.Event
	// Home is its own cell, which tells it from the others.
	Home, At image.Point
	Facing   Action
}

// Characters lists those on the map that walk, or that a step has moved or turned. [Game.Figure] leaves them out.
func (g *Game) Characters() (all []Character) {
	add := func(w walker) {
		if e := g.eventFrom(w.home, content.OnTalk); e != nil {
			all = append(all, Character{e, w.home, w.at, w.facing})
		}
	}
	for _, home := range g.index.walking {
		add(g.walkerFrom(home))
	}
	for _, w := range g.state.walkers {
		if !slices.Contains(g.index.walking, w.home) {
			add(w)
		}
	}
	return all
}

// Lively reports whether anyone on the map walks, so that [Wait] can change something.
func (g *Game) Lively() bool {
	return slices.ContainsFunc(g.index.walking, func(home image.Point) bool {
		e := g.eventFrom(home, content.OnTalk)
		return e != nil && e.Walks()
	})
}

func (g *Game) walkerIndex(home image.Point) int {
	for i := range g.state.walkers {
		if g.state.walkers[i].home == home {
			return i
		}
	}
	return -1
}

func (g *Game) walkerFrom(home image.Point) walker {
	if i := g.walkerIndex(home); i >= 0 {
		return g.state.walkers[i]
	}
	return walker{home: home, at: home, facing: Down}
}

func (g *Game) putWalker(w walker) {
	if i := g.walkerIndex(w.home); i >= 0 {
		g.state.walkers[i] = w
	} else {
		g.state.walkers = append(g.state.walkers, w)
	}
}

// characterAt is the event that stands in a cell now, or nil.
func (g *Game) characterAt(cell image.Point) *content.Event {
	away := false
	for i := range g.state.walkers {
		w := &g.state.walkers[i]
		away = away || w.home == cell
		if w.at != cell {
			continue
		}
		if e := g.eventFrom(w.home, content.OnTalk); e != nil {
			return e
		}
	}
	if away {
		return nil
	}
	return g.eventFrom(cell, content.OnTalk)
}

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// passTime lets each character whose turn it is take a step. One that the hero has just come up to stands still.
func (g *Game) passTime(heroMoved bool) {
	s := &g.state
	if len(g.index.walking) == 0 {
		return
	}
	s.beats++
	for n, home := range g.index.walking {
		e, w := g.eventFrom(home, content.OnTalk), g.walkerFrom(home)
		if e == nil || !e.Walks() || (s.beats+n)%max(1, e.Pace) != 0 || heroMoved && distance(w.at, s.at) == 1 {
			continue
		}
		next := g.walked(e, w)
		g.putWalker(next)
		if e.Touch && next.at != w.at && distance(next.at, s.at) == 1 {
			g.queue(e)
			return
		}
	}
}

// walked is a character after one of its steps.
func (g *Game) walked(e *content.Event, w walker) walker {
	s := &g.state
	switch e.Movement {
	case content.Wanders:
		const choices = 6 // The four ways, and two of standing still.
		draw := hash(0).mix(s.seed^g.index.salt).ints(int(forWalking), w.home.X, w.home.Y, s.beats).below(choices)
		moves := Moves()
		if draw >= len(moves) {
			break
		}
		move := moves[draw]
		far := distance(w.at.Add(move.Offset()), w.home)
		if far <= e.Range || far < distance(w.at, w.home) {
			g.tryStep(&w, move)
		}
	case content.Patrols:
		w.leg %= len(e.Route) + 1
		stop := w.home
		if w.leg < len(e.Route) {
			stop = e.Route[w.leg].Point()
		}
		// One that cannot go on turns to its next stop, so that it traps nobody.
		if moved := g.tryStep(&w, g.wayTo(w.at, stop)); !moved || w.at == stop {
			w.leg = (w.leg + 1) % (len(e.Route) + 1)
		}
	case content.Follows:
		if distance(w.at, s.at) <= e.Range {
			g.tryStep(&w, g.wayTo(w.at, s.at))
		}
	case content.Stands:
	}
	return w
}

// tryStep turns a character, and moves it one cell if that is free.
func (g *Game) tryStep(w *walker, move Action) bool {
	if move == "" {
		return false
	}
	to := w.at.Add(move.Offset())
	w.facing = move
	free := to != g.state.at && g.isFloor(to) && g.characterAt(to) == nil
	if free {
		w.at = to
	}
	return free
}

// isFloor reports whether characters can walk in a cell. They keep off monsters, shops and portals.
func (g *Game) isFloor(cell image.Point) bool {
	return g.standable(g.grid, cell) && g.kindAt(cell) == content.CellEmpty && g.eventFrom(cell, content.OnStep) == nil
}

// toward is the move along the longer of the two lengths between two cells. It is empty if they are one.
func toward(from, to image.Point) Action {
	switch d := to.Sub(from); {
	case d == image.Point{}:
		return ""
	case d.X > max(d.Y, -d.Y):
		return Right
	case -d.X > max(d.Y, -d.Y):
		return Left
	case d.Y > 0:
		return Down
	default:
		return Up
	}
}

// wayTo is the first move of a walk from one cell to another, or empty if there is none nearby.
// It leads around the characters who stand still. Those who walk will soon be elsewhere.
func (g *Game) wayTo(from, to image.Point) Action {
	passable := func(cell image.Point) bool {
		other := g.characterAt(cell)
		return g.isFloor(cell) && (other == nil || other.Walks())
	}
	at := from.Add(toward(from, to).Offset())
	for at != to && passable(at) {
		at = at.Add(toward(at, to).Offset())
	}
	if at == to {
		return toward(from, to)
	}
	const mostCells = 2000
	first := map[image.Point]Action{from: ""}
	for open := []image.Point{from}; len(open) > 0 && len(first) < mostCells; open = open[1:] {
		for _, move := range Moves() {
			next := open[0].Add(move.Offset())
			if _, met := first[next]; met || next != to && !passable(next) {
				continue
			}
			first[next], open = cmp.Or(first[open[0]], move), append(open, next)
			if next == to {
				return first[next]
			}
		}
	}
	return ""
}
