package content

import (
	"strings"

	"playbench/assets/sprites"
)

// IsShape reports whether a sprite is one of the shot shapes. A shot of such a shape takes its colour in full, and
// hits with a rectangle that has round ends and turns with it. Its Width then lies along its flight.
func (id SpriteID) IsShape() bool { return strings.HasPrefix(string(id), sprites.ShotPrefix) }

// BallShape is the shape of a new projectile.
const BallShape SpriteID = sprites.ShotPrefix + "ball"

// ShotPicture is what a shot with this sprite is drawn as. The orb is drawn as the ball, which can take any colour.
func (id SpriteID) ShotPicture() SpriteID {
	if id == "orb" {
		return BallShape
	}
	return id
}

// A file that names no sprite keeps the orb, and with it its square hit box.
func (p *Projectile) setDefault() { p.Sprite = BallShape }

// SetSprite sets a sprite field. A projectile that is given another shape also gets that shape's usual size.
func (c *Change) SetSprite(field Path, sprite SpriteID) {
	n := c.node(field)
	if n == nil || n.String() == string(sprite) {
		return
	}
	c.Set(field, sprite)
	if shape, ok := sprites.Find(string(sprite)); ok && sprite.IsShape() && n.Parent().Type == TypeOf[Projectile]() {
		c.SetNumber(field.Parent().Join("width"), Whole(shape.Size.X))
		c.SetNumber(field.Parent().Join("height"), Whole(shape.Size.Y))
	}
}
