// Package lab has bots play a project many times, and sums up how it went: once
// as it is, over a range of one number ([Sweep]), or in search of a target ([Tune]).
// It sums up people's replays in the same way.
// Where a project has players of its own, it also finds who beats whom ([Duels]).
//
// Run i uses seed + i, and runs are summed in that order, so a result does not
// depend on the number of jobs. No run is kept, only sums and, with each, the
// seed of a run that shows it.
package lab

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// The limits of a job.
const (
	MaxRuns = 1_000_000
	MaxJobs = 1024
)

// Job is a piece of work for the lab.
type Job struct {
	Mode    *mode.Mode       `json:"-"`
	Project *content.Project `json:"project"`
	// Setup is how every run starts, with the seed of the first.
	Setup mode.Setup `json:"setup"`
	Bot   mode.Bot   `json:"bot"`
	// Runs is how many to play for each figure, and for each pair of robots.
	Runs int `json:"runs"`
	// Jobs is how many play at once; 0 is one for each processor.
	Jobs int `json:"jobs,omitzero"`
	// At most one of these is set.
	Sweep *Sweep `json:"sweep,omitzero"`
	Tune  *Tune  `json:"tune,omitzero"`
	Duels bool   `json:"duels,omitzero"`
	// Replays are files to count in place of a bot's runs. The seed of an [Example] is then a position among them.
	Replays []string `json:"replays,omitzero"`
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
	if job.Setup.Start != "" && job.Mode.Scripts != nil {
		return Result{}, locale.M("lab.no-named-start")
	}
	if job.Mode.Lab.Close != nil {
		defer job.Mode.Lab.Close()
	}
	job.Project = job.Project.Capped(content.Root)
	w := &work{Job: job, progress: progress}
	do := w.playMany
	switch {
	case job.Duels:
		do = w.duel
	case job.Replays != nil:
		do = w.countReplays
	case job.Sweep != nil:
		do = w.sweep
	case job.Tune != nil:
		do = w.tune
	}
	w.fail(do(ctx))
	if w.failure != nil {
		return Result{}, w.failure
	}
	result := w.figures()
	result.Progress = 1
	return result, nil
}

// work is a job under way.
type work struct {
	Job
	progress func(Result)
	reported time.Time
	// figures sums up what has been played. Each kind of job sets it first.
	figures func() Result
	// failure is the job's first error. After it no trial plays another run, so a search need not check each.
	failure error
}

func (w *work) fail(err error) { w.failure = cmp.Or(w.failure, err) }

const progressInterval = 250 * time.Millisecond

func (w *work) reportProgress() {
	if w.progress != nil && time.Since(w.reported) >= progressInterval {
		w.progress(w.figures())
		w.reported = time.Now()
	}
}

func (w *work) playMany(ctx context.Context) error {
	t := w.newTrial(nil, nil, w.Setup.Seed)
	w.figures = func() Result {
		return Result{Progress: float64(t.sums.runs()) / float64(w.Runs), Report: t.report()}
	}
	t.playUpTo(ctx, w.Runs)
	return nil
}

// FewestTuningRuns is enough to tell a win rate to within 3 points, 19 times in 20.
const FewestTuningRuns = 1000

// UsualTuningRuns is how many a search plays of values that are near its target.
func UsualTuningRuns(m *mode.Mode) int { return max(m.Lab.Runs, FewestTuningRuns) }

// UsualBot is the mode's population if it has one, and otherwise the given bot.
func UsualBot(m *mode.Mode, otherwise mode.BotName) mode.BotName {
	if slices.Contains(m.Bots, mode.Population) {
		return mode.Population
	}
	return otherwise
}

// Stages lists the parts of the job's game, in the order of the content.
func (j Job) Stages() []mode.Part { return j.stagesOf(nil) }

func (j Job) stagesOf(begun mode.Game) []mode.Part {
	if j.Mode.Lab.Stages == nil {
		return nil
	}
	return j.Mode.Lab.Stages(j.Project, j.Setup, begun)
}

// Timed reports whether the job's durations are seconds, and not numbers of inputs.
func (j Job) Timed() bool { return j.Mode.Lab.StepsPerSecond > 0 }

// unit is how many steps of a run make one of a duration as people read it.
func (j Job) unit() int { return max(j.Mode.Lab.StepsPerSecond, 1) }
