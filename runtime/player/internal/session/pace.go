package session

import (
	"math"
	"time"

	"playbench/runtime/wire"
)

const (
	// longestCatchUp is the most lost time that is made up for. After a longer
	// stall the game would leap ahead of the player's hands.
	longestCatchUp = 250 * time.Millisecond
	// tickBudget leaves time in each frame to draw it, however high the speed.
	tickBudget = 12 * time.Millisecond
	// editingTime is how long after an edit in a pause more are expected.
	editingTime = 200 * time.Millisecond
)

// Advance runs the ticks that some real time is worth.
func (s *Session) Advance(elapsed time.Duration) {
	s.editing = max(0, s.editing-min(elapsed, editingTime/4))
	s.seek()
	if s.sought != nil {
		return
	}
	s.index()
	if s.Paused() {
		return
	}
	if s.run == nil {
		s.Input.Skip()
		return
	}
	s.Input.Elapse(elapsed)
	speed := float64(s.transport.Speed) / float64(wire.NormalSpeed)
	s.owed += min(elapsed, longestCatchUp).Seconds() * TicksPerSecond * speed
	// Rounding keeps to one tick a frame when frames come a little early or late.
	due := max(math.Round(s.owed), 0)
	s.owed -= due
	for began := time.Now(); due > 0; due-- {
		s.Host.Frozen = 0
		s.tick(s.Input.Next())
		asked := s.obeyHost()
		if s.Host.Frozen > 0 && speed == 1 && !asked {
			s.owed += due - 1 - s.Host.Frozen
			return
		}
		if asked || s.Resting() || speed > 1 && time.Since(began) > tickBudget {
			return
		}
	}
}

// Paused reports whether time stands still, as it also does while the author clicks or drags in the game.
func (s *Session) Paused() bool { return s.transport.Paused || s.pointing.press != nil }

// Resting reports that nothing will change until the next request or input.
func (s *Session) Resting() bool {
	tape := s.tape()
	watching := tape != nil && tape.Ahead()
	return s.Paused() || s.run == nil || s.Input.Quiet() && !watching && s.run.Resting()
}

func (s *Session) setTransport(transport wire.Transport) {
	// The click that gave a paused game the keyboard must not act in it later.
	if s.transport.Paused && !transport.Paused {
		s.Input.Skip()
	}
	s.transport, s.editing = transport, 0
}

func (s *Session) step() {
	if s.stepRecorded() {
		return
	}
	if stepper, ok := s.run.(Stepper); ok {
		s.play(s.Input.Next(), stepper.Step)
	} else {
		s.play(s.Input.Next(), s.run.Tick)
	}
}
