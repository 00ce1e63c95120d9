package lab

import (
	"context"
	"math"
	"slices"

	"playbench/runtime/content"
)

const (
	// slopeStep is how far a number is changed each way to measure its effect: by about half of itself.
	slopeStep = 0.4
	// A number is left alone if its effect is less than weakShare of the strongest.
	weakShare = 0.2
)

// vector has something for each number of a search: its change, its effect or its share in a mix.
type vector []float64

func (v vector) dot(w vector) (sum float64) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}

func (v vector) length() float64 { return math.Sqrt(v.dot(v)) }

// plus returns v + times × w.
func (v vector) plus(times float64, w vector) vector {
	sum := slices.Clone(v)
	for i := range w {
		sum[i] += times * w[i]
	}
	return sum
}

// across is the part of v that is at right angles to w.
func (v vector) across(w vector) vector {
	if w.dot(w) == 0 {
		return v
	}
	return v.plus(-v.dot(w)/w.dot(w), w)
}

// alongOnly is the shortest change that does to one or two figures what v does, given their slopes.
func (v vector) alongOnly(slopes []vector) vector {
	idle := v.across(slopes[0])
	if len(slopes) > 1 {
		idle = idle.across(slopes[1].across(slopes[0]))
	}
	return v.plus(-1, idle)
}

// level is where a value of the ith number lies on a scale that is logarithmic, except near zero.
func (s *search) level(i int, value content.Decimal) float64 {
	return math.Asinh(float64(value)/s.unitOf(i)) - math.Asinh(float64(s.present[i])/s.unitOf(i))
}

func (s *search) unitOf(i int) float64 {
	if r := s.Tune.Numbers[i]; s.present[i] == 0 {
		return float64(r.High-r.Low) / 16
	}
	return math.Abs(float64(s.present[i])) / 8
}

// changeOf is how far some values are from the present ones.
func (s *search) changeOf(values []content.Decimal) vector {
	change := make(vector, len(values))
	for i, value := range values {
		change[i] = s.level(i, value)
	}
	return change
}

// valuesAt undoes changeOf, to values within their bounds that an author would type.
func (s *search) valuesAt(change vector) []content.Decimal {
	values := slices.Clone(s.present)
	for i, r := range s.Tune.Numbers {
		if change[i] != 0 {
			exact := s.unitOf(i) * math.Sinh(change[i]+math.Asinh(float64(s.present[i])/s.unitOf(i)))
			value := content.Decimal(math.Round(min(max(exact, float64(r.Low)), float64(r.High))))
			values[i] = s.numbers[i].rounded(r, value)
		}
	}
	return values
}

// slopesAt measures, for each target, how much each number raises its figure.
func (s *search) slopesAt(ctx context.Context, at *trial) []vector {
	slopes := make([]vector, len(s.targets))
	for k := range slopes {
		slopes[k] = make(vector, len(s.numbers))
	}
	for i := range s.numbers {
		// A number that does nothing nearby may yet do something at its bounds.
		for _, step := range [...]float64{slopeStep, math.Inf(1)} {
			var ends [2]*trial
			for end, by := range [...]float64{-step, step} {
				change := s.changeOf(at.values)
				change[i] += by
				ends[end] = s.sampleAlike(ctx, s.valuesAt(change))
			}
			matters := false
			for k, target := range s.targets {
				slopes[k][i] = s.slope(target, i, at, ends)
				matters = matters || slopes[k][i] != 0
			}
			if matters {
				break
			}
		}
	}
	return slopes
}

// slope is how a target's figure rises with the ith number, between trials on either side of another.
func (s *search) slope(target Target, i int, middle *trial, ends [2]*trial) float64 {
	const fewestForLength = 3
	height := func(t *trial) float64 { return target.miss(t.summary()) + target.ease(t)/2 }
	if target.Measure == Duration {
		height = target.ease
	}
	if target.Measure == Duration && middle.sums.won.Runs >= fewestForLength {
		height = func(t *trial) float64 { return math.Log1p(t.summary().Duration.Value) }
		for end := range ends {
			if ends[end].sums.won.Runs < fewestForLength {
				ends[end] = middle
			}
		}
	}
	width := s.level(i, ends[1].values[i]) - s.level(i, ends[0].values[i])
	if width == 0 {
		return 0
	}
	return (height(ends[1]) - height(ends[0])) / width
}

// strong leaves out the slopes of weak numbers. Unless from is nil, it also leaves out those
// that a bound keeps from bringing that trial nearer to a single target.
func (s *search) strong(slopes []vector, from *trial) []vector {
	kept := make([]vector, len(slopes))
	for k := range slopes {
		kept[k] = slices.Clone(slopes[k])
		strongest := 0.0
		for i, slope := range kept[k] {
			if from != nil && len(slopes) == 1 && s.atBound(from, i, -slope*s.targets[k].miss(from.summary())) {
				kept[k][i] = 0
			}
			strongest = max(strongest, math.Abs(kept[k][i]))
		}
		for i, slope := range kept[k] {
			if math.Abs(slope) < weakShare*strongest {
				kept[k][i] = 0
			}
		}
	}
	return kept
}

func (s *search) atBound(t *trial, i int, way float64) bool {
	r := s.Tune.Numbers[i]
	return way > 0 && t.values[i] == r.High || way < 0 && t.values[i] == r.Low
}

// mixes has for each target the change of length 1 that raises its figure most, and leaves the other's as it is.
// Where the numbers cannot move one without the other, the first target wins.
func (s *search) mixes(from *trial, slopes []vector) []vector {
	strong := s.strong(slopes, from)
	mixes := slices.Clone(strong)
	if len(strong) == 2 {
		first, second := strong[0].across(strong[1]), strong[1].across(strong[0])
		mixes[1] = nil
		if second.length() > weakShare/2*strong[1].length() {
			mixes[0], mixes[1] = first, second
		}
	}
	for k, mix := range mixes {
		mixes[k] = nil
		if length := mix.length(); length > 0 {
			mixes[k] = make(vector, len(mix)).plus(1/length, mix)
		}
	}
	return mixes
}
