// Package chance is the hash behind every random draw and checksum, so changing
// it changes every run. A draw is a hash of the seed, a purpose and a number such
// as a unit's serial, and one more draw never reshuffles the rest.
package chance

// Hash folds values together.
type Hash uint64

// Mix folds one value in, with the SplitMix64 finaliser.
func (h Hash) Mix(value uint64) Hash {
	z := (h ^ Hash(value)) + 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// With folds numbers in.
func (h Hash) With(values ...int64) Hash {
	for _, v := range values {
		h = h.Mix(uint64(v))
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

// Pick returns the index of an item drawn by weight, or -1 if nothing has any weight.
func Pick[T any](h Hash, list []T, weight func(*T) int) int {
	var total int64
	for i := range list {
		total += int64(weight(&list[i]))
	}
	if total == 0 {
		return -1
	}
	left := h.Below(total)
	for i := 0; ; i++ {
		left -= int64(weight(&list[i]))
		if left < 0 {
			return i
		}
	}
}
