package playpanel

import (
	"strconv"

	"fyne.io/fyne/v2"

	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// playMenu is the panel's actions as a menu, which also gives them shortcuts.
type playMenu struct {
	menu  *fyne.Menu
	ticks map[*fyne.MenuItem]func() bool
}

func newPlayMenu(p *Panel) *playMenu {
	m := &playMenu{menu: fyne.NewMenu(p.env.Tr.T("play.menu")), ticks: map[*fyne.MenuItem]func() bool{}}
	add := func(label locale.ID, key fyne.KeyName, extra fyne.KeyModifier, action func()) *fyne.MenuItem {
		item := fyne.NewMenuItem(p.env.Tr.T(label), action)
		if key != fyne.KeyUnknown {
			item.Shortcut = controls.Shortcut(key, extra)
		}
		m.menu.Items = append(m.menu.Items, item)
		return item
	}
	separate := func() { m.menu.Items = append(m.menu.Items, fyne.NewMenuItemSeparator()) }

	add("play.toggle", fyne.KeyP, 0, p.togglePause)
	add("play.step", fyne.KeyPeriod, 0, p.step)
	add("timeline.back", fyne.KeyPeriod, fyne.KeyModifierShift, p.stepBack)
	add("play.restart", fyne.KeyR, 0, p.restart)
	add("play.fromBeginning", fyne.KeyR, fyne.KeyModifierShift, p.playFromBeginning)
	add("play.slower", fyne.KeyLeftBracket, 0, func() { p.shiftSpeed(-1) })
	add("play.faster", fyne.KeyRightBracket, 0, func() { p.shiftSpeed(+1) })
	separate()
	add("timeline.take-over", fyne.KeyT, 0, p.play.TakeOver)
	add("timeline.redo-menu", fyne.KeyT, fyne.KeyModifierShift, p.play.Redo)
	add("timeline.save-start", fyne.KeyUnknown, 0, p.saveStart)
	add("timeline.save-replay", fyne.KeyUnknown, 0, p.saveReplay)
	add("timeline.open-replay", fyne.KeyUnknown, 0, p.pickReplay)
	separate()
	for i, name := range p.env.Modes.Names() {
		item := add(name.Label().ID, fyne.KeyName(strconv.Itoa(i+1)), 0, func() { p.switchMode(name) })
		m.ticks[item] = func() bool { return p.play.Setup().Mode == name }
	}
	separate()
	add("play.newSeed", fyne.KeyUnknown, 0, p.pickNewSeed)
	title := add("play.title", fyne.KeyUnknown, 0, func() { p.setTitle(!p.play.Setup().Title) })
	m.ticks[title] = func() bool { return p.play.Setup().Title }
	separate()
	mute := add("sound.mute", fyne.KeyM, fyne.KeyModifierShift, p.toggleMute)
	m.ticks[mute] = muted
	add("play.keyboard", fyne.KeyReturn, 0, p.takeKeyboard)
	fill := add("play.fill", fyne.KeyReturn, fyne.KeyModifierShift, func() { p.togglePlace(Filling) })
	m.ticks[fill] = func() bool { return p.place == Filling }
	apart := add("play.apart", fyne.KeyG, 0, func() { p.togglePlace(Apart) })
	m.ticks[apart] = func() bool { return p.place == Apart }
	return m
}

// refresh rebuilds the window's menu bar, but only if a tick has changed.
func (m *playMenu) refresh() {
	changed := false
	for item, ticked := range m.ticks {
		changed = changed || item.Checked != ticked()
		item.Checked = ticked()
	}
	if changed {
		m.menu.Refresh()
	}
}
