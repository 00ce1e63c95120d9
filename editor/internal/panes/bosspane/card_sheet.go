package bosspane

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable     = (*cardSheet)(nil)
	_ desktop.Hoverable = (*cardSheet)(nil)
)

const (
	cardColumns           = 8
	cardWidth, cardHeight = 136, 104
	// A cell holds a card, its name and the gaps round them.
	cellWidth, cellHeight = cardWidth + 6, cardHeight + 24

	cardColor content.Color = "#0d0e16"
)

// cardSheet is a grid of moving cards with their names. They are one raster, since the window pays for each object.
type cardSheet struct {
	widget.BaseWidget
	onHovered, onTapped func(card int)

	cards   []*card
	hovered int
	raster  *canvas.Raster
	// sheet paints the whole, and single one card at a time.
	sheet, single paint.Painter
}

func newCardSheet() *cardSheet {
	s := &cardSheet{hovered: -1}
	s.raster = paint.NewRaster(s.paint)
	s.ExtendBaseWidget(s)
	return s
}

// add appends a card, which is well into its first round.
func (s *cardSheet) add(name string, p *content.Project, r *boss.Rehearsal) {
	c := &card{name: name, project: p, rehearsal: r, pictures: map[bodyPicture]*image.RGBA{}}
	c.advance(3 * content.Second / 2)
	s.cards = append(s.cards, c)
}

func (s *cardSheet) advance(ticks content.Ticks) {
	for _, c := range s.cards {
		c.advance(ticks)
	}
	s.raster.Refresh()
}

func cardBox(i int) paint.Box {
	return paint.Rect(float32(i%cardColumns*cellWidth+3), float32(i/cardColumns*cellHeight+3), cardWidth, cardHeight)
}

// cardAt is -1 where there is none.
func (s *cardSheet) cardAt(at fyne.Position) int {
	column := int(at.X / cellWidth)
	if i := int(at.Y/cellHeight)*cardColumns + column; at.X >= 0 && at.Y >= 0 && column < cardColumns && i < len(s.cards) {
		return i
	}
	return -1
}

func (s *cardSheet) Tapped(event *fyne.PointEvent) {
	if i := s.cardAt(event.Position); i >= 0 {
		s.onTapped(i)
	}
}

func (s *cardSheet) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }
func (s *cardSheet) MouseOut()                         { s.hovered = -1 }

func (s *cardSheet) MouseMoved(event *desktop.MouseEvent) {
	i := s.cardAt(event.Position)
	if i != s.hovered && i >= 0 {
		s.onHovered(i)
	}
	s.hovered = i
}

func (s *cardSheet) CreateRenderer() fyne.WidgetRenderer {
	rows := (len(s.cards) + cardColumns - 1) / cardColumns
	least := controls.Fixed(cardColumns*cellWidth, float32(rows*cellHeight))
	return controls.NewScene(s, least, func(scene *controls.Scene, size fyne.Size) {
		scene.Place(s.raster, paint.Rect(0, 0, size.Width, size.Height))
		for i, c := range s.cards {
			box, centred := cardBox(i), controls.TextStyle{Size: 12, Align: fyne.TextAlignCenter}
			scene.Text(paint.Rect(box.X, box.Bottom(), box.W, 20), c.name, centred)
		}
	})
}

func (s *cardSheet) paint(width, height int) image.Image {
	density := float32(width) / max(s.raster.Size().Width, 1)
	picture := s.sheet.Begin(width, height, density, fyne.Position{}, theme.ColorForWidget(theme.ColorNameOverlayBackground, s))
	for i, c := range s.cards {
		if i == s.hovered {
			s.sheet.Fill(cardBox(i).Grow(2), theme.ColorForWidget(theme.ColorNamePrimary, s))
		}
		area := s.sheet.Area(cardBox(i))
		one := s.single.Begin(area.Dx(), area.Dy(), density, fyne.Position{}, faded(cardColor, 1))
		c.paint(&s.single)
		draw.Draw(picture, area, one, image.Point{}, draw.Src)
	}
	return picture
}
