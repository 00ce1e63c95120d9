package player

import (
	"time"

	"playbench/runtime/player/internal/session"
)

const (
	frameInterval = time.Second / session.TicksPerSecond
	// mostLag is how late a frame may be before ticks go undrawn.
	mostLag = 3 * frameInterval
)

// clock paces the hidden window. The frames after a late one come early, each
// with its own tick, where a ticker would give one frame two ticks and the next none.
type clock struct {
	due time.Time // Of the next frame.
}

// wake forgets the time that was spent at rest.
func (c *clock) wake(now time.Time) {
	if c.due.Before(now) {
		c.due = now
	}
}

// advance returns how much of the game's time a frame is worth.
func (c *clock) advance(now time.Time) time.Duration {
	elapsed := frameInterval
	if lag := now.Sub(c.due); lag > mostLag {
		elapsed += lag
	}
	c.due = c.due.Add(elapsed)
	return elapsed
}
