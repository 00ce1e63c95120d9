package arenamode

import (
	"context"
	"slices"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
)

const (
	// framesAhead is how far a worker may run ahead of what is taken.
	framesAhead = 64
	// mostFeeds is one for the moment in view, and one for a tape's look ahead.
	mostFeeds = 2
)

// workers is the worker processes that a game shares with its clones.
type workers struct {
	// feeds has the one last used at its end.
	feeds   []*feed
	history history
	trace   trace
	// checker parses new code, which can keep a compiler busy for good.
	checker worker.Worker
}

// place is a turn of a round of a match.
type place struct {
	match       *arena.Match
	round, turn int
}

func (c *workers) remembers(at place) bool {
	_, known := c.history.turns[at]
	return known
}

// turnAt returns the turn of a place, and waits for a worker to play it if it must.
func (c *workers) turnAt(at place) turn {
	if !c.remembers(at) {
		c.history.add(at, c.feedAt(at).take())
	}
	return c.history.turns[at]
}

// feedAt returns a feed whose next frame is that of a place.
func (c *workers) feedAt(next place) *feed {
	i := slices.IndexFunc(c.feeds, func(f *feed) bool { return f.next == next })
	if i < 0 {
		// One that has played its round out has a process that is free at once.
		i = slices.IndexFunc(c.feeds, func(f *feed) bool { return f.next.match == nil })
		if i < 0 && len(c.feeds) < mostFeeds {
			c.feeds = slices.Insert(c.feeds, 0, &feed{})
		}
		i = max(i, 0)
		c.feeds[i].start(next)
	}
	f := c.feeds[i]
	c.feeds = append(slices.Delete(c.feeds, i, i+1), f)
	return f
}

func (c *workers) close() {
	for _, f := range append(c.feeds, &c.trace.feed) {
		f.stop()
		f.worker.Close()
	}
	c.feeds, c.history, c.trace = nil, history{}, trace{}
	c.checker.Close()
}

// feed brings the frames of one round at a time from a worker. A round takes
// no input, so the worker runs ahead, and a script that hangs delays only the
// next frame and never the player.
type feed struct {
	worker worker.Worker
	traced []int
	// next is where it stands, and is zero once the end of the round has been taken.
	next   place
	frames chan arena.Frame
	cancel context.CancelFunc
	// arrived is set while held has the next frame, or the end if more is not set.
	arrived, more bool
	held          arena.Frame
	// ending may be read once frames is closed.
	ending ending
}

// start abandons the round under way, and plays another.
func (f *feed) start(from place) {
	f.stop()
	ctx, cancel := context.WithCancel(context.Background())
	frames := make(chan arena.Frame, framesAhead)
	f.next, f.frames, f.cancel, f.arrived = from, frames, cancel, false
	job := worker.Job{Match: *from.match, Round: from.round, From: from.turn, Debug: true, Traced: f.traced}
	go func() {
		defer close(frames)
		f.ending.outcome, f.ending.err = f.worker.Play(ctx, job, func(frame arena.Frame) {
			select {
			case frames <- frame:
			case <-ctx.Done():
			}
		})
	}()
}

// await waits for the next frame or the end, until the timeout if there is one.
func (f *feed) await(timeout <-chan time.Time) bool {
	if !f.arrived {
		select {
		case f.held, f.more = <-f.frames:
			f.arrived = true
		case <-timeout:
		}
	}
	return f.arrived
}

// take returns the next turn.
func (f *feed) take() turn {
	f.await(nil)
	f.arrived = false
	f.next.turn++
	if !f.more {
		f.next = place{}
		return turn{ended: new(f.ending)}
	}
	return turn{frame: f.held}
}

func (f *feed) stop() {
	if f.cancel == nil {
		return
	}
	f.cancel()
	for range f.frames { // Draining is how to wait for the goroutine.
	}
}
