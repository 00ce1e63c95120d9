package editor

import (
	"context"
	"slices"
	"strings"
	"time"

	"playbench/editor/internal/background"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// checkDelay lets an edit reach the game before a check competes for the processor.
const checkDelay = 150 * time.Millisecond

// slowCheckDelay waits for a pause in the editing.
const slowCheckDelay = 1500 * time.Millisecond

// slowCheck finds the problems that take playing to find, while the author pauses.
type slowCheck struct {
	job      *background.Job
	check    mode.Check
	problems []content.Problem
}

// checkSlowly keeps the last findings until there are new ones, unless their content has gone.
func (w *Workbench) checkSlowly() {
	project := w.env.Doc.Project()
	w.slow.problems = slices.DeleteFunc(w.slow.problems, func(p content.Problem) bool {
		_, exists := project.At(placeOf(p))
		return !exists
	})
	var problems []content.Problem
	w.slow.job.StartGently(slowCheckDelay, func(ctx context.Context) error {
		problems = w.slow.check(ctx, project)
		return nil
	}, func(error) {
		if len(problems) > 0 || len(w.slow.problems) > 0 {
			w.slow.problems = problems
			w.check()
		}
	})
}

// placeOf is a problem's path without a last segment that names a view of the content.
func placeOf(p content.Problem) content.Path {
	if strings.HasPrefix(p.Path.Last(), "@") {
		return p.Path.Parent()
	}
	return p.Path
}

// Problems is the latest check of the project.
func (w *Workbench) Problems() []content.Problem { return w.strip.problems }

// OnProblems calls checked after each check, until cancel is called.
func (w *Workbench) OnProblems(checked func()) (cancel func()) { return w.checked.Add(checked) }

// check brings the problems up to date, off the UI thread.
func (w *Workbench) check() {
	if w.checking.Running() {
		return // Starting again at each edit would show no problems for as long as a drag lasts.
	}
	project := w.env.Doc.Project()
	var problems []content.Problem
	w.checking.Start(func(ctx context.Context) error {
		time.Sleep(checkDelay)
		problems = w.checker.Problems(ctx, project)
		return nil
	}, func(error) {
		w.strip.SetProblems(slices.Concat(problems, w.slow.problems))
		w.checked.Tell()
		if w.env.Doc.Project() != project {
			w.check()
		}
	})
}
