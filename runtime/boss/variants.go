package boss

import (
	"cmp"
	"slices"

	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// variantCount is how many values a random range takes.
const variantCount = 64

// variants is how any number can be a random range, with no code for each field and no cost in a tick:
// the content is compiled once for each value, and a draw picks one. It is nil for content with no range.
type variants[R any] []*R

// compileVariants gives each range all its values, in an order of its own.
func compileVariants[C, R any](from *C, compile func(drawn *C) *R) (all variants[R]) {
	if !content.Varies(from) {
		return nil
	}
	var orders [][]int
	for i := range variantCount {
		all = append(all, compile(content.Drawn(from, variantCount, func(nth int) int {
			if nth == len(orders) {
				orders = append(orders, shuffledLevels(nth))
			}
			return orders[nth][i]
		})))
	}
	return all
}

func shuffledLevels(nth int) []int {
	levels, draw := make([]int, variantCount), chance.Hash(nth)
	for i := range levels {
		levels[i] = i
	}
	slices.SortFunc(levels, func(a, b int) int { return cmp.Compare(draw.With(0, int64(a)), draw.With(0, int64(b))) })
	return levels
}

// pick returns the variant of a draw, or the plain rule if there are none.
func (v variants[R]) pick(draw chance.Hash, plain *R) *R {
	if v == nil {
		return plain
	}
	return v[draw%variantCount]
}
