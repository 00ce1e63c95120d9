package form

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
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

func (s style) ink() fyne.ThemeColorName {
	if s == faint {
		return theme.ColorNamePlaceHolder
	}
	return theme.ColorNameForeground
}

// write sets a canvas text, and repaints it only if that changes it.
func (s style) write(t *canvas.Text, text string, ink fyne.ThemeColorName) {
	c := theme.Color(ink)
	if t.Text != text || t.Color != c || t.TextSize != s.size() {
		t.Text, t.Color, t.TextSize, t.TextStyle.Bold = text, c, s.size(), s == strong
		t.Refresh()
	}
}

// fit shortens a text to a width.
func (s style) fit(text string, width float32) string {
	return controls.ShortenBy(func(text string) float32 { return s.measure(text).Width }, text, width)
}

// wrap breaks a text between words into rows of a width.
func (s style) wrap(text string, width float32) []string {
	var rows []string
	for word := range strings.FieldsSeq(text) {
		if last := len(rows) - 1; last >= 0 && s.measure(rows[last]+" "+word).Width <= width {
			rows[last] += " " + word
		} else {
			rows = append(rows, s.fit(word, width))
		}
	}
	return rows
}

// paragraph is wrapped text that costs one canvas object for each row.
type paragraph struct{ rows []fyne.CanvasObject }

// set lays the text out from a corner, and returns the size that it takes.
func (p *paragraph) set(text string, s style, ink fyne.ThemeColorName, at fyne.Position, width float32) (size fyne.Size) {
	rows := s.wrap(text, width)
	for len(p.rows) < len(rows) {
		p.rows = append(p.rows, &canvas.Text{})
	}
	p.rows = p.rows[:len(rows)]
	for i, row := range rows {
		t, needs := p.rows[i].(*canvas.Text), s.measure(row)
		s.write(t, row, ink)
		put(t, at.AddXY(0, size.Height), needs)
		size = fyne.NewSize(max(size.Width, needs.Width), size.Height+needs.Height)
	}
	return size
}

// caption is a label that wraps, and explains itself under the pointer.
type caption struct {
	widget.BaseWidget
	text, help string
	style      style
	explain    func(about fyne.CanvasObject, help string)
	tapped     func() // may be nil
}

func newCaption(explain func(fyne.CanvasObject, string)) *caption {
	c := &caption{explain: explain}
	c.ExtendBaseWidget(c)
	return c
}

func (c *caption) set(text, help string, s style) {
	c.text, c.help, c.style = text, help, s
	c.Refresh()
}

func (c *caption) heightFor(width float32) float32 {
	return float32(len(c.style.wrap(c.text, width))) * c.style.measure("M").Height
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
	var p paragraph
	minSize := func() fyne.Size { return fyne.Size{} }
	return &selfLaidOut{widget: c, minSize: minSize, layout: func(size fyne.Size) []fyne.CanvasObject {
		if size.Width > 0 {
			p.set(c.text, c.style, c.style.ink(), fyne.NewPos(0, (size.Height-c.heightFor(size.Width))/2), size.Width)
		}
		return p.rows
	}}
}

// bubble is the help for what the pointer is on. It is drawn by the form
// itself, since a Fyne pop-up would take the next click.
type bubble struct {
	paragraph
	plate canvas.Rectangle
}

// explain shows help beside one of the form's widgets, or hides it for "".
func (f *Form) explain(about fyne.CanvasObject, help string) {
	const inset, widest = 6, 320
	b, width := &f.help, min(widest, f.Size().Width)-2*inset
	size := b.set(help, plain, theme.ColorNameForeground, fyne.Position{}, width).AddWidthHeight(2*inset, 2*inset)
	at := about.Position().AddXY(0, about.Size().Height)
	at.X = max(0, min(at.X, f.Size().Width-size.Width))
	top, bottom := float32(0), f.Size().Height
	if f.Scroll != nil && f.Scroll.Content == f {
		top, bottom = f.Scroll.Offset.Y, f.Scroll.Offset.Y+f.Scroll.Size().Height
	}
	if above := about.Position().Y - size.Height; at.Y+size.Height > bottom && above >= top {
		at.Y = above
	}
	b.set(help, plain, theme.ColorNameForeground, at.AddXY(inset, inset), width)
	b.plate.CornerRadius, b.plate.StrokeWidth = gap, 1
	b.plate.FillColor, b.plate.StrokeColor = theme.Color(theme.ColorNameOverlayBackground), theme.Color(theme.ColorNamePrimary)
	put(&b.plate, at, size)
	f.BaseWidget.Refresh()
}
