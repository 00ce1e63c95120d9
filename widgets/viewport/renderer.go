package viewport

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	border   = 2
	minWidth = 240
)

func (v *Viewport) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(v, func() fyne.Size { return fyne.NewSize(minWidth, v.HeightFor(minWidth)) }, v.draw)
}

func (v *Viewport) captionHeight() float32 { return v.Theme().Size(theme.SizeNameCaptionText) * 1.7 }

func (v *Viewport) draw(s *controls.Scene, size fyne.Size) {
	scale := v.pixelScale()
	room := min(size.Width-2*border, (size.Height-2*border-v.captionHeight())*v.aspect)
	// A multiple of four gives the usual shapes a whole number of rows, so that
	// each pixel of the picture is one pixel of the display.
	pixels := max(int(room*scale+0.01)/4*4, 0)
	w := float32(pixels) / scale
	h := w / v.aspect
	whole := func(length float32) float32 { return float32(math.Round(float64(length*scale))) / scale }
	x, y := whole((size.Width-w)/2), whole((size.Height-v.captionHeight()-h)/2)

	edge, caption := theme.ColorNameInputBorder, theme.ColorNamePlaceHolder
	if v.focused {
		edge = theme.ColorNamePrimary
	}
	if v.urgent {
		caption = theme.ColorNameWarning
	}
	picture := paint.Rect(x, y, w, h)
	// The border is four strips, because software OpenGL would fill the whole of one rectangle for each frame.
	for _, strip := range picture.Grow(border).Edges(border) {
		s.Rectangle(strip, s.Color(edge))
	}
	style := controls.TextStyle{Size: theme.CaptionTextSize(), Color: s.Color(caption), Align: fyne.TextAlignCenter}
	s.Text(paint.Rect(0, y+h+border, size.Width, v.captionHeight()), v.caption, style)
	s.Place(v.raster, picture) // It comes last, since it is painted alone only while nothing is over it.

	if pixels != v.pixels && pixels > 0 {
		v.pixels = pixels
		v.OnResize(pixels)
	}
}

// pixelScale is the display's pixels to one of Fyne's units.
func (v *Viewport) pixelScale() float32 {
	c := controls.CanvasOf(v)
	if c == nil {
		return 1
	}
	const units = 10000
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(units, 0))
	return float32(pixels) / units
}
