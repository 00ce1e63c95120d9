package bossview

import (
	"image"
	"math"

	"playbench/assets/sprites"
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
)

// thinnestShot is the least that a shape measures on the screen, each way.
const thinnestShot = 3

// shotKind is all that decides how a shot looks.
type shotKind struct {
	sprite         content.SpriteID
	color          content.Color
	dyed, friendly bool
}

// shotLook is worked out once in a frame for each kind of shot.
type shotLook struct {
	picture *image.NRGBA
	color   draw.Color
	shaped  bool
}

func (v *view) lookOf(s *boss.Shot) shotLook {
	kind := shotKind{s.Sprite, s.Color, s.Dyed, s.Friendly}
	if look, ok := v.shotLooks[kind]; ok {
		return look
	}
	id := s.Sprite.ShotPicture()
	sprite := mapart.Sprite(v.game.Fight().Project, id)
	look := shotLook{sprite.Frame(v.step()), draw.ColorOf(s.Color), id.IsShape()}
	if _, own := id.Picture(); look.shaped || s.Dyed && !own {
		color, _ := s.Color.NRGBA()
		look.picture = sprite.Dyed(v.step(), sprites.Dye{Color: color, PaleRim: s.Friendly})
	}
	if v.shotLooks == nil {
		v.shotLooks = map[shotKind]shotLook{}
	}
	v.shotLooks[kind] = look
	return look
}

// drawShots draws one side's. The hero's are pale and see-through, with a streak, and go under the enemy's.
func (v *view) drawShots(c *draw.Canvas, friendly bool) {
	// Streaks fade as shots become many, and are then left out.
	streaks, style := fraction(3*crowded-len(v.scene.Shots), 2*crowded), draw.SpriteStyle{}
	if friendly {
		style.Tint = draw.White.Fade(0.7)
	}
	for i := range v.scene.Shots {
		s := &v.scene.Shots[i]
		if s.Friendly != friendly {
			continue
		}
		look, at := v.lookOf(s), point(s.Box.Centre)
		length, width := max(2*s.Size.X.Pixels(), thinnestShot), max(2*s.Size.Y.Pixels(), thinnestShot)
		r := draw.Around(at, length*sprites.ShotOverhang, width*sprites.ShotOverhang)
		if !look.shaped {
			width = max(13, 1.5*max(length, width))
			r = draw.Around(at, width, width)
		}
		if streaks > 0 {
			drawStreak(c, s, width, look, streaks)
		}
		style.Degrees = degrees(s.Heading)
		c.NamedPicture(s.Sprite, look.picture, r, style)
		c.Source(rect(s.Box), s.Path)
	}
}

// drawStreak draws what trails a shot, and for an enemy's picture a glow of its colour.
func drawStreak(c *draw.Canvas, s *boss.Shot, width float64, look shotLook, opacity float64) {
	at, color := point(s.Box.Centre), look.color.Fade(0.25*opacity)
	if s.Friendly {
		color = draw.Cyan.Fade(0.35 * opacity)
	} else if !look.shaped {
		c.Glow(at, width*1.1, look.color.Fade(opacity))
	}
	y, x := math.Sincos(s.Velocity.Direction().Radians())
	side := min(width, 14) * 0.4
	c.Polygon(color, at.Add(-y*side, x*side), at.Add(y*side, -x*side), point(s.Box.Centre.Sub(s.Velocity.Times(8))))
}

// outlineShot shows what a shot hits with.
func outlineShot(c *draw.Canvas, s *boss.Shot) {
	if !s.Sprite.IsShape() {
		c.Outline(rect(s.Box), 1.5, draw.White)
		return
	}
	var corners [16]draw.Point
	halfX, halfY := s.Size.X.Pixels(), s.Size.Y.Pixels()
	radius := min(halfX, halfY)
	sin, cos := math.Sincos(s.Heading.Radians())
	for i := range corners {
		y, x := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / float64(len(corners)))
		x, y = x*radius+math.Copysign(halfX-radius, x), y*radius+math.Copysign(halfY-radius, y)
		corners[i] = point(s.Box.Centre).Add(x*cos-y*sin, x*sin+y*cos)
	}
	c.Loop(corners[:], 1.5, draw.White)
}
