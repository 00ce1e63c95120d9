package arenaview

import (
	"math"

	"playbench/runtime/arena"
	"playbench/runtime/player/internal/draw"
)

const (
	trackColor draw.Color = 0x15171fff
	treadColor draw.Color = 0x5b6278ff
	steelColor draw.Color = 0xd5dae6ff
	treadPitch            = 6.0
)

// axes places the parts of something that is turned: right is across it, and ahead along it.
type axes struct{ origin, forward arena.Point }

func facing(origin arena.Point, heading float64) axes { return axes{origin, arena.Direction(heading)} }

func (a axes) at(right, ahead float64) draw.Point {
	return draw.Pt(a.origin.X+a.forward.X*ahead-a.forward.Y*right, a.origin.Y+a.forward.Y*ahead+a.forward.X*right)
}

func (a axes) box(c *draw.Canvas, left, back, right, front float64, color draw.Color) {
	c.Polygon(color, a.at(left, back), a.at(right, back), a.at(right, front), a.at(left, front))
}

// mix moves a colour part of the way toward another.
func mix(from, to draw.Color, share float64) draw.Color {
	var mixed draw.Color
	for shift := 0; shift < 32; shift += 8 {
		a, b := float64(from>>shift&0xff), float64(to>>shift&0xff)
		mixed |= draw.Color(a+(b-a)*share) << shift
	}
	return mixed
}

func drawTank(c *draw.Canvas, tank arena.Readings, color draw.Color, motion tankMotion) {
	color = mix(color, draw.White, float64(motion.flash)/flashTurns)
	dark, light := mix(color, draw.Black, 0.45), mix(color, draw.White, 0.35)

	facing(arena.Point{X: tank.X + 3, Y: tank.Y + 4}, tank.Heading).box(c, -18, -19, 18, 19, draw.Black.Fade(0.3))
	body := facing(tank.Point, tank.Heading)
	// The treads roll at a third of the true speed, which would flicker.
	roll := motion.driven/3 - treadPitch*math.Floor(motion.driven/3/treadPitch)
	for _, left := range []float64{-18, 10} {
		body.box(c, left, -19, left+8, 19, trackColor)
		for ahead := roll - 18; ahead < 17; ahead += treadPitch {
			body.box(c, left+1, ahead, left+7, ahead+2, treadColor)
		}
	}
	c.Polygon(dark, body.at(-13, -17), body.at(13, -17), body.at(13, 12), body.at(7, 19), body.at(-7, 19), body.at(-13, 12))
	c.Polygon(color, body.at(-11, -11), body.at(11, -11), body.at(11, 11), body.at(6, 17), body.at(-6, 17), body.at(-11, 11))
	c.Polygon(light, body.at(-8, 12), body.at(8, 12), body.at(5, 16), body.at(-5, 16))

	turret, muzzle := facing(tank.Point, tank.Turret), 29-1.5*float64(motion.recoil)
	turret.box(c, -3.5, 0, 3.5, muzzle, trackColor)
	turret.box(c, -2, 0, 2, muzzle-1, steelColor)
	turret.box(c, -4, muzzle-5, 4, muzzle, dark)
	c.Disc(point(tank.Point), 10.5, trackColor)
	c.Disc(point(tank.Point), 9, light)

	c.Arc(facing(tank.Point, tank.Radar).at(0, 7), 11, 3.5, tank.Radar+90-50, 100, trackColor)
	c.Line(facing(tank.Point, tank.Radar).at(0, -2), facing(tank.Point, tank.Radar).at(0, 6), 2, trackColor)
}
