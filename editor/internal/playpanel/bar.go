package playpanel

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/internal/runtime/wire"
)

// transportBar is the row above the viewport.
type transportBar struct {
	p      *Panel
	object *fyne.Container
	modes  []*widget.Button

	pause, step, restart, mute, fill *widget.Button
	speed                            *widget.Select
}

func newTransportBar(p *Panel) *transportBar {
	b := &transportBar{
		p:       p,
		object:  container.NewHBox(),
		pause:   widget.NewButtonWithIcon("", nil, p.togglePause),
		step:    widget.NewButtonWithIcon("", theme.MediaSkipNextIcon(), p.step),
		restart: widget.NewButtonWithIcon("", theme.MediaReplayIcon(), p.restart),
		mute:    &widget.Button{Importance: widget.LowImportance, OnTapped: func() { p.toggleMute(); p.takeOver() }},
		fill:    widget.NewButtonWithIcon("", nil, p.toggleFill),
	}
	for _, m := range p.modes {
		button := widget.NewButton(p.env.Tr.T(m.label), func() { p.switchMode(m.mode) })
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
	b.fill.Importance = widget.LowImportance
	b.object.Objects = append(b.object.Objects, layout.NewSpacer(), b.pause, b.step, b.restart, b.speed, b.mute, b.fill)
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
	for i, m := range b.p.modes {
		b.modes[i].Importance = widget.LowImportance
		if m.mode == b.p.play.Setup().Mode {
			b.modes[i].Importance = widget.HighImportance
		}
	}
	transport := b.p.play.Transport()
	b.pause.Icon, b.pause.Importance = theme.MediaPauseIcon(), widget.MediumImportance
	if transport.Paused {
		b.pause.Icon, b.pause.Importance = theme.MediaPlayIcon(), widget.HighImportance
	}
	b.speed.Selected = b.speedLabel(transport.Speed)
	b.mute.Icon = theme.VolumeUpIcon()
	if muted() {
		b.mute.Icon = theme.VolumeMuteIcon()
	}
	b.fill.Icon = theme.ViewFullScreenIcon()
	if b.p.filled {
		b.fill.Icon = theme.ViewRestoreIcon()
	}
}
