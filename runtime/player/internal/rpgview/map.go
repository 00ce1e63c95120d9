package rpgview

import (
	"image"
	"math"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// arrivalTicks is how long a map's name stays up.
const arrivalTicks = 120

// camera centres a small map above the HUD. On a larger one it follows the leader up to the
// edges, and past the bottom one only as far as it takes to keep the HUD off the leader.
func (v *view) camera() draw.Camera {
	const smallestCell, largestCell = 40, 64
	size, hero := v.game.Map().Cells.Size(), v.crowd.leader().at
	zoom := float64(min(max(min(draw.Width/size.X, hudTop/size.Y)/4*4, smallestCell), largestCell))
	width, height := zoom*float64(size.X), zoom*float64(size.Y)
	origin := draw.Pt((draw.Width-width)/2, (hudTop-height)/2)
	if width > draw.Width {
		origin.X = min(max(draw.Width/2-(hero.X+0.5)*zoom, draw.Width-width), 0)
	}
	if height > hudTop {
		origin.Y = min(max(hudTop/2-(hero.Y+0.5)*zoom, draw.Height-height), 0)
		origin.Y = max(min(origin.Y, hudTop-(hero.Y+3)*zoom), hudTop-height)
	}
	return draw.Camera{Origin: origin, Zoom: zoom}
}

func cellsInView(camera draw.Camera) image.Rectangle {
	first, last := camera.ToWorld(draw.Pt(0, 0)), camera.ToWorld(draw.Pt(draw.Width, draw.Height))
	return image.Rect(int(math.Floor(first.X)), int(math.Floor(first.Y)), int(math.Ceil(last.X)), int(math.Ceil(last.Y)))
}

func cellRect(cell image.Point) draw.Rect { return draw.R(float64(cell.X), float64(cell.Y), 1, 1) }

func (v *view) showing(cell image.Point) mapart.Showing {
	kind, seen := v.game.Seen(cell)
	_, _, arriving := v.animating(rpg.Moved)
	switch {
	case !seen:
		return mapart.Fogged
	case arriving && cell == v.game.Position() && len(v.pending) > 1:
		// What the hero is walking into has fired already.
		return mapart.Whole
	case kind == content.CellEmpty && v.game.Map().Cells.At(cell) != kind:
		return mapart.Bare
	case kind == content.CellEmpty && len(v.game.Map().Events) > 0:
		// In a world of portals the start is no landmark, and needs no flag.
		return mapart.Bare
	default:
		return mapart.Whole
	}
}

// drawWorld draws the map with all that is on it, under what steps have laid over it.
func (v *view) drawWorld(c *draw.Canvas) {
	m, camera, listener := v.game.Map(), v.camera(), v.listener()
	camera.Origin.X += v.shake()
	area := cellsInView(camera)
	figure := func(cell image.Point) content.SpriteID {
		if listener != nil && cell == listener.cell {
			return ""
		}
		return v.game.Figure(cell)
	}
	drawArt := func(depth mapart.Depth) {
		options := mapart.Options{Step: v.idleStep(), Show: v.showing, Figure: figure, Depth: depth}
		v.placed = v.lister.Append(v.placed[:0], v.game.Project(), m, area.Intersect(m.Cells.Bounds()), options)
		c.Map(v.placed, 1)
	}
	c.World(draw.Screen(), camera, func() {
		drawSurroundings(c, m, area)
		drawArt(mapart.Behind)
		c.SourceCells(m, 1, v.game.Source)
		if v.goal != nil {
			c.Outline(cellRect(v.goal.cell), 0.06, draw.White.Fade(0.8))
		}
		v.drawGhost(c)
		if listener != nil {
			v.drawWalker(c, listener)
		}
		for _, w := range v.crowd.backToFront() {
			if w.sprite != "" && w.cell.In(area.Inset(-len(w.route)-1)) {
				v.drawWalker(c, w)
			}
		}
		drawArt(mapart.InFront)
		v.drawNight(c, area)
		v.drawMapHandles(c)
	})
	if _, t, ok := v.animating(rpg.Teleported); ok {
		c.Fill(draw.Screen(), draw.Black.Fade(1-t))
	}
	v.drawOverlay(c)
}

// drawSurroundings fills the screen around a small map that has the built-in look.
func drawSurroundings(c *draw.Canvas, m *content.Map, area image.Rectangle) {
	if m.Art != nil {
		return
	}
	ground, sprite := draw.Color(0x14281eff), content.SpriteID("tree")
	if m.Scenery == content.SceneryCave || m.Scenery == content.SceneryCastle {
		ground, sprite = draw.Night, "wall-top"
	}
	for cell := range content.CellsIn(area) {
		if !cell.In(m.Cells.Bounds()) {
			c.Fill(cellRect(cell), ground)
			c.Sprite(sprite, cellRect(cell), draw.SpriteStyle{Tint: 0x66708cff})
		}
	}
}

// listener is the standing person whom the hero talks to, turned to the hero. It is nil if there is none.
func (v *view) listener() *walker {
	g := v.game
	cell := g.Position().Add(g.Facing().Offset())
	sprite := g.Figure(cell)
	if back, _ := mapart.Posed(g.Project(), sprite, content.PoseUp); back == sprite || !g.Source(cell).Contains(g.StepPath()) {
		return nil
	}
	way := g.Position().Sub(cell)
	w := &walker{sprite: sprite, path: g.Source(cell), facing: toward(float64(way.X), float64(way.Y))}
	w.jumpTo(cell)
	return w
}

func (v *view) drawWalker(c *draw.Canvas, w *walker) {
	at, looks := w.at, w.looks()
	id, flip := v.posed(w.sprite, looks)
	style, leads := draw.SpriteStyle{Flip: flip}, w == v.crowd.leader()
	if len(w.route) > 0 {
		style.Frame = 1 + int(2*w.walked)
	} else if (looks == rpg.Down || id == w.sprite) && c.Idle(&id, &style, w.sprite, v.idleStep()) {
		style.Flip = looks == rpg.Left
	}
	if _, t, ok := v.animating(rpg.HitEdge, rpg.HitWall); ok && leads {
		bump, way := math.Sin(t*math.Pi)/6, looks.Offset()
		at = at.Add(bump*float64(way.X), bump*float64(way.Y))
	}
	if e, t, ok := v.animating(rpg.StatChanged); ok && leads && e.Amount < 0 {
		style.Flash = 1 - t
	}
	c.Source(v.drawFigure(c, id, at.Add(0.5, 0.98), 1, style), w.path)
}

// drawMapHandles lets the author drag the start of a selected map, and shows the route of a selected patrol.
func (v *view) drawMapHandles(c *draw.Canvas) {
	m, selected := v.game.Map(), c.Selected()
	if selected == "" || !selected.Overlaps(content.MapPath(m.ID)) {
		return
	}
	c.StartHandle(m, 1)
	for _, e := range m.Events {
		if path := content.EventPath(m.ID, e.ID); e.Walks() && e.Movement == content.Patrols && path.Contains(selected) {
			v.drawRoute(c, e, path)
		}
	}
}

func (v *view) drawRoute(c *draw.Canvas, e *content.Event, path content.Path) {
	from, obstacles := e.At.Point(), v.game.Project().Obstacles(v.game.Map())
	for i := range len(e.Route) + 1 {
		to := e.At.Point()
		if i < len(e.Route) {
			to = e.Route[i].Point()
		}
		c.Line(cellRect(from).Middle(), cellRect(to).Middle(), 0.08, draw.Cyan.Fade(0.8))
		from = to
	}
	for i, stop := range e.Route {
		at, stopPath := cellRect(stop.Point()).Middle(), path.Join("route").Index(i)
		c.Text(strconv.Itoa(i+1), at.Add(0.2, -0.65), draw.TextStyle{Color: draw.Cyan, Bold: true, Shadow: true})
		c.Handle(draw.Handle{
			Path: stopPath, Label: "field.Event.route", At: at,
			Move: func(change *content.Change, to draw.Point) bool {
				stop.X, stop.Y = int(math.Floor(to.X)), int(math.Floor(to.Y))
				change.Set(stopPath, stop)
				return !obstacles.At(stop.Point())
			},
		})
	}
}

func (v *view) drawMap(c *draw.Canvas) {
	v.drawWorld(c)
	v.drawBursts(c)
	v.drawGains(c)
	if v.clock < v.namedUntil {
		drawCaption(c, c.Tr.Text(v.game.Map().ShownName()), draw.Pt(draw.Width/2, 28))
	}
	v.drawNotices(c)
	if now := v.game.Screen(); v.shown.screen != rpg.MapScreen || now == rpg.TalkScreen || now == rpg.SceneScreen {
		return
	}
	v.drawHUD(c)
	c.Panel(menuButton())
	c.Menu(draw.Menu{Selected: -1}, v.menu.aside)
	c.TouchStick(draw.StepStick)
}
