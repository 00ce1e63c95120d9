package rpgview

import (
	"cmp"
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
	// aside holds buttons that only take a click, of which one may be lit.
	aside []draw.Button
	lit   *int
	// frame, unless empty, is a panel for the buttons to stand on.
	frame draw.Rect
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
	under := slices.IndexFunc(m.aside, func(b draw.Button) bool { return b.Rect.Under(in.Pointer) })
	switch {
	case m.back != nil && (in.Cancelled() || in.Pressed(wire.MouseRight)):
		m.back()
	case under >= 0 && in.Clicked():
		m.aside[under].Choose()
	default:
		m.Update(in, m.visible)
	}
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

func (m *menu) draw(c *draw.Canvas) {
	if m.frame != (draw.Rect{}) {
		c.Panel(m.frame)
	}
	c.Menu(draw.Menu{Selected: *cmp.Or(m.lit, new(-1))}, m.aside)
	c.Menu(m.Menu, m.visible)
	isBack := func(b draw.Button) bool { return b.Label.ID == "rpg.back" }
	if m.back != nil && !slices.ContainsFunc(m.visible, isBack) {
		c.TouchKey(wire.PadEast, "rpg.back")
	}
}
