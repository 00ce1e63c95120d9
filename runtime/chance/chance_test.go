package chance_test

import (
	"testing"

	"playbench/runtime/chance"
)

func TestMixGivesTheFirstOutputOfSplitMix64(t *testing.T) {
	for seed, want := range map[uint64]uint64{0: 0xe220a8397b1dcdaf, 1234567: 6457827717110365317} {
		if got := uint64(chance.Hash(0).Mix(seed)); got != want {
			t.Errorf("seed %d: got %#x, want %#x", seed, got, want)
		}
	}
}
