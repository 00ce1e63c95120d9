// Package batch has bots play many runs at once and sums them up. Run i uses
// seed + i, so the result does not depend on the number of jobs, and a batch can
// be split between machines.
package batch

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// The limits of a batch, all of whose results are kept.
const (
	MaxRuns = 1_000_000
	MaxJobs = 1024
)

// Options says which runs to play.
type Options struct {
	Seed uint64
	Runs int
	// Jobs is how many play at once; 0 is one for each processor.
	Jobs int
}

// Play calls play with each seed, from several goroutines, and returns the
// results in the order of the seeds. It stops at the first error.
func Play[R any](ctx context.Context, o Options, play func(seed uint64) (R, error)) ([]R, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if o.Jobs <= 0 {
		o.Jobs = runtime.GOMAXPROCS(0)
	}
	results := make([]R, o.Runs)
	var next atomic.Int64
	var jobs sync.WaitGroup
	for range min(o.Jobs, o.Runs) {
		jobs.Go(func() {
			for i := next.Add(1) - 1; i < int64(o.Runs) && ctx.Err() == nil; i = next.Add(1) - 1 {
				var err error
				if results[i], err = play(o.Seed + uint64(i)); err != nil {
					stop(err)
				}
			}
		})
	}
	jobs.Wait()
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	return results, nil
}

// median is the middle of sorted values, or the mean of the middle two.
func median[N ~int32](sorted []N) float64 {
	return (float64(sorted[(len(sorted)-1)/2]) + float64(sorted[len(sorted)/2])) / 2
}
