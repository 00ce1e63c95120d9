package draw

import (
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Controls is what a touch screen shows beside the picture, at a size for thumbs however small the picture is.
//
// A view gets most of it for nothing: a tap on the picture is a left click, and the last [Canvas.Menu] that it
// draws is repeated as large buttons. For the rest it calls the Touch methods in each Draw. Those controls press
// a gamepad's buttons, which a player cannot rebind.
type Controls struct {
	Stick Stick `json:"stick,omitzero"`
	// Actions are round, lie under the right thumb and can be held. Keys are small, and out of the way.
	Actions []Control `json:"actions"`
	Keys    []Control `json:"keys"`
	Menu    []Control `json:"menu"`
	Caption string    `json:"caption"`
}

// Stick is how the stick under the left thumb is read. The zero value is no stick.
type Stick string

// The sticks.
const (
	// FreeStick is a gamepad's left stick, for Snapshot.Direction.
	FreeStick Stick = "free"
	// StepStick holds one of a gamepad's four arrows, for Snapshot.Nudge.
	StepStick Stick = "step"
)

// Control is a button that presses a key or, in a menu, clicks at a place.
type Control struct {
	Label string       `json:"label"`
	Note  string       `json:"note,omitzero"`
	Dim   bool         `json:"dim,omitzero"`
	Key   wire.Key     `json:"key,omitzero"`
	At    wire.Pointer `json:"at,omitzero"`
}

// TouchStick asks for a stick.
func (c *Canvas) TouchStick(stick Stick) {
	if c.Touch {
		c.Controls.Stick = stick
	}
}

// TouchAction asks for a round button. The first is nearest to the thumb. It is dim unless it is ready.
func (c *Canvas) TouchAction(key wire.Key, label locale.Message, ready bool) {
	if c.Touch {
		c.Controls.Actions = append(c.Controls.Actions, Control{Key: key, Label: c.Tr.Message(label), Dim: !ready})
	}
}

// TouchKey asks for a button that is seldom needed, such as Pause or Back.
func (c *Canvas) TouchKey(key wire.Key, label locale.ID) {
	if c.Touch {
		c.Controls.Keys = append(c.Controls.Keys, Control{Key: key, Label: c.Tr.T(label)})
	}
}

// TouchCaption repeats in large letters what a player must be able to read, such as a character's words.
func (c *Canvas) TouchCaption(text string) {
	if c.Touch {
		c.Controls.Caption = text
	}
}

// touchMenu repeats a menu in place of any under it. A button that the view labels itself, such as a card, is left out.
func (c *Canvas) touchMenu(buttons []Button) {
	c.Controls.Menu = nil
	for _, b := range buttons {
		if b.Alone.ID != "" {
			b.Label = b.Alone
		}
		if b.Label.ID == "" {
			continue
		}
		at := b.Rect.Middle()
		control := Control{Label: c.Tr.Message(b.Label), Dim: b.Dim, At: wire.Pointer{X: at.X, Y: at.Y, Inside: true}}
		if b.Note.ID != "" {
			control.Note = c.Tr.Message(b.Note)
		}
		c.Controls.Menu = append(c.Controls.Menu, control)
	}
}
