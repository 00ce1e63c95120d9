package arenamode

import (
	"slices"

	"playbench/runtime/arena"
)

// trace follows the round in a worker of its own, in which some scripts report each statement.
// The round that is shown and scored is never traced, so debugging can neither slow nor change it.
type trace struct {
	feed
	// at is the turn that scripts is of, and lost the first of its round that the worker did not get through.
	at, lost place
	scripts  []arena.ScriptState
}

// Statements is those that each of some seats ran in the turn in view, in order. It has nothing for the other seats.
func (g *Game) Statements(seats []int) []arena.ScriptState {
	if !g.Begun || g.Stage != Fighting || len(seats) == 0 {
		return nil
	}
	t, now := &g.workers.trace, place{g.Match, g.Round, g.Frame.Turn}
	same := slices.Equal(t.traced, seats)
	switch {
	case same && t.at == now:
		return t.scripts
	case same && t.lost.match == now.match && t.lost.round == now.round && t.lost.turn <= now.turn:
		return nil
	case !same || t.next != now:
		t.traced, t.lost = seats, place{}
		t.start(now)
	}
	taken := t.take()
	if t.at, t.scripts = now, taken.frame.Scripts; taken.ended != nil {
		t.lost = now
	}
	return t.scripts
}

// HasBlocks reports whether a seat's robot is one of the project's that is made of blocks.
func (g *Game) HasBlocks(seat int) bool {
	robot := g.project.Robots.Find(g.Match.Entrants[seat].Robot)
	return robot != nil && robot.Blocks != nil
}
