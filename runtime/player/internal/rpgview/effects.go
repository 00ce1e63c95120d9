package rpgview

import (
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const burstTicks = 30

// effect draws what lands on a fighter whose middle is at a point, at a moment from 0 to 1.
type effect func(c *draw.Canvas, at draw.Point, t float64)

// burst is an effect under way. It outlasts its event, so that several can overlap.
type burst struct {
	draw effect
	at   draw.Point
	age  int
}

func (v *view) addBurst(e effect, on rpg.Fighter) {
	const most = 2 * content.TroopSize
	v.bursts = append(v.bursts[max(0, len(v.bursts)-most):], burst{draw: e, at: v.middleOf(on)})
}

func (v *view) tickBursts() {
	for i := range v.bursts {
		v.bursts[i].age++
	}
	v.bursts = slices.DeleteFunc(v.bursts, func(b burst) bool { return b.age >= burstTicks })
}

func (v *view) drawBursts(c *draw.Canvas) {
	for _, b := range v.bursts {
		b.draw(c, b.at, float64(b.age)/burstTicks)
	}
}

// effectOf is that of a blow's element, or else a slash under the attack's own picture.
func (v *view) effectOf(e rpg.Event) effect {
	if element := v.game.Project().Elements.Find(e.Element); element != nil {
		return map[content.ElementLook]effect{
			content.LookFire: drawFire, content.LookWater: drawWater, content.LookIce: drawIce, content.LookThunder: drawThunder,
			content.LookLeaves: drawLeaves, content.LookEarth: drawEarth, content.LookWind: drawWind,
			content.LookLight: drawLight, content.LookDark: drawDark,
		}[element.ShownLook()]
	}
	return func(c *draw.Canvas, at draw.Point, t float64) {
		drawSlash(c, at, t)
		if size := 40 + 48*t; e.Sprite != "" && e.Sprite != "slash" {
			c.Sprite(e.Sprite, draw.Around(at, size, size), draw.SpriteStyle{Tint: draw.White.Fade(1.01 - t)})
		}
	}
}

// scatter calls visit for some particles, with a direction all round and a number from 0 to 1 that looks random.
func scatter(count int, visit func(x, y, n float64)) {
	for i := range count {
		y, x := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		_, n := math.Modf(float64(i+1) * math.Phi)
		visit(x, y, n)
	}
}

// swell rises quickly from 0 to 1, and falls back by the end.
func swell(t float64) float64 { return min(6*t+0.2, 1, 2.5*(1-t)) }

// drawShard draws a diamond from a point to its tip.
func drawShard(c *draw.Canvas, from, tip draw.Point, width float64, color draw.Color) {
	length := max(from.Distance(tip), 1)
	dx, dy := (from.Y-tip.Y)/length*width/2, (tip.X-from.X)/length*width/2
	waist := from.Add((tip.X-from.X)*0.4, (tip.Y-from.Y)*0.4)
	c.Polygon(color, from, waist.Add(dx, dy), tip, waist.Add(-dx, -dy))
}

func drawSlash(c *draw.Canvas, at draw.Point, t float64) {
	reach := 44 * min(1, 0.3+5*t)
	for _, aside := range [...]float64{-12, 0, 12} {
		drawShard(c, at.Add(aside+reach, -reach), at.Add(aside-reach, reach), 9*(1-t), draw.White.Fade(2-3*t))
	}
	scatter(8, func(x, y, n float64) {
		c.Fill(draw.Around(at.Add(x*70*t*(0.5+n), y*70*t*(0.5+n)), 4, 4), draw.Gold.Fade(2-3*t))
	})
}

func drawFire(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 90, draw.Color(0xff6010ff).Fade(swell(t)))
	for layer, color := range [...]draw.Color{0xe03018ff, 0xff9020ff, 0xfff080ff} {
		size := 1 - 0.3*float64(layer)
		scatter(9, func(x, _, n float64) {
			base := at.Add(x*32*size+4*math.Sin(20*t+9*n), 38-60*t*n)
			drawShard(c, base, base.Add(0, -(44+44*n)*size*swell(t)), 26*size*swell(t), color.Fade(0.85))
		})
	}
}

func drawWater(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 80, draw.Color(0x2070ffff).Fade(swell(t)))
	c.Ring(at, 14+56*t, 8*(1-t), draw.Color(0xb0e4ffff).Fade(1.5-1.5*t))
	scatter(18, func(x, _, n float64) {
		drop := at.Add(x*64*t, 30-(190+150*n)*t+240*t*t)
		c.Disc(drop, (5+6*n)*swell(t), 0x3c98f0e0)
		c.Disc(drop.Add(-2, -2), 2.5*swell(t), draw.White)
	})
}

func drawIce(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 80, draw.Color(0x60d0ffff).Fade(0.7*swell(t)))
	scatter(9, func(x, _, n float64) {
		base, growth := at.Add(x*26, 36), min(1, 5*t)
		tip := base.Add(x*30*growth, -(44+50*n)*growth)
		drawShard(c, base, tip, 20, draw.Color(0x78c8f8d0).Fade(4*(1-t)))
		drawShard(c, base, tip, 7, draw.White.Fade(4*(1-t)))
	})
}

func drawThunder(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 100, draw.Color(0xffe850ff).Fade(1-t))
	const joints = 8
	from, flicker := draw.Pt(at.X, 0), math.Floor(6*t)
	for i := 1.0; i <= joints; i++ {
		to := draw.Pt(at.X+24*math.Sin(i*2.6+flicker*4)*min(1, joints-i), (at.Y+24)*i/joints)
		c.Ray(from, to, 30, draw.Color(0xffd830ff).Fade(1-t))
		c.Line(from, to, 5*(1-t), draw.White)
		from = to
	}
}

func drawLeaves(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 76, draw.Color(0x40c040ff).Fade(0.7*swell(t)))
	scatter(16, func(x, y, n float64) {
		sin, cos := math.Sincos(math.Atan2(y, x) + 7*t)
		leaf := at.Add(cos*(26+22*n), 36-70*n-30*t+sin*12)
		tip := leaf.Add(-sin*22, cos*10-8)
		drawShard(c, leaf, tip, 13*swell(t), 0x1c6c2cff)
		drawShard(c, leaf, tip, 8*swell(t), 0x9ce858ff)
	})
}

func drawEarth(c *draw.Canvas, at draw.Point, t float64) {
	scatter(7, func(x, _, n float64) { c.Disc(at.Add(x*56*t, 32-14*n), 12+14*t, draw.Color(0xc8a878a0).Fade(1-t)) })
	scatter(9, func(x, _, n float64) {
		rock := at.Add(x*(24+56*t), 32-(120+260*n)*t*(1-t))
		for layer, color := range [...]draw.Color{0x38281cff, 0x9c7850ff} {
			var corners []draw.Point
			scatter(6, func(x, y, m float64) {
				radius := (8+8*n)*(0.7+0.5*m) - 2*float64(layer)
				corners = append(corners, rock.Add(x*radius, y*radius))
			})
			c.Polygon(color.Fade(4*(1-t)), corners...)
		}
	})
}

func drawWind(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 70, draw.Color(0x80f0c0ff).Fade(0.5*swell(t)))
	scatter(7, func(x, _, n float64) {
		c.Arc(at.Add(x*8, 24-52*n), 20+32*n, 5*swell(t), 900*t+1000*n, 150, draw.Color(0xe4fff0d0))
	})
}

func drawLight(c *draw.Canvas, at draw.Point, t float64) {
	c.Ray(draw.Pt(at.X, 0), at, 80*swell(t), 0xfff0b0b0)
	c.Glow(at, 80, draw.Color(0xfff0c0c0).Fade(swell(t)))
	scatter(10, func(x, y, n float64) {
		drawShard(c, at, at.Add(x*(40+50*n)*(0.4+t), y*(40+50*n)*(0.4+t)), 8*swell(t), draw.White.Fade(0.9))
	})
}

func drawDark(c *draw.Canvas, at draw.Point, t float64) {
	c.Disc(at, 40*swell(t), 0x140420c0)
	c.Halo(at, 40*swell(t), -26, 0xa040f0ff)
	scatter(12, func(x, y, n float64) {
		far := (50 + 50*n) * (1 - t)
		c.Disc(at.Add(x*far, y*far), 7*swell(t), 0x501880ff)
	})
}

func drawHealing(c *draw.Canvas, at draw.Point, t float64) {
	c.Glow(at, 56, draw.Color(0x50f090ff).Fade(0.6*swell(t)))
	scatter(9, func(x, _, n float64) {
		spark, size := at.Add(x*28, 30-30*n-50*t), 11*swell(t)
		c.Fill(draw.Around(spark, size, 3), 0xd8ffe0ff)
		c.Fill(draw.Around(spark, 3, size), 0xd8ffe0ff)
	})
}
