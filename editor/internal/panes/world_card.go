package panes

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

const (
	cardWidth  = 120
	cardHeight = 104
)

var (
	_ fyne.Tappable      = (*card)(nil)
	_ desktop.Cursorable = (*card)(nil)
)

// card is a map's thumbnail over its name.
type card struct {
	widget.BaseWidget
	name      string
	thumbnail image.Image
	// start is what the card of the game's first map says, and is empty on the others.
	start string
	open  func()
}

func (c *card) Tapped(*fyne.PointEvent) { c.open() }
func (c *card) Cursor() desktop.Cursor  { return desktop.PointerCursor }

func (c *card) CreateRenderer() fyne.WidgetRenderer {
	plate := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameButton), CornerRadius: 4}
	plate.StrokeColor, plate.StrokeWidth = theme.Color(theme.ColorNameInputBorder), 1
	line := func(words string, ink fyne.ThemeColorName) *canvas.Text {
		words = controls.Shorten(words, theme.TextSize(), cardWidth-2*theme.Padding())
		return &canvas.Text{Text: words, Color: theme.Color(ink), TextSize: theme.TextSize(), Alignment: fyne.TextAlignCenter}
	}
	var top fyne.CanvasObject
	if c.start != "" {
		plate.StrokeColor, plate.StrokeWidth = theme.Color(theme.ColorNamePrimary), 2
		top = line(c.start, theme.ColorNamePlaceHolder)
	}
	picture := &canvas.Image{Image: c.thumbnail, FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}
	return widget.NewSimpleRenderer(container.NewStack(plate,
		container.NewPadded(container.NewBorder(top, line(c.name, theme.ColorNameForeground), nil, nil, picture))))
}
