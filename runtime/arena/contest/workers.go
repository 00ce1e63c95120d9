// Package contest runs matches, tournaments and grading on worker processes.
// Results are gathered in order, so they never depend on how many run at once.
package contest

import (
	"context"
	"runtime"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
	"playbench/runtime/internal/batch"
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
	// Estimate, if set, gets the mark so far while Sit plays on.
	Estimate func(Mark)

	// enough, if set, is asked after each round whether to end the match there. The report has no Result yet.
	enough func(Report) bool
}

// mostJobs keeps a mistyped number from starting thousands of processes.
const mostJobs = 64

// workers share a list of tasks.
type workers []worker.Worker

func (o Options) newWorkers() workers {
	if o.Jobs <= 0 {
		o.Jobs = runtime.NumCPU()
	}
	return make(workers, min(o.Jobs, mostJobs))
}

func (o Options) progress(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

func (w workers) close() {
	for i := range w {
		w[i].Close()
	}
}

// inOrder gives each of count tasks to one of the workers, and passes the results to
// take in order until it returns false. No task is running when it returns.
func inOrder[T any](
	ctx context.Context, w workers, count int, task func(context.Context, workers, int) (T, error), take func(T) bool,
) error {
	alone := func(ctx context.Context, job, i int) (T, error) { return task(ctx, w[job:job+1], i) }
	return batch.InOrder(ctx, len(w), count, alone, take)
}

// Each has one of the workers judge each match, and passes the results to take in order.
func Each[T any](
	ctx context.Context, matches []arena.Match, options Options,
	judge func(context.Context, *worker.Worker, arena.Match) (T, error), take func(T),
) error {
	w := options.newWorkers()
	defer w.close()
	return inOrder(ctx, w, len(matches), func(ctx context.Context, one workers, i int) (T, error) {
		return judge(ctx, &one[0], matches[i])
	}, func(result T) bool {
		take(result)
		return true
	})
}
