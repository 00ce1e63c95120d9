package panes

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

// WorldPath is the overview's place in the tree.
const WorldPath content.Path = "/@world"

// gap is the room between cards, for the arrows.
const gap = 34

type worldPane struct {
	env     *pane.Env
	intro   *widget.Label
	spacer  *canvas.Rectangle // gives the board its size
	board   *fyne.Container
	root    *fyne.Container
	painter mapart.Painter
	// thumbnails are of the maps last shown. A map that is edited is another map.
	thumbnails map[*content.Map]image.Image
}

// NewWorld returns the overview.
func NewWorld(env *pane.Env) pane.Pane {
	p := &worldPane{env: env, intro: controls.Paragraph("")}
	p.spacer, p.board = canvas.NewRectangle(color.Transparent), container.NewWithoutLayout()
	scroll := container.NewScroll(container.NewCenter(container.NewStack(p.spacer, p.board)))
	p.root = container.NewBorder(p.intro, nil, nil, nil, scroll)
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

	p.board.Objects = nil
	drawn := map[[2]*content.Map]bool{}
	for _, link := range links {
		if pair := [2]*content.Map{link.From, link.To}; !drawn[pair] {
			drawn[pair] = true
			p.board.Objects = append(p.board.Objects, arrow(route(slots[link.From], slots[link.To], len(drawn)))...)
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
	p.spacer.SetMinSize(fyne.NewSize(corner(size).X, corner(size).Y))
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
