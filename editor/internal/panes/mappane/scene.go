package mappane

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/gridcanvas"
)

// markedProblems caps the cells that are framed as having a problem.
const markedProblems = 100

// scene is what the board draws besides the map itself.
type scene struct {
	difficulty, minimap bool
	start               image.Point
	// hero is the hero's cell, or empty unless the game is being played on this map.
	hero     image.Rectangle
	problems []cellProblem
	// played is whether the game that is running is on this map.
	played bool

	lister mapart.Lister
	// The overview has a painter of its own, so that neither has to scale its pictures again.
	near, far mapart.Painter
	badges    mapart.Compositor
}

type cellProblem struct {
	cell    image.Point
	message locale.Message
}

// drawn is the map on the board, with any preview. It is nil if there are no maps.
func (b *board) drawn() *content.Map { return cmp.Or(b.draft.Map, b.current()) }

// Paint implements [gridcanvas.Owner].
func (b *board) Paint(surface gridcanvas.Surface, cells image.Rectangle) {
	s, project, m := &b.scene, b.env.Doc.Project(), b.drawn()
	if m == nil {
		return
	}
	painter := &s.near
	if surface.CellSize == 1 {
		painter = &s.far
	}
	if m.Art != nil && !m.Art.Ground {
		backdrop := image.NewUniform(color.RGBA{R: 0x1d, G: 0x17, B: 0x30, A: 0xff})
		draw.Draw(surface.Image, surface.Pixels(cells), backdrop, image.Point{}, draw.Src)
	}
	// While art is being painted it is seen as in the game, but the overview is not worth painting again for that.
	plain := b.art.on || surface.CellSize == 1
	options := mapart.Options{MarkWalls: !plain || b.art.showsBlocks && surface.CellSize > 1}
	painter.Paint(surface.Image, project, m, cells, surface.Origin, surface.CellSize, options)
	if !plain {
		paintRegions(surface, m, cells)
		b.paintUnseenEvents(surface, m, cells)
	}
	if s.hero.Overlaps(cells) {
		sprite := project.Hero.Sprite
		if m.Use == content.MapForBoss && project.BossHero != nil {
			sprite = project.BossHero.Sprite
		}
		hero := mapart.Placed{Picture: mapart.Sprite(project, sprite).Frame(0), Cell: s.hero.Min}
		painter.Draw(surface.Image, []mapart.Placed{hero}, surface.Origin, surface.CellSize)
	}
	if s.difficulty && !plain && m.Use == content.MapForRPG && !m.EvenDifficulty && surface.FitsBadges() {
		paintDifficulty(surface, project, m, cells)
	}
}

func paintDifficulty(surface gridcanvas.Surface, p *content.Project, m *content.Map, cells image.Rectangle) {
	obstacles := p.Obstacles(m)
	for cell := range content.CellsIn(cells) {
		if !obstacles.At(cell) {
			surface.Badge(cell, m.Difficulty(cell))
		}
	}
}

// mark frames the cells that stand out.
func (b *board) mark() {
	var (
		red    = color.NRGBA{R: 0xff, G: 0x4d, B: 0x4d, A: 0xff}
		blue   = color.NRGBA{R: 0x5c, G: 0xd6, B: 0xff, A: 0xff}
		yellow = color.NRGBA{R: 0xff, G: 0xe0, B: 0x4d, A: 0xff}
		white  = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	)
	marks := append(b.routeMarks(), gridcanvas.Mark{Cells: b.scene.hero, Color: blue, Bold: true})
	for _, cells := range b.env.ChangedCells.On(b.id) {
		marks = append(marks, gridcanvas.Mark{Cells: cells, Color: color.NRGBA{R: 0xff, G: 0x6b, B: 0xf0, A: 0xff}, Bold: true})
	}
	for _, problem := range b.scene.problems {
		marks = append(marks, gridcanvas.Mark{Cells: gridcanvas.Cell(problem.cell), Color: red, Bold: true})
	}
	b.canvas.SetMarks(append(marks,
		gridcanvas.Mark{Cells: b.selection, Color: yellow, Bold: true},
		gridcanvas.Mark{Cells: b.outline, Color: white, Bold: true},
		gridcanvas.Mark{Cells: b.hovered, Color: white}))
}

func (b *board) toggleDifficulty() {
	b.scene.difficulty = !b.scene.difficulty
	b.canvas.InvalidateDetail()
	b.changed()
}

func (b *board) toggleMinimap() {
	b.scene.minimap = !b.scene.minimap
	b.canvas.SetMinimap(b.scene.minimap)
	b.changed()
}

// followStart moves the flag, and with it every cell's difficulty.
func (b *board) followStart() {
	if m := b.drawn(); m != nil && m.Start.Point() != b.scene.start {
		b.redraw(gridcanvas.Cell(b.scene.start))
		b.scene.start = m.Start.Point()
		b.redraw(gridcanvas.Cell(b.scene.start))
		b.canvas.InvalidateDetail()
	}
}

func (b *board) followHero(status mode.Payload) {
	walking, fighting := rpgmode.StatusIn(status), bossmode.StatusIn(status)
	var hero image.Rectangle
	if walking != nil && walking.Map == b.id {
		hero = gridcanvas.Cell(walking.At)
	}
	played := !hero.Empty()
	if fighting != nil {
		boss := b.env.Doc.Project().Bosses.Find(fighting.Boss)
		played = boss != nil && boss.Arena == b.id
		if played {
			hero = gridcanvas.Cell(fighting.HeroCell)
		}
	}
	if played != b.scene.played {
		b.scene.played = played
		b.onChange()
	}
	if hero != b.scene.hero {
		b.canvas.Invalidate(b.scene.hero)
		b.canvas.Invalidate(hero)
		b.scene.hero = hero
		b.mark()
	}
}

func (b *board) followProblems() {
	b.scene.problems = nil
	path := content.MapPath(b.id)
	for _, problem := range b.env.Problems() {
		if !path.Contains(problem.Path) || len(b.scene.problems) == markedProblems {
			continue
		}
		if cell, ok := problem.Path.Cell(); ok {
			b.scene.problems = append(b.scene.problems, cellProblem{cell, problem.Message})
		}
	}
	b.mark()
}
