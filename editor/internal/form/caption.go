package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var _ desktop.Hoverable = (*caption)(nil)

// style is the look of a piece of text.
type style int

const (
	plain style = iota
	strong
	faint
)

func (s style) size() float32 {
	if s == faint {
		return theme.CaptionTextSize()
	}
	return theme.TextSize()
}

func (s style) measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.size(), fyne.TextStyle{Bold: s == strong})
}

func (s style) textColor() fyne.ThemeColorName {
	if s == faint {
		return theme.ColorNamePlaceHolder
	}
	return theme.ColorNameForeground
}

func (s style) in(textColor fyne.ThemeColorName) controls.TextStyle {
	return controls.TextStyle{Size: s.size(), Bold: s == strong, Color: theme.Color(textColor)}
}

// wrap breaks a text between words into rows of a width.
func (s style) wrap(text string, width float32) []string {
	return controls.Wrap(func(row string) float32 { return s.measure(row).Width }, text, width)
}

// heightOf is the height of a text that is wrapped to a width.
func (s style) heightOf(text string, width float32) float32 {
	return float32(len(s.wrap(text, width))) * s.measure("M").Height
}

// draw shows a text from the top of a box, wrapped to its width.
func (s style) draw(scene *controls.Scene, in paint.Box, text string, textColor fyne.ThemeColorName) {
	in.H = s.measure("M").Height
	for _, row := range s.wrap(text, in.W) {
		scene.Text(in, row, s.in(textColor))
		in.Y += in.H
	}
}

// caption is a label that wraps, and explains itself under the pointer.
type caption struct {
	widget.BaseWidget
	text, help string
	style      style
	explain    func(about fyne.CanvasObject, help string)
	tapped     func()                // may be nil
	number     *controls.NumberField // what a drag changes, or nil
}

func (c *caption) Tapped(*fyne.PointEvent) {
	if c.tapped != nil {
		c.tapped()
	}
}

func (c *caption) MouseIn(*desktop.MouseEvent)    { c.explain(c, c.help) }
func (c *caption) MouseMoved(*desktop.MouseEvent) {}
func (c *caption) MouseOut()                      { c.explain(c, "") }

func (c *caption) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(c, controls.Fixed(0, 0), func(s *controls.Scene, size fyne.Size) {
		if size.Width > 0 {
			top := (size.Height - c.style.heightOf(c.text, size.Width)) / 2
			c.style.draw(s, paint.Rect(0, top, size.Width, 0), c.text, c.style.textColor())
		}
	})
}

// explain shows help beside one of the form's widgets, or hides it for "".
func (f *Form) explain(about fyne.CanvasObject, help string) {
	f.helpAbout, f.help = about, help
	f.BaseWidget.Refresh()
}

// float shows words under a box, or else over it. The form itself does this, since a Fyne pop-up would take the next click.
func (f *Form) float(s *controls.Scene, about paint.Box, words string, border fyne.ThemeColorName) {
	const inset, widest = 6, 320
	room, width := min(widest, f.Size().Width)-2*inset, float32(0)
	for _, row := range plain.wrap(words, room) {
		width = min(max(width, plain.measure(row).Width), room)
	}
	box := paint.Rect(about.X, about.Bottom(), width+2*inset, plain.heightOf(words, room)+2*inset)
	box.X = max(0, min(box.X, f.Size().Width-box.W))
	top, bottom := f.inView()
	if box.Bottom() > min(bottom, f.Size().Height) && about.Y-box.H >= max(top, 0) {
		box.Y = about.Y - box.H
	}
	drawBordered(s, box, theme.ColorNameOverlayBackground, border, gap)
	plain.draw(s, paint.Rect(box.X+inset, box.Y+inset, room, 0), words, plain.textColor())
}
