package bossview

import (
	"cmp"
	"math"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
)

const (
	flashTicks  = 9
	appearTicks = 14
	madTint     = draw.Color(0xff7a6eff)
	slowTint    = draw.Color(0x9cc4ffff)
)

// How much larger than its box a figure is drawn.
const (
	unitLarger = 1.7
	bossLarger = 1.45
)

// drawBodies draws from the top of the screen down, so that the nearer hide the farther.
func (v *view) drawBodies(c *draw.Canvas) {
	v.order = v.order[:0]
	for i := range v.scene.Bodies {
		v.order = append(v.order, &v.scene.Bodies[i])
	}
	slices.SortStableFunc(v.order, func(a, b *boss.Body) int { return cmp.Compare(a.Box.Centre.Y, b.Box.Centre.Y) })
	for _, b := range v.order {
		if b.Boss {
			v.drawBoss(c, b)
		} else {
			v.drawUnit(c, b)
		}
	}
	v.drawHero(c) // Never hidden by a crowd.
}

// frame is where a body's sprite goes: in its own shape, a little larger than the box.
func (v *view) frame(b *boss.Body, sprite content.SpriteID, larger float64) draw.Rect {
	picture := mapart.Sprite(v.game.Fight().Project, sprite).Frame(0).Bounds().Size()
	box := rect(b.Box)
	scale := max(box.W*larger/float64(picture.X), box.H*larger/float64(picture.Y), 16/float64(picture.Y))
	return draw.Around(box.Middle(), float64(picture.X)*scale, float64(picture.Y)*scale)
}

func foot(r draw.Rect) draw.Point { return draw.Pt(r.X+r.W/2, r.Y+r.H-2) }

// styleOf is how any body shows what is happening to it.
func (v *view) styleOf(b *boss.Body) draw.SpriteStyle {
	style := draw.SpriteStyle{Frame: v.step()/2 + int(b.Serial), Flash: 1 - fraction(b.SinceHit, flashTicks)}
	if b.Slowed {
		style.Tint = slowTint
	}
	if b.Rushing && !b.Friendly {
		style.Degrees = float64(v.scene.Tick%30) * math.Copysign(12, float64(b.Moved.X))
	} else if b.WindingUp {
		style.Degrees = float64(v.scene.Tick/3%2*12 - 6)
	}
	return style
}

func (v *view) drawUnit(c *draw.Canvas, b *boss.Body) {
	size := unitLarger * (0.3 + 0.7*fraction(b.Age, appearTicks))
	style, few := v.styleOf(b), len(v.scene.Bodies) <= crowded
	shadow := draw.Black.Fade(0.35)
	if b.Mad {
		size, style.Tint, style.Frame, shadow = size*1.2, madTint, v.step()+int(b.Serial), draw.Red.Fade(0.75)
	} else if b.Friendly {
		shadow = draw.Blue.Fade(0.7)
	}
	r := v.frame(b, b.Sprite, size)
	if few {
		oval(c, foot(r), r.W, shadow)
	}
	style.Flip = b.Moved.X < 0
	sprite := v.poseEnemy(c, b, &style)
	c.Sprite(sprite, r, style)
	c.Source(r, b.Path)
	if !few {
		return
	}
	gauge := draw.R(r.Middle().X-11, r.Y-5, 22, 4)
	if b.Health < b.MaxHealth {
		c.Bar(gauge, fraction(b.Health, b.MaxHealth), draw.Red)
		gauge.Y -= 3
	}
	if b.Mad {
		c.Sprite("fire", draw.Around(draw.Pt(r.X+r.W-2, r.Y+2), 12, 12), draw.SpriteStyle{Frame: v.step()})
	} else if b.CalmFor > 0 {
		c.Fill(draw.R(gauge.X, gauge.Y+1, gauge.W*fraction(b.CalmLeft, b.CalmFor), 2), draw.Gold)
	}
}

// drawBoss shows the phase by an aura of its colour, and by its minion circling the boss.
func (v *view) drawBoss(c *draw.Canvas, b *boss.Body) {
	r, style, tint := v.frame(b, b.Sprite, bossLarger), v.styleOf(b), draw.ColorOf(b.Color)
	style.Flash *= 0.4 // It is hit all the time, and would never be seen.
	pulse := math.Sin(float64(v.scene.Tick) / 12)
	oval(c, foot(r), r.W*(1.35+0.08*pulse), tint.Fade(0.35))
	oval(c, foot(r), r.W, tint.Fade(0.7))
	if b.Age < 0 {
		style.Tint = draw.White.Fade(0.55 + 0.2*pulse)
		c.Arc(r.Middle(), r.W*0.7, 3, -90, 360*fraction(-b.Age, content.TicksOf(v.game.Fight().Boss.Idle)), tint)
	}
	style.Flip = v.scene.Hero.Box.Centre.X < b.Box.Centre.X
	sprite := v.poseEnemy(c, b, &style)
	c.Sprite(sprite, r, style)
	c.Source(r, b.Path)
	if standing := v.standing; standing.Place >= 0 {
		if minionSprite := v.minionSprite(standing.Order[standing.Place]); minionSprite != "" {
			y, x := math.Sincos(float64(v.scene.Tick) / 25)
			c.Sprite(minionSprite, draw.Around(draw.Pt(r.Middle().X+x*r.W/2, r.Y-4+4*y), 16, 16), draw.SpriteStyle{})
		}
	}
}

// minionSprite is the sprite of a phase's minion, or empty.
func (v *view) minionSprite(phase *content.Phase) content.SpriteID {
	if unit := v.game.Fight().Project.Units.Find(phase.Minion); unit != nil {
		return unit.Sprite
	}
	return ""
}

func (v *view) drawHero(c *draw.Canvas) {
	hero := &v.scene.Hero
	style := v.styleOf(hero)
	if hero.Hidden {
		style.Tint = draw.White.Fade(0.35)
	}
	sprite := v.poseHero(c, &style)
	r := v.frame(hero, sprite, 1.07)
	oval(c, foot(r), r.W*0.85, draw.Blue.Fade(0.6))
	if hero.Tethered {
		c.Line(point(hero.Tether), r.Middle(), 3, draw.Purple.Fade(0.9))
	}
	for n := int64(3); n > 0 && hero.Rushing; n-- {
		back := point(hero.Moved.Times(-2 * n))
		trail := draw.SpriteStyle{Flip: style.Flip, Tint: slowTint.Fade(0.5 / float64(n))}
		c.Sprite(sprite, draw.Around(r.Middle().Add(back.X, back.Y), r.W, r.H), trail)
	}
	c.Sprite(sprite, r, style)
	c.Source(r, hero.Path)
	if hero.Pinned {
		c.Ring(r.Middle(), r.H*0.6, 3, draw.Purple)
	}
	if hero.Health < hero.MaxHealth {
		c.Bar(draw.R(r.Middle().X-14, r.Y-6, 28, 5), fraction(hero.Health, hero.MaxHealth), draw.Green)
	}
}
