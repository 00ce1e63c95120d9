package draw

import (
	"strings"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// KeyName words the key that this player presses for one that the games know.
func (c *Canvas) KeyName(known wire.Key) string {
	key := c.Keys.For(known)
	if id := locale.ID("key." + key); c.Tr.Has(id) {
		return c.Tr.T(id)
	}
	return strings.TrimPrefix(string(key), "Digit")
}

// KeyHint words a message that may name this player's keys as Move, Dash, Focus and Skills.
func (c *Canvas) KeyHint(id locale.ID) string {
	names := func(separator string, keys ...wire.Key) string {
		var names []string
		for _, key := range keys {
			names = append(names, c.KeyName(key))
		}
		return strings.Join(names, separator)
	}
	return c.Tr.T(id, locale.String("Move", names("", wire.KeyW, wire.KeyA, wire.KeyS, wire.KeyD)),
		locale.String("Focus", c.KeyName(wire.KeyShift)),
		locale.String("Dash", c.KeyName(wire.KeySpace)), locale.String("Skills", names(" ", "Q", "E", "R", "F")))
}
