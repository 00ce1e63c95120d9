package playpanel

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/viewport"
)

// noticeTime is how long a notice stays before playing on dismisses it.
const noticeTime = 4 * time.Second

// newViewport returns a viewport whose keys, mouse and size go to the game.
func (p *Panel) newViewport() *viewport.Viewport {
	view := viewport.New(float32(wire.ScreenWidth) / wire.ScreenHeight)
	view.OnResize = p.play.SetWidth
	view.OnFocus = func(bool) {
		p.refreshCaption()
		p.refreshVolume()
	}
	view.OnlyFocuses = func() bool {
		walks := p.part().ClickWalks
		return walks != nil && walks(p.play.Status())
	}
	view.OnPointer = func(x, y float32, inside bool) {
		p.play.Point(wire.Pointer{X: float64(x) * wire.ScreenWidth, Y: float64(y) * wire.ScreenHeight, Inside: inside})
	}
	view.OnKey = func(name fyne.KeyName, down bool) {
		if key, ok := gameKey(name); ok {
			p.press(key, down)
		}
	}
	view.OnButton = func(button desktop.MouseButton, down bool) {
		keys := map[desktop.MouseButton]wire.Key{
			desktop.MouseButtonPrimary: wire.MouseLeft, desktop.MouseButtonSecondary: wire.MouseRight,
		}
		if key, ok := keys[button]; ok {
			p.press(key, down)
		}
	}
	p.followPointing(view)
	return view
}

func (p *Panel) press(key wire.Key, down bool) {
	p.play.Press(key, down)
	p.setHint("")
	if down && !p.noticed.IsZero() && time.Since(p.noticed) > noticeTime {
		p.play.ClearNotice()
	}
}

// gameKey is the game's name for a key, if games may use it.
func gameKey(name fyne.KeyName) (wire.Key, bool) {
	switch {
	case len(name) == 1 && name >= fyne.KeyA && name <= fyne.KeyZ:
		return wire.Key(name), true
	case len(name) == 1 && name >= fyne.Key0 && name <= fyne.Key9:
		return wire.Digit(int(name[0] - '0')), true
	}
	key, ok := map[fyne.KeyName]wire.Key{
		fyne.KeyUp: wire.KeyUp, fyne.KeyDown: wire.KeyDown, fyne.KeyLeft: wire.KeyLeft, fyne.KeyRight: wire.KeyRight,
		fyne.KeyReturn: wire.KeyEnter, fyne.KeyEnter: wire.KeyEnter, fyne.KeyEscape: wire.KeyEscape,
		fyne.KeySpace: wire.KeySpace, fyne.KeyBackspace: wire.KeyBackspace,
		desktop.KeyShiftLeft: wire.KeyShift, desktop.KeyShiftRight: wire.KeyShift,
	}[name]
	return key, ok
}

func (p *Panel) showFrame(frame *wire.Frame) {
	p.picture = frame.Image()
	p.view.SetPicture(p.picture)
	controls.Change(&p.pictured, true, p.refreshCaption)
	controls.Change(&p.handles, frame.Handles, p.refreshCaption)
}

// setHint names in the caption what the pointer is on, or stops for "".
func (p *Panel) setHint(hint string) {
	p.hint = hint
	p.refreshCaption()
}

func (p *Panel) refreshCaption() {
	if p.hint != "" {
		p.view.SetCaption(p.hint, false)
		return
	}
	if notice := p.play.Notice(); notice != nil {
		if p.noticed.IsZero() {
			p.noticed = time.Now()
		}
		p.view.SetCaption(p.env.Tr.Message(*notice), true)
		return
	}
	p.noticed = time.Time{}
	var caption locale.ID = "play.caption.unfocused"
	switch {
	case !p.pictured:
		p.view.SetCaption(p.env.Tr.T("play.caption.starting"), false)
		return
	case p.play.Timeline().Recorded && p.play.Transport().Paused:
		caption = "timeline.caption.rewound"
	case p.play.Timeline().Recorded:
		caption = "timeline.caption.watching"
	case p.play.Transport().Paused && p.handles:
		caption = "play.caption.handles"
	case p.play.Transport().Paused:
		caption = "play.caption.paused"
	case p.part().Caption != "":
		caption = p.part().Caption
	case p.view.Focused():
		caption = "play.caption.focused"
	}
	if p.simple {
		p.view.SetCaption(p.env.Tr.T(caption), false)
		return
	}
	p.view.SetCaption(p.withPointingHint(caption), false)
}
