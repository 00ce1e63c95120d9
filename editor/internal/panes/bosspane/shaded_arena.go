package bosspane

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/boss/fairness"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable          = (*shadedArena)(nil)
	_ fyne.SecondaryTappable = (*shadedArena)(nil)
	_ desktop.Hoverable      = (*shadedArena)(nil)
	_ desktop.Cursorable     = (*shadedArena)(nil)
)

const (
	legendWidth, legendRow = 124, 20

	wallColor content.Color = "#565b6e"
)

// shadedArena shows the whole arena with a square for each answer, and a legend beside it.
type shadedArena struct {
	widget.BaseWidget
	// onHovered is given nil when the pointer is on no answer.
	onHovered func(*fairness.Answer)
	onTapped  func(a fairness.Answer, secondary bool)

	tr *locale.Translator
	findings
	shown []fairness.Answer
	// side is that of a square, in p.
	side            float32
	hovered, chosen fairness.Place
	raster          *canvas.Raster
	painter         paint.Painter
}

func newShadedArena(tr *locale.Translator) *shadedArena {
	a := &shadedArena{tr: tr}
	a.raster = paint.NewRaster(a.paint)
	a.ExtendBaseWidget(a)
	return a
}

func (a *shadedArena) set(s *shading) {
	a.findings, a.shown, a.side = *s.findings, s.shown, float32(fairness.Spacing(s.places)/plane.P)
	a.Refresh()
}

// scale is how many of Fyne's units a p takes.
func (a *shadedArena) scale() float32 {
	arena := a.fight.Size().Pixels()
	return max(min((a.Size().Width-legendWidth)/float32(arena.X), a.Size().Height/float32(arena.Y)), 1e-3)
}

// square is the box round a point, with a side in p.
func (a *shadedArena) square(at plane.Vec, side float32) paint.Box {
	middle, scale := at.Pixels(), a.scale()
	return paint.Rect((float32(middle.X)-side/2)*scale, (float32(middle.Y)-side/2)*scale, side*scale, side*scale)
}

// answerAt is nil where there is none.
func (a *shadedArena) answerAt(at fyne.Position) *fairness.Answer {
	i := slices.IndexFunc(a.shown, func(answer fairness.Answer) bool { return a.square(*answer.Place.At, a.side).Contains(at) })
	if i < 0 {
		return nil
	}
	return &a.shown[i]
}

func (a *shadedArena) Tapped(event *fyne.PointEvent)          { a.tap(event.Position, false) }
func (a *shadedArena) TappedSecondary(event *fyne.PointEvent) { a.tap(event.Position, true) }

func (a *shadedArena) tap(at fyne.Position, secondary bool) {
	if answer := a.answerAt(at); answer != nil {
		controls.Change(&a.chosen, answer.Place, a.Refresh)
		a.onTapped(*answer, secondary)
	}
}

func (a *shadedArena) MouseIn(event *desktop.MouseEvent)    { a.MouseMoved(event) }
func (a *shadedArena) MouseMoved(event *desktop.MouseEvent) { a.hover(a.answerAt(event.Position)) }
func (a *shadedArena) MouseOut()                            { a.hover(nil) }

func (a *shadedArena) hover(answer *fairness.Answer) {
	var place fairness.Place
	if answer != nil {
		place = answer.Place
	}
	controls.Change(&a.hovered, place, func() {
		a.Refresh()
		a.onHovered(answer)
	})
}

func (a *shadedArena) Cursor() desktop.Cursor {
	if a.hovered.At != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (a *shadedArena) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(a, controls.Fixed(0, 0), a.draw)
}

func (a *shadedArena) draw(s *controls.Scene, size fyne.Size) {
	if a.fight == nil {
		return
	}
	arena := a.fight.Size().Pixels()
	width := float32(arena.X) * a.scale()
	s.Place(a.raster, paint.Rect(0, 0, width, float32(arena.Y)*a.scale()))
	least, twice := secondsArg(fairness.HumanReaction), secondsArg(2*fairness.HumanReaction)
	for grade, label := range [...]locale.Message{
		fairness.NoneFound: locale.M("fairness.no-escape"), fairness.NeedsDash: locale.M("fairness.legend.dash"),
		fairness.Tight: locale.M("fairness.legend.under", least), fairness.Enough: locale.M("fairness.legend.from", least),
		fairness.Ample: locale.M("fairness.legend.from", twice), fairness.Safe: locale.M("fairness.legend.safe"),
	} {
		x, y := width+2*theme.Padding(), float32(int(fairness.Safe)-grade)*legendRow
		s.Rectangle(paint.Rect(x, y+4, 12, 12), gradeColor(fairness.Grade(grade)))
		s.Text(paint.Rect(x+16, y, size.Width-x-16, legendRow), a.tr.Message(label), controls.TextStyle{Size: 11})
	}
}

func (a *shadedArena) paint(width, height int) image.Image {
	p := &a.painter
	picture := p.Begin(width, height, float32(width)/max(a.raster.Size().Width, 1), fyne.Position{}, faded(floorColor, 1))
	if a.fight == nil {
		return picture
	}
	for i := range a.shown {
		a.paintAnswer(&a.shown[i])
	}
	cells, side := a.fight.Arena.Cells, content.ArenaCell*a.scale()
	for y := range cells.Size().Y {
		for x := range cells.Size().X {
			if cells.At(image.Pt(x, y)).Solid() {
				p.Fill(paint.Rect(float32(x)*side, float32(y)*side, side, side), faded(wallColor, 1))
			}
		}
	}
	for _, body := range a.casters {
		half := body.Box.Half.Pixels()
		box := a.square(body.Box.Centre, float32(2*max(half.X, half.Y)))
		p.Image(box.X, box.Y, mapart.Fit(mapart.Sprite(a.fight.Project, body.Sprite).Frame(0), max(1, p.Pixels(box.W))))
	}
	for _, place := range [...]fairness.Place{a.hovered, a.chosen} {
		if slices.Contains(a.places, place) {
			for _, edge := range a.square(*place.At, a.side).Edges(2) {
				p.Fill(edge, faded(chosenColor, 1))
			}
		}
	}
	return picture
}

// paintAnswer fades a square as its time grows past what is ample, and marks the worst grades by shape as well as by colour.
func (a *shadedArena) paintAnswer(answer *fairness.Answer) {
	const faintestAt = 3 * content.Second
	verdict, box := answer.Verdict(), a.square(*answer.Place.At, a.side)
	tint, ink := gradeColor(verdict.Grade), faded(floorColor, 1)
	if verdict.Grade == fairness.Ample {
		tint.A = uint8(255 - 130*min(verdict.Time, faintestAt)/faintestAt)
	}
	if a.outdated {
		tint.A /= 2
	}
	a.painter.Fill(paint.Rect(box.X, box.Y, box.W-1, box.H-1), tint)
	mark := box.Grow(-box.W / 3)
	if verdict.Grade <= fairness.Tight {
		a.painter.Line(paint.Path{}.To(mark.X, mark.Bottom()).To(mark.Right(), mark.Y), 1.2, ink)
	}
	if verdict.Grade == fairness.NoneFound {
		a.painter.Line(paint.Path{}.To(mark.X, mark.Y).To(mark.Right(), mark.Bottom()), 1.2, ink)
	}
}
