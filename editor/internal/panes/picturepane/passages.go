package picturepane

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

// passageSign is how a passage is named, and marked on its tiles.
type passageSign struct {
	passage content.Passage
	label   locale.ID
	ink     color.NRGBA
	rows    [5]string
}

func passageSigns() []passageSign {
	red, green, blue := color.NRGBA{255, 80, 80, 255}, color.NRGBA{120, 255, 130, 255}, color.NRGBA{120, 215, 255, 255}
	return []passageSign{
		{content.PassageBlocked, "picture.blocked", red, [...]string{"#...#", ".#.#.", "..#..", ".#.#.", "#...#"}},
		{content.PassageBridge, "picture.bridge", green, [...]string{".###.", "#...#", "#...#", "#...#", ".###."}},
		{content.PassageOverhead, "picture.overhead", blue, [...]string{"..#..", ".###.", "#.#.#", "..#..", "..#.."}},
	}
}

// passages marks which of a tileset's tiles block the way.
type passages struct {
	*openPicture
	sign    passageSign
	object  *fyne.Container
	buttons []*widget.Button
	help    *widget.Label
}

func newPassages(b *openPicture) *passages {
	p := &passages{openPicture: b, sign: passageSigns()[0], help: controls.Note("")}
	row := container.NewHBox()
	for _, sign := range passageSigns() {
		button := widget.NewButton(b.env.Tr.T(sign.label), func() {
			p.sign = sign
			p.refresh(p.picture())
		})
		p.buttons = append(p.buttons, button)
		row.Add(button)
	}
	p.object = container.NewVBox(row, p.help)
	return p
}

func (p *passages) content() fyne.CanvasObject { return p.object }

func (p *passages) refresh(*content.Picture) {
	p.sheet.Divisions = 1
	p.sheet.SetMarks(nil)
	for i, sign := range passageSigns() {
		controls.SetPrimary(p.buttons[i], sign == p.sign)
	}
	p.help.SetText(p.env.Tr.T(p.sign.label+".help") + " " + p.env.Tr.T("picture.passage-help"))
}

func (p *passages) drag(from, at image.Point) { p.sheet.Select(span(from, at)) }

// drop frees the tiles if the drag began on one that has the passage already.
func (p *passages) drop(from, at image.Point) {
	old, passage := p.picture().Passages, p.sign.passage
	if old.Of(p.sheet.Number(from)) == passage {
		passage = content.PassageFree
	}
	var numbers []int
	for cell := range content.CellsIn(span(from, at)) {
		numbers = append(numbers, p.sheet.Number(cell))
	}
	p.sheet.SetMarks(nil)
	marked := old.With(passage, numbers...)
	p.env.Do("field.Picture.passages", func(c *content.Change) { c.Set(p.path().Join("passages"), marked) })
}

func (p *passages) decorate(surface gridcanvas.Surface, cell image.Point, number int) {
	for _, sign := range passageSigns() {
		if picture := p.picture(); picture != nil && picture.Passages.Of(number) == sign.passage {
			sign.draw(surface.Image, surface.Pixels(gridcanvas.Cell(cell)))
		}
	}
}

// draw puts the sign in the middle of a tile, with a black rim.
func (s passageSign) draw(on *image.RGBA, tile image.Rectangle) {
	const side = len(s.rows)
	dot := max(1, (tile.Dx()+12)/14)
	corner := tile.Min.Add(tile.Size().Sub(image.Pt(side*dot, side*dot)).Div(2))
	for i, ink := range []color.Color{color.Black, s.ink} {
		for p := range content.CellsIn(image.Rect(0, 0, side, side)) {
			if s.rows[p.Y][p.X] == '#' {
				box := image.Rect(0, 0, dot, dot).Add(p.Mul(dot)).Add(corner).Inset(i - 1)
				draw.Draw(on, box.Intersect(tile), image.NewUniform(ink), image.Point{}, draw.Src)
			}
		}
	}
}
