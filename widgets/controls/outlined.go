package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Outlined gives one of Fyne's lists of choices the border that every other field has.
// The list is the first of the container's objects.
func Outlined(choices *widget.Select) *fyne.Container {
	border := &canvas.Rectangle{FillColor: color.Transparent, StrokeWidth: 1, StrokeColor: borderColor{}}
	border.CornerRadius = theme.InputRadiusSize()
	return container.NewStack(choices, border)
}

// borderColor follows the theme.
type borderColor struct{}

func (borderColor) RGBA() (r, g, b, a uint32) { return theme.Color(theme.ColorNameInputBorder).RGBA() }
