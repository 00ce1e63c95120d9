// Package splitmix is the hash behind every random draw and checksum. Changing it changes every run.
package splitmix

// Fold mixes a value into a hash, with the SplitMix64 finaliser.
func Fold(hash, value uint64) uint64 {
	z := (hash ^ value) + 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
