package chart

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// tip highlights the region under the mouse and tells its values. It lies over
// the picture, which is therefore not drawn again as the mouse moves.
type tip struct {
	widget.BaseWidget
	lines   []string
	over    paint.Box
	pointer fyne.Position
}

func (t *tip) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(t, controls.Fixed(0, 0), t.draw)
}

func (t *tip) draw(s *controls.Scene, room fyne.Size) {
	const padding, offset = 5, 14
	s.Rectangle(t.over, s.Color(theme.ColorNameHover))
	card := paint.Rect(t.pointer.X+offset, t.pointer.Y+offset, 0, float32(len(t.lines))*lineHeight+2*padding)
	for _, line := range t.lines {
		card.W = max(card.W, fyne.MeasureText(line, textSize, fyne.TextStyle{}).Width+2*padding)
	}
	if card.Right() > room.Width {
		card.X = max(0, t.pointer.X-offset-card.W)
	}
	card.Y = max(0, min(card.Y, room.Height-card.H))
	r := s.Rectangle(card, s.Color(theme.ColorNameOverlayBackground))
	r.StrokeColor, r.StrokeWidth, r.CornerRadius = s.Color(theme.ColorNameInputBorder), 1, 3
	for i, line := range t.lines {
		top := card.Y + padding + float32(i)*lineHeight
		s.Text(paint.Rect(card.X+padding, top, card.W, 0), line, controls.TextStyle{Size: textSize})
	}
}
