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

const wallShadow = draw.Color(0x0a081448)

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

// shaken is the camera as it shakes, which it never does in a game that stands still or is pointed at.
func (v *view) shaken(c *draw.Canvas) draw.Camera {
	camera, left := v.camera(), v.effects.shake
	if v.screen == playScreen {
		left = max(left, v.quake())
	}
	if running := v.screen == playScreen || v.screen == endScreen; running && !c.Paused && c.Probe == nil {
		far := min(float64(left)/2.5, 6) * v.host.Impact.Shake.Share()
		offset := away(draw.Point{}, 2.4*float64(left), far)
		camera.Origin = camera.Origin.Add(math.Round(offset.X), math.Round(offset.Y))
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
	c.SourceFloor(arena, side, func(cell image.Point) content.Path { return content.CellPath(arena.ID, cell) })
	v.drawPhaseFloor(c, cells)
	solid := func(x, y int) bool { return arena.Cells.At(image.Pt(x, y)).Solid() }
	cells = cells.Intersect(arena.Cells.Bounds())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell := draw.R(float64(x*side), float64(y*side), side, side)
			if !solid(x, y) && solid(x, y-1) {
				c.Fill(draw.R(cell.X, cell.Y, side, 7), wallShadow)
			}
			if !solid(x, y) && solid(x-1, y) {
				c.Fill(draw.R(cell.X, cell.Y, 4, side), wallShadow)
			}
			if arena.Cells.At(image.Pt(x, y)) == content.CellSpawn {
				c.Sprite("spawn", cell, draw.SpriteStyle{Frame: v.step() / 2, Tint: draw.White.Fade(0.6)})
			}
		}
	}
}

func (v *view) drawScene(c *draw.Canvas) {
	scene := &v.scene
	v.drawWarnings(c)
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
	clear(v.shotLooks)
	for i := range scene.Warnings {
		if w := &scene.Warnings[i]; w.Sign == boss.SignBeam {
			v.drawLastingBeam(c, w)
		}
	}
	for i := range v.effects.flashes {
		v.drawFlash(c, &v.effects.flashes[i])
	}
	v.drawShots(c, true)
	v.drawShots(c, false)
	for i := range scene.Warnings {
		v.drawLob(c, &scene.Warnings[i])
	}
	v.drawHitBox(c)
	c.Floaters(&v.effects.floaters)
	if v.controls.Boxes {
		v.drawBoxes(c)
	}
	if v.controller.pointing && v.bot == nil && v.screen == playScreen && len(scene.Skills) > 0 {
		c.Ring(point(v.controller.aim), 8, 2, draw.White.Fade(0.7))
	}
}

// drawBoxes shows the true boxes and ranges, those of the invisible too.
func (v *view) drawBoxes(c *draw.Canvas) {
	scene := &v.scene
	c.Outline(rect(scene.Hero.Box), 1.5, draw.Green)
	c.Outline(rect(scene.HitBox), 1.5, draw.Green)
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
