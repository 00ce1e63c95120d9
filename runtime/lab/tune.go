package lab

import (
	"context"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// MaxTuned is the most numbers that are tuned together.
const MaxTuned = 8

const (
	// mostAttempts is how many times values are searched for and confirmed.
	mostAttempts = 3
	// longestConfirmation is how many times the usual runs a confirmation may play.
	longestConfirmation = 10
)

// Tune searches for values of some numbers that meet a target.
//
// It first finds which way each number moves the measure. Then all move together,
// each the same share of the way from its present value to a bound, and that one
// share is found by bisection; if that jumps the target, each is tried alone.
// A probe plays only as many runs as it takes to tell on which side of the target it lies.
//
// The values found are confirmed on fresh seeds, with as many runs as that takes, however few
// the job asks for. If those runs show that luck misled the search, it starts again with more.
type Tune struct {
	Numbers []Range `json:"numbers"`
	Target  Target  `json:"target"`
}

// Verdict is how a search ended.
type Verdict string

// The verdicts. With OutOfReach and Missed the values are the nearest found, or the project's own if those gain nothing.
const (
	// Reached was confirmed on fresh seeds.
	Reached Verdict = "reached"
	// OutOfReach means that nothing tried within the bounds passed the target.
	OutOfReach Verdict = "out-of-reach"
	// Missed means that the target lies between two values tried, and neither meets it.
	Missed Verdict = "missed"
	// Unconfirmed means that too few runs were won, or came to the target's stage, to tell.
	Unconfirmed Verdict = "unconfirmed"
)

// Tuning is how far a search has come.
type Tuning struct {
	// Probes are in the order tried.
	Probes []Probe `json:"probes"`
	// Values are those chosen, once the search is over.
	Values []content.Decimal `json:"values,omitzero"`
	// After and Before are the project with and without Values, on seeds that the search did not use.
	After  *Report `json:"after,omitzero"`
	Before *Report `json:"before,omitzero"`
	// Difference compares the two, as far as the target's stage if it has one.
	Difference Difference `json:"difference"`
	// Verdict is empty until the end.
	Verdict Verdict `json:"verdict,omitzero"`
}

type search struct {
	*work
	target  Target
	numbers []Number
	// present holds the values within their bounds; lowering and raising hold those that move the measure most.
	present, lowering, raising []content.Decimal
	// origin is where a share is counted from.
	origin        []content.Decimal
	tried         []*trial
	after, before *trial
	verdict       Verdict
	// probeRuns is the most that one probe plays, and seedsUsed how many seeds from the job's own are not fresh.
	probeRuns, seedsUsed int
}

func (w *work) tune(ctx context.Context) error {
	w.Runs = max(w.Runs, fewestRuns)
	s := &search{work: w, target: w.Tune.Target, probeRuns: max(w.Runs, UsualTuningRuns(w.Mode))}
	if err := s.prepare(); err != nil {
		return err
	}
	w.figures = s.figures
	for attempt := 1; ; attempt++ {
		best, crosses := s.find(ctx)
		s.confirm(ctx, best.values, crosses)
		verdict := s.judge(crosses)
		misled := verdict == Missed && s.hits(best)
		if !misled || attempt == mostAttempts {
			s.conclude(verdict)
			return nil
		}
		s.after = nil
		s.probeRuns *= 2
		s.Runs = max(s.Runs, 2*best.sums.runs())
	}
}

// find returns the trial nearest to the target, and whether any met or passed it.
func (s *search) find(ctx context.Context) (best *trial, crosses bool) {
	s.findDirections(ctx)
	far, crosses := s.bracket(ctx)
	if crosses {
		far = s.bisect(ctx, far)
	}
	if crosses && len(s.numbers) > 1 {
		s.tryOneByOne(ctx, far)
	}
	return s.best(ctx), crosses
}

func (s *search) prepare() error {
	if len(s.Tune.Numbers) == 0 || len(s.Tune.Numbers) > MaxTuned {
		return locale.M("lab.bad-numbers", locale.Int("Most", MaxTuned))
	}
	for _, r := range s.Tune.Numbers {
		n, err := s.check(r)
		switch {
		case err != nil:
			return err
		case r.Path == Reaction:
			return locale.M("lab.tune-reaction")
		case slices.ContainsFunc(s.numbers, func(other Number) bool { return other.Path == r.Path }):
			return locale.M("lab.twice", locale.String("Path", string(r.Path)))
		}
		s.numbers, s.present = append(s.numbers, n), append(s.present, min(max(n.Value, r.Low), r.High))
	}
	aimedAt := func(p mode.Part) bool { return p.ID == s.target.Stage }
	if s.target.Measure == Survival && !slices.ContainsFunc(s.Stages(), aimedAt) {
		return locale.M("lab.no-stage", locale.String("ID", s.target.Stage))
	}
	return s.target.check()
}

func (s *search) figures() Result {
	t := &Tuning{Probes: probes(s.tried), Verdict: s.verdict}
	played := 0
	for _, p := range t.Probes {
		played += p.Runs
	}
	progress := 0.7 * float64(played) / float64(played+s.probeRuns)
	if s.after != nil {
		t.Values, t.After, t.Before = s.after.values, s.after.report(), s.before.report()
		t.Difference = s.difference(t.Before, t.After)
		progress = 0.7 + 0.3*float64(t.After.Runs)/float64(t.After.Runs+s.probeRuns/4)
	}
	return Result{Progress: progress, Tuning: t}
}

// difference has for its example the saved run that then goes on the best.
func (s *search) difference(before, after *Report) Difference {
	were, are := &s.before.sums, &s.after.sums
	d, best := compare(before, after, string(were.passes), string(are.passes)), -1.0
	for i := range min(len(were.passes), len(are.passes)) {
		if mode.Outcome(were.passes[i]) == mode.Lost && mode.Outcome(are.passes[i]) == mode.Won && are.margins[i] > best {
			best, d.Saved.Example = are.margins[i], Example{are.firstSeed + uint64(i), were.cues[i]}
		}
	}
	return d
}

// rough is how many runs do for a figure that need not be sharp.
func (s *search) rough() int { return min(s.Runs, s.Mode.Lab.Runs) }

// confirm plays the project with and without some values, on seeds that nothing has used.
func (s *search) confirm(ctx context.Context, values []content.Decimal, crosses bool) {
	s.seedsUsed = max(s.seedsUsed, s.probeRuns)
	fresh := s.Setup.Seed + uint64(s.seedsUsed)
	s.before, s.after = s.newTrial(nil, nil, fresh), s.newTrial(s.Tune.Numbers, values, fresh)
	runs := s.Runs
	if !crosses {
		runs = s.rough()
	}
	s.before.playUpTo(ctx, s.rough())
	s.after.playUpTo(ctx, runs)
	most := longestConfirmation * UsualTuningRuns(s.Mode)
	for runs < most && s.target.undecided(s.after.summary()) {
		runs = min(runs+runs/4, most)
		s.after.playUpTo(ctx, runs)
	}
	s.seedsUsed += runs
}

func (s *search) judge(crosses bool) Verdict {
	switch fresh := s.after.summary(); {
	case s.target.metBy(fresh):
		return Reached
	case s.target.undecided(fresh):
		return Unconfirmed
	case crosses:
		return Missed
	default:
		return OutOfReach
	}
}

// conclude ends the search. Values that miss the target and gain nothing give way to the project's own.
func (s *search) conclude(verdict Verdict) {
	s.verdict = verdict
	if verdict == Reached || verdict == Unconfirmed || s.target.gains(s.before.summary(), s.after.summary()) {
		return
	}
	s.after = s.before
	for _, n := range s.numbers {
		s.before.values = append(s.before.values, n.Value)
	}
}
