package rpgview

import (
	"math"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

func (v *view) sizeOf(id content.SpriteID) (width, height float64) {
	size := mapart.Sprite(v.game.Project(), id).Frame(0).Bounds().Size()
	return float64(size.X), float64(size.Y)
}

// fitted is the largest place for a sprite in a box, in its own proportions.
func (v *view) fitted(id content.SpriteID, box draw.Rect) draw.Rect {
	width, height := v.sizeOf(id)
	scale := min(box.W/width, box.H/height)
	return draw.Around(box.Middle(), scale*width, scale*height)
}

func (v *view) drawFitted(c *draw.Canvas, id content.SpriteID, box draw.Rect) {
	c.Sprite(id, v.fitted(id, box), draw.SpriteStyle{})
}

// standing is the place of a sprite of some height whose feet are at a point.
func (v *view) standing(id content.SpriteID, foot draw.Point, height float64) draw.Rect {
	w, h := v.sizeOf(id)
	width := height * w / h
	return draw.R(foot.X-width/2, foot.Y-height, width, height)
}

// drawFigure stands a sprite on its shadow, and returns its place.
func (v *view) drawFigure(c *draw.Canvas, id content.SpriteID, foot draw.Point, height float64, look draw.SpriteStyle) draw.Rect {
	r, shade := v.standing(id, foot, height), draw.Black.Fade(0.18)
	c.Fill(draw.Around(foot.Add(0, -height/32), r.W*0.8, height/16), shade)
	c.Fill(draw.Around(foot.Add(0, -height/32), r.W*0.55, height/8), shade)
	c.Sprite(id, r, look)
	return r
}

// drawFace draws a figure's portrait in a frame or, if it has none, the figure.
func (v *view) drawFace(c *draw.Canvas, figure content.SpriteID, r draw.Rect, fallen bool) {
	var style draw.SpriteStyle
	if fallen {
		style.Tint = 0x806070ff
	}
	c.Shade(r, draw.Black.Fade(0.35), draw.Black.Fade(0.35), draw.White.Fade(0.12), draw.White.Fade(0.12))
	face := mapart.Portrait(v.game.Project(), figure)
	c.Sprite(face, v.fitted(face, r), style)
}

// posed is a figure's picture for facing one way, if it has one, and whether to mirror it.
func (v *view) posed(figure content.SpriteID, facing rpg.Action) (id content.SpriteID, flip bool) {
	return mapart.Posed(v.game.Project(), figure, content.Pose(facing))
}

// sideOn is a hero as battles and the title show it: facing right if it is drawn so, or else idle.
func (v *view) sideOn(c *draw.Canvas, figure content.SpriteID) (content.SpriteID, draw.SpriteStyle) {
	id, flip := v.posed(figure, rpg.Right)
	style := draw.SpriteStyle{Flip: flip}
	if id == figure {
		c.Idle(&id, &style, figure, v.idleStep())
	}
	return id, style
}

// drawCaption writes a few words on a plate.
func drawCaption(c *draw.Canvas, text string, middle draw.Point) {
	style := draw.TextStyle{Color: draw.Gold, Align: draw.Center, Bold: true}
	r := draw.Around(middle, min(c.Measure(text, style)+40, 400), 36)
	c.Panel(r)
	c.Label(text, r.Inset(4), style)
}

// drawGains holds up an item or an attack that a hero gets, and rings a new level with stars.
func (v *view) drawGains(c *draw.Canvas) {
	if e, t, ok := v.animating(rpg.GotItem, rpg.Learned, rpg.UsedItem); ok {
		at := v.middleOf(e.To).Add(0, -32-16*min(1, 3*t))
		c.Glow(at, 36, draw.Gold.Fade(0.7))
		v.drawFitted(c, e.Sprite, draw.Around(at, 32, 32))
	}
	e, t, ok := v.animating(rpg.LevelledUp)
	if !ok {
		return
	}
	const stars = 8
	middle := v.middleOf(e.To)
	for i := range stars {
		y, x := math.Sincos(2 * math.Pi * (float64(i)/stars + t/6))
		at := middle.Add(x*(24+50*t), y*(24+50*t))
		c.Sprite("star", draw.Around(at, 24, 24), draw.SpriteStyle{Tint: draw.White.Fade(3 * (1 - t))})
	}
	style := draw.TextStyle{Size: draw.Heading, Color: draw.Gold, Align: draw.Center, Bold: true, Shadow: true}
	c.Text(c.Tr.T("rpg.level-up"), draw.Pt(max(middle.X, 70), max(middle.Y-64, 4)), style)
}
