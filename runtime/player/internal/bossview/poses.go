package bossview

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
)

// swingTicks is how long an enemy's attack frames take, round and round while it winds up.
const swingTicks = 30

func walking(way plane.Direction) content.Pose {
	switch {
	case way.X > plane.Unit/2:
		return content.PoseRight
	case way.X < -plane.Unit/2:
		return content.PoseLeft
	case way.Y < 0:
		return content.PoseUp
	default:
		return content.PoseDown
	}
}

// poseEnemy returns the sprite for what a boss or a unit is doing. Only an author's own has poses.
func (v *view) poseEnemy(c *draw.Canvas, b *boss.Body, style *draw.SpriteStyle) content.SpriteID {
	id := b.Sprite
	switch _, own := id.Picture(); {
	case !own:
	case b.WindingUp && c.Act(&id, style, b.Sprite, content.PoseAttack, fraction(v.scene.Tick%swingTicks, swingTicks)):
		style.Degrees = 0
	case b.Moved != (plane.Vec{}):
		if posed, mirror := mapart.Posed(v.game.Fight().Project, id, walking(b.Moved.Direction())); posed != id {
			id, style.Flip, style.Frame = posed, mirror, v.step()+int(b.Serial)
		}
	}
	return id
}

// poseHero returns the sprite for what the hero is doing.
func (v *view) poseHero(c *draw.Canvas, style *draw.SpriteStyle) content.SpriteID {
	hero := &v.scene.Hero
	id, mirror := mapart.Posed(v.game.Fight().Project, hero.Sprite, walking(hero.Facing))
	punch := slices.IndexFunc(v.effects.flashes, func(f flash) bool { return f.event.Kind == boss.EventPunch })
	style.Frame, style.Flip = 0, hero.Facing.X < 0
	switch {
	case v.game.Outcome() == boss.Lost:
		*style = draw.SpriteStyle{}
		if !c.Act(&id, style, hero.Sprite, content.PoseDeath, fraction(v.screenAge, swingTicks)) {
			*style = draw.SpriteStyle{Degrees: -90, Tint: draw.Muted}
		}
	case punch >= 0 && c.Act(&id, style, hero.Sprite, content.PoseAttack, v.effects.flashes[punch].done()):
	case hero.Moved != (plane.Vec{}):
		style.Frame, style.Flip = int(v.scene.Tick/7), mirror
	case !c.Idle(&id, style, hero.Sprite, v.step()):
		style.Flip = mirror
	}
	return id
}

// drawBeaten plays the boss's death frames. Without any it blinks and fades.
func (v *view) drawBeaten(c *draw.Canvas, b *boss.Body) {
	id, done := b.Sprite, fraction(v.screenAge, endPauseTicks*3/4)
	style := draw.SpriteStyle{Flip: v.scene.Hero.Box.Centre.X < b.Box.Centre.X}
	if !c.Act(&id, &style, b.Sprite, content.PoseDeath, done) {
		style.Flash, style.Tint = float64(v.screenAge/4%2)*v.host.Impact.Flash.Share(), draw.White.Fade(1-0.9*done)
	}
	r := v.frame(b, b.Sprite, bossLarger)
	c.Sprite(id, r, style)
	const blasts, apart, life = 7, 5, 18
	for n := range blasts {
		if age := v.screenAge - n*apart; age >= 0 && age < life {
			at := draw.Pt(r.X+r.W*scatter(n, 3), r.Y+r.H*scatter(n, 4))
			c.Glow(at, r.W/2, draw.Orange.Fade((1-fraction(age, life))*v.host.Impact.Flash.Share()))
			v.drawBurst(c, burst{at: at, seed: n, count: 14, reach: r.W, size: 7, color: draw.Orange}, fraction(age, life))
		}
	}
}

// drawFallen plays the death frames of those who have just fallen, if they have any.
func (v *view) drawFallen(c *draw.Canvas) {
	if v.beaten != nil && v.screenAge < endPauseTicks {
		v.drawBeaten(c, v.beaten)
	}
	for i := range v.effects.flashes {
		f := &v.effects.flashes[i]
		if f.event.Kind != boss.EventDeath {
			continue
		}
		var id content.SpriteID
		var style draw.SpriteStyle
		unit := v.game.Fight().Project.Units.Find(f.event.Unit)
		if unit != nil && c.Act(&id, &style, unit.Sprite, content.PoseDeath, f.done()) {
			c.Sprite(id, v.frame(&boss.Body{Box: f.event.Shape.Origin}, id, unitLarger), style)
		}
	}
}
