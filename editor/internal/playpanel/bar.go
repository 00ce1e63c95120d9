package playpanel

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
)

// transportBar is the row above the viewport.
type transportBar struct {
	p      *Panel
	object *fyne.Container
	modes  []*widget.Button

	pause, step, restart, mute, fill *controls.IconButton
	speed                            *widget.Select
}

// iconButton returns a button that the caption names, with its shortcut, while the pointer is on it.
func (p *Panel) iconButton(icon fyne.Resource, name locale.ID, tapped func()) *controls.IconButton {
	b := controls.NewIconButton(icon)
	b.Name, b.OnHover, b.OnTapped = p.env.Tr.T(name), p.setHint, tapped
	for _, item := range p.menu.menu.Items {
		if item.Label == b.Name && item.Shortcut != nil {
			b.Name += " (" + controls.ShortcutKeys(item.Shortcut) + ")"
		}
	}
	return b
}

func newTransportBar(p *Panel) *transportBar {
	b := &transportBar{
		p:       p,
		object:  container.NewHBox(),
		pause:   p.iconButton(theme.MediaPauseIcon(), "play.toggle", p.togglePause),
		step:    p.iconButton(theme.MediaSkipNextIcon(), "play.step", p.step),
		restart: p.iconButton(theme.MediaReplayIcon(), "play.restart", p.restart),
		mute:    p.iconButton(theme.VolumeUpIcon(), "sound.mute", func() { p.toggleMute(); p.focusGame() }),
		fill:    p.iconButton(theme.ViewFullScreenIcon(), "play.fill", p.toggleFill),
	}
	for _, m := range p.parts {
		button := widget.NewButton(p.env.Tr.Message(m.Mode.Name.Label()), func() { p.switchMode(m.Mode.Name) })
		b.modes = append(b.modes, button)
		b.object.Add(button)
	}
	var labels []string
	for _, speed := range speeds() {
		labels = append(labels, b.speedLabel(speed))
	}
	b.speed = widget.NewSelect(labels, func(label string) {
		p.play.SetSpeed(speeds()[slices.Index(labels, label)])
		p.view.Focus()
	})
	b.speed.PlaceHolder = b.speedLabel(25) // A Select is as wide as its placeholder.
	b.object.Objects = append(b.object.Objects, layout.NewSpacer(), b.pause, b.step, b.restart, controls.Outlined(b.speed),
		b.mute, b.fill)
	return b
}

func (b *transportBar) speedLabel(speed wire.Speed) string {
	if speed == wire.FlatOut {
		return b.p.env.Tr.T("play.flatOut")
	}
	return strconv.FormatFloat(float64(speed)/float64(wire.NormalSpeed), 'f', -1, 64) + "×"
}

// refresh sets the controls' fields. The panel then refreshes them all at once.
func (b *transportBar) refresh() {
	for i, m := range b.p.parts {
		b.modes[i].Importance = widget.LowImportance
		if m.Mode.Name == b.p.play.Setup().Mode {
			b.modes[i].Importance = widget.HighImportance
		}
	}
	transport := b.p.play.Transport()
	b.speed.Selected = b.speedLabel(transport.Speed)
	toggle(b.pause, transport.Paused, theme.MediaPlayIcon(), theme.MediaPauseIcon())
	toggle(b.mute, muted(), theme.VolumeMuteIcon(), theme.VolumeUpIcon())
	toggle(b.fill, b.p.filled, theme.ViewRestoreIcon(), theme.ViewFullScreenIcon())
}

// toggle shows a switch's state by its icon as well as by its colour.
func toggle(b *controls.IconButton, on bool, whenOn, whenOff fyne.Resource) {
	b.SetSelected(on)
	if on {
		b.SetIcon(whenOn)
	} else {
		b.SetIcon(whenOff)
	}
}
