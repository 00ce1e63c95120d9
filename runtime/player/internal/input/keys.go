package input

import (
	"cmp"
	"maps"

	"playbench/runtime/wire"
)

// Keys is a player's own choice of keys: for a key that the games know, the key
// that is pressed in its place. The zero value leaves every key as it is.
type Keys map[wire.Key]wire.Key

// For returns the key to press for one that the games know.
func (k Keys) For(known wire.Key) wire.Key { return cmp.Or(k[known], known) }

// Meaning returns what a pressed key is to the games. Choosing keys only ever
// swaps them, so every key has one meaning and none is lost.
func (k Keys) Meaning(pressed wire.Key) wire.Key {
	for known, key := range k {
		if key == pressed {
			return known
		}
	}
	return pressed
}

// With returns keys in which pressed means known, and the key that meant that
// before means what pressed did.
func (k Keys) With(known, pressed wire.Key) Keys {
	next := Keys{}
	maps.Copy(next, k)
	next[k.Meaning(pressed)], next[known] = k.For(known), pressed
	maps.DeleteFunc(next, func(known, key wire.Key) bool { return known == key })
	return next
}
