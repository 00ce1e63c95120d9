package contest

import (
	"cmp"
	"context"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
)

// Report is how a match ended.
type Report struct {
	// Match has the Fault of each robot that was disqualified.
	Match  arena.Match
	Result arena.Result
	// Troubles is by seat: why the robot was disqualified, or else its first
	// error or warning, or nil.
	Troubles []*arena.Note
	// NoHandler is, by seat, whether a script defined no handler.
	NoHandler []bool

	rounds []arena.Result
}

// Battle plays a match. When a robot is disqualified, the match starts again
// without it, so the result does not depend on when the clock caught it.
func Battle(ctx context.Context, match arena.Match, options Options) (Report, error) {
	if err := match.Setup.Check(len(match.Entrants)); err != nil {
		return Report{}, err
	}
	w := options.newWorkers()
	defer w.close()
	return w.battle(ctx, match, options)
}

func (w workers) battle(ctx context.Context, match arena.Match, options Options) (Report, error) {
	for {
		report, fault, err := w.attempt(ctx, match, options)
		if err != nil || fault == nil {
			return report, err
		}
		if options.Note != nil {
			options.Note(*fault)
		}
		match = match.Without(*fault)
	}
}

// attempt plays every round, unless one disqualifies a robot or the options have had enough.
func (w workers) attempt(ctx context.Context, match arena.Match, options Options) (Report, *arena.Note, error) {
	report := Report{Match: match, Troubles: make([]*arena.Note, len(match.Entrants))}
	for seat, entrant := range match.Entrants {
		report.Troubles[seat] = entrant.Fault
	}
	var fault *arena.Note
	err := inOrder(ctx, w, match.Setup.Rounds, func(ctx context.Context, one workers, round int) (worker.Outcome, error) {
		return one[0].Play(ctx, worker.Job{Match: match, Round: round, Limits: options.Limits, Quiet: options.Note == nil}, nil)
	}, func(outcome worker.Outcome) bool {
		for _, note := range outcome.Notes {
			if options.Note != nil {
				options.Note(note)
			}
			report.keepTrouble(note)
		}
		fault = outcome.Fault
		if fault != nil {
			return false
		}
		report.rounds, report.NoHandler = append(report.rounds, outcome.Result), outcome.NoHandler
		options.progress(len(report.rounds), match.Setup.Rounds)
		return options.enough == nil || !options.enough(report)
	})
	report.Result = arena.Decide(match.Setup.Win, match.Entrants, report.rounds)
	return report, fault, err
}

func (r *Report) keepTrouble(note arena.Note) {
	known := r.Troubles[note.Seat]
	if note.Kind != arena.NoteOutput && (known == nil || known.Kind == arena.NoteWarning && note.Kind == arena.NoteError) {
		r.Troubles[note.Seat] = &note
	}
}

// Replay shows every turn of a match that has been played, from turn 0 of each
// round, until watch returns an error.
func Replay(ctx context.Context, report Report, watch func(round int, frame arena.Frame) error) error {
	var w worker.Worker
	defer w.Close()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	for round := range report.Match.Setup.Rounds {
		outcome, err := w.Play(ctx, worker.Job{Match: report.Match, Round: round, Quiet: true}, func(frame arena.Frame) {
			if err := watch(round, frame); err != nil {
				cancel(err)
			}
		})
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		if fault := outcome.Fault; fault != nil {
			return fault.In(report.Match.Entrants[fault.Seat].File)
		}
	}
	return nil
}
