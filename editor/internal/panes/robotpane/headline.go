package robotpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// headline is a sentence about a line of code, which a click goes to.
type headline struct {
	widget.Label
	line int
	goTo func(line int)
}

var (
	_ fyne.Tappable      = (*headline)(nil)
	_ desktop.Cursorable = (*headline)(nil)
)

func newHeadline(goTo func(line int)) *headline {
	h := &headline{goTo: goTo}
	h.ExtendBaseWidget(h)
	h.Wrapping = fyne.TextWrapWord
	return h
}

func (h *headline) Tapped(*fyne.PointEvent) {
	if h.line > 0 {
		h.goTo(h.line)
	}
}

func (h *headline) Cursor() desktop.Cursor {
	if h.line > 0 {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
