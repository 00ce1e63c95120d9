package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const dividerWidth = 7

var (
	_ fyne.Draggable     = (*divider)(nil)
	_ desktop.Cursorable = (*divider)(nil)
)

// divider is a line between two parts of the window, which remembers how far it was dragged from its usual place.
type divider struct {
	widget.BaseWidget
	preferences fyne.Preferences
	key         string
	horizontal  bool
	moved       func()
	// offset is what the author asked for, and shown is what there was room for.
	offset, shown float32
}

func newDivider(preferences fyne.Preferences, key string, horizontal bool, moved func()) *divider {
	d := &divider{preferences: preferences, key: key, horizontal: horizontal, moved: moved}
	d.offset = float32(preferences.Float(key))
	d.ExtendBaseWidget(d)
	return d
}

// within is the divider's place, given its usual one and its limits.
func (d *divider) within(usual, least, most float32) float32 {
	place := max(least, min(usual+d.offset, most))
	d.shown = place - usual
	return float32(int(place))
}

func (d *divider) moveTo(offset float32) {
	d.offset = offset
	d.moved()
	d.preferences.SetFloat(d.key, float64(offset))
}

func (d *divider) Dragged(event *fyne.DragEvent) {
	if d.horizontal {
		d.offset += event.Dragged.DY
	} else {
		d.offset += event.Dragged.DX
	}
	d.moved()
}

func (d *divider) DragEnd() { d.moveTo(d.shown) }

func (d *divider) Cursor() desktop.Cursor {
	if d.horizontal {
		return desktop.VResizeCursor
	}
	return desktop.HResizeCursor
}

func (d *divider) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(d, controls.Fixed(dividerWidth, dividerWidth), func(s *controls.Scene, size fyne.Size) {
		line := paint.Rect(dividerWidth/2, 0, 1, size.Height)
		if d.horizontal {
			line = paint.Rect(0, dividerWidth/2, size.Width, 1)
		}
		s.Rectangle(line, s.Color(theme.ColorNameInputBorder))
	})
}
