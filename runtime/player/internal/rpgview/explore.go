package rpgview

import (
	"image"
	"math"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// The map and the shop share a layout: a square window, the log under it and a column beside it.
const (
	margin     = 8
	windowSide = 384
	columnX    = 2*margin + windowSide
	columnTop  = 2*margin + cardHeight
)

func window() draw.Rect   { return draw.R(margin, margin, windowSide, windowSide) }
func logPanel() draw.Rect { return draw.R(margin, columnX-2, windowSide, draw.Height-columnX-4) }

// lastButton leaves the corner to the gear of the player's settings.
func lastButton() draw.Rect { return draw.R(columnX, draw.Height-46, cardWidth-22, 40) }

const (
	// bagKey moves the keyboard between the map and the buttons beside it.
	bagKey  wire.Key = "I"
	gearKey wire.Key = "B"
)

func (v *view) itemButton(item *content.Item) draw.Button {
	return draw.Button{
		Label: draw.Worded(item.ShownName()), Note: locale.M("rpg.count", locale.Int("Number", v.game.Count(item.ID))),
		Sprite: item.Sprite, Dim: v.game.WouldWaste(item, 0), Choose: func() { v.play(rpg.Input{Action: rpg.Use, Item: item.ID}) },
		Path: content.Root.Join("items", string(item.ID)),
	}
}

func (v *view) usableItems() (choices []draw.Button) {
	for _, item := range v.game.Project().Items {
		if v.game.Count(item.ID) > 0 && rpg.Usable(item) {
			choices = append(choices, v.itemButton(item))
		}
	}
	return choices
}

func (v *view) offerBag() {
	row := []draw.Button{
		{Label: locale.M("rpg.bag"), Choose: func() { v.open(gearScreen) }},
		{Label: locale.M("save.save"), Choose: func() { v.openSaves(saveScreen) }},
		{Label: locale.M("rpg.exit"), Choose: v.askToQuit},
	}
	if !hasGear(v.game.Project()) {
		row = row[1:]
	}
	draw.Arrange(row, lastButton(), len(row), 4)
	v.menu.offer(v.usableItems(), draw.R(columnX, columnTop+26, cardWidth, 172).Grid(4, 1, 4), row...)
}

func (v *view) controlMap(in *input.Snapshot) {
	if in.Any() || in.PointerMoved {
		v.menu.hovered = !in.Any() && v.menu.under(in.Pointer)
	}
	dx, dy := in.Nudge()
	switch {
	case in.Pressed(bagKey, wire.PadNorth, wire.PadStart) || in.Cancelled():
		v.menu.focused, v.menu.Selected = !v.menu.focused, 0
		v.offerBag()
	case in.Pressed(gearKey, wire.PadWest) && hasGear(v.game.Project()):
		v.open(gearScreen)
	case in.Typed(wire.MouseLeft) && window().Under(in.Pointer):
		v.menu.focused = false
		to := v.camera().ToWorld(draw.Pt(in.Pointer.X, in.Pointer.Y))
		if cell := image.Pt(int(math.Floor(to.X)), int(math.Floor(to.Y))); cell != v.game.Position() {
			hero := v.heroOnMap()
			v.walk(to.X-hero.X-0.5, to.Y-hero.Y-0.5)
		}
	case v.menu.focused || v.menu.hovered || in.Clicked():
		v.menu.update(in)
	case dx != 0 || dy != 0:
		v.walk(float64(dx), float64(dy))
	}
}

// walk takes one step, along whichever of the two lengths is longer.
func (v *view) walk(dx, dy float64) {
	switch across := math.Abs(dx) > math.Abs(dy); {
	case across && dx > 0:
		v.facing = rpg.Right
	case across:
		v.facing = rpg.Left
	case dy > 0:
		v.facing = rpg.Down
	default:
		v.facing = rpg.Up
	}
	v.play(rpg.Input{Action: v.facing})
}

// heroOnMap is the hero's top left corner, in cells.
func (v *view) heroOnMap() draw.Point {
	at, way, along := v.game.Position(), v.facing.Offset(), 0.0
	if _, t, ok := v.animating(rpg.Moved); ok {
		along = t - 1
	}
	return draw.Pt(float64(at.X)+along*float64(way.X), float64(at.Y)+along*float64(way.Y))
}

// camera centres a map that fits the window, and otherwise follows the hero up to its edges.
func (v *view) camera() draw.Camera {
	const spriteSide = 16
	size := v.game.Map().Cells.Size()
	zoom := float64(spriteSide * max(2, min(windowSide/spriteSide/max(size.X, size.Y), 4)))
	origin := func(hero float64, cells int) float64 {
		spare := windowSide - zoom*float64(cells)
		if spare >= 0 {
			return margin + spare/2
		}
		return margin + max(spare, min(windowSide/2-(hero+0.5)*zoom, 0))
	}
	hero := v.heroOnMap()
	return draw.Camera{Origin: draw.Pt(origin(hero.X, size.X), origin(hero.Y, size.Y)), Zoom: zoom}
}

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

func (v *view) drawMap(c *draw.Canvas) {
	camera := v.camera()
	corner := camera.ToWorld(draw.Pt(margin, margin))
	first, across := image.Pt(int(corner.X), int(corner.Y)), int(windowSide/camera.Zoom)+1
	area := image.Rectangle{Min: first, Max: first.Add(image.Pt(across, across))}
	drawArt := func(depth mapart.Depth) {
		options := mapart.Options{Step: v.idleStep(), Show: v.showing, Figure: v.game.Figure, Depth: depth}
		v.placed = v.lister.Append(v.placed[:0], v.game.Project(), v.game.Map(), area, options)
		c.Map(v.placed, 1)
	}

	c.Panel(window().Inset(-2))
	c.World(window(), camera, func() {
		drawArt(mapart.Behind)
		c.SourceCells(v.game.Map(), 1, v.game.Source)
		v.drawGhost(c)
		v.drawWalker(c)
		drawArt(mapart.InFront)
		if selected := c.Selected(); selected != "" && selected.Overlaps(content.MapPath(v.game.Map().ID)) {
			c.StartHandle(v.game.Map(), 1)
		}
	})
	v.drawLevelUp(c, camera.ToScreen(v.heroOnMap().Add(0.5, 0.5)))
	v.drawGained(c, v.overHero().Add(0, -16))
	v.drawArrival(c)
	v.drawLog(c, logPanel())
	v.drawHeroCard(c, draw.Pt(columnX, margin))

	if v.shown.screen != rpg.MapScreen {
		return
	}
	small := draw.TextStyle{Size: draw.Small, Color: draw.Muted}
	heading, hint := locale.ID("rpg.items"), locale.ID("rpg.hint.map")
	if len(v.menu.list) == 0 {
		heading = "rpg.items.none"
		if len(v.game.Bag()) > 0 {
			heading = "rpg.items.in-bag"
		}
	}
	if v.menu.focused {
		hint = "rpg.hint.bag"
	} else if hasGear(v.game.Project()) {
		hint = "rpg.hint.world"
	}
	c.Label(c.Tr.T(heading), draw.R(columnX+2, columnTop, cardWidth, 22), small)
	c.TouchStick(draw.StepStick)
	c.Paragraph(c.KeyHint(hint), draw.R(columnX+2, 384, cardWidth, 44), small)
	if v.menu.focused || v.menu.hovered {
		v.menu.draw(c)
	} else {
		c.Menu(draw.Menu{Selected: -1}, v.menu.visible)
	}
}

// arrivalTicks is how long a map's name stays up.
const arrivalTicks = 120

// drawArrival fades a new map in, under its name.
func (v *view) drawArrival(c *draw.Canvas) {
	if _, t, ok := v.animating(rpg.Teleported); ok {
		c.Fill(window(), draw.Night.Fade(1-t))
	}
	if v.clock < v.namedUntil {
		drawCaption(c, c.Tr.Text(v.game.Map().ShownName()), draw.Pt(window().Middle().X, margin+26))
	}
}

func (v *view) drawWalker(c *draw.Canvas) {
	at, way := v.heroOnMap(), v.facing.Offset()
	id, flip := v.heroSprite(v.facing)
	style := draw.SpriteStyle{Flip: flip}
	if _, t, ok := v.animating(rpg.Moved); ok {
		cell := v.game.Position()
		style.Frame = 1 + 2*(cell.X+cell.Y) + int(2*t)
	} else if c.Idle(&id, &style, v.game.Project().Hero.Sprite, v.idleStep()) {
		style.Flip = v.facing == rpg.Left
	}
	for _, blocked := range [...]rpg.EventKind{rpg.HitEdge, rpg.HitWall} {
		if _, t, ok := v.animating(blocked); ok {
			bump := math.Sin(t*math.Pi) / 6
			at = at.Add(bump*float64(way.X), bump*float64(way.Y))
		}
	}
	if e, t, ok := v.animating(rpg.StatChanged); ok && e.Amount < 0 {
		style.Flash = 1 - t
	}
	r := v.drawFigure(c, id, at.Add(0.5, 0.96), 1, style)
	c.Source(r, "/hero")
}
