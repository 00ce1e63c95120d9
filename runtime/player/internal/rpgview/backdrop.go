package rpgview

import (
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

const fieldBackdrop content.SpriteID = "backdrop-field"

// dusk lies over the backdrop of a game that is lost.
const dusk draw.Color = 0x38102cb0

// backdrop is the built-in picture that goes with the map.
func (v *view) backdrop() content.SpriteID {
	switch m := v.game.Map(); {
	case m == nil:
	case m.Scenery == content.SceneryCave:
		return "backdrop-cave"
	case m.Scenery == content.SceneryCastle:
		return "backdrop-dungeon"
	}
	return fieldBackdrop
}

// drawBackdrop fills the screen with a picture, under a colour unless that is none.
func drawBackdrop(c *draw.Canvas, picture content.SpriteID, shade draw.Color) {
	c.Background(picture, draw.Screen())
	if shade != 0 {
		c.Fill(draw.Screen(), shade)
	}
}
