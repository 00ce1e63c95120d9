package arenaview

import (
	"slices"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
)

// stop is a statement of the turn in view at which the debugger stands. Scripts take no time
// between commands, so the field looks the same at every statement of a turn.
type stop struct {
	seat, index int
	statement   arena.Statement
}

// breakpointsOf has none for a robot that fights on with older code.
func (r *run) breakpointsOf(seat int) []int {
	if r.game.Stale[seat] {
		return nil
	}
	return arenamode.SetupIn(r.setup).Breakpoints[r.game.Match.Entrants[seat].Robot]
}

// advance pauses at the next statement of this turn that has a breakpoint or is the stepped seat's.
// It reports whether there is one.
func (r *run) advance(stepped int) bool {
	var seats []int
	for seat := range r.game.Match.Entrants {
		if seat == stepped || len(r.breakpointsOf(seat)) > 0 {
			seats = append(seats, seat)
		}
	}
	from := stop{index: -1}
	if r.stop != nil {
		from, r.stop = *r.stop, nil
	}
	for seat, script := range r.game.Statements(seats) {
		breakpoints := r.breakpointsOf(seat)
		for i, statement := range script.Statements {
			later := seat > from.seat || seat == from.seat && i > from.index
			if later && (seat == stepped || slices.Contains(breakpoints, statement.Line)) {
				r.stop = &stop{seat, i, statement}
				r.host.Pause()
				return true
			}
		}
	}
	return false
}

// stepStatement goes to the next statement of a robot, through as many turns as its command takes.
func (r *run) stepStatement(robot content.ID[content.Robot]) {
	seat := slices.IndexFunc(r.game.Match.Entrants, func(e arena.Entrant) bool { return e.Robot == robot })
	r.host.Pause()
	if seat < 0 || r.stop != nil && r.advance(seat) {
		return
	}
	if r.game.Stage != arenamode.Fighting && !r.game.Over() {
		r.goOn()
		if r.stop != nil || r.advance(seat) {
			return
		}
	}
	r.stepped = seat
	defer func() { r.stepped = arena.Nobody }()
	for until := time.Now().Add(stepTimeout); r.stop == nil && r.game.Stage == arenamode.Fighting && time.Now().Before(until); {
		r.takeFrame(stepTimeout)
	}
	if r.game.Stage != arenamode.Fighting {
		r.waited = boardDelay
	}
}
