package form

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

var (
	_ fyne.Tappable     = (*Chooser)(nil)
	_ fyne.Focusable    = (*Chooser)(nil)
	_ fyne.Tappable     = (*chip)(nil)
	_ desktop.Hoverable = (*chip)(nil)
)

// rowHeight is that of an entry of one line.
func rowHeight() float32 { return plain.measure("M").Height + 2*theme.InnerPadding() }

func paint(plate *canvas.Rectangle, fill, stroke color.Color) {
	if plate.FillColor != fill || plate.StrokeColor != stroke {
		plate.FillColor, plate.StrokeColor, plate.StrokeWidth = fill, stroke, 1
		plate.Refresh()
	}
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
	return &chooserRenderer{
		chooser: c, plate: &canvas.Rectangle{CornerRadius: theme.InputRadiusSize()}, text: &canvas.Text{}, arrow: &canvas.Text{},
		picture: &canvas.Image{ScaleMode: canvas.ImageScalePixels, FillMode: canvas.ImageFillContain},
	}
}

type chooserRenderer struct {
	chooser     *Chooser
	plate       *canvas.Rectangle
	picture     *canvas.Image
	text, arrow *canvas.Text
}

func (r *chooserRenderer) Destroy()           {}
func (r *chooserRenderer) MinSize() fyne.Size { return fyne.NewSize(narrowestField, rowHeight()) }
func (r *chooserRenderer) Refresh()           { r.Layout(r.chooser.Size()) }

func (r *chooserRenderer) Objects() []fyne.CanvasObject {
	if r.picture.Image == nil {
		return []fyne.CanvasObject{r.plate, r.text, r.arrow}
	}
	return []fyne.CanvasObject{r.plate, r.picture, r.text, r.arrow}
}

func (r *chooserRenderer) Layout(size fyne.Size) {
	const side, arrowWidth = 16, 16
	c, left, border := r.chooser, theme.InnerPadding(), theme.ColorNameInputBorder
	if c.focused {
		border = theme.ColorNamePrimary
	}
	paint(r.plate, theme.Color(theme.ColorNameInputBackground), theme.Color(border))
	r.plate.Resize(size.SubtractWidthHeight(1, 1))
	r.picture.Resize(fyne.NewSquareSize(side))
	r.picture.Move(fyne.NewPos(left, (size.Height-side)/2))
	if r.picture.Image != c.picture {
		r.picture.Image = c.picture
		r.picture.Refresh()
	}
	if c.picture != nil {
		left += side + gap
	}
	room := size.Width - left - arrowWidth
	plain.write(r.text, plain.fit(c.text, room), plain.ink())
	r.text.Resize(fyne.NewSize(room, size.Height))
	r.text.Move(fyne.NewPos(left, 0))
	faint.write(r.arrow, "▾", faint.ink())
	r.arrow.Resize(fyne.NewSize(arrowWidth, size.Height))
	r.arrow.Move(fyne.NewPos(size.Width-arrowWidth+2, 0))
}

// chip is a small button with a word on it, which can show as switched on.
type chip struct {
	widget.BaseWidget
	text, help string
	on         bool
	tapped     func()
	explain    func(about fyne.CanvasObject, help string)
}

func newChip(explain func(fyne.CanvasObject, string)) *chip {
	c := &chip{explain: explain}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chip) show(text, help string, on bool) {
	c.text, c.help, c.on = text, help, on
	c.Refresh()
}

func (c *chip) Tapped(*fyne.PointEvent) {
	c.MouseOut()
	c.tapped()
}

func (c *chip) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (c *chip) MouseIn(*desktop.MouseEvent)    { c.explain(c, c.help) }
func (c *chip) MouseMoved(*desktop.MouseEvent) {}
func (c *chip) MouseOut()                      { c.explain(c, "") }

func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	return &chipRenderer{c, &canvas.Rectangle{CornerRadius: chipHeight / 2}, &canvas.Text{Alignment: fyne.TextAlignCenter}}
}

const chipHeight = 20

type chipRenderer struct {
	chip  *chip
	plate *canvas.Rectangle
	text  *canvas.Text
}

func (r *chipRenderer) Destroy()                     {}
func (r *chipRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.plate, r.text} }
func (r *chipRenderer) Refresh()                     { r.Layout(r.chip.Size()) }

func (r *chipRenderer) MinSize() fyne.Size {
	return fyne.NewSize(faint.measure(r.chip.text).Width+chipHeight-gap, chipHeight+gap)
}

func (r *chipRenderer) Layout(size fyne.Size) {
	fill, stroke, ink := theme.ColorNameButton, theme.ColorNameInputBorder, theme.ColorNameForeground
	if r.chip.on {
		fill, stroke, ink = theme.ColorNamePrimary, theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
	}
	paint(r.plate, theme.Color(fill), theme.Color(stroke))
	r.plate.Resize(fyne.NewSize(size.Width, chipHeight))
	r.plate.Move(fyne.NewPos(0, (size.Height-chipHeight)/2))
	faint.write(r.text, r.chip.text, ink)
	r.text.Resize(size)
}
