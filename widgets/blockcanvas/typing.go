package blockcanvas

import (
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// typing is the entry that lies over a slot while that is typed in.
type typing struct {
	field *controls.TextField
	stack *Stack
	// slot is nil while nothing is typed in.
	slot *Part
	// finishing is set while the text is handed over. Fyne may be moving the keyboard then, and must not be asked to again.
	finishing bool
}

func (c *Canvas) newField() *controls.TextField {
	field := controls.NewTextField()
	field.Hide()
	field.OnSubmitted = func(string) { c.Commit() }
	field.OnChanged = func(string) { c.placeField() }
	field.OnFocus = func(focused bool) {
		if !focused {
			c.finishTyping()
		}
	}
	field.OnEscape = c.stopTyping
	return field
}

func (c *Canvas) startTyping(stack *Stack, slot *Part) {
	t := &c.typing
	t.stack, t.slot = stack, slot
	t.field.Display(slot.Text)
	c.placeField()
	t.field.Show()
	controls.Focus(c, t.field)
	t.field.SelectAll()
}

func (c *Canvas) placeField() {
	const padding = 30
	t := &c.typing
	if t.slot == nil {
		return
	}
	width := min(max(t.slot.box.W*c.zoom, 1.1*c.font.Width(t.field.Text)+padding, 1.5*padding), c.workspace.Size().Width)
	left, height := c.position(t.slot.box.Corner().AddXY(0, t.slot.box.H/2)), t.field.MinSize().Height
	controls.Place(t.field, paint.Rect(max(PaletteWidth, min(left.X, c.Size().Width-width)), left.Y-height/2, width, height))
}

// Commit turns what is being typed into an edit.
func (c *Canvas) Commit() {
	if c.typing.slot != nil {
		c.finishTyping()
		c.stopTyping()
	}
}

func (c *Canvas) finishTyping() {
	t := c.typing
	if t.slot == nil {
		return
	}
	c.typing.slot = nil
	t.field.Hide()
	if t.field.Text == t.slot.Text {
		return
	}
	c.typing.finishing = true
	defer func() { c.typing.finishing = false }()
	if text, ok := c.Accept(t.slot.Kind, t.field.Text); ok {
		c.write(t.stack, t.slot, text)
	}
}

// stopTyping gives the keyboard back, and drops what was typed.
func (c *Canvas) stopTyping() {
	c.typing.slot = nil
	c.typing.field.Hide()
	if !c.typing.finishing && controls.HasFocus(c, c.typing.field) {
		controls.Focus(c, c)
	}
}

func (c *Canvas) write(stack *Stack, slot *Part, text string) {
	slot.Text = text
	stack.arrange(&c.font)
	c.changed(Typed)
}
