package bossview

import (
	"math"
	"slices"

	"playbench/assets/sprites"
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

const dazedTint = draw.Color(0xb4b4d2ff)

// bossBody is nil unless the boss can be seen.
func (v *view) bossBody() *boss.Body {
	if i := slices.IndexFunc(v.scene.Bodies, func(b boss.Body) bool { return b.Boss }); i >= 0 {
		return &v.scene.Bodies[i]
	}
	return nil
}

// phase is nil until the boss appears.
func (v *view) phase() *content.Phase {
	if v.standing.Place < 0 {
		return nil
	}
	return v.standing.Order[v.standing.Place]
}

// pulse goes slowly from -1 to 1 and back.
func (v *view) pulse() float64 { return math.Sin(float64(v.scene.Tick) / 12) }

func auraRadius(figure draw.Rect) float64 { return 0.62*max(figure.W, figure.H) + 12 }

// drawAura lights the floor round the boss in its phase's colour, with a seal that turns.
func (v *view) drawAura(c *draw.Canvas, b *boss.Body) {
	r, tint, light := v.frame(b, b.Sprite, bossLarger), draw.ColorOf(b.Color), 0.35
	if b.Mad {
		tint, light = draw.Red, 0.7+0.1*v.pulse()
	} else if b.WindingUp {
		light = 0.6
	}
	middle, radius := r.Middle(), auraRadius(r)
	c.Glow(middle, 1.35*radius, tint.Fade(light))
	c.Ring(middle, radius, 1.5, tint.Fade(0.4))
	turn := float64(v.scene.Tick) / 70
	for n := range 8 {
		angle := turn + float64(n)*math.Pi/4
		c.Line(away(middle, angle, radius), away(middle, angle+math.Pi/2, radius), 1, tint.Fade(0.3))
		c.Arc(middle, radius+6, 2.5, -angle*180/math.Pi, 26, tint.Fade(0.4))
	}
	oval(c, foot(r), r.W*0.85, draw.Black.Fade(0.4))
}

// drawBoss draws the boss with its parts, and what state it is in.
func (v *view) drawBoss(c *draw.Canvas, b *boss.Body) {
	r, style := v.frame(b, b.Sprite, bossLarger), v.bossStyle(b)
	if b.Age < 0 {
		waiting := fraction(-b.Age, content.TicksOf(v.game.Fight().Boss.Idle))
		c.Arc(r.Middle(), auraRadius(r)+2, 4, -90, 360*waiting, draw.ColorOf(b.Color))
	}
	hasParts := v.phase() != nil && len(v.phase().Parts) > 0 // They would not change sides with it.
	style.Flip = !hasParts && v.scene.Hero.Box.Centre.X < b.Box.Centre.X
	sprite := v.poseEnemy(c, b, &style)
	drawAfterimages(c, b, sprite, r, style, draw.ColorOf(b.Color))
	c.Sprite(sprite, r, style)
	c.Source(r, b.Path)
	if b.Mad {
		v.drawEmbers(c, r)
	}
	if b.Shielded {
		v.drawShield(c, r)
	}
	for n := 0; n < 4 && b.Staggered; n++ {
		y, x := math.Sincos(float64(v.scene.Tick)/10 + float64(n)*math.Pi/2)
		c.Sprite("star", draw.Around(draw.Pt(r.Middle().X+x*r.W/3, r.Y+6*y), 14, 14), draw.SpriteStyle{})
	}
}

// bossStyle is the style of the boss or of one of its parts.
func (v *view) bossStyle(b *boss.Body) draw.SpriteStyle {
	style := v.styleOf(b)
	style.Flash *= 0.4 // It is hit all the time, and would never be seen.
	switch {
	case b.Age < 0:
		style.Tint = draw.White.Fade(0.75 + 0.15*v.pulse())
	case b.Staggered:
		style.Tint, style.Degrees, style.Frame = dazedTint, 4*v.pulse(), 0
	case v.standing.Mad:
		style.Tint = enragedTint
	}
	return style
}

// drawShield draws a bubble round the boss, fed by each part that keeps it up. A blocked hit lights it.
func (v *view) drawShield(c *draw.Canvas, r draw.Rect) {
	middle, radius, struck := r.Middle(), 0.58*max(r.W, r.H), 0.0
	for i := range v.effects.flashes {
		if f := &v.effects.flashes[i]; f.event.Kind == boss.EventBlocked {
			struck = 1 - f.done()
		}
	}
	c.Halo(middle, radius, radius/2.5, draw.Cyan.Fade(0.45+0.5*struck*v.host.Impact.Flash.Share()))
	c.Ring(middle, radius, 1.5+2*struck, draw.Cyan.Fade(0.9))
	c.Arc(middle, radius-5, 2.5, 205, 40, draw.White.Fade(0.7))
	if struck > 0 {
		toward := away(middle, v.scene.Hero.Box.Centre.Sub(vec(middle)).Direction().Radians(), radius)
		c.Sprite("shield", draw.Around(toward, 14+8*struck, 14+8*struck), draw.SpriteStyle{})
	}
	for i := range v.scene.Bodies {
		if part := &v.scene.Bodies[i]; part.Role == content.PartShield {
			at := point(part.Box.Centre)
			c.Glow(at, 1.2*max(rect(part.Box).W, rect(part.Box).H), draw.Cyan.Fade(0.5))
			if gap := math.Hypot(at.X-middle.X, at.Y-middle.Y); gap > radius {
				c.Ray(at, away(middle, math.Atan2(at.Y-middle.Y, at.X-middle.X), radius), 10+2*v.pulse(), draw.Cyan)
			}
		}
	}
}

// drawPart draws a limb or a shield under its health, or a weak point.
func (v *view) drawPart(c *draw.Canvas, b *boss.Body) {
	r, style := v.frame(b, b.Sprite, unitLarger), v.bossStyle(b)
	if b.Role == content.PartWeak {
		v.drawWeakPoint(c, b, r)
		return
	}
	r.Y += math.Round(2 * math.Sin(float64(v.scene.Tick)/20+float64(b.Serial)))
	sprite := v.poseEnemy(c, b, &style)
	c.Sprite(sprite, r, style)
	c.Source(r, b.Path)
	gauge, tint := draw.Around(draw.Pt(r.Middle().X, r.Y-6), max(0.8*r.W, 24), 6), draw.Orange
	if b.Role == content.PartShield {
		tint = draw.Cyan
	}
	c.Bar(gauge, fraction(b.Health, b.MaxHealth), tint)
}

// drawWeakPoint draws an open one lit and in a sight. A closed one is dark, unless there is a sprite NAME-closed.
func (v *view) drawWeakPoint(c *draw.Canvas, b *boss.Body, r draw.Rect) {
	sprite, style := b.Sprite, v.styleOf(b)
	_, drawnClosed := sprites.Find(string(sprite + "-closed"))
	switch {
	case b.Closed && drawnClosed:
		sprite += "-closed"
	case b.Closed:
		style.Tint, style.Frame = 0x606078ff, 0
	default:
		radius := 0.6*max(r.W, r.H) + 4 + 2*v.pulse()
		c.Glow(r.Middle(), 2*radius, draw.Orange.Fade(0.8))
		for n := range 4 {
			c.Arc(r.Middle(), radius, 2.5, 2*float64(v.scene.Tick)+90*float64(n), 50, draw.White)
		}
	}
	c.Sprite(sprite, r, style)
	c.Source(r, b.Path)
}
