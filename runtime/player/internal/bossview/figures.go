package bossview

import (
	"cmp"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
)

const (
	flashTicks  = 9
	appearTicks = 14
	leanDegrees = 14
	madTint     = draw.Color(0xff7a6eff)
	enragedTint = draw.Color(0xffa090ff)
	slowTint    = draw.Color(0x9cc4ffff)
)

// How much larger than its box a figure is drawn.
const (
	unitLarger = 1.7
	bossLarger = 1.45
	// mostLarger is the most that is added, in pixels, so that a large body looks as large as it is.
	mostLarger = 18
)

// largeBody is the width from which a unit's death shakes the screen.
const largeBody = 24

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
		} else if b.Role == "" {
			v.drawUnit(c, b)
		}
	}
	for _, b := range v.order {
		if fallen := v.game.Outcome() == boss.Won && v.screenAge > endPauseTicks/2; b.Role != "" && !fallen {
			v.drawPart(c, b)
		}
	}
	v.drawHero(c) // Never hidden by a crowd.
}

// frame is where a body's sprite goes: in its own shape, a little larger than the box.
func (v *view) frame(b *boss.Body, sprite content.SpriteID, larger float64) draw.Rect {
	picture := mapart.Sprite(v.game.Fight().Project, sprite).Frame(0).Bounds().Size()
	box := rect(b.Box)
	larger = min(larger, 1+mostLarger/max(box.W, box.H, 1))
	scale := max(box.W*larger/float64(picture.X), box.H*larger/float64(picture.Y), 16/float64(picture.Y))
	return draw.Around(box.Middle(), float64(picture.X)*scale, float64(picture.Y)*scale)
}

// fitted is the largest rectangle of a sprite's shape in another.
func (v *view) fitted(sprite content.SpriteID, r draw.Rect) draw.Rect {
	picture := mapart.Sprite(v.game.Fight().Project, sprite).Frame(0).Bounds().Size()
	scale := min(r.W/float64(picture.X), r.H/float64(picture.Y))
	return draw.Around(r.Middle(), float64(picture.X)*scale, float64(picture.Y)*scale)
}

func foot(r draw.Rect) draw.Point { return draw.Pt(r.X+r.W/2, r.Y+r.H-2) }

// styleOf is how any body shows what is happening to it.
func (v *view) styleOf(b *boss.Body) draw.SpriteStyle {
	style := draw.SpriteStyle{Frame: v.step()/2 + int(b.Serial)}
	style.Flash = (1 - fraction(b.SinceHit, flashTicks)) * v.host.Impact.Flash.Share()
	if b.Slowed {
		style.Tint = slowTint
	}
	if b.Rushing && !b.Friendly {
		style.Degrees = leanDegrees * float64(b.Moved.Direction().X) / plane.Unit
	} else if b.WindingUp {
		style.Degrees = float64(v.scene.Tick/3%2*2-1) * min(6, 160/max(rect(b.Box).W, 1))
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
	} else if blinks := v.host.Impact.Flash.Share() > 0; hero.Safe && (!blinks || v.scene.Tick/4%2 == 0) {
		style.Tint = draw.White.Fade(0.4)
	}
	sprite := v.poseHero(c, &style)
	r := v.frame(hero, sprite, 1.07)
	oval(c, foot(r), r.W*0.85, draw.Blue.Fade(0.6))
	if hero.Tethered {
		c.Line(point(hero.Tether), r.Middle(), 3, draw.Purple.Fade(0.9))
	}
	drawAfterimages(c, hero, sprite, r, style, slowTint)
	c.Sprite(sprite, r, style)
	c.Source(r, hero.Path)
	if hero.Pinned {
		c.Ring(r.Middle(), r.H*0.6, 3, draw.Purple)
	}
	if hero.Health < hero.MaxHealth {
		c.Bar(draw.R(r.Middle().X-14, r.Y-6, 28, 5), fraction(hero.Health, hero.MaxHealth), draw.Green)
	}
}

// drawAfterimages trails a body that dashes or charges.
func drawAfterimages(c *draw.Canvas, b *boss.Body, id content.SpriteID, r draw.Rect, style draw.SpriteStyle, tint draw.Color) {
	for n := int64(3); n > 0 && b.Rushing; n-- {
		back := point(b.Moved.Times(-3 * n))
		style.Tint, style.Flash = tint.Fade(0.5/float64(n)), 0
		c.Sprite(id, draw.Around(r.Middle().Add(back.X, back.Y), r.W, r.H), style)
	}
}

// drawHitBox shows, over the shots, what they must miss while the hero moves slowly.
func (v *view) drawHitBox(c *draw.Canvas) {
	if !v.controller.focused || !v.scene.CanFocus {
		return
	}
	box := rect(v.scene.HitBox)
	for n := range 4 {
		c.Arc(box.Middle(), 24, 1.5, 3*float64(v.scene.Tick)+90*float64(n), 55, draw.White.Fade(0.6))
	}
	if v.scene.HitBox == v.scene.Hero.Box {
		c.Outline(box, 1.5, draw.White)
		return
	}
	c.Fill(box.Inset(-2.5), draw.Night)
	c.Fill(box.Inset(-1.5), draw.Red)
	c.Fill(box, draw.White)
}
