package playpanel

import (
	"fyne.io/fyne/v2"

	"playbench/runtime/sound"
)

const mutedKey = "muted"

func muted() bool { return fyne.CurrentApp().Preferences().Bool(mutedKey) }

func (p *Panel) toggleMute() {
	fyne.CurrentApp().Preferences().SetBool(mutedKey, !muted())
	p.refresh()
}

// refreshVolume sounds the game only while it has the keyboard, so that a
// bot's fight beside the panes is no nuisance to work by.
func (p *Panel) refreshVolume() {
	var volume sound.Volume
	if !muted() && p.view.Focused() {
		volume = sound.UsualVolume()
	}
	p.play.SetVolume(volume)
}
