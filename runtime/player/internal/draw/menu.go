package draw

import (
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/input"
)

// Button is a labelled box that can be chosen.
type Button struct {
	Rect  Rect
	Label locale.Message
	// Alone replaces, on a touch screen's large button, a label that means nothing away from its place.
	Alone locale.Message
	// Note stands at the right, such as a price.
	Note locale.Message
	// Sprite names an icon for the left.
	Sprite content.SpriteID
	// Dim greys the button. It can still be chosen, so the game can say why not.
	Dim bool
	// Path is the content that it stands for, or empty.
	Path content.Path
	// Choose, unless nil, is what it does.
	Choose func()
	// Detail, unless nil, draws more about it while it is selected.
	Detail func(*Canvas)
	// Paint, unless nil, draws all of it in place of the above.
	Paint func(c *Canvas, r Rect, selected bool)
}

// Worded is a text as a label. It is no message at all for an empty text.
func Worded(text locale.Text) locale.Message {
	if text.In(locale.English) == "" {
		return locale.Message{}
	}
	return locale.M("game.text", locale.Wording("Text", text))
}

// Arrange puts buttons in the cells of a [Rect.Grid], and returns them.
func Arrange(buttons []Button, r Rect, columns int, gap float64) []Button {
	for i, cell := range r.Grid(len(buttons), columns, gap) {
		buttons[i].Rect = cell
	}
	return buttons
}

// ButtonFace draws what a button's label stands on.
func (c *Canvas) ButtonFace(r Rect, selected bool) {
	switch {
	case c.Theme != nil:
		c.Theme.buttonFace(c, r, selected)
	case selected:
		c.box(r, 0x454f7dff, Gold)
	default:
		c.box(r, 0x313859ff, Edge)
	}
}

func (c *Canvas) button(b Button, selected bool) {
	if b.Paint != nil {
		b.Paint(c, b.Rect, selected)
		return
	}
	style := TextStyle{Align: Center}
	switch {
	case b.Dim && selected && c.Theme != nil:
		style.Color = Ink.Fade(0.7)
	case b.Dim:
		style.Color = Muted
	case selected && c.Theme == nil:
		style.Color = Gold
	}
	c.ButtonFace(b.Rect, selected)
	c.Source(b.Rect, b.Path)
	room := Rect{b.Rect.X + 8, b.Rect.Y, b.Rect.W - 16, b.Rect.H}
	if b.Sprite != "" {
		side := min(room.H-8, 32, room.W/6)
		c.Sprite(b.Sprite, Rect{room.X, room.Y + (room.H-side)/2, side, side}, SpriteStyle{})
		room.X, room.W, style.Align = room.X+side+6, room.W-side-6, Left
	}
	if b.Note.ID != "" {
		note, small := c.Tr.Message(b.Note), TextStyle{Size: Small, Color: Muted, Align: Right}
		c.Label(note, room, small)
		room.W, style.Align = room.W-c.Measure(note, small)-6, Left
	}
	if b.Label.ID != "" {
		label := c.Tr.Message(b.Label)
		if c.Theme != nil && c.Measure(label, style) > room.W {
			style.Size = Small
		}
		c.Label(label, room, style)
	}
	if selected && b.Detail != nil {
		b.Detail(c)
	}
}

// Menu is the selection among some buttons, laid out in any way. It works by
// keyboard alone, by mouse alone and by gamepad. The zero value selects the first.
type Menu struct{ Selected int }

// Update moves the selection. If a button is chosen in this tick, it calls its Choose and reports true.
func (m *Menu) Update(in *input.Snapshot, buttons []Button) (chosen bool) {
	if len(buttons) == 0 {
		return false
	}
	m.Selected = min(m.Selected, len(buttons)-1)
	under := slices.IndexFunc(buttons, func(b Button) bool { return b.Rect.Under(in.Pointer) })
	clicked := under >= 0 && in.Clicked()
	if clicked || under >= 0 && in.PointerMoved {
		m.Selected = under
	}
	if dx, dy := in.Nudge(); !clicked && (dx != 0 || dy != 0) {
		m.Selected = neighbour(buttons, m.Selected, float64(dx), float64(dy))
	}
	chosen = clicked || in.Confirmed()
	if chosen && buttons[m.Selected].Choose != nil {
		buttons[m.Selected].Choose()
	}
	return chosen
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

// Menu draws a menu's buttons, with the selected one lit. See also [Controls].
func (c *Canvas) Menu(m Menu, buttons []Button) {
	if c.Touch {
		c.touchMenu(buttons)
	}
	for i, b := range buttons {
		c.button(b, i == min(m.Selected, len(buttons)-1))
	}
}
