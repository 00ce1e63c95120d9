// Package chance is the boss mode's random generator and checksum. A draw is a
// hash of the seed, a purpose and a number such as a unit's serial, so one more
// draw never reshuffles the rest.
package chance

import "playbench/runtime/splitmix"

// Hash folds values together.
type Hash uint64

// Purpose keeps apart the draws of one seed.
type Purpose int64

// The purposes.
const (
	Spawn Purpose = iota
	Drop
	Order
	Bot
	Offer
)

// For starts the draws of one purpose.
func For(seed uint64, p Purpose) Hash { return Hash(seed).With(0, int64(p)) }

// With folds numbers in.
func (h Hash) With(values ...int64) Hash {
	for _, v := range values {
		h = Hash(splitmix.Fold(uint64(h), uint64(v)))
	}
	return h
}

// Text folds a string in.
func (h Hash) Text(s string) Hash {
	for i := range len(s) {
		h = h.With(int64(s[i]))
	}
	return h.With(int64(len(s)))
}

// Flags folds switches in.
func (h Hash) Flags(flags ...bool) Hash {
	var bits int64
	for i, on := range flags {
		if on {
			bits |= 1 << i
		}
	}
	return h.With(bits)
}

// Below picks a number from 0 to n-1.
func (h Hash) Below(n int64) int64 { return int64(uint64(h) % uint64(n)) }
