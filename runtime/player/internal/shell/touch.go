package shell

import (
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

// PageEvent is something that has happened on a web game's page. One of its parts is set.
type PageEvent struct {
	// Touch says whether the player now uses a finger, and not a mouse.
	Touch *bool `json:"touch"`
	// Pointer and Press are a tap on the picture or on one of [draw.Controls], and Stick is their stick.
	Pointer *wire.Pointer `json:"pointer"`
	Press   *wire.Press   `json:"press"`
	Stick   *input.Axes   `json:"stick"`
	// Hidden is set when the page goes out of sight. It gets no frames then, so the focus cannot be polled.
	Hidden bool `json:"hidden"`
}

// Take takes an event of the page.
func (s *Shell) Take(e PageEvent) {
	switch {
	case e.Touch != nil:
		s.touch = *e.Touch
	case e.Pointer != nil:
		s.Point(*e.Pointer)
	case e.Press != nil:
		s.Press(*e.Press)
	case e.Stick != nil:
		s.thumb = *e.Stick
	case e.Hidden:
		s.LoseFocus()
	}
}

// Touched reports that the player uses a finger.
func (s *Shell) Touched() bool { return s.touch }
