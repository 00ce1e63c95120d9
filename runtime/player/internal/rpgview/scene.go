package rpgview

import (
	"math"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
)

// sceneTicks is how long the game's scene lasts, and 0 on any other screen.
func (v *view) sceneTicks() int {
	if scene, ok := v.game.Scene(); ok {
		return (scene.Seconds * session.TicksPerSecond).Round()
	}
	return 0
}

func (v *view) sceneOver() bool { return v.sceneAge >= v.sceneTicks() }

// shake is how far a scene has pushed the world sideways.
func (v *view) shake() float64 {
	scene, _ := v.game.Scene()
	if v.sceneOver() {
		return 0
	}
	return float64(scene.Shake) * math.Sin(float64(v.sceneAge)*0.9)
}

// drawOverlay draws the tint, the fade and the picture, each as far from the last as the scene has got.
func (v *view) drawOverlay(c *draw.Canvas) {
	before, after, t := v.game.Overlay(), v.game.Overlay(), 1.0
	if scene, _ := v.game.Scene(); !v.sceneOver() {
		before, t = scene.Before, float64(v.sceneAge)/float64(v.sceneTicks())
	}
	blend(before, after, t, tintOf, func(tint draw.Color, opacity float64) { c.Fill(draw.Screen(), tint.Fade(opacity)) })
	blend(before, after, t, fadeOf, func(black draw.Color, opacity float64) { c.Fill(draw.Screen(), black.Fade(opacity)) })
	blend(before, after, t, pictureOf, func(p scenePicture, opacity float64) {
		box := draw.Around(draw.Screen().Middle(), draw.Width*p.size, draw.Height*p.size)
		c.Sprite(p.sprite, v.fitted(p.sprite, box), draw.SpriteStyle{Tint: draw.White.Fade(opacity)})
	})
}

// blend paints one part of an overlay, going from one value to another. The zero value is nothing to paint.
func blend[T comparable](before, after content.Overlay, t float64, part func(content.Overlay) T, paint func(T, float64)) {
	var none T
	old, next := part(before), part(after)
	if old == next {
		t = 1
	}
	if old != none && t < 1 {
		paint(old, 1-t)
	}
	if next != none && t > 0 {
		paint(next, t)
	}
}

func tintOf(o content.Overlay) draw.Color {
	if o.TintStrength == 0 {
		return 0
	}
	return draw.ColorOf(o.Tint).Fade(float64(o.TintStrength) / 100)
}

func fadeOf(o content.Overlay) draw.Color {
	if o.Faded {
		return draw.Black
	}
	return 0
}

type scenePicture struct {
	sprite content.SpriteID
	size   float64
}

func pictureOf(o content.Overlay) scenePicture {
	if o.Picture == "" {
		return scenePicture{}
	}
	return scenePicture{o.Picture, float64(o.PictureSize) / 100}
}

// drawBelow draws the screen that words and scenes lie over.
func (v *view) drawBelow(c *draw.Canvas) {
	if v.screenBelow() == rpg.BattleScreen {
		v.drawBattle(c)
	} else {
		v.drawMap(c)
	}
}
