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
		return standStill
	}
	turn, left := 0, m.Rounds[round]
	return func(tank *Tank) {
		if len(left) > 0 && left[0].Turn == turn {
			tank.Orders, left = left[0].Orders, left[1:]
			// The moves come from a file, and a tank with no limit might never come to a stop.
			tank.VelocityCap = max(0, min(tank.VelocityCap, MaxVelocity))
			tank.TurnRateCap = max(0, min(tank.TurnRateCap, MaxTurnRate))
		}
		turn++
	}
}

// HasMoves reports whether any robot of the match plays from recorded moves.
func (m Match) HasMoves() bool {
	return slices.ContainsFunc(m.Entrants, func(e Entrant) bool { return e.Moves != nil })
}

// Recording returns a pilot that acts as another does, and passes on each move that it makes.
func Recording(pilot Pilot, moved func(Move)) Pilot {
	turn := 0
	return func(tank *Tank) {
		before := tank.Orders
		pilot(tank)
		if tank.Orders != before {
			moved(Move{Turn: turn, Orders: tank.Orders})
		}
		turn++
	}
}
