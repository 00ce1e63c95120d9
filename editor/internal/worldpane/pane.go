// Package worldpane is the overview of the RPG's world: each map as a thumbnail, with arrows for how they connect.
package worldpane

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/internal/runtime/mapart"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Path is the overview's place in the tree.
const Path content.Path = "/@world"

// gap is the room between cards, for the arrows.
const gap = 34

type worldPane struct {
	env     *pane.Env
	intro   *widget.Label
	strut   *canvas.Rectangle // gives the board its size
	board   *fyne.Container
	root    *fyne.Container
	painter mapart.Painter
	// thumbnails are of the maps last shown. A map that is edited is another map.
	thumbnails map[*content.Map]image.Image
}

// New returns the overview.
func New(env *pane.Env) pane.Pane {
	p := &worldPane{env: env, intro: &widget.Label{Wrapping: fyne.TextWrapWord}, strut: &canvas.Rectangle{}, board: container.NewWithoutLayout()}
	p.root = container.NewBorder(p.intro, nil, nil, nil, container.NewScroll(container.NewCenter(container.NewStack(p.strut, p.board))))
	return p
}

func (p *worldPane) Content() fyne.CanvasObject { return p.root }
func (p *worldPane) Show(content.Path)          { p.rebuild() }
func (p *worldPane) Changed(document.Event)     { p.rebuild() }

func (p *worldPane) rebuild() {
	project, tr := p.env.Doc.Project(), p.env.Tr
	var maps []*content.Map
	for _, m := range project.Maps {
		if m.ID == project.Defaults.Map {
			maps = slices.Insert(maps, 0, m)
		} else if m.Use == content.MapForRPG {
			maps = append(maps, m)
		}
	}
	links := slices.DeleteFunc(project.Links(), func(l content.Link) bool {
		return l.From == l.To || l.From.Use != content.MapForRPG || l.To.Use != content.MapForRPG
	})
	slots, size := arrange(maps, links)
	corner := func(slot image.Point) fyne.Position {
		return fyne.NewPos(float32(slot.X*(cardWidth+gap)), float32(slot.Y*(cardHeight+gap)))
	}

	p.board.Objects = nil
	drawn := map[[2]*content.Map]bool{}
	for _, link := range links {
		if pair := [2]*content.Map{link.From, link.To}; !drawn[pair] {
			drawn[pair] = true
			p.board.Objects = append(p.board.Objects, arrow(corner(slots[link.From]), corner(slots[link.To]))...)
		}
	}
	thumbnails := map[*content.Map]image.Image{}
	for _, m := range maps {
		thumbnails[m] = p.thumbnail(m)
		c := &card{name: tr.Text(m.ShownName()), thumbnail: thumbnails[m], open: func() { p.env.Reveal(content.MapPath(m.ID)) }}
		if m.ID == project.Defaults.Map {
			c.start = tr.T("story.world.start")
		}
		c.ExtendBaseWidget(c)
		c.Move(corner(slots[m]))
		c.Resize(fyne.NewSize(cardWidth, cardHeight))
		p.board.Objects = append(p.board.Objects, c)
	}
	p.thumbnails = thumbnails

	intro := locale.ID("story.world.intro")
	if len(links) == 0 {
		intro = "story.world.unlinked"
	}
	p.intro.Text = tr.T(intro)
	p.strut.SetMinSize(fyne.NewSize(max(corner(size).X-gap, 0), max(corner(size).Y-gap, 0)))
	p.root.Refresh()
}

func (p *worldPane) thumbnail(m *content.Map) image.Image {
	if known := p.thumbnails[m]; known != nil {
		return known
	}
	size := m.Cells.Size()
	side := max(1, 2*cardWidth/max(size.X, size.Y, 1))
	picture := image.NewRGBA(image.Rectangle{Max: size.Mul(side)})
	p.painter.Paint(picture, p.env.Doc.Project(), m, m.Cells.Bounds(), image.Point{}, side, mapart.Options{})
	return picture
}

// arrow joins the edges of two cards, given by their corners. It keeps to its right, so that the way back has a lane of its own.
func arrow(from, to fyne.Position) []fyne.CanvasObject {
	const lane, margin, head = 8, 4, 8
	dx, dy := to.X-from.X, to.Y-from.Y
	length := float32(math.Hypot(float64(dx), float64(dy)))
	ux, uy := dx/length, dy/length
	point := func(along, across float32) fyne.Position {
		return from.AddXY(cardWidth/2+ux*along-uy*(lane+across), cardHeight/2+uy*along+ux*(lane+across))
	}
	inside := min(cardWidth/2/max(ux, -ux, 0.01), cardHeight/2/max(uy, -uy, 0.01)) + margin
	tip := length - inside
	var lines []fyne.CanvasObject
	for _, start := range []fyne.Position{point(inside, 0), point(tip-head, -head*0.6), point(tip-head, head*0.6)} {
		lines = append(lines, &canvas.Line{Position1: start, Position2: point(tip, 0), StrokeColor: theme.Color(theme.ColorNameForeground), StrokeWidth: 2})
	}
	return lines
}
