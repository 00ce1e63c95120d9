// Package contest runs matches, tournaments and grading on worker processes.
// Results are gathered in order, so they never depend on how many run at once.
package contest

import (
	"context"
	"runtime"
	"sync"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
)

// Options are how a contest is run. The zero value uses every processor.
type Options struct {
	// Jobs is how many workers run at once.
	Jobs   int
	Limits worker.Limits
	// Progress, if set, is told how many of the rounds, matches or submissions are done.
	Progress func(done, total int)
	// Note, if set, gets every note of a Battle, debug output included.
	Note func(arena.Note)
}

const (
	// mostJobs keeps a mistyped number from starting thousands of processes.
	mostJobs = 64
	// lookAhead is how many finished tasks may wait for an earlier one.
	lookAhead = 64
)

// crew is workers that share a list of tasks.
type crew []worker.Worker

func (o Options) hire() crew {
	if o.Jobs <= 0 {
		o.Jobs = runtime.NumCPU()
	}
	return make(crew, min(o.Jobs, mostJobs))
}

func (o Options) progress(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

func (c crew) dismiss() {
	for i := range c {
		c[i].Close()
	}
}

// inOrder gives each of count tasks to a crew of one, and passes the results to
// take in order until it returns false. No task is running when it returns.
func inOrder[T any](ctx context.Context, c crew, count int, task func(context.Context, crew, int) (T, error), take func(T) bool) error {
	type result struct {
		value T
		err   error
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	idle := make(chan crew, len(c))
	for i := range c {
		idle <- c[i : i+1]
	}
	results := make(chan chan result, lookAhead)
	running.Go(func() {
		defer close(results)
		for i := range count {
			one, slot := <-idle, make(chan result, 1)
			select {
			case results <- slot:
			case <-ctx.Done():
				return
			}
			running.Go(func() {
				value, err := task(ctx, one, i)
				slot <- result{value, err}
				idle <- one
			})
		}
	})
	for slot := range results {
		if r := <-slot; r.err != nil || !take(r.value) {
			return r.err
		}
	}
	return ctx.Err()
}
