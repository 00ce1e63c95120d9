package rpgview

import (
	"fmt"
	"slices"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

// menu is the buttons of a screen: a list, in pages if it has more entries than
// slots, and then buttons that stay where they are.
type menu struct {
	draw.Menu
	page    int
	list    []draw.Button
	slots   []draw.Rect
	fixed   []draw.Button
	visible []draw.Button
	// back, unless nil, is what the cancel key does.
	back func()
	// On the map the buttons wait until they are given the keyboard, or the mouse is over them.
	focused, hovered bool
}

// offer replaces the buttons, and keeps the page and the selection.
func (m *menu) offer(list []draw.Button, slots []draw.Rect, fixed ...draw.Button) {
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
		if m.visible[i].Rect == (draw.Rect{}) {
			m.visible[i].Rect = m.slots[i]
		}
	}
	m.visible = append(m.visible, m.fixed...)
	m.Selected = min(m.Selected, max(0, len(m.visible)-1))
}

// addMore puts the button that turns the page in the last slot, however short the page.
func (m *menu) addMore(pages int) {
	m.visible = append(m.visible, draw.Button{
		Rect: m.slots[len(m.slots)-1], Label: locale.M("rpg.more"),
		Note: draw.Worded(locale.Plain(fmt.Sprintf("%d/%d", m.page+1, pages))),
		Choose: func() {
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
	m.Update(in, m.visible)
}

// shortcut has the digits choose the buttons in order, and reports whether one did.
func (m *menu) shortcut(in *input.Snapshot) bool {
	for i := range min(len(m.visible), 9) {
		if in.Pressed(wire.Digit(i + 1)) {
			m.Selected = i
			m.visible[i].Choose()
			return true
		}
	}
	return false
}

func (m *menu) under(pointer wire.Pointer) bool {
	return slices.ContainsFunc(m.visible, func(c draw.Button) bool { return c.Rect.Under(pointer) })
}

func (m *menu) draw(c *draw.Canvas) { c.Menu(m.Menu, m.visible) }
