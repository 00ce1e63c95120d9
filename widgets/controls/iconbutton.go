package controls

import (
	"image"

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

	icon              fyne.Resource
	picture           image.Image
	side              float32
	hovered, selected bool
}

// NewIconButton returns a button with an icon.
func NewIconButton(icon fyne.Resource) *IconButton {
	b := &IconButton{icon: icon, side: iconSide}
	b.ExtendBaseWidget(b)
	return b
}

// NewPixelArtButton returns a larger button, for the picture given to [IconButton.SetPicture].
func NewPixelArtButton() *IconButton {
	b := NewIconButton(nil)
	b.side = pixelSide
	return b
}

// SetIcon replaces the icon.
func (b *IconButton) SetIcon(icon fyne.Resource) { Change(&b.icon, icon, b.Refresh) }

// SetPicture replaces the picture.
func (b *IconButton) SetPicture(picture image.Image) { Change(&b.picture, picture, b.Refresh) }

// SetSelected shows the button as the chosen one of its group, or as switched on.
func (b *IconButton) SetSelected(selected bool) { Change(&b.selected, selected, b.Refresh) }

// Tapped implements [fyne.Tappable].
func (b *IconButton) Tapped(*fyne.PointEvent) { b.OnTapped() }

// MouseIn implements [desktop.Hoverable].
func (b *IconButton) MouseIn(*desktop.MouseEvent) { b.hover(true, b.Name) }

// MouseMoved implements [desktop.Hoverable].
func (b *IconButton) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (b *IconButton) MouseOut() { b.hover(false, "") }

func (b *IconButton) hover(hovered bool, name string) {
	Change(&b.hovered, hovered, b.Refresh)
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
	picture := s.Picture(paint.Rect((size.Width-b.side)/2, (size.Height-b.side)/2, b.side, b.side), b.icon, b.picture)
	if b.icon == nil {
		picture.ScaleMode = canvas.ImageScalePixels
	}
}
