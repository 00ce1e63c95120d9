package editor

import (
	"context"
	"time"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/runtime/content"
	"playbench/runtime/replay"
)

// checkDelay lets an edit reach the game before a check competes for the processor.
const checkDelay = 150 * time.Millisecond

// checker keeps the document's problems up to date, one check at a time, off the UI thread.
type checker struct {
	doc      *document.Document
	job      *background.Job
	auditor  replay.Auditor
	problems []content.Problem
	checked  document.Signal
}

func newChecker(doc *document.Document, post func(func())) *checker {
	c := &checker{doc: doc, job: background.NewJob(post)}
	doc.Subscribe(func(document.Event) { c.start() })
	c.start()
	return c
}

func (c *checker) start() {
	if c.job.Running() {
		return // Starting again at each edit would show no problems for as long as a drag lasts.
	}
	project := c.doc.Project()
	var problems []content.Problem
	c.job.Start(func(ctx context.Context) error {
		time.Sleep(checkDelay)
		problems = c.auditor.Problems(ctx, project)
		return nil
	}, func(error) {
		c.problems = problems
		c.checked.Tell()
		if c.doc.Project() != project {
			c.start()
		}
	})
}
