package lab

import (
	"cmp"
	"context"
	"math"
	"slices"

	"playbench/runtime/content"
)

// mostRounds is how many times a search measures the numbers' effects and follows their mixes.
const mostRounds = 4

// candidate is where some mixes have led.
type candidate struct {
	*trial
	// mixes has the one for each target, or nil where no number can move it.
	mixes []vector
	// near is set if it may meet every target, and crosses if each was met or passed on the way.
	near, crosses bool
	// beyond is the trial on the other side of a jump over the first target, or nil.
	beyond *trial
}

// find returns the smallest change that may meet the targets, or else the nearest to them.
func (s *search) find(ctx context.Context) candidate {
	present := s.sample(ctx, s.present)
	settled := func() bool {
		runs := present.sums.runs()
		return runs >= s.sharpRuns || runs >= s.Runs && s.everyTarget(Target.metBy, present)
	}
	for s.failure == nil && s.everyTarget(Target.mayBeMet, present) && !settled() {
		present.playUpTo(ctx, min(2*present.sums.runs(), s.sharpRuns))
	}
	if s.everyTarget(Target.hitBy, present) {
		return candidate{trial: present, near: true, crosses: true}
	}
	if len(s.numbers) == 1 {
		return s.sharpen(ctx, candidate{trial: present, mixes: s.mixes(present, s.slopesAt(ctx, present))})
	}
	best := slices.MinFunc(s.tryMixes(ctx, present), s.better)
	if !best.near {
		return best
	}
	return s.sharpen(ctx, best)
}

// tryMixes plays few runs, since it has only to choose among them.
func (s *search) tryMixes(ctx context.Context, from *trial) (found []candidate) {
	runs, nearBefore := s.Mode.Lab.Runs/2, false
	slopes := s.slopesAt(ctx, from)
	for round := 1; ; round++ {
		c := s.followMixes(ctx, candidate{trial: from, mixes: s.mixes(from, slopes)}, runs)
		found = append(found, c)
		if c.beyond != nil && len(s.targets) == 1 {
			return append(found, s.tryEachAlone(ctx, c, slopes[0], runs)...)
		}
		onlyMix := len(s.numbers) <= len(s.targets)
		if c.near && (nearBefore || onlyMix) || c.trial == from && round > 1 || round == mostRounds {
			return found
		}
		from, slopes = c.trial, s.slopesAt(ctx, c.trial)
		if c.near {
			nearBefore, from = true, s.sample(ctx, s.valuesAt(s.changeOf(c.values).alongOnly(s.strong(slopes, nil))))
		}
	}
}

// tryEachAlone is for a mix that jumps over the target. From either side of the jump, one number may move more gently.
func (s *search) tryEachAlone(ctx context.Context, jump candidate, slopes vector, runs int) (found []candidate) {
	for _, from := range [...]*trial{jump.trial, jump.beyond} {
		for i, slope := range slopes {
			if slope != 0 {
				mix := make(vector, len(slopes))
				mix[i] = math.Copysign(1, slope)
				c := s.followMixes(ctx, candidate{trial: from, mixes: []vector{mix}}, runs)
				c.crosses = true
				found = append(found, c)
			}
		}
	}
	return found
}

// sharpen follows a candidate's mixes again, with all the runs that an offer needs.
func (s *search) sharpen(ctx context.Context, c candidate) candidate {
	if c.mixes == nil {
		c.mixes = s.mixes(c.trial, s.slopesAt(ctx, c.trial))
	}
	sharp := s.followMixes(ctx, c, s.sharpRuns)
	sharp.crosses = sharp.crosses || c.crosses && len(s.numbers) > 1
	return sharp
}

// followMixes goes to each target in turn. The length comes first, since it is the quicker to measure.
func (s *search) followMixes(ctx context.Context, c candidate, runs int) candidate {
	c.crosses, c.beyond = true, nil
	for k, target := range slices.Backward(s.targets) {
		l := &line{search: s, target: target, origin: c.trial, mix: c.mixes[k], runs: runs}
		end := l.follow(ctx)
		c.trial, c.near, c.beyond = end.trial, end.near, end.beyond
		c.crosses = c.crosses && end.crosses
	}
	c.near = c.near && s.everyTarget(Target.mayBeMet, c.trial)
	return c
}

// better puts first the smallest change among those that are near, and after them the nearest.
func (s *search) better(a, b candidate) int {
	change := cmp.Compare(s.changeOf(a.values).length(), s.changeOf(b.values).length())
	switch {
	case a.near && b.near:
		return change
	case a.near:
		return -1
	case b.near:
		return 1
	default:
		return cmp.Or(nearer(s.targets, a.trial, b.trial), change)
	}
}

// nearer compares how far trials are from some targets. Of equals, the first is the one that came closer to ending otherwise.
func nearer(targets []Target, a, b *trial) int {
	distance := func(t *trial) (sum float64) {
		for _, target := range targets {
			sum += math.Abs(target.miss(t.summary())) / target.tolerance()
		}
		return sum
	}
	lean := func(t *trial) float64 { return math.Copysign(1, targets[0].miss(t.summary())) * targets[0].ease(t) }
	return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(lean(a), lean(b)))
}

// leastRuns is how many every probe plays.
func (s *search) leastRuns() int { return max(s.Mode.Lab.Runs/8, fewestWins) }

// sample plays a few runs with some values, on seeds of their own, unless that has been done.
func (s *search) sample(ctx context.Context, values []content.Decimal) *trial {
	t := s.known(values, false)
	if t == nil {
		t = s.add(values, s.freshSeeds())
		t.playUpTo(ctx, s.leastRuns())
	}
	return t
}

// sampleAlike is sample on the job's own seeds, so that luck tells less on the difference between two such trials.
func (s *search) sampleAlike(ctx context.Context, values []content.Decimal) *trial {
	t := s.known(values, true)
	if t == nil {
		t = s.add(values, s.Setup.Seed)
		t.openings = s.openings
		t.playUpTo(ctx, min(len(s.numbers), 2)*s.leastRuns())
	}
	return t
}

func (s *search) known(values []content.Decimal, alike bool) *trial {
	settings := s.Settings(s.Tune.Numbers, values)
	for _, t := range s.tried {
		if (t.sums.firstSeed == s.Setup.Seed) == alike && slices.Equal(t.settings, settings) {
			return t
		}
	}
	return nil
}

func (s *search) add(values []content.Decimal, firstSeed uint64) *trial {
	t := s.newTrial(s.Tune.Numbers, values, firstSeed)
	t.settings = s.Settings(s.Tune.Numbers, values)
	s.tried = append(s.tried, t)
	return t
}
