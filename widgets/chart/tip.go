package chart

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// tip highlights the region under the mouse and tells its values. It lies over
// the picture, which is therefore not drawn again as the mouse moves.
type tip struct {
	*fyne.Container
	highlight, card *canvas.Rectangle
}

func newTip() *tip {
	t := &tip{Container: container.NewWithoutLayout(), highlight: &canvas.Rectangle{}, card: &canvas.Rectangle{StrokeWidth: 1, CornerRadius: 3}}
	t.Hide()
	return t
}

func (t *tip) show(lines []string, over box, pointer fyne.Position, room fyne.Size) {
	const padding, offset = 5, 14
	t.highlight.FillColor = theme.Color(theme.ColorNameHover)
	t.highlight.Move(fyne.NewPos(float32(over.left), float32(over.top)))
	t.highlight.Resize(fyne.NewSize(float32(over.width()), float32(over.height())))

	size := fyne.NewSize(0, float32(len(lines))*lineHeight+2*padding)
	for _, line := range lines {
		size.Width = max(size.Width, fyne.MeasureText(line, textSize, fyne.TextStyle{}).Width+2*padding)
	}
	corner := pointer.AddXY(offset, offset)
	if corner.X+size.Width > room.Width {
		corner.X = max(0, pointer.X-offset-size.Width)
	}
	corner.Y = max(0, min(corner.Y, room.Height-size.Height))
	t.card.FillColor, t.card.StrokeColor = theme.Color(theme.ColorNameOverlayBackground), theme.Color(theme.ColorNameInputBorder)
	t.card.Move(corner)
	t.card.Resize(size)

	t.Objects = []fyne.CanvasObject{t.highlight, t.card}
	for i, line := range lines {
		text := &canvas.Text{Text: line, TextSize: textSize, Color: theme.Color(theme.ColorNameForeground)}
		text.Move(corner.AddXY(padding, padding+float32(i)*lineHeight))
		text.Resize(text.MinSize())
		t.Objects = append(t.Objects, text)
	}
	t.Show()
	t.Refresh()
}
