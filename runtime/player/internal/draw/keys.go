package draw

import (
	"strings"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// KeyName words the key that this player presses for one that the games know. On a touch screen it is empty.
func (c *Canvas) KeyName(known wire.Key) string {
	if c.Touch {
		return ""
	}
	return NameOfKey(c.Tr, c.Keys.For(known))
}

// NameOfKey words a key of the keyboard.
func NameOfKey(tr *locale.Translator, key wire.Key) string {
	if id := locale.ID("key." + key); tr.Has(id) {
		return tr.T(id)
	}
	return strings.TrimPrefix(string(key), "Digit")
}

// KeyHint words a message that may name this player's keys as Move, Dash, Focus, Skills and Items.
// On a touch screen it words the entry whose id has ".touch" added, and is empty if there is none.
func (c *Canvas) KeyHint(id locale.ID) string {
	if c.Touch && !c.Tr.Has(id+".touch") {
		return ""
	} else if c.Touch {
		return c.Tr.T(id + ".touch")
	}
	names := func(separator string, keys ...wire.Key) string {
		var names []string
		for _, key := range keys {
			names = append(names, c.KeyName(key))
		}
		return strings.Join(names, separator)
	}
	return c.Tr.T(id, locale.String("Move", names("", wire.KeyW, wire.KeyA, wire.KeyS, wire.KeyD)),
		locale.String("Focus", c.KeyName(wire.KeyShift)),
		locale.String("Items", c.KeyName("I")),
		locale.String("Dash", c.KeyName(wire.KeySpace)), locale.String("Skills", names(" ", "Q", "E", "R", "F")))
}
