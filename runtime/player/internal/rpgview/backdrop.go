package rpgview

import (
	"math"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// scenery is the colours and the ground of a backdrop.
type scenery struct {
	sky            [5]draw.Color
	sun, far, near draw.Color
	ground         []content.SpriteID
}

func meadow() scenery {
	return scenery{
		sky: [...]draw.Color{0x3f78c8ff, 0x4f8fd6ff, 0x68a8e2ff, 0x8cc4ecff, 0xb9dff2ff},
		sun: 0xfff3c4ff, far: 0x6f8fb8ff, near: 0x3f7a5cff, ground: []content.SpriteID{"floor", "floor-2", "floor-3"},
	}
}

func sunset() scenery {
	return scenery{
		sky: [...]draw.Color{0x1d1233ff, 0x35184aff, 0x5c2154ff, 0x8f3050ff, 0xc9523fff},
		sun: 0xffb48aff, far: 0x40204aff, near: 0x241533ff, ground: []content.SpriteID{"stone-floor"},
	}
}

// scenery is the backdrop that goes with the map.
func (v *view) scenery() scenery {
	s, m := meadow(), v.game.Map()
	switch {
	case m == nil:
	case m.Scenery == content.SceneryForest:
		s.sky, s.far, s.near = [...]draw.Color{0x16303fff, 0x1d4450ff, 0x285c5cff, 0x3d7a68ff, 0x6a9e74ff}, 0x24504aff, 0x16382eff
	case m.Scenery == content.SceneryCave:
		s.sky, s.far, s.near = [...]draw.Color{0x100d1cff, 0x171327ff, 0x1f1a33ff, 0x292340ff, 0x342c4dff}, 0x4a3f52ff, 0x3a2c36ff
		s.sun, s.ground = 0x100d1c01, []content.SpriteID{"cave-floor"}
	case m.Scenery == content.SceneryCastle:
		s = sunset()
		s.sky, s.sun = [...]draw.Color{0x0f1230ff, 0x171c45ff, 0x222a5cff, 0x313c78ff, 0x465394ff}, 0xdfe6ffff
	}
	return s
}

// drawCaption writes a few words on a plate.
func drawCaption(c *draw.Canvas, text string, middle draw.Point) {
	style := draw.TextStyle{Color: draw.Gold, Align: draw.Center, Bold: true}
	r := draw.Around(middle, min(style.Width(text)+32, windowSide-16), 32)
	c.Panel(r)
	c.Label(text, r.Inset(4), style)
}

// drawGained holds up an item that the hero gets, or an attack just learned.
func (v *view) drawGained(c *draw.Canvas, over draw.Point) {
	for _, kind := range [...]rpg.EventKind{rpg.GotItem, rpg.Learned} {
		if e, t, ok := v.animating(kind); ok {
			at := over.Add(0, -16*min(1, 3*t))
			c.Disc(at, 24, draw.Gold.Fade(0.35))
			c.Sprite(e.Sprite, draw.Around(at, 32, 32), draw.SpriteStyle{})
		}
	}
}

// drawFitted draws a sprite as large as a box allows, in its own proportions.
func (v *view) drawFitted(c *draw.Canvas, id content.SpriteID, box draw.Rect) {
	size := mapart.Sprite(v.game.Project(), id).Frame(0).Bounds().Size()
	scale := min(box.W/float64(size.X), box.H/float64(size.Y))
	c.Sprite(id, draw.Around(box.Middle(), scale*float64(size.X), scale*float64(size.Y)), draw.SpriteStyle{})
}

// drawBackdrop fills the screen's width with sky down to a horizon, and ground from there to a bottom.
func drawBackdrop(c *draw.Canvas, s scenery, horizon, bottom float64) {
	band := horizon / float64(len(s.sky))
	for i, color := range s.sky {
		c.Fill(draw.R(0, float64(i)*band, draw.Width, band), color)
	}
	c.Disc(draw.Pt(draw.Width/2, horizon-110), 44, s.sun.Fade(0.25))
	c.Disc(draw.Pt(draw.Width/2, horizon-110), 32, s.sun)
	// Ridges of square steps, to match the sprites' pixels.
	const step = 8
	for layer, color := range [...]draw.Color{s.far, s.near} {
		size := 1 / float64(1+layer)
		for x := 0.0; x < draw.Width; x += step {
			phase := x + 230*float64(layer)
			height := size * (56 - 40*math.Abs(math.Sin(phase/90)) + 14*math.Sin(phase/31) + 16)
			height = math.Round(height/4) * 4
			c.Fill(draw.R(x, horizon-height, step, height), color)
		}
	}
	const tile = 48
	for row := 0; horizon+float64(row*tile) < bottom; row++ {
		for column := 0; column*tile < draw.Width; column++ {
			ground := s.ground[max(0, (column*column+row*5)%7-4)%len(s.ground)]
			c.Sprite(ground, draw.R(float64(column*tile), horizon+float64(row*tile), tile, tile), draw.SpriteStyle{})
		}
	}
	c.Fill(draw.R(0, horizon, draw.Width, 4), draw.Black.Fade(0.2))
}

// drawFigure stands a sprite on its shadow, in its own proportions, and returns its place.
func (v *view) drawFigure(c *draw.Canvas, id content.SpriteID, foot draw.Point, height float64, look draw.SpriteStyle) draw.Rect {
	size := mapart.Sprite(v.game.Project(), id).Frame(0).Bounds().Size()
	width := height * float64(size.X) / float64(size.Y)
	shade := draw.Black.Fade(0.18)
	c.Fill(draw.Around(foot, width*0.85, height/16), shade)
	c.Fill(draw.Around(foot, width*0.6, height/8), shade)
	r := draw.R(foot.X-width/2, foot.Y-height, width, height)
	c.Sprite(id, r, look)
	return r
}

// heroSprite is the hero's picture for facing one way, if there is one, and
// whether to mirror it.
func (v *view) heroSprite(facing rpg.Action) (id content.SpriteID, flip bool) {
	pose := map[rpg.Action]content.Pose{
		rpg.Up: content.PoseUp, rpg.Down: content.PoseDown, rpg.Left: content.PoseLeft, rpg.Right: content.PoseRight,
	}[facing]
	return mapart.Posed(v.game.Project(), v.game.Project().Hero.Sprite, pose)
}

// standingHero is the hero as battles, shops and the title show it: idle, or else facing right.
func (v *view) standingHero(c *draw.Canvas) (content.SpriteID, draw.SpriteStyle) {
	id, flip := v.heroSprite(rpg.Right)
	style := draw.SpriteStyle{Flip: flip}
	if c.Idle(&id, &style, v.game.Project().Hero.Sprite, v.idleStep()) {
		style.Flip = false
	}
	return id, style
}

// drawLevelUp rings the hero with stars while a new level is animated.
func (v *view) drawLevelUp(c *draw.Canvas, middle draw.Point) {
	_, t, ok := v.animating(rpg.LevelledUp)
	if !ok {
		return
	}
	const stars = 8
	for i := range stars {
		y, x := math.Sincos(2 * math.Pi * (float64(i)/stars + t/6))
		at := middle.Add(x*(24+50*t), y*(24+50*t))
		c.Sprite("star", draw.Around(at, 24, 24), draw.SpriteStyle{Tint: draw.White.Fade(3 * (1 - t))})
	}
	style := draw.TextStyle{Size: draw.Heading, Color: draw.Gold, Align: draw.Center, Bold: true, Shadow: true}
	c.Text(c.Tr.T("rpg.level-up"), draw.Pt(max(middle.X, 70), middle.Y+14), style)
}
