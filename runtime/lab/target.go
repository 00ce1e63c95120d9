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
	default:
		return &s.WinRate
	}
}

// Target is the value wanted of a measure: a share from 0 to 1, or a duration.
type Target struct {
	Measure Measure `json:"measure"`
	Value   float64 `json:"value"`
	// Stage is the id of the phase or map whose Survival is meant.
	Stage string `json:"stage,omitzero"`
}

func (t Target) check() error {
	if t.Measure != Duration && t.Value >= 0 && t.Value <= 1 || t.Measure == Duration && t.Value > 0 && !math.IsInf(t.Value, 1) {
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

// miss is how far above the target some runs are. A game that is never won lasts for ever.
func (t Target) miss(s Summary) float64 {
	if e := t.Measure.Of(s); e != nil {
		return e.Value - t.Value
	}
	return math.Inf(1)
}

// admits reports whether the truth behind some runs may be within tolerance of the target.
func (t Target) admits(s Summary) bool {
	e := t.Measure.Of(s)
	return e != nil && e.Low-t.tolerance() <= t.Value && t.Value <= e.High+t.tolerance()
}

// Covers reports whether the target lies within the confidence interval of some runs.
func (t Target) Covers(s Summary) bool {
	e := t.Measure.Of(s)
	return e != nil && e.Low <= t.Value && t.Value <= e.High
}

// gains reports whether a change is worth offering: it closes a fifth of the gap, and by more than chance would.
func (t Target) gains(before, after Summary) bool {
	was, is := t.Measure.Of(before), t.Measure.Of(after)
	if was == nil || is == nil {
		return is != nil
	}
	return math.Abs(t.miss(after)) <= 0.8*math.Abs(t.miss(before)) && (is.Low > was.Value || is.High < was.Value)
}
