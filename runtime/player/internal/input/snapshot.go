// Package input turns key and pointer events, from the editor or from the
// player's own window, into one snapshot for each tick.
package input

import (
	"math"
	"slices"

	"playbench/runtime/wire"
)

// Snapshot is the input of one tick. The zero value is no input.
//
// At most one key goes down in a tick, so quick typing keeps its order, and
// that key is held for at least that tick, so no tap is lost.
type Snapshot struct {
	// Pointer is where the mouse is.
	Pointer wire.Pointer
	// PointerMoved reports that it has moved since the last tick.
	PointerMoved bool
	// Stick and Aim are a gamepad's left and right sticks, zero at rest.
	Stick, Aim Axes

	held     []wire.Key
	pressed  wire.Key
	repeated wire.Key
	// focusLost is set for one tick when the game's own window has lost the focus.
	focusLost bool
}

// Axes is a direction, each part from -1 to 1, with Y growing downwards.
type Axes struct{ X, Y float64 }

// Tap is the snapshot in which a key goes down, for tests and bots.
func Tap(key wire.Key) *Snapshot { return &Snapshot{held: []wire.Key{key}, pressed: key} }

// Hold is a snapshot in which keys stay down, for tests and bots.
func Hold(keys ...wire.Key) *Snapshot { return &Snapshot{held: keys} }

// Click is the snapshot of a left click at a point, for tests and bots.
func Click(x, y float64) *Snapshot {
	s := Tap(wire.MouseLeft)
	s.Pointer, s.PointerMoved = wire.Pointer{X: x, Y: y, Inside: true}, true
	return s
}

// Held reports whether any of the keys is down.
func (s *Snapshot) Held(keys ...wire.Key) bool {
	for _, key := range keys {
		if slices.Contains(s.held, key) {
			return true
		}
	}
	return false
}

// Pressed reports whether one of the keys went down in this tick.
func (s *Snapshot) Pressed(keys ...wire.Key) bool { return slices.Contains(keys, s.pressed) }

// Typed is Pressed, and is true again at intervals while the key stays down.
func (s *Snapshot) Typed(keys ...wire.Key) bool {
	return s.Pressed(keys...) || slices.Contains(keys, s.repeated)
}

// Any reports whether a key or a button went down in this tick.
func (s *Snapshot) Any() bool { return s.pressed != "" }

// Clicked reports whether the left button went down in this tick.
func (s *Snapshot) Clicked() bool { return s.Pressed(wire.MouseLeft) }

// Confirmed reports a press of Enter, Space or the pad's south button.
func (s *Snapshot) Confirmed() bool {
	return s.Pressed(wire.KeyEnter, wire.KeySpace, wire.PadSouth)
}

// Cancelled reports a press of Escape or the pad's east button.
func (s *Snapshot) Cancelled() bool { return s.Pressed(wire.KeyEscape, wire.PadEast) }

// PauseToggled reports a press of Escape, P or the pad's start button.
func (s *Snapshot) PauseToggled() bool { return s.Pressed(wire.KeyEscape, "P", wire.PadStart) }

// Pauses reports that a game in real time should pause: at its key, or because the player has turned to another window.
func (s *Snapshot) Pauses() bool { return s.PauseToggled() || s.focusLost }

// Nudge is one step of -1 or 1 along one axis, typed with W, A, S, D, the
// arrows or the pad. It is for menus and for walking on a grid.
func (s *Snapshot) Nudge() (dx, dy int) {
	return direction(s.Typed)
}

// Direction is where the held keys, or else the left stick, point.
func (s *Snapshot) Direction() Axes {
	if dx, dy := direction(s.Held); dx != 0 || dy != 0 {
		length := math.Hypot(float64(dx), float64(dy))
		return Axes{float64(dx) / length, float64(dy) / length}
	}
	return s.Stick
}

func direction(active func(...wire.Key) bool) (dx, dy int) {
	on := func(letter, arrow, pad wire.Key) int {
		if active(letter, arrow, pad) {
			return 1
		}
		return 0
	}
	dx = on(wire.KeyD, wire.KeyRight, wire.PadRight) - on(wire.KeyA, wire.KeyLeft, wire.PadLeft)
	dy = on(wire.KeyS, wire.KeyDown, wire.PadDown) - on(wire.KeyW, wire.KeyUp, wire.PadUp)
	return dx, dy
}
