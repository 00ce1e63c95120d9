package arenaview

import (
	"context"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
)

// framesAhead is how far the worker may run ahead of what is shown.
const framesAhead = 64

// feed brings the frames of one round at a time from a worker. A round takes
// no input, so the worker runs ahead, and a script that hangs delays only the
// next frame and never the player.
type feed struct {
	worker worker.Worker
	frames chan arena.Frame
	cancel context.CancelFunc
	// outcome and err may be read once frames is closed.
	outcome worker.Outcome
	err     error
}

// start abandons the round under way, and plays another.
func (f *feed) start(job worker.Job) {
	f.stop()
	ctx, cancel := context.WithCancel(context.Background())
	frames := make(chan arena.Frame, framesAhead)
	f.frames, f.cancel = frames, cancel
	go func() {
		defer close(frames)
		f.outcome, f.err = f.worker.Play(ctx, job, func(frame arena.Frame) {
			select {
			case frames <- frame:
			case <-ctx.Done():
			}
		})
	}()
}

type arrival int

const (
	late arrival = iota
	arrived
	ended
)

// next waits a while for the next frame.
func (f *feed) next(patience time.Duration) (arena.Frame, arrival) {
	select {
	case frame, more := <-f.frames:
		if !more {
			return frame, ended
		}
		return frame, arrived
	case <-time.After(patience):
		return arena.Frame{}, late
	}
}

func (f *feed) stop() {
	if f.cancel == nil {
		return
	}
	f.cancel()
	for range f.frames { //nolint:revive // Draining is how to wait for the goroutine.
	}
}

func (f *feed) close() {
	f.stop()
	f.worker.Close()
}
