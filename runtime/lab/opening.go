package lab

import (
	"context"
	"slices"
	"sync/atomic"

	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// keptOpenings is how many seeds in a row can share their openings.
const keptOpenings = 128

// opening is a run as far as the varied numbers cannot touch it.
type opening struct {
	run  *mode.Run
	rest mode.Rest
}

// openings keeps those of the latest seeds, so that trials on the same seeds play them once.
type openings [keptOpenings]atomic.Pointer[opening]

// openingsFor returns nil unless the job's runs have an opening that none of some numbers touches.
func (j Job) openingsFor(numbers []Range) *openings {
	first := j.Mode.Lab.Opening
	if first == nil || j.Setup.Start != "" || slices.ContainsFunc(numbers, func(r Range) bool { return r.Path == Reaction }) {
		return nil
	}
	touches := func(s Setting) bool { return !first.Ignores(s.Path) }
	if slices.ContainsFunc(j.Settings(numbers, make([]content.Decimal, len(numbers))), touches) {
		return nil
	}
	return new(openings)
}

// play is [trial.play] from a kept opening.
func (o *openings) play(ctx context.Context, t *trial, seed uint64) (*mode.Run, error) {
	slot := &o[seed%keptOpenings]
	kept := slot.Load()
	if kept == nil || kept.run.Seed != seed {
		game, run, err := t.begin(seed)
		if err != nil {
			return nil, err
		}
		rest, err := t.job.Mode.Lab.Opening.Play(ctx, game, t.job.Bot, run)
		if err != nil {
			return nil, err
		}
		kept = &opening{run, rest}
		slot.Store(kept)
	}
	run := kept.run.Clone()
	return run, kept.rest(ctx, t.begun, run)
}
