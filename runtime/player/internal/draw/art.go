package draw

import (
	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

// Map draws what package mapart has listed, with cells of a given side.
func (c *Canvas) Map(list []mapart.Placed, side float64) {
	for _, placed := range list {
		var style SpriteStyle
		if placed.Form != nil {
			style.Tint = White.Fade(placed.Form.Opacity)
		}
		x, y, width, height := placed.Box()
		c.Picture(placed.Picture, R(x*side, y*side, width*side, height*side), style)
	}
}

// Background covers a rectangle with a sprite in its own shape, so it may
// overflow two sides. It reports false, and draws nothing, for an empty id.
func (c *Canvas) Background(id content.SpriteID, r Rect) bool {
	if id == "" {
		return false
	}
	size := mapart.Sprite(c.project, id).Frame(0).Rect.Size()
	scale := max(r.W/float64(size.X), r.H/float64(size.Y))
	c.Sprite(id, Around(r.Middle(), scale*float64(size.X), scale*float64(size.Y)), SpriteStyle{})
	return true
}

// Act puts a figure a share of the way through a pose that plays once. If the
// figure is not drawn in that pose, it changes nothing and reports false.
func (c *Canvas) Act(id *content.SpriteID, style *SpriteStyle, figure content.SpriteID, pose content.Pose, share float64) bool {
	posed, _ := mapart.Posed(c.project, figure, pose)
	if posed == figure {
		return false
	}
	frames := len(mapart.Sprite(c.project, posed).Frames)
	*id, style.Frame = posed, min(int(unit(share)*float64(frames)), frames-1)
	return true
}

// Idle is [Canvas.Act] for a figure that stands still, at a step of its loop.
func (c *Canvas) Idle(id *content.SpriteID, style *SpriteStyle, figure content.SpriteID, step int) bool {
	posed, _ := mapart.Posed(c.project, figure, content.PoseIdle)
	if posed != figure {
		*id, style.Frame = posed, step
	}
	return posed != figure
}
