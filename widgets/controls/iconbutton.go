package controls

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/paint"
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

// IconButton is a flat button with a picture. It does not take the keyboard from what it acts on.
type IconButton struct {
	widget.BaseWidget
	// Name is what OnHover is given while the pointer is on the button. It is given "" afterwards.
	Name     string
	OnHover  func(name string)
	OnTapped func()

	picture           *canvas.Image
	side              float32
	hovered, selected bool
	drawnIn           color.Color // the foreground that the icon was last drawn in
}

// NewIconButton returns a button with an icon.
func NewIconButton(icon fyne.Resource) *IconButton {
	return newIconButton(canvas.NewImageFromResource(icon), iconSide)
}

// NewPixelArtButton returns a larger button, for the picture given to [IconButton.SetPicture].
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

func (b *IconButton) CreateRenderer() fyne.WidgetRenderer {
	return NewScene(b, Fixed(b.side+2*iconInset, b.side+2*iconInset), b.draw)
}

func (b *IconButton) draw(s *Scene, size fyne.Size) {
	whole := paint.Rect(0, 0, size.Width, size.Height)
	if b.selected {
		r := s.Rectangle(whole, s.Color(theme.ColorNameSelection))
		r.CornerRadius, r.StrokeColor, r.StrokeWidth = iconInset, s.Color(theme.ColorNamePrimary), 1.5
	} else if b.hovered {
		s.Rectangle(whole, s.Color(theme.ColorNameHover)).CornerRadius = iconInset
	}
	s.Place(b.picture, paint.Rect((size.Width-b.side)/2, (size.Height-b.side)/2, b.side, b.side))
	if foreground := s.Color(theme.ColorNameForeground); foreground != b.drawnIn {
		b.drawnIn = foreground
		b.picture.Refresh()
	}
}
