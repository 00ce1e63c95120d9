// Package background does slow work and watches files off the UI thread, and hands what it finds back to that thread.
package background

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// progressInterval keeps work of many short steps from repainting the window for each.
const progressInterval = 100 * time.Millisecond

// Job does one run of some work at a time. Its methods belong to the UI thread.
type Job struct {
	post    func(func())
	cancel  context.CancelFunc // nil while nothing runs
	working sync.Mutex
}

// NewJob returns an idle job. Post runs a function on the UI thread without waiting for it.
func NewJob(post func(func())) *Job { return &Job{post: post} }

// Start stops the run under way. Once that has returned it calls work on another goroutine,
// and then done on the UI thread. Nothing more is heard of a run that has been stopped.
func (j *Job) Start(work func(context.Context) error, done func(error)) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	go func() {
		j.working.Lock()
		defer j.working.Unlock()
		if ctx.Err() != nil {
			return
		}
		err := work(ctx)
		j.Post(ctx, func() {
			j.Stop()
			done(err)
		})
	}()
}

// StartGently is Start for work that nobody waits for. The work begins after a delay, which lets an edit reach the
// screen first, and has a thread of low priority. The goroutines that it starts do not.
func (j *Job) StartGently(delay time.Duration, work func(context.Context) error, done func(error)) {
	j.Start(func(ctx context.Context) error {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(delay):
		}
		runtime.LockOSThread() // Never unlocked, so the thread ends with the run: a priority cannot be raised again.
		lowerThreadPriority()
		return work(ctx)
	}, done)
}

// Running reports whether a run has been started, and has neither ended nor been stopped.
func (j *Job) Running() bool { return j.cancel != nil }

// Stop cancels the context of the run under way, if there is one.
func (j *Job) Stop() {
	if j.Running() {
		j.cancel()
		j.cancel = nil
	}
}

// StopAndWait also waits for the work to return, so that what it uses can be closed.
func (j *Job) StopAndWait() {
	j.Stop()
	j.working.Lock()
	defer j.working.Unlock()
}

// Post is for the work to call, with its context. It runs f on the UI thread, unless the run is over by then.
func (j *Job) Post(ctx context.Context, f func()) {
	j.post(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// Progress is [Job.Post] for a value that keeps changing. The work may call report
// as often as it likes: show gets only the latest value, so a busy window never falls behind.
func Progress[T any](ctx context.Context, j *Job, show func(T)) (report func(T)) {
	var latest atomic.Pointer[T]
	var shown time.Time
	deliver := func() {
		shown = time.Now()
		show(*latest.Swap(nil))
	}
	return func(value T) {
		if latest.Swap(&value) != nil {
			return
		}
		if wait := progressInterval - time.Since(shown); wait > 0 {
			time.AfterFunc(wait, func() { j.Post(ctx, deliver) })
		} else {
			j.Post(ctx, deliver)
		}
	}
}
