package bossview

import (
	"math"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/player/internal/draw"
)

// drawFlash draws an event a part of the way through its animation.
func (v *view) drawFlash(c *draw.Canvas, f *flash) {
	done, bright := f.done(), v.host.Impact.Flash.Share()
	at, shape, tint, left := point(f.event.At), f.event.Shape, draw.ColorOf(f.event.Color), 1-done
	throw := func(count int, reach, size float64, color draw.Color) {
		v.drawBurst(c, burst{at: at, seed: f.seed, count: count, reach: reach, size: size, color: color}, done)
	}
	wave := func(reach float64, color draw.Color) {
		radius := 10 + reach*(1-left*left)
		c.Halo(at, radius, radius/4, color.Fade(0.7*left*bright))
		c.Ring(at, radius, 1+3*left, color.Fade(left))
		c.Glow(at, reach/2, draw.White.Fade(left*left*left*bright))
	}
	switch f.event.Kind {
	case boss.EventPunch:
		hero := shape.Origin.Centre
		radius := (shape.Reach + shape.Origin.Half.X).Pixels() * (0.75 + 0.25*done)
		toward := degrees(f.event.At.Sub(hero).Direction())
		c.Arc(point(hero), radius, 2+7*left, toward-70+40*done, 100, draw.White.Fade(0.85*left))
		c.Ring(point(hero), radius, 1.5, draw.White.Fade(0.3*left))
	case boss.EventDamage:
		if f.event.Friendly {
			wave(34, draw.Red)
			throw(12, 44, 5, draw.Red)
		} else {
			throw(6, 30, 4, draw.Gold)
		}
	case boss.EventSwing:
		fillRegion(c, shape, draw.Color(0xffd0c0ff).Fade(0.45*left))
	case boss.EventBlast:
		v.drawBlast(c, f)
	case boss.EventPhase:
		wave(260, tint)
		throw(64, 220, 8, tint)
	case boss.EventStagger:
		wave(110, draw.Gold)
		throw(24, 110, 6, draw.Gold)
	case boss.EventMad:
		wave(4*float64(f.life)-50, draw.Red)
	case boss.EventSpawn, boss.EventSummon:
		c.Ring(at, 6+20*left, 2, tint.Fade(0.8))
	case boss.EventDeath:
		size := min(max(rect(shape.Origin).W, 12), 60)
		wave(1.6*size, tint)
		throw(int(size), 2.6*size, 4+size/8, tint)
	case boss.EventVanish, boss.EventTeleport:
		throw(14, 34, 6, tint)
	case boss.EventBlocked: // The shield shows it.
	case boss.EventHeal, boss.EventCast, boss.EventRoot, boss.EventPull, boss.EventLevel, boss.EventUpgrade, boss.EventDash:
	}
}

func (v *view) drawBlast(c *draw.Canvas, f *flash) {
	shape, tint, left := f.event.Shape, draw.ColorOf(f.event.Color), 1-f.done()
	if shape.Form == plane.Line {
		drawBeam(c, shape, tint, math.Sqrt(left), left*(0.4+0.6*v.host.Impact.Flash.Share()))
		return
	}
	fillRegion(c, shape, tint.Fade(0.8*left))
	fillRegion(c, grown(shape, 0.7*left), draw.White.Fade(left*v.host.Impact.Flash.Share()))
	at, reach := point(shape.Origin.Centre), 1.3*shape.Reach.Pixels()
	v.drawBurst(c, burst{at: at, seed: f.seed, count: 18, reach: reach, size: 6, color: tint}, f.done())
}

// drawScreenFlash reddens the screen's edges after a hit, and lights all of it for a moment as a phase ends.
func (v *view) drawScreenFlash(c *draw.Canvas) {
	const lightTicks = 10
	bright := v.host.Impact.Flash.Share()
	if c.Paused || bright == 0 {
		return
	}
	if hurt := v.effects.hurt; hurt > 0 {
		for n := range 4 {
			edge := draw.R(0, stripHeight, draw.Width, draw.Height-2*stripHeight).Inset(6 * float64(n))
			c.Outline(edge, 6, draw.Red.Fade(0.5*bright*fraction(hurt, hurtTicks)*(1-float64(n)/4)))
		}
	}
	for i := range v.effects.flashes {
		if f := &v.effects.flashes[i]; f.event.Kind == boss.EventPhase && f.age < lightTicks {
			c.Fill(draw.Screen(), draw.White.Fade(0.4*bright*(1-fraction(f.age, lightTicks))))
		}
	}
}
