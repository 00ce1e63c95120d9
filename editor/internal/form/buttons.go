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

func put(o fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	o.Resize(size)
	o.Move(at)
}

func paint(plate *canvas.Rectangle, fill, stroke color.Color) {
	if plate.FillColor != fill || plate.StrokeColor != stroke {
		plate.FillColor, plate.StrokeColor, plate.StrokeWidth = fill, stroke, 1
		plate.Refresh()
	}
}

// selfLaidOut renders a widget that sets all of its objects up in one function, at each resize and refresh.
type selfLaidOut struct {
	widget  fyne.Widget
	minSize func() fyne.Size
	layout  func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
}

func (r *selfLaidOut) Destroy()                     {}
func (r *selfLaidOut) MinSize() fyne.Size           { return r.minSize() }
func (r *selfLaidOut) Objects() []fyne.CanvasObject { return r.objects }
func (r *selfLaidOut) Layout(size fyne.Size)        { r.objects = r.layout(size) }
func (r *selfLaidOut) Refresh()                     { r.Layout(r.widget.Size()) }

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
	plate, text, arrow := &canvas.Rectangle{CornerRadius: theme.InputRadiusSize()}, &canvas.Text{}, &canvas.Text{}
	picture := &canvas.Image{ScaleMode: canvas.ImageScalePixels, FillMode: canvas.ImageFillContain}
	minSize := func() fyne.Size { return fyne.NewSize(narrowestField, rowHeight()) }
	return &selfLaidOut{widget: c, minSize: minSize, layout: func(size fyne.Size) []fyne.CanvasObject {
		left, border, objects := theme.InnerPadding(), theme.ColorNameInputBorder, []fyne.CanvasObject{plate, text, arrow}
		if c.focused {
			border = theme.ColorNamePrimary
		}
		paint(plate, theme.Color(theme.ColorNameInputBackground), theme.Color(border))
		plate.Resize(size.SubtractWidthHeight(1, 1))
		put(picture, fyne.NewPos(left, (size.Height-side)/2), fyne.NewSquareSize(side))
		if picture.Image != c.picture {
			picture.Image = c.picture
			picture.Refresh()
		}
		if c.picture != nil {
			left, objects = left+side+gap, append(objects, picture)
		}
		room := size.Width - left - arrowWidth
		plain.write(text, plain.fit(c.text, room), plain.ink())
		put(text, fyne.NewPos(left, 0), fyne.NewSize(room, size.Height))
		faint.write(arrow, "▾", faint.ink())
		put(arrow, fyne.NewPos(size.Width-arrowWidth+2, 0), fyne.NewSize(arrowWidth, size.Height))
		return objects
	}}
}

// chip is a small button with a word on it, which can show as switched on.
type chip struct {
	caption
	on bool
}

func newChip(explain func(fyne.CanvasObject, string)) *chip {
	c := &chip{caption: caption{explain: explain}}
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

func (c *chip) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	const height = 20
	plate, text := &canvas.Rectangle{CornerRadius: height / 2}, &canvas.Text{Alignment: fyne.TextAlignCenter}
	minSize := func() fyne.Size { return fyne.NewSize(faint.measure(c.text).Width+height-gap, height+gap) }
	return &selfLaidOut{widget: c, minSize: minSize, layout: func(size fyne.Size) []fyne.CanvasObject {
		fill, stroke, ink := theme.ColorNameButton, theme.ColorNameInputBorder, theme.ColorNameForeground
		if c.on {
			fill, stroke, ink = theme.ColorNamePrimary, theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
		}
		paint(plate, theme.Color(fill), theme.Color(stroke))
		put(plate, fyne.NewPos(0, (size.Height-height)/2), fyne.NewSize(size.Width, height))
		faint.write(text, c.text, ink)
		text.Resize(size)
		return []fyne.CanvasObject{plate, text}
	}}
}
