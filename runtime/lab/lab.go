// Package lab has bots play a project many times, and sums up how it went: once
// as it is, over a range of one number ([Sweep]), or in search of a target ([Tune]).
// For robots it finds who beats whom.
//
// Run i uses seed + i, and runs are summed in that order, so a result does not
// depend on the number of jobs. No run is kept, only sums and, with each, the
// seed of a run that shows it.
package lab

import (
	"context"
	"runtime"
	"time"

	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// The limits of a job.
const (
	MaxRuns = 1_000_000
	MaxJobs = 1024
)

// Job is a piece of work for the lab.
type Job struct {
	Project *content.Project `json:"project"`
	// Setup is how every run starts, with the seed of the first.
	Setup wire.Setup `json:"setup"`
	// Bot also names the RPG's bots. Robots need none.
	Bot bot.Player `json:"bot"`
	// Runs is how many to play for each figure, and for each pair of robots.
	Runs int `json:"runs"`
	// Jobs is how many play at once; 0 is one for each processor.
	Jobs int `json:"jobs,omitzero"`
	// At most one of these is set.
	Sweep *Sweep `json:"sweep,omitzero"`
	Tune  *Tune  `json:"tune,omitzero"`
}

// Result is what a job has found so far. One of its parts is set.
type Result struct {
	// Progress goes from 0 to 1. A search can only guess at it.
	Progress float64 `json:"progress"`
	Report   *Report `json:"report,omitzero"`
	Swept    []Probe `json:"swept,omitzero"`
	Tuning   *Tuning `json:"tuning,omitzero"`
	Duels    *Duels  `json:"duels,omitzero"`
}

// Do does a job. Unless progress is nil, it is given the figures so far a few
// times a second, on any one goroutine at a time.
func Do(ctx context.Context, job Job, progress func(Result)) (Result, error) {
	if job.Runs < 1 || job.Runs > MaxRuns || job.Jobs < 0 || job.Jobs > MaxJobs {
		return Result{}, locale.M("simulate.bad-count", locale.Int("Runs", MaxRuns), locale.Int("Jobs", MaxJobs))
	}
	if job.Jobs == 0 {
		job.Jobs = runtime.GOMAXPROCS(0)
	}
	job.Project = job.Project.Capped(content.Root)
	w := &work{Job: job, progress: progress}
	do := w.playMany
	switch {
	case job.Setup.Mode == wire.Arena:
		do = w.duel
	case job.Sweep != nil:
		do = w.sweep
	case job.Tune != nil:
		do = w.tune
	}
	if err := do(ctx); err != nil {
		return Result{}, err
	}
	result := w.figures()
	result.Progress = 1
	return result, nil
}

// work is a job under way.
type work struct {
	Job
	progress func(Result)
	told     time.Time
	// figures sums up what has been played. Each kind of job sets it first.
	figures func() Result
}

const tellEvery = 250 * time.Millisecond

func (w *work) tell() {
	if w.progress != nil && time.Since(w.told) >= tellEvery {
		w.progress(w.figures())
		w.told = time.Now()
	}
}

func (w *work) playMany(ctx context.Context) error {
	t, err := w.newTrial(nil, nil, w.Setup.Seed)
	if err != nil {
		return err
	}
	w.figures = func() Result {
		return Result{Progress: float64(t.sums.runs()) / float64(w.Runs), Report: t.report()}
	}
	return t.playUpTo(ctx, w.Runs)
}

// UsualRuns is enough runs of a mode for a figure, and few enough to wait for.
func UsualRuns(mode wire.Mode) int {
	switch mode {
	case wire.RPG:
		return 2000
	case wire.Boss:
		return 200
	default:
		return 20
	}
}

// UsualTuningRuns is enough to tell a win rate to within 3 points, 19 times in 20.
// A search plays that many only of values that are near its target.
func UsualTuningRuns(mode wire.Mode) int { return max(UsualRuns(mode), 1000) }
