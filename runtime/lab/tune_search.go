package lab

import (
	"cmp"
	"context"
	"math"
	"slices"

	"playbench/runtime/content"
)

// halvings bounds the search; a range is then cut finer than its grain.
const halvings = 12

// sample plays a few runs with some values, unless that has been done.
func (s *search) sample(ctx context.Context, values []content.Decimal) *trial {
	settings := s.Settings(s.Tune.Numbers, values)
	same := func(t *trial) bool { return slices.Equal(s.Settings(s.Tune.Numbers, t.values), settings) }
	if i := slices.IndexFunc(s.tried, same); i >= 0 {
		return s.tried[i]
	}
	t := s.newTrial(s.Tune.Numbers, values, s.Setup.Seed)
	s.tried = append(s.tried, t)
	t.playUpTo(ctx, max(s.Mode.Lab.Runs/8, fewestWins))
	return t
}

// probe plays at a share from -1 to 1 of the way to the bounds, until the side of the target is clear.
func (s *search) probe(ctx context.Context, share float64) *trial {
	bounds := s.raising
	if share < 0 {
		bounds = s.lowering
	}
	values := make([]content.Decimal, len(s.numbers))
	for i, n := range s.numbers {
		values[i] = n.between(s.Tune.Numbers[i], s.origin[i], bounds[i], math.Abs(share))
	}
	t := s.sample(ctx, values)
	s.settle(ctx, t)
	return t
}

// settle plays on until a trial is clearly off the target, clearly on it, or has had all its runs.
func (s *search) settle(ctx context.Context, t *trial) {
	for s.failure == nil {
		summary := t.summary()
		onTarget := summary.Runs >= s.Runs && s.target.metBy(summary)
		if onTarget || summary.Runs >= s.probeRuns || !s.target.mayBeMet(summary) {
			return
		}
		t.playUpTo(ctx, min(2*summary.Runs, s.probeRuns))
	}
}

func (s *search) miss(t *trial) float64 { return s.target.miss(t.summary()) }

func (s *search) hits(t *trial) bool { return math.Abs(s.miss(t)) <= s.target.tolerance() }

// ease tells apart trials whose measure is the same, as when neither is ever won.
func (s *search) ease(t *trial) float64 {
	margin := t.sums.margin / float64(t.sums.runs())
	if s.target.Measure == Duration {
		return -margin
	}
	return margin
}

// findDirections tries each number alone at both its bounds. One that makes no difference stays as it is.
func (s *search) findDirections(ctx context.Context) {
	s.origin, s.lowering, s.raising = s.present, slices.Clone(s.present), slices.Clone(s.present)
	for i, r := range s.Tune.Numbers {
		var ends [2]*trial
		for end, bound := range [...]content.Decimal{r.Low, r.High} {
			values := slices.Clone(s.present)
			values[i] = bound
			ends[end] = s.sample(ctx, values)
		}
		switch order := cmp.Or(cmp.Compare(s.miss(ends[0]), s.miss(ends[1])), cmp.Compare(s.ease(ends[0]), s.ease(ends[1]))); {
		case order > 0:
			s.lowering[i], s.raising[i] = r.High, r.Low
		case order < 0 || len(s.numbers) == 1:
			s.lowering[i], s.raising[i] = r.Low, r.High
		}
	}
}

// bracket looks for a share on the other side of the target from the present values.
// The likely bound comes first; the rest are for a measure that rises and falls.
func (s *search) bracket(ctx context.Context) (far float64, crosses bool) {
	present := s.probe(ctx, 0)
	if s.hits(present) {
		return 0, true
	}
	way := -math.Copysign(1, s.miss(present))
	for _, share := range [...]float64{way, way / 2, -way / 2, -way} {
		t := s.probe(ctx, share)
		if s.hits(t) || s.miss(t)*way > 0 {
			return share, true
		}
	}
	return 0, false
}

// bisect returns the least share that it found to be past the target.
func (s *search) bisect(ctx context.Context, bound float64) float64 {
	for attempt := 1; ; attempt++ {
		near, far := s.narrow(ctx, bound)
		if s.hits(s.nearest()) || attempt == mostAttempts {
			return far
		}
		// What looks like a jump over the target may be a probe that a few lucky runs put on the wrong side.
		nearMoved := s.recheck(ctx, near)
		farMoved := s.recheck(ctx, far)
		if !nearMoved && !farMoved {
			return far
		}
	}
}

// recheck gives a probe more runs, and reports whether they put it on the other side of the target.
func (s *search) recheck(ctx context.Context, share float64) (moved bool) {
	t := s.probe(ctx, share)
	wasAbove := s.miss(t) > 0
	t.playUpTo(ctx, 2*s.Mode.Lab.Runs)
	s.settle(ctx, t)
	return wasAbove != (s.miss(t) > 0)
}

// narrow halves the way to a share that is past the target, and returns the last shares on either side of it.
func (s *search) narrow(ctx context.Context, bound float64) (near, far float64) {
	far = bound
	first := s.probe(ctx, near)
	if s.hits(first) {
		return near, far
	}
	hitBefore := false
	for range halvings {
		middle := (near + far) / 2
		t := s.probe(ctx, middle)
		// At a target of 0% or 100% many values hit, and the smallest change is wanted.
		past := (s.miss(t) > 0) != (s.miss(first) > 0) || s.saturates() && s.hits(t)
		if past {
			far = middle
		} else {
			near = middle
		}
		// A bare hit is worth one more try, since chance adds to its miss.
		goodHit := hitBefore || math.Abs(s.miss(t)) <= s.target.tolerance()/2
		if s.saturates() && math.Abs(far-near) < 0.05 || !s.saturates() && goodHit {
			break
		}
		hitBefore = s.hits(t)
	}
	return near, far
}

// tryOneByOne is for when the measure jumps over the target. From just past the target
// it takes one number at a time back, the last first, since one of them may move it more gently.
func (s *search) tryOneByOne(ctx context.Context, far float64) {
	past, back := s.probe(ctx, far), s.lowering
	if far < 0 {
		back = s.raising
	}
	for i := range slices.Backward(s.numbers) {
		best := s.best(ctx)
		if s.hits(best) {
			return
		}
		s.origin, s.raising = past.values, slices.Clone(past.values)
		s.raising[i] = back[i]
		t := s.probe(ctx, 1)
		if (s.miss(t) > 0) != (s.miss(past) > 0) {
			s.bisect(ctx, 1)
		}
	}
}

func (s *search) saturates() bool {
	return s.target.Measure != Duration && min(s.target.Value, 1-s.target.Value) <= s.target.tolerance()
}

// nearest is the trial closest to the target. Of equals it is the one that came
// closest to ending otherwise, or among hits the one that changes least.
func (s *search) nearest() *trial {
	change := func(t *trial) (total float64) {
		for i, r := range s.Tune.Numbers {
			total += math.Abs(float64(t.values[i]-s.present[i]) / float64(r.High-r.Low))
		}
		return total
	}
	enough := s.target.tolerance()
	if !s.saturates() {
		enough /= 2
	}
	off := func(t *trial) float64 { return max(math.Abs(s.miss(t)), enough) }
	return slices.MinFunc(s.tried, func(a, b *trial) int {
		order := cmp.Compare(off(a), off(b))
		if order == 0 && !s.hits(a) {
			order = cmp.Compare(math.Copysign(1, s.miss(a))*s.ease(a), math.Copysign(1, s.miss(b))*s.ease(b))
		}
		return cmp.Or(order, cmp.Compare(change(a), change(b)))
	})
}

// best is the nearest trial once that is settled, since a sample may be near by luck.
func (s *search) best(ctx context.Context) *trial {
	for {
		t := s.nearest()
		s.settle(ctx, t)
		if t == s.nearest() {
			return t
		}
	}
}
