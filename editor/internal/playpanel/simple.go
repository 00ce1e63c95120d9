package playpanel

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/locale"
)

// Simplify leaves out all that changes what is played, for somebody who is set one thing to play.
func (p *Panel) Simplify() {
	p.simple = true
	p.aids.button.Hide()
	p.below.Content = p.slot
	kept := []locale.ID{
		"play.toggle", "play.step", "timeline.back", "play.restart", "play.slower", "play.faster",
		"timeline.open-replay", "sound.mute", "play.fill",
	}
	p.menu.menu.Items = slices.DeleteFunc(p.menu.menu.Items, func(item *fyne.MenuItem) bool {
		return !slices.ContainsFunc(kept, func(id locale.ID) bool { return p.env.Tr.T(id) == item.Label })
	})
	p.refresh()
}
