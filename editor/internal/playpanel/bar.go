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

// transportBar is the top row: the switch between the kinds of game, and the controls of the run.
type transportBar struct {
	p             *Panel
	object, kinds *fyne.Container
	modes         []*widget.Button
	// line says how the run stands, unless the timeline has a comparison to put in its place.
	line *widget.Label

	pause, step, restart, mute, apart, fill *controls.IconButton
	speed                                   *widget.Select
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
		kinds:   container.NewGridWithRows(1),
		line:    &widget.Label{Truncation: fyne.TextTruncateEllipsis, Alignment: fyne.TextAlignTrailing},
		pause:   p.iconButton(theme.MediaPauseIcon(), "play.toggle", p.togglePause),
		step:    p.iconButton(theme.MediaSkipNextIcon(), "play.step", p.step),
		restart: p.iconButton(theme.MediaReplayIcon(), "play.restart", p.restart),
		mute:    p.iconButton(theme.VolumeUpIcon(), "sound.mute", func() { p.toggleMute(); p.focusGame() }),
		fill:    p.iconButton(theme.ViewFullScreenIcon(), "play.fill", func() { p.togglePlace(Filling) }),
		apart:   p.iconButton(theme.ComputerIcon(), "play.apart", func() { p.togglePlace(Apart) }),
	}
	for _, m := range p.parts {
		button := widget.NewButton(p.env.Tr.Message(m.Mode.Name.Label()), func() { p.switchMode(m.Mode.Name) })
		b.modes = append(b.modes, button)
		b.kinds.Add(button)
	}
	var labels []string
	for _, speed := range speeds() {
		labels = append(labels, b.speedLabel(speed))
	}
	b.speed = widget.NewSelect(labels, func(label string) {
		p.play.SetSpeed(speeds()[slices.Index(labels, label)])
		p.takeKeyboard()
	})
	b.speed.PlaceHolder = b.speedLabel(25) // A Select is as wide as its placeholder.
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(2), p.options.beginning,
		b.pause, b.step, b.restart, controls.Outlined(b.speed), p.aids.button, b.mute, b.apart, b.fill)
	b.object = container.NewBorder(nil, nil, p.timeline.offer, buttons, b.line, p.timeline.comparison)
	return b
}

func (b *transportBar) refreshNotes() {
	b.line.Hidden = b.p.timeline.comparison.Visible()
	b.object.Refresh()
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
	b.apart.SetSelected(b.p.place == Apart)
	toggle(b.fill, b.p.place == Filling, theme.ViewRestoreIcon(), theme.ViewFullScreenIcon())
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
