package rpg

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
)

// secondsACell is how long a step that moves someone takes for each cell.
const secondsACell = content.One / 5

// Scene is a step that takes time, for which the game waits until [Next]. Those who move are at their new cells already.
type Scene struct {
	content.Scene
	// Before is the overlay that it starts from.
	Before content.Overlay
}

// Scene returns what is being shown, or false on any other screen.
func (g *Game) Scene() (Scene, bool) { return g.state.scene, g.state.screen == SceneScreen }

// Overlay is what steps have laid over the game.
func (g *Game) Overlay() content.Overlay { return g.state.scene.Overlay }

func (g stepRunner) Play(scene content.Scene) {
	g.state.scene = Scene{scene, g.Overlay()}
	if scene.Seconds > 0 {
		g.state.screen = SceneScreen
	}
}

// clearOverlay ends a fade and a picture, so that no event leaves the player in the dark.
func (g *Game) clearOverlay() {
	overlay := &g.state.scene.Overlay
	overlay.Faded, overlay.Picture = false, ""
}

// characterOf is the character that a step names. For the hero it is the one whose event is running.
func (g *Game) characterOf(who content.Actor) (w walker, found bool) {
	id := who.Event
	if who.Who != content.OtherEvent {
		id = ""
		if running, ok := g.runningMapEvent(); ok && running.mapID == g.state.mapID {
			id = running.event
		}
	}
	e := g.grid.Events.Find(id)
	if e == nil || !e.Placed() {
		return walker{at: g.state.at}, false
	}
	if e.Trigger != content.OnTalk {
		return walker{at: e.At.Point()}, false
	}
	return g.walkerFrom(e.At.Point()), true
}

// runningMapEvent is the nearest one on the stack, which a teleport may have left behind.
func (g *Game) runningMapEvent() (source, bool) {
	for _, f := range slices.Backward(g.state.frames) {
		if f.kind == runningEvent && f.source.mapID != "" {
			return f.source, true
		}
	}
	return source{}, false
}

// heading is the move that a direction means for one who is at a cell, with the other party at another.
func heading(direction content.Direction, at, other image.Point) Action {
	switch direction {
	case content.DirectionToward:
		return toward(at, other)
	case content.DirectionAway:
		return toward(other, at)
	case content.DirectionDown, content.DirectionUp, content.DirectionLeft, content.DirectionRight:
		return Action(direction)
	}
	return ""
}

func (g stepRunner) Turn(who content.Actor, direction content.Direction) {
	s := &g.state
	w, found := g.characterOf(who)
	if who.Who == content.TheHero {
		s.facing = cmp.Or(heading(direction, s.at, w.at), s.facing)
	} else if found {
		w.facing = cmp.Or(heading(direction, w.at, s.at), w.facing)
		g.putWalker(w)
	}
}

func (g stepRunner) Move(who content.Actor, direction content.Direction, cells int) {
	s, moved := &g.state, 0
	w, found := g.characterOf(who)
	cells = min(cells, content.MaxMapSide)
	if who.Who == content.TheHero {
		for moved < cells && g.leadParty(heading(direction, s.at, w.at)) {
			moved++
		}
	} else if found {
		for moved < cells && g.moveCharacter(&w, direction) {
			moved++
			g.putWalker(w)
		}
		g.putWalker(w)
	}
	g.Play(content.Scene{Seconds: content.Decimal(moved) * secondsACell, Overlay: g.Overlay()})
}

// moveCharacter takes one step. The hero makes way for one who walks a fixed way, so that a guard always steps aside.
func (g *Game) moveCharacter(w *walker, direction content.Direction) bool {
	s := &g.state
	move := heading(direction, w.at, s.at)
	if direction == content.DirectionToward || w.at.Add(move.Offset()) != s.at || !g.standable(g.grid, w.at) {
		return g.tryStep(w, move)
	}
	there := w.at
	w.at, w.facing = s.at, move
	g.walkTo(there)
	return true
}

// leadParty turns the hero, and walks one cell if that is free. It sets nothing off.
func (g *Game) leadParty(move Action) bool {
	if move == "" {
		return false
	}
	to := g.state.at.Add(move.Offset())
	g.state.facing = move
	free := g.standable(g.grid, to) && g.characterAt(to) == nil
	if free {
		g.walkTo(to)
	}
	return free
}
