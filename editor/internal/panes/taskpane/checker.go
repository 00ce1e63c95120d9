package taskpane

import (
	"context"
	"reflect"
	"slices"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/lesson"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
)

// attempt is a robot at a task of goals.
type attempt struct {
	task  *content.Task
	robot *content.Robot
}

// finding is what came of an attempt. It is neither a verdict nor an error while it is being checked.
type finding struct {
	match   arena.Match
	verdict *lesson.Verdict
	err     error
}

func (f finding) pending() bool { return f.verdict == nil && f.err == nil }

func (f finding) passed() bool { return f.verdict != nil && f.verdict.Passed() }

// checker plays attempts unseen, and plays one again only when something that decides it has changed.
type checker struct {
	env    *pane.Env
	job    *background.Job
	worker worker.Worker
	// findings has one for each attempt, and playing is the match that the job has.
	findings []finding
	playing  arena.Match
	found    func()
}

func newChecker(env *pane.Env, found func()) *checker {
	return &checker{env: env, job: background.NewJob(env.Post), found: found}
}

// check takes the attempts to know about from now on. One that lacks its task or its robot stays pending.
func (c *checker) check(attempts []attempt) {
	known := c.findings
	c.findings = make([]finding, len(attempts))
	for i, a := range attempts {
		if a.task == nil || a.robot == nil {
			continue
		}
		f := &c.findings[i]
		f.match, f.err = lesson.MatchOf(c.env.Doc.Project(), a.task, a.robot, c.env.Tr.Language())
		same := func(other finding) bool { return reflect.DeepEqual(other.match, f.match) }
		if j := slices.IndexFunc(known, same); j >= 0 && f.err == nil {
			*f = known[j]
		}
	}
	c.playNext()
}

func (c *checker) playNext() {
	i := slices.IndexFunc(c.findings, func(f finding) bool { return f.pending() && f.match.Entrants != nil })
	if i < 0 {
		c.job.Stop()
		return
	}
	match := c.findings[i].match
	if c.job.Running() && reflect.DeepEqual(match, c.playing) {
		return
	}
	c.playing = match
	var verdict lesson.Verdict
	c.job.Start(func(ctx context.Context) (err error) {
		verdict, err = lesson.Check(ctx, &c.worker, match)
		return err
	}, func(err error) {
		for i := range c.findings {
			if f := &c.findings[i]; reflect.DeepEqual(f.match, match) {
				if f.err = err; err == nil {
					f.verdict = &verdict
				}
			}
		}
		c.playNext()
		c.found()
	})
}

func (c *checker) close() {
	c.job.StopAndWait()
	c.worker.Close()
}
