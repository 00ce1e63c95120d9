package form

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable     = (*Chooser)(nil)
	_ fyne.Focusable    = (*Chooser)(nil)
	_ fyne.Tappable     = (*chip)(nil)
	_ desktop.Hoverable = (*chip)(nil)
)

// rowHeight is that of an entry of one line.
func rowHeight() float32 { return plain.measure("M").Height + 2*theme.InnerPadding() }

func drawBordered(s *controls.Scene, in paint.Box, fill, border fyne.ThemeColorName, radius float32) {
	box := s.Rectangle(in, s.Color(fill))
	box.StrokeColor, box.StrokeWidth, box.CornerRadius = s.Color(border), 1, radius
}

// Chooser shows a chosen value, and opens its picker.
type Chooser struct {
	widget.BaseWidget
	text    string
	picture image.Image
	open    func()
	focused bool
}

// NewChooser returns a chooser that is bound to nothing.
func NewChooser() *Chooser {
	c := &Chooser{}
	c.ExtendBaseWidget(c)
	return c
}

// Display sets the value shown, whose picture may be nil, and what a click does.
func (c *Chooser) Display(text string, picture image.Image, open func()) {
	c.text, c.picture, c.open = text, picture, open
	c.Refresh()
}

func (c *Chooser) Tapped(*fyne.PointEvent) {
	controls.Focus(c, c)
	c.open()
}

func (c *Chooser) FocusGained()   { c.focused = true; c.Refresh() }
func (c *Chooser) FocusLost()     { c.focused = false; c.Refresh() }
func (c *Chooser) TypedRune(rune) {}

func (c *Chooser) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyDown {
		c.open()
	}
}

func (c *Chooser) CreateRenderer() fyne.WidgetRenderer {
	const side, arrowWidth = 16, 16
	minSize := func() fyne.Size { return fyne.NewSize(narrowestField, rowHeight()) }
	return controls.NewScene(c, minSize, func(s *controls.Scene, size fyne.Size) {
		left, border := theme.InnerPadding(), theme.ColorNameInputBorder
		if c.focused {
			border = theme.ColorNamePrimary
		}
		box := paint.Rect(0, 0, size.Width-1, size.Height-1)
		drawBordered(s, box, theme.ColorNameInputBackground, border, theme.InputRadiusSize())
		if c.picture != nil {
			s.Picture(paint.Rect(left, (size.Height-side)/2, side, side), nil, c.picture).ScaleMode = canvas.ImageScalePixels
			left += side + gap
		}
		s.Text(paint.Rect(left, 0, size.Width-left-arrowWidth, size.Height), c.text, plain.in(plain.textColor()))
		s.Text(paint.Rect(size.Width-arrowWidth+2, 0, arrowWidth, size.Height), "▾", faint.in(faint.textColor()))
	})
}

// chip is a small button with a word on it, which can show as switched on.
type chip struct {
	caption
	on bool
}

func (c *chip) Tapped(*fyne.PointEvent) {
	c.MouseOut()
	c.tapped()
}

func (c *chip) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	const height = 20
	minSize := func() fyne.Size { return fyne.NewSize(faint.measure(c.text).Width+height-gap, height+gap) }
	return controls.NewScene(c, minSize, func(s *controls.Scene, size fyne.Size) {
		fill, stroke, textColor := theme.ColorNameButton, theme.ColorNameInputBorder, theme.ColorNameForeground
		if c.on {
			fill, stroke, textColor = theme.ColorNamePrimary, theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
		}
		drawBordered(s, paint.Rect(0, (size.Height-height)/2, size.Width, height), fill, stroke, height/2)
		centred := faint.in(textColor)
		centred.Align = fyne.TextAlignCenter
		s.Text(paint.Rect(0, 0, size.Width, size.Height), c.text, centred)
	})
}
