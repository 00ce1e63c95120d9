package player

import (
	"testing"
	"time"
)

func TestLateFramesAreMadeUpForAndRestIsNot(t *testing.T) {
	var c clock
	start := time.Unix(1, 0)
	at := func(frames time.Duration) time.Time { return start.Add(frames * frameInterval) }
	c.wake(start)
	for i, frame := range []struct{ now, worth, next time.Duration }{
		{0, 1, 1}, {3, 1, 2}, {3, 1, 3}, {3, 1, 4}, // Two frames late.
		{14, 11, 15}, // Too late to draw them all.
	} {
		if got := c.advance(at(frame.now)); got != frame.worth*frameInterval || !c.due.Equal(at(frame.next)) {
			t.Errorf("frame %d is worth %v, and the next is due after %v", i, got, c.due.Sub(start))
		}
	}
	if c.wake(at(14)); !c.due.Equal(at(15)) {
		t.Error("a request brought a frame before it was due")
	}
	if c.wake(at(500)); c.advance(at(500)) != frameInterval {
		t.Error("the time at rest was played")
	}
}
