package input

import (
	"slices"
	"time"

	"playbench/runtime/wire"
)

// Keys repeat by the clock, not by ticks, so the game's speed does not change it.
const (
	repeatDelay    = 280 * time.Millisecond
	repeatInterval = 130 * time.Millisecond
)

// Queue keeps events until ticks take them. The zero value is ready to use.
type Queue struct {
	events      []event
	now         Snapshot
	untilRepeat time.Duration
	repeating   wire.Key
	focusLost   bool
}

// event is a press or, if the press is zero, a move of the pointer.
type event struct {
	press   wire.Press
	pointer wire.Pointer
}

// Press adds a key going down or coming up.
func (q *Queue) Press(press wire.Press) { q.events = append(q.events, event{press: press}) }

// Point adds a move of the pointer.
func (q *Queue) Point(pointer wire.Pointer) {
	if last := len(q.events) - 1; last >= 0 && q.events[last].press.Key == "" {
		q.events = q.events[:last]
	}
	q.events = append(q.events, event{pointer: pointer})
}

// Tilt sets the gamepad's sticks.
func (q *Queue) Tilt(stick, aim Axes) { q.now.Stick, q.now.Aim = stick, aim }

// LoseFocus has the next snapshot ask for a pause.
func (q *Queue) LoseFocus() { q.focusLost = true }

// Elapse tells the queue how much time has passed, for repeating keys.
func (q *Queue) Elapse(d time.Duration) { q.untilRepeat -= d }

// Quiet reports that the next snapshots will hold no input.
func (q *Queue) Quiet() bool { return len(q.events) == 0 && len(q.now.held) == 0 }

// Skip takes every event without showing a tick its presses. Keys that are
// still down stay held.
func (q *Queue) Skip() {
	for len(q.events) > 0 {
		q.Next()
	}
	q.repeating = ""
}

// Next returns the snapshot for a tick, which is valid until the next call.
func (q *Queue) Next() *Snapshot {
	s := &q.now
	s.pressed, s.repeated, s.PointerMoved = "", "", false
	s.focusLost, q.focusLost = q.focusLost, false
	taken := 0
	for ; taken < len(q.events) && s.pressed == ""; taken++ {
		q.take(q.events[taken])
	}
	q.events = slices.Delete(q.events, 0, taken)
	if s.Held(q.repeating) && q.untilRepeat <= 0 {
		s.repeated, q.untilRepeat = q.repeating, repeatInterval
	}
	return s
}

func (q *Queue) take(e event) {
	s, key := &q.now, e.press.Key
	switch {
	case key == "":
		s.Pointer, s.PointerMoved = e.pointer, true
	case !e.press.Down:
		s.held = slices.DeleteFunc(s.held, func(held wire.Key) bool { return held == key })
	case !s.Held(key):
		s.held, s.pressed = append(s.held, key), key
		q.repeating, q.untilRepeat = key, repeatDelay
	}
}
