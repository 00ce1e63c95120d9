package bossview

import (
	"math"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/player/internal/draw"
)

// drawLastingBeam draws a beam that is on. Its core swells as it starts, and dies down as it ends.
func (v *view) drawLastingBeam(c *draw.Canvas, w *boss.Warning) {
	power := fraction(min(w.Total-w.Left, w.Left)+2, 7)
	ripple := 0.08 * math.Sin(float64(v.scene.Tick)*0.9) * v.host.Impact.Flash.Share()
	drawBeam(c, w.Shape, draw.ColorOf(w.Color), 1, power+ripple)
}

// drawBeam draws a strip in its full width, with a white core and a glow that follow its power.
func drawBeam(c *draw.Canvas, strip plane.Shape, tint draw.Color, opacity, power float64) {
	from, to, width := point(strip.Origin.Centre), point(strip.End()), 2*strip.HalfWidth.Pixels()
	c.Ray(from, to, width+min(2*width, 50), tint.Fade(0.8*power*opacity))
	c.Line(from, to, width, tint.Fade(0.85*opacity))
	c.Ray(from, to, width, draw.White.Fade(0.6*power*opacity))
	c.Line(from, to, 0.3*width*power, draw.White.Fade(opacity))
	flare := min(width, 40)
	c.Glow(from, 12+1.6*flare, tint.Fade(power*opacity))
	c.Disc(from, 0.6*flare*power, draw.White.Fade(opacity))
}

// drawCone draws a spreading cone with a billowing front.
func (v *view) drawCone(c *draw.Canvas, w *boss.Warning) {
	tint, front := draw.ColorOf(w.Color), w.Shape
	front.Reach = w.Front
	fillRegion(c, w.Shape, tint.Fade(0.15))
	fillRegion(c, front, tint.Fade(0.5))
	half, reach := math.Abs(w.Shape.Opening.Radians()), w.Front.Pixels()
	count := v.particleCount(min(4+int(half*reach/4), 40))
	for n := range count {
		angle := w.Shape.Heading.Radians() + 0.85*half*(2*(float64(n)+0.5)/float64(count)-1)
		at := away(point(w.Shape.Origin.Centre), angle, reach*(0.92-0.4*scatter(n, 1)))
		c.Glow(at, 6+min(reach/7, 14), tint.Fade(0.6))
	}
}

// drawZone draws a pool that bubbles, and the size that it will come to.
func (v *view) drawZone(c *draw.Canvas, w *boss.Warning) {
	middle, radius, tint := point(w.Shape.Origin.Centre), w.Shape.Reach.Pixels(), draw.ColorOf(w.Color)
	c.Disc(middle, radius, tint.Fade(0.3))
	c.Halo(middle, radius, min(radius/2, 22), tint.Fade(0.55))
	c.Ring(middle, radius, 2, tint)
	for n := range v.particleCount(min(4+int(radius/5), 30)) {
		const life = 50
		age := int(v.scene.Tick) + int(life*scatter(n, 0))
		seed, done := n+64*(age/life), fraction(age%life, life)
		at := away(middle, 2*math.Pi*scatter(seed, 1), max(radius-7, 0)*math.Sqrt(scatter(seed, 2)))
		c.Ring(at, 2+5*done, 1.5, tint.Fade(1.6*(1-done)))
	}
	drawFinalSize(c, w, tint)
}

func (v *view) drawSafeZones(c *draw.Canvas) {
	for i := range v.scene.Warnings {
		if w := &v.scene.Warnings[i]; w.Sign == boss.SignSafeZone {
			sourceRegion(c, w.Shape, w.Path)
			v.drawSafeZone(c, w)
		}
	}
}

// drawSafeZone darkens all that is outside the zone, more and more while it is wound up.
func (v *view) drawSafeZone(c *draw.Canvas, w *boss.Warning) {
	const dark = draw.Color(0x14040eff)
	middle, radius, tint := point(w.Shape.Origin.Centre), w.Shape.Reach.Pixels(), draw.ColorOf(w.Color)
	power := 1.0
	if w.Left > 0 {
		power = 0.6 * (1 - fraction(w.Left, w.Total))
	}
	if !w.Friendly && !w.Outline {
		beyond := 2 * v.game.Fight().Size().Len().Pixels()
		c.Arc(middle, radius+beyond, beyond, 0, 360, dark.Fade(0.62*power))
		c.Halo(middle, radius, -46, tint.Fade(0.55*power))
	}
	c.Ring(middle, radius+2, 3, tint.Fade(0.6+0.4*power))
	if w.Left == 0 {
		drawFinalSize(c, w, draw.White.Fade(0.75))
	}
}

// drawFinalSize draws a dashed ring at the radius that a zone has yet to come to.
func drawFinalSize(c *draw.Canvas, w *boss.Warning, color draw.Color) {
	if w.Front == w.Shape.Reach {
		return
	}
	dashes := min(8+int(w.Front.Pixels()/4), 48)
	for n := range dashes {
		each := 360 / float64(dashes)
		c.Arc(point(w.Shape.Origin.Centre), w.Front.Pixels()+1, 2, each*float64(n), each/2, color)
	}
}
