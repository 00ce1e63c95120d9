package input_test

import (
	"math"
	"testing"
	"time"

	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

func tap(q *input.Queue, key wire.Key) {
	q.Press(wire.Press{Key: key, Down: true})
	q.Press(wire.Press{Key: key})
}

func TestTapsBetweenTwoTicksArriveOneToATickInOrder(t *testing.T) {
	var q input.Queue
	keys := []wire.Key{wire.KeyD, wire.KeyD, wire.KeyS}
	for _, key := range keys {
		tap(&q, key)
	}
	for i, key := range keys {
		if in := q.Next(); !in.Pressed(key) || !in.Held(key) {
			t.Errorf("tick %d does not have %s pressed and held", i, key)
		}
	}
	if in := q.Next(); in.Any() || in.Held(keys...) || !q.Quiet() {
		t.Error("input is left after the taps")
	}
}

func TestAClickIsWhereThePointerWasAtTheTime(t *testing.T) {
	var q input.Queue
	q.Point(wire.Pointer{X: 1})
	q.Point(wire.Pointer{X: 2})
	tap(&q, wire.MouseLeft)
	q.Point(wire.Pointer{X: 3})
	if in := q.Next(); !in.Clicked() || in.Pointer.X != 2 {
		t.Errorf("got a click %t at %v, want one at 2", in.Clicked(), in.Pointer.X)
	}
	if in := q.Next(); in.Clicked() || in.Pointer.X != 3 || !in.PointerMoved {
		t.Errorf("then got %+v, want only a move to 3", in)
	}
}

func TestAHeldKeyRepeatsByTheClockAtAnySpeed(t *testing.T) {
	for _, ticksPerFrame := range []int{1, 50} {
		var q input.Queue
		q.Press(wire.Press{Key: wire.KeyLeft, Down: true})
		moved := 0
		for range 60 {
			q.Elapse(time.Second / 60)
			for range ticksPerFrame {
				dx, _ := q.Next().Nudge()
				moved += dx
			}
		}
		if moved != -7 {
			t.Errorf("at %d ticks a frame a second moved %d, want -7", ticksPerFrame, moved)
		}
	}
}

func TestSkipDropsPressesAndKeepsWhatIsHeld(t *testing.T) {
	var q input.Queue
	tap(&q, wire.MouseLeft)
	q.Press(wire.Press{Key: wire.KeyW, Down: true})
	q.Skip()
	if in := q.Next(); in.Any() || !in.Held(wire.KeyW) {
		t.Errorf("got %+v, want W held and nothing pressed", in)
	}
}

func TestADiagonalIsNoFasterThanAStraightLine(t *testing.T) {
	d := input.Hold(wire.KeyW, wire.KeyRight).Direction()
	if d.X <= 0 || d.Y >= 0 || math.Abs(math.Hypot(d.X, d.Y)-1) > 1e-9 {
		t.Errorf("got %+v, want up and right with length 1", d)
	}
}
