package editor

import (
	"context"
	"time"

	"playbench/editor/document"
	"playbench/editor/internal/listen"
	"playbench/runtime/content"
	"playbench/runtime/replay"
)

// checkDelay lets an edit reach the game before a check competes for the processor.
const checkDelay = 150 * time.Millisecond

// checker keeps the document's problems up to date, one check at a time, off the UI thread.
type checker struct {
	doc      *document.Document
	post     func(func())
	auditor  replay.Auditor
	problems []content.Problem
	checked  listen.Signal
	busy     bool
	closed   bool
}

func newChecker(doc *document.Document, post func(func())) *checker {
	c := &checker{doc: doc, post: post}
	doc.Subscribe(func(document.Event) { c.start() })
	c.start()
	return c
}

func (c *checker) start() {
	if c.busy {
		return
	}
	c.busy = true
	project := c.doc.Project()
	time.AfterFunc(checkDelay, func() {
		problems := c.auditor.Problems(context.Background(), project)
		c.post(func() {
			if c.closed {
				return
			}
			c.busy, c.problems = false, problems
			c.checked.Tell()
			if c.doc.Project() != project {
				c.start()
			}
		})
	})
}

func (c *checker) close() { c.closed = true }
