package rpgview

import (
	"fmt"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

// choice is a button whose words are not yet in a language.
type choice struct {
	rect        draw.Rect
	label, note locale.Message
	sprite      content.SpriteID
	dim         bool
	// item, if set, is described while the choice is selected.
	item   *content.Item
	choose func()
}

// worded is no message at all for an empty text, which would show as its id.
func worded(text content.Text) locale.Message {
	if text.In(locale.English) == "" {
		return locale.Message{}
	}
	return locale.M("rpg.text", locale.Wording("Text", text))
}

// menu is the buttons of a screen: a list, in pages if it has more entries than
// slots, and then buttons that stay where they are.
type menu struct {
	draw.Menu
	page    int
	list    []choice
	slots   []draw.Rect
	fixed   []choice
	visible []choice
	// back, unless nil, is what the cancel key does.
	back func()
	// On the map the buttons wait until they are given the keyboard, or the mouse is over them.
	focused, hovered bool
}

// offer replaces the buttons, and keeps the page and the selection.
func (m *menu) offer(list []choice, slots []draw.Rect, fixed ...choice) {
	m.list, m.slots, m.fixed = list, slots, fixed
	m.turnTo(m.page)
}

func (m *menu) turnTo(page int) {
	m.visible = slices.Clone(m.list)
	if perPage := len(m.slots) - 1; len(m.list) > len(m.slots) {
		pages := (len(m.list) + perPage - 1) / perPage
		m.page = page % pages
		m.visible = m.visible[m.page*perPage : min(len(m.list), (m.page+1)*perPage)]
		m.addMore(pages)
	}
	for i := range m.visible {
		if m.visible[i].rect == (draw.Rect{}) {
			m.visible[i].rect = m.slots[i]
		}
	}
	m.visible = append(m.visible, m.fixed...)
	m.Selected = min(m.Selected, max(0, len(m.visible)-1))
}

// addMore puts the button that turns the page in the last slot, however short the page.
func (m *menu) addMore(pages int) {
	m.visible = append(m.visible, choice{
		rect: m.slots[len(m.slots)-1], label: locale.M("rpg.more"),
		note: worded(locale.Plain(fmt.Sprintf("%d/%d", m.page+1, pages))),
		choose: func() {
			m.turnTo(m.page + 1)
			m.Selected = len(m.visible) - len(m.fixed) - 1
		},
	})
}

func (m *menu) update(in *input.Snapshot) {
	if m.back != nil && in.Cancelled() {
		m.back()
		return
	}
	buttons := make([]draw.Button, len(m.visible))
	for i, c := range m.visible {
		buttons[i].Rect = c.rect
	}
	if i, chosen := m.Update(in, buttons); chosen {
		m.visible[i].choose()
	}
}

// shortcut has the digits choose the buttons in order, and reports whether one did.
func (m *menu) shortcut(in *input.Snapshot) bool {
	for i := range min(len(m.visible), 9) {
		if in.Pressed(wire.Digit(i + 1)) {
			m.Selected = i
			m.visible[i].choose()
			return true
		}
	}
	return false
}

func (m *menu) under(pointer wire.Pointer) bool {
	return slices.ContainsFunc(m.visible, func(c choice) bool { return c.rect.Under(pointer) })
}

// draw lights the selected button if the menu is in use.
func (m *menu) draw(c *draw.Canvas, inUse bool) {
	for i, choice := range m.visible {
		b := draw.Button{Rect: choice.rect, Sprite: choice.sprite, Dim: choice.dim}
		if choice.label.ID != "" {
			b.Label = c.Tr.Message(choice.label)
		}
		if choice.note.ID != "" {
			b.Note = c.Tr.Message(choice.note)
		}
		c.Button(b, inUse && i == m.Selected)
	}
}
