// Package iconbutton is a square button that shows only a picture, and tells
// its owner when the pointer is on it, so that a status line can name it.
package iconbutton

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

var (
	_ fyne.Tappable     = (*Button)(nil)
	_ desktop.Hoverable = (*Button)(nil)
)

// The sides of the two kinds of picture, and the room round them.
const (
	iconSide  = 18
	pixelSide = 32
	inset     = 4
)

// Button is the widget. It does not take the keyboard from what it acts on.
type Button struct {
	widget.BaseWidget
	// Name is what OnHover is given while the pointer is on the button. It is given "" afterwards.
	Name     string
	OnHover  func(name string)
	OnTapped func()

	picture           *canvas.Image
	side              float32
	hovered, selected bool
}

// New returns a button with an icon.
func New(icon fyne.Resource) *Button { return newButton(canvas.NewImageFromResource(icon), iconSide) }

// NewPixelArt returns a larger button, for the picture given to [Button.SetPicture].
func NewPixelArt() *Button {
	return newButton(&canvas.Image{ScaleMode: canvas.ImageScalePixels}, pixelSide)
}

func newButton(picture *canvas.Image, side float32) *Button {
	b := &Button{picture: picture, side: side}
	b.ExtendBaseWidget(b)
	return b
}

// SetIcon replaces the icon.
func (b *Button) SetIcon(icon fyne.Resource) {
	if icon != b.picture.Resource {
		b.picture.Resource = icon
		b.picture.Refresh()
	}
}

// SetPicture replaces the picture.
func (b *Button) SetPicture(picture image.Image) {
	b.picture.Image = picture
	b.picture.Refresh()
}

// SetSelected shows the button as the chosen one of its group, or as switched on.
func (b *Button) SetSelected(selected bool) {
	if selected != b.selected {
		b.selected = selected
		b.Refresh()
	}
}

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(*fyne.PointEvent) { b.OnTapped() }

// MouseIn implements [desktop.Hoverable].
func (b *Button) MouseIn(*desktop.MouseEvent) { b.hover(true, b.Name) }

// MouseMoved implements [desktop.Hoverable].
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (b *Button) MouseOut() { b.hover(false, "") }

func (b *Button) hover(hovered bool, name string) {
	b.hovered = hovered
	b.Refresh()
	b.OnHover(name)
}

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{button: b, plate: &canvas.Rectangle{CornerRadius: inset}}
	r.Refresh()
	return r
}

type renderer struct {
	button *Button
	plate  *canvas.Rectangle
	// ink is the foreground that the icon was last drawn in.
	ink color.Color
}

func (r *renderer) Destroy()           {}
func (r *renderer) MinSize() fyne.Size { return fyne.NewSquareSize(r.button.side + 2*inset) }

func (r *renderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.plate, r.button.picture}
}

func (r *renderer) Layout(size fyne.Size) {
	side := r.button.side
	r.plate.Resize(size)
	r.button.picture.Resize(fyne.NewSquareSize(side))
	r.button.picture.Move(fyne.NewPos((size.Width-side)/2, (size.Height-side)/2))
}

func (r *renderer) Refresh() {
	b := r.button
	r.plate.Hidden = !b.selected && !b.hovered
	r.plate.FillColor, r.plate.StrokeWidth = theme.ColorForWidget(theme.ColorNameHover, b), 0
	if b.selected {
		r.plate.FillColor = theme.ColorForWidget(theme.ColorNameSelection, b)
		r.plate.StrokeColor, r.plate.StrokeWidth = theme.ColorForWidget(theme.ColorNamePrimary, b), 1.5
	}
	r.plate.Refresh()
	if ink := theme.ColorForWidget(theme.ColorNameForeground, b); ink != r.ink {
		r.ink = ink
		b.picture.Refresh()
	}
}
