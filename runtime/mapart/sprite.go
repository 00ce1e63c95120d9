package mapart

import (
	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// Sprite returns the pictures that a sprite id of a project stands for, or
// those of the "missing" sprite. Every pane and view asks here, so that this is
// the only place that knows where a project's pictures come from.
func Sprite(_ *content.Project, id content.SpriteID) *sprites.Sprite {
	return sprites.Named(string(id))
}
