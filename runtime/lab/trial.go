package lab

import (
	"context"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/internal/batch"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// trial is the runs of one version of the project, to which more can be added.
type trial struct {
	work   *work
	values []content.Decimal
	// job has those values, and begun is a game of it that is never played.
	job   Job
	begun mode.Game
	sums  sums
	// settings is what the values mean for the project, in a search.
	settings []Setting
	// openings, unless nil, is shared with the other trials on the same seeds.
	openings *openings
}

// newTrial readies the project with some numbers set to values.
func (w *work) newTrial(numbers []Range, values []content.Decimal, firstSeed uint64) *trial {
	var begun mode.Game
	job, err := w.With(numbers, values)
	if err == nil {
		begun, err = replay.Begin(job.Mode, job.Project, job.Setup)
	}
	w.fail(err)
	stage := ""
	if w.Tune != nil {
		stage = w.Tune.Target.Stage
	}
	t := &trial{work: w, values: values, job: job, begun: begun, sums: newSums(firstSeed, stage)}
	if w.Bot.Name == mode.Population {
		t.sums.skills = make([]Summary, skillBands)
	}
	return t
}

// begin starts a run just as the viewport would, so that any can be watched.
func (t *trial) begin(seed uint64) (mode.Game, *mode.Run, error) {
	run := &mode.Run{Seed: seed, Outcome: mode.Unfinished}
	if setup := t.job.Setup; setup.Start == "" {
		setup.Seed = seed
		game, err := t.job.Mode.Begin(t.job.Project, setup)
		return game, run, err
	}
	// Reaching a named start takes as long as playing up to it.
	game := t.begun.Clone()
	game.Reseed(seed)
	return game, run, nil
}

func (t *trial) play(ctx context.Context, seed uint64) (*mode.Run, error) {
	if t.openings != nil {
		return t.openings.play(ctx, t, seed)
	}
	game, run, err := t.begin(seed)
	if err != nil {
		return nil, err
	}
	return run, t.job.Mode.Lab.Play(ctx, game, game.Pilot(t.job.Bot, seed), run)
}

func (t *trial) playUpTo(ctx context.Context, runs int) {
	if t.work.failure != nil {
		return
	}
	played := t.sums.runs()
	play := func(ctx context.Context, _, i int) (*mode.Run, error) {
		return t.play(ctx, t.sums.firstSeed+uint64(played+i))
	}
	t.work.fail(batch.InOrder(ctx, t.work.Jobs, runs-played, play, func(r *mode.Run) bool {
		t.sums.add(r)
		t.work.reportProgress()
		return true
	}))
}

// countOf is a run alone. One that was lost is watched from just before its end.
func countOf(r *mode.Run) Count {
	if r.Outcome == mode.Lost {
		return Count{1, Example{r.Seed, r.Cue}}
	}
	return Count{1, Example{Seed: r.Seed}}
}

// outcomeIn counts living through a stage as a win. The empty stage is the whole game.
func outcomeIn(r *mode.Run, stage string) mode.Outcome {
	switch {
	case stage == "" || stage == r.Stage:
		return r.Outcome
	case slices.ContainsFunc(r.Stages, func(a mode.Amount[string]) bool { return a.Key == stage }):
		return mode.Won
	default:
		return mode.Unfinished
	}
}
