package lab

import (
	"context"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// MaxPoints is the most values that one sweep tries.
const MaxPoints = 101

// UsualPoints is enough to show a curve.
const UsualPoints = 8

// Sweep tries a number at even steps through a range, all on the same seeds.
type Sweep struct {
	Range
	// Points is how many values to try. A narrow range of whole numbers has fewer.
	Points int `json:"points"`
}

// Probe is the runs with some numbers set to Values.
type Probe struct {
	Values []content.Decimal `json:"values"`
	Summary
}

func probes(trials []*trial) []Probe {
	var all []Probe
	for _, t := range trials {
		if t.sums.runs() > 0 {
			all = append(all, Probe{t.values, t.summary()})
		}
	}
	return all
}

func (w *work) sweep(ctx context.Context) error {
	r := w.Sweep.Range
	n, err := w.check(r)
	if err != nil {
		return err
	}
	if w.Sweep.Points < 2 || w.Sweep.Points > MaxPoints {
		return locale.M("lab.bad-points", locale.Int("Most", MaxPoints))
	}
	var trials []*trial
	shared := w.openingsFor([]Range{r})
	for i := range w.Sweep.Points {
		value := n.rounded(r, r.Low+(r.High-r.Low)*content.Decimal(i)/content.Decimal(w.Sweep.Points-1))
		if i > 0 && value == trials[len(trials)-1].values[0] {
			continue
		}
		t := w.newTrial([]Range{r}, []content.Decimal{value}, w.Setup.Seed)
		t.openings, trials = shared, append(trials, t)
	}
	w.figures = func() Result {
		result := Result{Swept: probes(trials)}
		for _, p := range result.Swept {
			result.Progress += float64(p.Runs) / float64(w.Runs*len(trials))
		}
		return result
	}
	// In passes, so that the whole curve shows early and then sharpens.
	for runs := 0; runs < w.Runs; {
		runs = min(max(2*runs, 8), runs+keptOpenings, w.Runs)
		for _, t := range trials {
			t.playUpTo(ctx, runs)
		}
	}
	return nil
}
