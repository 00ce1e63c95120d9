package draw

import (
	"math"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/input"
)

// Button is a labelled box that can be chosen.
type Button struct {
	Rect  Rect
	Label string
	// Note stands at the right, such as a price.
	Note string
	// Sprite names an icon for the left.
	Sprite content.SpriteID
	// Dim greys the button. It can still be chosen, so the game can say why not.
	Dim bool
}

// Clicked reports whether the mouse was pressed on b.
func (b Button) Clicked(in *input.Snapshot) bool { return in.Clicked() && b.Rect.Under(in.Pointer) }

// Button draws a button, lit if it is selected.
func (c *Canvas) Button(b Button, selected bool) {
	face, border, style := Color(0x313859ff), Edge, TextStyle{Align: Center}
	if selected {
		face, border, style.Color = 0x454f7dff, Gold, Gold
	}
	if b.Dim {
		style.Color = Muted
	}
	c.box(b.Rect, face, border)
	room := Rect{b.Rect.X + 8, b.Rect.Y, b.Rect.W - 16, b.Rect.H}
	if b.Sprite != "" {
		side := min(room.H-8, 32)
		c.Sprite(b.Sprite, Rect{room.X, room.Y + (room.H-side)/2, side, side}, SpriteStyle{})
		room.X, room.W, style.Align = room.X+side+6, room.W-side-6, Left
	}
	if b.Note != "" {
		note := TextStyle{Size: Small, Color: Muted, Align: Right}
		c.Label(b.Note, room, note)
		room.W, style.Align = room.W-note.Width(b.Note)-6, Left
	}
	c.Label(b.Label, room, style)
}

// Menu is the selection among some buttons, laid out in any way. It works by
// keyboard alone, by mouse alone and by gamepad. The zero value selects the first.
type Menu struct{ Selected int }

// Update moves the selection, and reports the button chosen in this tick, if
// any. It reads only the buttons' rectangles.
func (m *Menu) Update(in *input.Snapshot, buttons []Button) (chosen int, ok bool) {
	if len(buttons) == 0 {
		return 0, false
	}
	m.Selected = min(m.Selected, len(buttons)-1)
	for i, b := range buttons {
		if b.Clicked(in) {
			m.Selected = i
			return i, true
		}
		if in.PointerMoved && b.Rect.Under(in.Pointer) {
			m.Selected = i
		}
	}
	if dx, dy := in.Nudge(); dx != 0 || dy != 0 {
		m.Selected = neighbour(buttons, m.Selected, float64(dx), float64(dy))
	}
	return m.Selected, in.Confirmed()
}

// neighbour is the nearest button in a direction or, past the edge, the
// farthest one the other way.
func neighbour(buttons []Button, from int, dx, dy float64) int {
	best, least := from, math.Inf(1)
	origin := buttons[from].Rect.Middle()
	for i, b := range buttons {
		x, y := b.Rect.Middle().X-origin.X, b.Rect.Middle().Y-origin.Y
		ahead, aside := x*dx+y*dy, math.Abs(x*dy-y*dx)
		if math.Abs(ahead) < 1 {
			continue
		}
		cost := ahead + 3*aside
		if ahead < 0 {
			cost += 10 * Width
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}

// Menu draws a menu's buttons.
func (c *Canvas) Menu(m Menu, buttons []Button) {
	for i, b := range buttons {
		c.Button(b, i == min(m.Selected, len(buttons)-1))
	}
}
