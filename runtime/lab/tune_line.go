package lab

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	// firstStep is how far the first probe goes from the origin, and each next goes twice as far.
	firstStep = 0.2
	// finestStep is how closely the least change is looked for, where all greater ones also meet the target.
	finestStep = 0.03
	mostProbes = 40
)

// line looks for a target among the values that one mix leads to from a trial.
//
// It first steps out until it has a probe clearly on each side, and closes in between those. The probes that
// cannot be told from the target are then pooled, and each next one goes where they together put the target.
type line struct {
	*search
	target Target
	origin *trial
	mix    vector
	// runs is about how many to play near the target.
	runs int
	// points are in order along the mix.
	points []point
}

type point struct {
	at float64
	*trial
}

// follow returns the end of the search, without its mixes.
func (l *line) follow(ctx context.Context) candidate {
	l.points = []point{{0, l.origin}}
	l.settle(ctx, l.origin)
	if top := l.target.top(); top != 0 && l.side(l.origin) == top {
		return candidate{trial: l.origin, near: true, crosses: true}
	}
	l.stepOut(ctx)
	for probe := range mostProbes {
		low, high, closed := l.bracket()
		if len(l.undecidedPoints()) > 0 {
			if t, done := l.pool(ctx, low, high); done {
				return candidate{trial: t, near: true, crosses: closed || l.target.hitBy(t.summary())}
			}
		} else if !closed || !l.split(ctx, low, high, probe%2 == 0) {
			break
		}
	}
	return l.nearestEnd()
}

// nearestEnd is for a line that jumps over the target, or never gets there.
func (l *line) nearestEnd() candidate {
	low, high, closed := l.bracket()
	ends := []*trial{low.trial, high.trial}
	if !closed {
		ends = append([]*trial{l.origin}, ends...)
	}
	slices.SortStableFunc(ends, func(a, b *trial) int { return nearer([]Target{l.target}, a, b) })
	end := candidate{trial: ends[0], near: l.target.hitBy(ends[0].summary())}
	end.crosses = closed || end.near
	if closed && !end.near {
		end.beyond = ends[1]
	}
	return end
}

func (l *line) miss(t *trial) float64 { return l.target.miss(t.summary()) }

// side is 1 or -1 for a trial that is clearly above or below the target, and 0 if its runs cannot tell.
// At 0% or 100% many values meet the target, so they count as past it, and the search finds the first.
func (l *line) side(t *trial) float64 {
	top := l.target.top()
	switch {
	case top != 0 && l.miss(t)*top >= -l.target.tolerance()/2:
		return top
	case top != 0:
		return -top
	case l.target.mayBeMet(t.summary()):
		return 0
	default:
		return math.Copysign(1, l.miss(t))
	}
}

// settle plays on while a trial may be on the target. The more runs that have been near it, the longer it tries.
func (l *line) settle(ctx context.Context, t *trial) {
	most := 0
	for _, p := range l.undecidedPoints() {
		most += p.sums.runs()
	}
	most = min(max(most, 2*l.leastRuns()), l.runs/4)
	if l.target.top() != 0 {
		most = max(fewestRuns, min(l.Runs, l.runs)/4)
	}
	for l.failure == nil && t.sums.runs() < most && l.target.mayBeMet(t.summary()) {
		t.playUpTo(ctx, min(2*t.sums.runs(), most))
	}
}

// visit samples a place, and reports whether that gave new values.
func (l *line) visit(ctx context.Context, at float64) (t *trial, fresh bool) {
	t = l.sample(ctx, l.valuesAt(l.changeOf(l.origin.values).plus(at, l.mix)))
	if slices.ContainsFunc(l.points, func(p point) bool { return p.trial == t }) {
		return t, false
	}
	l.points = append(l.points, point{at, t})
	slices.SortStableFunc(l.points, func(a, b point) int { return cmp.Compare(a.at, b.at) })
	return t, true
}

// reach is how far the line goes one way, until every number of the mix is at a bound.
func (l *line) reach(way float64) (farthest float64) {
	for i, share := range l.mix {
		bound := l.Tune.Numbers[i].High
		if share*way < 0 {
			bound = l.Tune.Numbers[i].Low
		}
		if share != 0 {
			farthest = max(farthest, math.Abs((l.level(i, bound)-l.level(i, l.origin.values[i]))/share))
		}
	}
	return farthest
}

// stepOut goes the likely way first. The other is for an origin near the target, or a figure that rises and falls.
func (l *line) stepOut(ctx context.Context) {
	likely, start := -math.Copysign(1, l.miss(l.origin)), l.side(l.origin)
	for _, way := range [...]float64{likely, -likely} {
		reach := l.reach(way)
		for step, last := firstStep, 0.0; last < reach; step, last = 2*step, step {
			t, _ := l.visit(ctx, way*min(step, reach))
			l.settle(ctx, t)
			if side := l.side(t); side != 0 && side != start {
				break
			}
		}
		if _, _, closed := l.bracket(); closed || start != 0 && len(l.undecidedPoints()) > 0 {
			return
		}
	}
}

// bracket is the neighbours nearest to the origin that are clearly on either side of the target, or else the line's ends.
func (l *line) bracket() (low, high point, closed bool) {
	low, high = l.points[0], l.points[len(l.points)-1]
	decided := slices.DeleteFunc(slices.Clone(l.points), func(p point) bool { return l.side(p.trial) == 0 })
	for i := 1; i < len(decided); i++ {
		a, b := decided[i-1], decided[i]
		if l.side(a.trial) != l.side(b.trial) && (!closed || math.Abs(a.at+b.at) < math.Abs(low.at+high.at)) {
			low, high, closed = a, b, true
		}
	}
	return low, high, closed
}

// undecidedPoints lists those within the bracket that cannot be told from the target.
func (l *line) undecidedPoints() []point {
	low, high, _ := l.bracket()
	decided := func(p point) bool { return p.at < low.at || p.at > high.at || l.side(p.trial) != 0 }
	return slices.DeleteFunc(slices.Clone(l.points), decided)
}

// split probes between two points on either side of the target, and reports whether there was more to learn.
// It goes where a straight line would cross the target, or else half way.
func (l *line) split(ctx context.Context, low, high point, straight bool) bool {
	shares := []float64{0.5}
	if l.target.top() != 0 && high.at-low.at < finestStep {
		return false
	}
	if straight && l.target.top() == 0 {
		shares = []float64{min(max(l.miss(low.trial)/(l.miss(low.trial)-l.miss(high.trial)), 0.1), 0.9), 0.5}
	}
	for _, share := range shares {
		if t, fresh := l.visit(ctx, low.at+share*(high.at-low.at)); fresh {
			l.settle(ctx, t)
			return true
		}
	}
	// What looks like a jump over the target may be a probe that a few lucky runs put on the wrong side.
	doubted := min(low.sums.runs(), high.sums.runs()) < l.Mode.Lab.Runs/2
	low.playUpTo(ctx, l.Mode.Lab.Runs/2)
	high.playUpTo(ctx, l.Mode.Lab.Runs/2)
	return doubted
}

// pool probes where the undecided points put the target. It is done once they say that sharply enough.
func (l *line) pool(ctx context.Context, low, high point) (t *trial, done bool) {
	near := l.undecidedPoints()
	var at, miss, weight float64
	runs := 0
	for _, p := range near {
		w := l.target.weight(p.summary())
		at, miss, weight, runs = at+w*p.at, miss+w*l.miss(p.trial), weight+w, runs+p.sums.runs()
	}
	at, miss = at/weight, miss/weight
	if rise := l.miss(high.trial) - l.miss(low.trial); math.Abs(rise) > l.target.tolerance() {
		at = min(max(at-miss*(high.at-low.at)/rise, low.at), high.at)
	}
	done = weight >= 0.9*float64(l.runs) || runs >= 2*l.runs
	t, fresh := l.visit(ctx, at)
	if !fresh && l.side(t) != 0 && (done || t.sums.runs() >= l.runs/4) {
		t = slices.MinFunc(near, func(a, b point) int { return cmp.Compare(math.Abs(a.at-at), math.Abs(b.at-at)) }).trial
	}
	switch {
	case done:
	case fresh:
		l.settle(ctx, t)
	default:
		t.playUpTo(ctx, t.sums.runs()+min(t.sums.runs(), max(l.runs/4, 1)))
	}
	return t, done && l.side(t) == 0
}
