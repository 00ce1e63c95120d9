package bossview

import (
	"image"
	"math"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
)

// crowded is the number of things of one kind past which they lose their
// shadows, glows and outlines, which by then only hide one another.
const crowded = 150

// camera shows the whole arena if it fits the screen, and else follows the hero.
func (v *view) camera() draw.Camera {
	size, hero := point(v.game.Fight().Size()), point(v.scene.Hero.Box.Centre)
	along := func(screen, arena, at float64) float64 {
		if arena <= screen {
			return (screen - arena) / 2
		}
		return math.Round(min(max(screen/2-at, screen-arena-stripHeight), stripHeight))
	}
	return draw.Camera{Zoom: 1, Origin: draw.Pt(along(draw.Width, size.X, hero.X), along(draw.Height, size.Y, hero.Y))}
}

func (v *view) shaken() draw.Camera {
	camera := v.camera()
	if shake := v.effects.shake; shake > 0 && v.screen == playScreen {
		camera.Origin = camera.Origin.Add(float64(shake%3-1)*2, float64(shake/2%3-1)*2)
	}
	return camera
}

// step is the frame of the sprites' loops.
func (v *view) step() int { return int(v.scene.Tick / 10) }

// drawArt draws the part of the arena that is on the screen, and returns its cells.
func (v *view) drawArt(c *draw.Canvas, depth mapart.Depth) image.Rectangle {
	const side = content.ArenaCell
	fight, corner := v.game.Fight(), v.camera().ToWorld(draw.Point{})
	cells := image.Rect(-1, -1, draw.Width/side+2, draw.Height/side+2).Add(image.Pt(int(corner.X)/side, int(corner.Y)/side))
	v.placed = v.lister.Append(v.placed[:0], fight.Project, fight.Arena, cells, mapart.Options{ArtOnly: true, Depth: depth})
	c.Map(v.placed, side)
	return cells
}

func (v *view) drawFloor(c *draw.Canvas) {
	const side = content.ArenaCell
	cells, arena := v.drawArt(c, mapart.Behind), v.game.Fight().Arena
	c.SourceCells(arena, side, func(cell image.Point) content.Path { return content.CellPath(arena.ID, cell) })
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if arena.Cells.At(image.Pt(x, y)) == content.CellSpawn {
				cell := draw.R(float64(x*side), float64(y*side), side, side)
				c.Sprite("spawn", cell, draw.SpriteStyle{Frame: v.step() / 2, Tint: draw.White.Fade(0.6)})
			}
		}
	}
}

func (v *view) drawScene(c *draw.Canvas) {
	scene := &v.scene
	for i := range scene.Warnings {
		drawWarning(c, &scene.Warnings[i], len(scene.Warnings) > crowded/5)
	}
	for _, p := range scene.Pickups {
		if p.Experience > 0 {
			side := float64(min(10+2*p.Experience, 22))
			c.Sprite(p.Sprite, draw.Around(point(p.At), side, side), draw.SpriteStyle{Frame: v.step()})
		} else if blinking := p.Left < 3*content.Second && p.Left/8%2 == 0; !blinking {
			oval(c, point(p.At).Add(0, 9), 22, draw.Green.Fade(0.45))
			bob := 2 * math.Sin(float64(p.Left)/10)
			c.Sprite(p.Sprite, draw.Around(point(p.At).Add(0, bob), 20, 20), draw.SpriteStyle{Frame: v.step()})
		}
	}
	v.drawFallen(c)
	v.drawBodies(c)
	v.drawArt(c, mapart.InFront)
	v.drawShots(c, true)
	v.drawShots(c, false)
	for i := range scene.Warnings {
		drawLob(c, &scene.Warnings[i])
	}
	v.effects.draw(c)
	if v.controls.Boxes {
		v.drawBoxes(c)
	}
	if v.controller.pointing && v.bot == nil && v.screen == playScreen && len(scene.Skills) > 0 {
		c.Ring(point(v.controller.aim), 8, 2, draw.White.Fade(0.7))
	}
}

// drawWarning marks where something will land, and fills the mark as its time runs out.
func drawWarning(c *draw.Canvas, w *boss.Warning, many bool) {
	tint, edge, done := draw.ColorOf(w.Color), draw.Red, 1-fraction(w.Left, w.Total)
	if w.Friendly || w.Sign == boss.SignPlace {
		edge = tint
	}
	sourceRegion(c, w.Shape, w.Path)
	switch w.Sign {
	case boss.SignCharge:
		fillRegion(c, grown(w.Shape, 1.6), tint.Fade(0.35))
	case boss.SignCone:
		front := w.Shape
		front.Reach = w.Front
		fillRegion(c, w.Shape, tint.Fade(0.15))
		fillRegion(c, front, tint.Fade(0.55))
	case boss.SignBeam, boss.SignZone:
		fillRegion(c, w.Shape, tint.Fade(0.6))
	case boss.SignSafeZone:
		outlineRegion(c, w.Shape, tint)
	case boss.SignSwing:
		tint = draw.Red
		fallthrough
	case boss.SignStrike, boss.SignPath, boss.SignPlace, boss.SignArea:
		if many { // Hundreds of see-through layers would be slow to paint, and solid.
			if w.Sign != boss.SignSwing {
				fillRegion(c, w.Shape, tint.Fade(0.1+0.2*done))
			}
			return
		}
		fillRegion(c, w.Shape, tint.Fade(0.14))
		fillRegion(c, grown(w.Shape, done), tint.Fade(0.26))
		outlineRegion(c, w.Shape, edge.Fade(0.5+0.5*done))
	}
}

// drawLob draws what an area is made by: in an arc through the air, then blinking on the floor.
func drawLob(c *draw.Canvas, w *boss.Warning) {
	if w.Sign != boss.SignArea || w.Sprite == "" {
		return
	}
	at, style := point(w.Shape.Origin.Centre), draw.SpriteStyle{}
	if age := w.Total - w.Left; age < w.Flight {
		t, from := fraction(age, w.Flight), point(w.From)
		at = draw.Pt(from.X+(at.X-from.X)*t, from.Y+(at.Y-from.Y)*t-200*t*(1-t))
		style.Degrees = 720 * t
	} else if w.Left < content.Second && w.Left/5%2 == 0 {
		style.Flash = 0.8
	}
	r := draw.Around(at, 18, 18)
	c.Sprite(w.Sprite, r, style)
	c.Source(r, w.Path)
}

// drawBoxes shows the true boxes and ranges, those of the invisible too.
func (v *view) drawBoxes(c *draw.Canvas) {
	scene := &v.scene
	c.Outline(rect(scene.Hero.Box), 1.5, draw.Green)
	outlineRegion(c, plane.Shape{Origin: scene.Hero.Box, Reach: scene.Punch.Reach}, draw.Green.Fade(0.7))
	for i := range scene.Bodies {
		b := &scene.Bodies[i]
		c.Outline(rect(b.Box), 1.5, draw.Gold)
		if b.Reach > 0 && (b.Boss || len(scene.Bodies) <= crowded/5) {
			outlineRegion(c, plane.Shape{Origin: b.Box, Reach: b.Reach}, draw.Orange.Fade(0.7))
		}
	}
	for i := range scene.Shots {
		outlineShot(c, &scene.Shots[i])
	}
	for _, box := range v.game.Unseen() {
		c.Outline(rect(box), 1.5, draw.Purple)
	}
	for _, zone := range v.game.SkillRanges() {
		outlineRegion(c, zone, draw.Blue.Fade(0.8))
	}
}

func (v *view) heroCell() image.Point {
	at := point(v.scene.Hero.Box.Centre)
	return image.Pt(int(at.X), int(at.Y)).Div(content.ArenaCell)
}
