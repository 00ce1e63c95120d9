package labpane

import (
	"context"
	"slices"

	"playbench/editor/internal/background"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// experiment is a job and what it has found. A new result replaces the pointer.
type experiment struct {
	job     lab.Job
	result  *lab.Result // nil until the first figures
	stopped bool        // before it finished
	err     error
	// asked is the bot and the start, and subject words them.
	asked   subject
	subject string
	// applied is the project that came of applying a search's values.
	applied *content.Project
	// written is what was last put into the project from it.
	written []lab.Setting
	// unfolded lists every change of a search, however many.
	unfolded bool
	// earlier is the experiment that it repeats, if it ran by itself after an edit.
	earlier *experiment
}

// job is what Run would do now.
func (p *Pane) job() lab.Job {
	d := p.game
	job := lab.Job{Mode: d.mode, Project: p.env.Doc.Project(), Setup: d.setup(d.mode), Bot: d.bot, Runs: d.runs[d.tab]}
	if pinned := d.pinned[d.tab]; pinned != nil {
		job.Setup.Seed = pinned.job.Setup.Seed
	}
	switch d.tab {
	case sweepTab:
		job.Sweep = new(d.swept)
	case tuneTab:
		job.Tune = &lab.Tune{Numbers: slices.Clone(d.tuned), Target: d.target}
		if d.holdsLength && d.target.Measure != lab.Duration {
			job.Tune.Length = d.length
		}
	case playTab:
		job.Duels = d.duelling()
	}
	return job
}

func (p *Pane) run() {
	p.stop()
	p.rerun.follow(p.game, p.game.tab)
	p.env.Doc.Commit()
	p.numbers.revert()
	job := p.job()
	e := &experiment{job: job, asked: p.game.subject, subject: p.header.describe()}
	p.running, p.game.results[p.game.tab] = e, e
	p.refreshResults()

	var result lab.Result
	p.work.Start(func(ctx context.Context) (err error) {
		report := background.Progress(ctx, p.work, func(soFar lab.Result) {
			e.result = &soFar
			p.refreshResults()
		})
		result, err = lab.DoInChild(ctx, p.env.Program, job, report)
		return err
	}, func(err error) {
		e.err, p.running = err, nil
		if err == nil {
			e.result = &result
		}
		p.rerun.wait()
		p.refreshResults()
	})
}

func (p *Pane) stale(e *experiment) bool {
	project := p.env.Doc.Project()
	return e.job.Project != project && e.applied != project
}

// watch shows a run of a job, beside its ghost in an earlier project unless that is nil.
func (p *Pane) watch(job lab.Job, run lab.Example, earlier *content.Project) {
	if job.Replays != nil {
		p.watchReplay(job, run)
		return
	}
	w := wire.Watch{Setup: job.Setup, Bot: job.Bot, Earlier: earlier}
	w.Setup.Seed = run.Seed
	if job.Project != p.env.Doc.Project() {
		w.Project = job.Project
	}
	p.env.Play.Watch(w, run.Cue)
}

// withValues is the job of playing what a search or a sweep tried.
func (p *Pane) withValues(e *experiment, values []content.Decimal) lab.Job {
	job, err := e.job.With(rangesOf(e.job), values)
	p.env.Report(err)
	if e.applied != nil && slices.Equal(values, e.result.Tuning.Values) {
		job.Project = e.applied
	}
	return job
}

func rangesOf(job lab.Job) []lab.Range {
	if job.Sweep != nil {
		return []lab.Range{job.Sweep.Range}
	}
	return job.Tune.Numbers
}

// writeValues puts values into the project, as one step to undo.
func (p *Pane) writeValues(e *experiment, values []content.Decimal) bool {
	p.env.Doc.Commit()
	settings := e.job.Settings(rangesOf(e.job), values)
	err := lab.Unedited(p.env.Doc.Project(), settings, e.written)
	if err == nil {
		err = p.env.Doc.Do(locale.M("lab.undo"), func(c *content.Change) { lab.Apply(c, settings) })
	}
	p.env.Report(err)
	if err == nil {
		e.written = settings
	}
	return err == nil
}

// apply writes what a search found. Its confirmation then stands as the latest
// runs of the project, compared with those before.
func (p *Pane) apply(e *experiment) {
	t, current := e.result.Tuning, !p.stale(e)
	if !p.writeValues(e, t.Values) || !current {
		return
	}
	e.applied = p.env.Doc.Project()
	played := func(project *content.Project, report *lab.Report) *experiment {
		job := lab.Job{Mode: e.job.Mode, Project: project, Setup: e.job.Setup, Bot: e.job.Bot, Runs: report.Runs}
		job.Setup.Seed = report.FirstSeed
		result := &lab.Result{Progress: 1, Report: report}
		return &experiment{job: job, result: result, asked: e.asked, subject: e.subject}
	}
	if p.running == nil && e.job.Mode.Lab.Duels == nil {
		p.game.pinned[playTab], p.game.results[playTab] = played(e.job.Project, t.Before), played(e.applied, t.After)
		p.game.runs[playTab] = t.After.Runs // Fewer would only blur the result, and seem to contradict it.
		p.rerun.follow(p.game, playTab)
	}
	p.refreshResults()
}
