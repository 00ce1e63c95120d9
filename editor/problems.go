package editor

import (
	"context"
	"time"

	"playbench/runtime/content"
)

// checkDelay lets an edit reach the game before a check competes for the processor.
const checkDelay = 150 * time.Millisecond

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
		w.strip.SetProblems(problems)
		w.checked.Tell()
		if w.env.Doc.Project() != project {
			w.check()
		}
	})
}
