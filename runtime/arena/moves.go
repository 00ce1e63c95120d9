package arena

import "slices"

// Move is the orders that a pilot gave after a turn, or before the first for turn 0.
type Move struct {
	Turn   int    `json:"turn"`
	Orders Orders `json:"orders"`
}

// Moves is all that a robot did in a match. It stands in for the robot's code,
// and gives the same match for as long as the other robots do what they did then.
type Moves struct {
	Rounds [][]Move `json:"rounds"`
}

// Pilot returns one that repeats the moves of a round.
func (m *Moves) Pilot(round int) Pilot {
	if round >= len(m.Rounds) {
		return parked{}
	}
	return &repeater{left: m.Rounds[round]}
}

// HasMoves reports whether any robot of the match plays from recorded moves.
func (m Match) HasMoves() bool {
	return slices.ContainsFunc(m.Entrants, func(e Entrant) bool { return e.Moves != nil })
}

type repeater struct {
	turn int
	left []Move
}

func (r *repeater) Act(tank *Tank) {
	if len(r.left) > 0 && r.left[0].Turn == r.turn {
		tank.Orders, r.left = r.left[0].Orders, r.left[1:]
		// The moves come from a file, and a tank with no limit might never come to a stop.
		tank.VelocityCap = max(0, min(tank.VelocityCap, MaxVelocity))
		tank.TurnRateCap = max(0, min(tank.TurnRateCap, MaxTurnRate))
	}
	r.turn++
}

// Recording returns a pilot that acts as another does, and passes on each move that it makes.
func Recording(pilot Pilot, moved func(Move)) Pilot { return &recorder{pilot: pilot, moved: moved} }

type recorder struct {
	pilot Pilot
	moved func(Move)
	turn  int
}

func (r *recorder) Act(tank *Tank) {
	before := tank.Orders
	r.pilot.Act(tank)
	if tank.Orders != before {
		r.moved(Move{Turn: r.turn, Orders: tank.Orders})
	}
	r.turn++
}
