package controls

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
	_ fyne.Tappable     = (*IconButton)(nil)
	_ desktop.Hoverable = (*IconButton)(nil)
)

// The sides of the two kinds of picture, and the room round them.
const (
	iconSide  = 18
	pixelSide = 32
	iconInset = 4
)

// IconButton is the widget. It does not take the keyboard from what it acts on.
type IconButton struct {
	widget.BaseWidget
	// Name is what OnHover is given while the pointer is on the button. It is given "" afterwards.
	Name     string
	OnHover  func(name string)
	OnTapped func()

	picture           *canvas.Image
	side              float32
	hovered, selected bool
}

// NewIconButton returns a button with an icon.
func NewIconButton(icon fyne.Resource) *IconButton {
	return newIconButton(canvas.NewImageFromResource(icon), iconSide)
}

// NewPixelArtButton returns a larger button, for the picture given to [Button.SetPicture].
func NewPixelArtButton() *IconButton {
	return newIconButton(&canvas.Image{ScaleMode: canvas.ImageScalePixels}, pixelSide)
}

func newIconButton(picture *canvas.Image, side float32) *IconButton {
	b := &IconButton{picture: picture, side: side}
	b.ExtendBaseWidget(b)
	return b
}

// SetIcon replaces the icon.
func (b *IconButton) SetIcon(icon fyne.Resource) {
	if icon != b.picture.Resource {
		b.picture.Resource = icon
		b.picture.Refresh()
	}
}

// SetPicture replaces the picture.
func (b *IconButton) SetPicture(picture image.Image) {
	b.picture.Image = picture
	b.picture.Refresh()
}

// SetSelected shows the button as the chosen one of its group, or as switched on.
func (b *IconButton) SetSelected(selected bool) {
	if selected != b.selected {
		b.selected = selected
		b.Refresh()
	}
}

// Tapped implements [fyne.Tappable].
func (b *IconButton) Tapped(*fyne.PointEvent) { b.OnTapped() }

// MouseIn implements [desktop.Hoverable].
func (b *IconButton) MouseIn(*desktop.MouseEvent) { b.hover(true, b.Name) }

// MouseMoved implements [desktop.Hoverable].
func (b *IconButton) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (b *IconButton) MouseOut() { b.hover(false, "") }

func (b *IconButton) hover(hovered bool, name string) {
	b.hovered = hovered
	b.Refresh()
	b.OnHover(name)
}

// CreateRenderer implements [fyne.Widget].
func (b *IconButton) CreateRenderer() fyne.WidgetRenderer {
	r := &iconButtonRenderer{button: b, plate: &canvas.Rectangle{CornerRadius: iconInset}}
	r.Refresh()
	return r
}

type iconButtonRenderer struct {
	button *IconButton
	plate  *canvas.Rectangle
	// ink is the foreground that the icon was last drawn in.
	ink color.Color
}

func (r *iconButtonRenderer) Destroy() {}
func (r *iconButtonRenderer) MinSize() fyne.Size {
	return fyne.NewSquareSize(r.button.side + 2*iconInset)
}

func (r *iconButtonRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.plate, r.button.picture}
}

func (r *iconButtonRenderer) Layout(size fyne.Size) {
	side := r.button.side
	r.plate.Resize(size)
	r.button.picture.Resize(fyne.NewSquareSize(side))
	r.button.picture.Move(fyne.NewPos((size.Width-side)/2, (size.Height-side)/2))
}

func (r *iconButtonRenderer) Refresh() {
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
