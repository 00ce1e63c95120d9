package lab

import (
	"cmp"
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

// Tune searches for the smallest change of some numbers that meets a target. A change is measured
// in proportion to each number, so halving one is as large a change as doubling another.
//
// It measures how strongly each number moves the result. That gives a mix, in which the strong numbers change most and
// those of little effect not at all, and it follows the mix to the target. From there it measures again, in search of a
// smaller change. For a Length it also follows a mix that moves the length and leaves the first target as it is.
// A probe plays only as many runs as it takes to tell on which side of the target it lies.
//
// The values found are confirmed on fresh seeds, with as many runs as that takes, however few
// the job asks for. If those runs show that luck misled the search, it goes on from them.
type Tune struct {
	Numbers []Range `json:"numbers"`
	Target  Target  `json:"target"`
	// Length, unless 0, is a [Duration] to hold as well as a Target that is a share.
	Length float64 `json:"length,omitzero"`
}

// Targets lists the Target and then the Length, if there is one.
func (t *Tune) Targets() []Target {
	if t.Length == 0 || t.Target.Measure == Duration {
		return []Target{t.Target}
	}
	return []Target{t.Target, {Measure: Duration, Value: t.Length}}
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
	targets []Target
	numbers []Number
	// present holds the values within their bounds.
	present       []content.Decimal
	openings      *openings
	tried         []*trial
	after, before *trial
	verdict       Verdict
	// sharpRuns is about how many it plays near the values that it offers.
	sharpRuns int
	// seedsUsed is how many seeds from the job's own are not fresh.
	seedsUsed uint64
}

func (w *work) tune(ctx context.Context) error {
	w.Runs = max(w.Runs, fewestRuns)
	s := &search{work: w, targets: w.Tune.Targets(), sharpRuns: max(w.Runs, UsualTuningRuns(w.Mode))}
	if err := s.prepare(); err != nil {
		return err
	}
	w.figures, s.openings = s.figures, s.openingsFor(s.Tune.Numbers)
	best := s.find(ctx)
	for attempt := 1; s.failure == nil; attempt++ {
		s.confirm(ctx, best.values, best.crosses)
		verdict := s.judge(best.crosses)
		misled := verdict == Missed && best.near
		if !misled || attempt == mostAttempts {
			s.conclude(verdict)
			break
		}
		best.trial, s.after = s.after, nil
		s.tried = append(s.tried, best.trial)
		best = s.sharpen(ctx, best)
	}
	return nil
}

// freshSeeds returns the first of more seeds than a trial will play. The job's own are kept for comparing trials.
func (s *search) freshSeeds() uint64 {
	s.seedsUsed += uint64(longestConfirmation * s.sharpRuns) //nolint:gosec // It is not negative.
	return s.Setup.Seed + s.seedsUsed
}

func (s *search) anyTarget(holds func(Target, Summary) bool, t *trial) bool {
	summary := t.summary()
	return slices.ContainsFunc(s.targets, func(target Target) bool { return holds(target, summary) })
}

func (s *search) everyTarget(holds func(Target, Summary) bool, t *trial) bool {
	return !s.anyTarget(func(target Target, summary Summary) bool { return !holds(target, summary) }, t)
}

// undecided reports whether more runs could show that a trial meets the targets.
func (s *search) undecided(t *trial) bool {
	stillOpen := func(target Target, summary Summary) bool { return target.undecided(summary) || target.metBy(summary) }
	return s.everyTarget(stillOpen, t) && s.anyTarget(Target.undecided, t)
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
	aimedAt := func(p mode.Part) bool { return p.ID == s.Tune.Target.Stage }
	if s.Tune.Target.Measure == Survival && !slices.ContainsFunc(s.Stages(), aimedAt) {
		return locale.M("lab.no-stage", locale.String("ID", s.Tune.Target.Stage))
	}
	return cmp.Or(s.targets[0].check(), s.targets[len(s.targets)-1].check())
}

func (s *search) figures() Result {
	t := &Tuning{Probes: probes(s.tried), Verdict: s.verdict}
	played := 0
	for _, p := range t.Probes {
		played += p.Runs
	}
	progress := 0.7 * float64(played) / float64(played+s.sharpRuns)
	if s.after != nil {
		t.Values, t.After, t.Before = s.after.values, s.after.report(), s.before.report()
		t.Difference = s.difference(t.Before, t.After)
		progress = 0.7 + 0.3*float64(t.After.Runs)/float64(t.After.Runs+s.sharpRuns/4)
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
	fresh := s.freshSeeds()
	s.before, s.after = s.newTrial(nil, nil, fresh), s.newTrial(s.Tune.Numbers, values, fresh)
	runs := s.Runs
	if !crosses {
		runs = s.rough()
	}
	s.before.playUpTo(ctx, s.rough())
	s.after.playUpTo(ctx, runs)
	most := longestConfirmation * UsualTuningRuns(s.Mode)
	for runs < most && s.undecided(s.after) {
		runs = min(runs+runs/8, most)
		s.after.playUpTo(ctx, runs)
	}
}

func (s *search) judge(crosses bool) Verdict {
	switch {
	case s.everyTarget(Target.metBy, s.after):
		return Reached
	case s.undecided(s.after):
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
	before := s.before.summary()
	gains := func(target Target, after Summary) bool { return target.gains(before, after) }
	loses := func(target Target, after Summary) bool { return target.gains(after, before) }
	worthOffering := s.anyTarget(gains, s.after) && !s.anyTarget(loses, s.after)
	if verdict == Reached || verdict == Unconfirmed || worthOffering {
		return
	}
	s.after = s.before
	for _, n := range s.numbers {
		s.before.values = append(s.before.values, n.Value)
	}
}
