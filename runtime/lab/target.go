package lab

import (
	"math"

	"playbench/runtime/locale"
)

// Measure is a figure that can be aimed at.
type Measure string

// The measures, which are those of a [Summary].
const (
	WinRate  Measure = "winRate"
	Duration Measure = "duration"
	Survival Measure = "survival"
)

// Of is the figure in a summary, or nil if it has none.
func (m Measure) Of(s Summary) *Estimate {
	switch m {
	case Duration:
		return s.Duration
	case Survival:
		return s.Survival
	case WinRate:
	}
	return &s.WinRate
}

// Target is the value wanted of a measure: a share from 0 to 1, or a duration.
type Target struct {
	Measure Measure `json:"measure"`
	Value   float64 `json:"value"`
	// Stage is the id of the phase or map whose Survival is meant.
	Stage string `json:"stage,omitzero"`
}

func (t Target) check() error {
	isShare := t.Measure != Duration && t.Value >= 0 && t.Value <= 1
	isLength := t.Measure == Duration && t.Value > 0 && !math.IsInf(t.Value, 1)
	if isShare || isLength {
		return nil
	}
	return locale.M("lab.bad-target")
}

// tolerance is a miss that no player would notice.
func (t Target) tolerance() float64 {
	if t.Measure == Duration {
		return 0.02 * t.Value
	}
	return 0.02
}

// miss is how far above the target some runs are. Those that have no figure, as when none is won, are far above.
func (t Target) miss(s Summary) float64 {
	if e := t.Measure.Of(s); e != nil {
		return e.Value - t.Value
	}
	return 1000 * t.tolerance()
}

func (t Target) hitBy(s Summary) bool { return math.Abs(t.miss(s)) <= t.tolerance() }

// top is 1 for a share that is as good as 100%, -1 for one as good as 0%, and otherwise 0.
func (t Target) top() float64 {
	if t.Measure == Duration || min(t.Value, 1-t.Value) > t.tolerance() {
		return 0
	}
	return math.Copysign(1, t.Value-0.5)
}

// weight is how much some runs that have a figure tell of it, counted in runs at a win rate of a half.
func (t Target) weight(s Summary) float64 {
	if t.counted(s) < fewestWins {
		return 1
	}
	const ofOneRun = z95 / 0.02 // The width of its interval, in tolerances.
	e := t.Measure.Of(s)
	return min(math.Pow(ofOneRun*t.tolerance()/(e.High-e.Low), 2), 100*float64(t.counted(s)))
}

// ease rises with the figure, and still tells trials apart when that is the same, as when neither is ever won.
func (t Target) ease(played *trial) float64 {
	margin := played.sums.margin / float64(max(played.sums.runs(), 1))
	if t.Measure == Duration {
		return -margin
	}
	return margin
}

// The interval of a median says nothing below fewestWins, and no target is met on fewer than fewestRuns.
const (
	fewestWins = 10
	fewestRuns = 100
)

// counted is how many of some runs the measure is taken from, at most.
func (t Target) counted(s Summary) int {
	if t.Measure == Duration {
		return s.Won.Runs
	}
	return s.Runs
}

// mayBeMet reports whether the truth behind some runs may be within tolerance of the target.
func (t Target) mayBeMet(s Summary) bool {
	e := t.Measure.Of(s)
	if e == nil {
		return false
	}
	return t.counted(s) < fewestWins || e.Low-t.tolerance() <= t.Value && t.Value <= e.High+t.tolerance()
}

// metBy reports whether some runs show that the target is met: their figure is
// within tolerance of it, and their whole interval within twice that.
func (t Target) metBy(s Summary) bool {
	e := t.Measure.Of(s)
	if e == nil || t.counted(s) < fewestRuns {
		return false
	}
	return math.Abs(t.miss(s)) <= t.tolerance() && max(e.High-t.Value, t.Value-e.Low) <= 2*t.tolerance()
}

// undecided reports whether some runs are too few to tell if the target is met.
func (t Target) undecided(s Summary) bool {
	if !t.mayBeMet(s) || t.metBy(s) {
		return false
	}
	e := t.Measure.Of(s)
	return t.counted(s) < fewestRuns || max(e.High-e.Value, e.Value-e.Low) > t.tolerance()
}

// Covers reports whether the target lies within the confidence interval of some runs.
func (t Target) Covers(s Summary) bool {
	e := t.Measure.Of(s)
	return e != nil && e.Low <= t.Value && t.Value <= e.High
}

// gains reports whether a change is worth offering: it closes a fifth of the gap, and by more than chance would.
func (t Target) gains(before, after Summary) bool {
	was, is := t.Measure.Of(before), t.Measure.Of(after)
	if is == nil || t.counted(after) < fewestWins {
		return false
	}
	if was == nil {
		return true
	}
	return math.Abs(t.miss(after)) <= 0.8*math.Abs(t.miss(before)) && (is.Low > was.Value || is.High < was.Value)
}
