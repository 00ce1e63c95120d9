package worker

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena"
	"playbench/runtime/arena/script"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Worker is a child process, started when it is first needed and again after
// it has been killed. The zero value is ready. It is not safe for concurrent use.
type Worker struct {
	child   *process
	replies *jsontext.Decoder
}

// process is a running child.
type process struct {
	requests io.Writer
	replies  io.Reader
	// kill may be called from any goroutine, and more than once.
	kill func()
	// wait returns, after kill, why the child ended if it did so by itself.
	wait func() string
}

// crash is the error of a child that ended in the middle of a job.
type crash struct{ output string }

func (d crash) Error() string { return d.output }

// Play plays a round. If watch is set, it gets a frame for turn 0 and for each
// turn played, and the round waits while it does.
func (w *Worker) Play(ctx context.Context, job Job, watch func(arena.Frame)) (Outcome, error) {
	return w.play(ctx, request{Job: job, Frames: watch != nil}, func(r reply) { watch(*r.Frame) })
}

// Record plays a round, and passes on each move that a script makes.
func (w *Worker) Record(ctx context.Context, job Job, take func(seat int, move arena.Move)) (Outcome, error) {
	return w.play(ctx, request{Job: job, Moves: true}, func(r reply) { take(r.Moved.Seat, r.Moved.Move) })
}

func (w *Worker) play(ctx context.Context, req request, take func(reply)) (Outcome, error) {
	job := req.Job
	outcome, err := w.ask(ctx, req, take)
	if _, crashed := errors.AsType[crash](err); !crashed {
		return outcome, err
	}
	var last *announcement
	outcome, err = w.ask(ctx, request{Job: job, Announce: true}, func(r reply) { last = r.Announce })
	crashed, crashedAgain := errors.AsType[crash](err)
	switch {
	case !crashedAgain:
		return outcome, err
	case last == nil:
		return Outcome{}, locale.M("arena.worker.failed", locale.Cause("Cause", err))
	}
	return Outcome{Fault: &arena.Note{
		Kind: arena.NoteDisqualified, Seat: last.Seat, Round: job.Round, Line: last.Line, Message: crashed.explain(job.Limits),
	}}, nil
}

// checkTime is many times what the longest sensible script takes to check.
const checkTime = 3 * time.Second

// Check is [script.Check] in the child. That runs nothing, but one line can
// still keep the compiler busy for good: it works out 9n**99999999n. An error
// means that the check did not finish, and so says nothing of the script.
func (w *Worker) Check(ctx context.Context, source string) (*script.SyntaxError, error) {
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	outcome, err := w.ask(ctx, request{Check: &source}, nil)
	if errors.Is(err, context.DeadlineExceeded) {
		err = locale.M("arena.check.slow", locale.Int("Seconds", checkTime/time.Second))
	}
	if err != nil {
		return nil, locale.M("arena.check.failed", locale.Cause("Cause", err))
	}
	return outcome.Mistake, nil
}

// In a browser, a child that has not replied for longestSilence is ended, with silentCause for its output.
const longestSilence, silentCause = 5 * time.Second, "no reply"

// explain words the Go runtime's output for the author of a script.
func (d crash) explain(limits Limits) locale.Message {
	if d.output == silentCause {
		return locale.M("arena.fault.loop", locale.Int("Seconds", longestSilence/time.Second))
	}
	if strings.Contains(d.output, "stack overflow") {
		return locale.M("arena.fault.recursion")
	}
	for _, sign := range []string{"out of memory", "cannot allocate", "len out of range", "cap out of range"} {
		if strings.Contains(d.output, sign) {
			return outOfMemory(limits)
		}
	}
	return locale.M("arena.fault.crash", locale.String("Cause", d.output))
}

func (w *Worker) ask(ctx context.Context, req request, take func(reply)) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	if w.child == nil {
		started, err := start()
		if err != nil {
			return Outcome{}, locale.M("arena.worker.failed", locale.Cause("Cause", err))
		}
		w.child, w.replies = started, jsontext.NewDecoder(started.replies)
	}
	cancelKill := context.AfterFunc(ctx, w.child.kill)
	outcome, err := w.exchange(req, take)
	if !cancelKill() {
		w.Close()
		return Outcome{}, ctx.Err()
	}
	if err != nil {
		return Outcome{}, crash{cmp.Or(w.stop(), err.Error())}
	}
	if outcome.Fault != nil {
		// The script may still be running, or have left a heap that would count against the next.
		w.Close()
	}
	return outcome, nil
}

func (w *Worker) exchange(req request, take func(reply)) (Outcome, error) {
	if err := wire.WriteLine(w.child.requests, req); err != nil {
		return Outcome{}, err
	}
	for {
		var r reply
		if err := json.UnmarshalDecode(w.replies, &r); err != nil {
			return Outcome{}, err
		}
		if r.Outcome != nil {
			return *r.Outcome, nil
		}
		take(r)
	}
}

// Close ends the child, if there is one.
func (w *Worker) Close() {
	if w.child != nil {
		w.stop()
	}
}

func (w *Worker) stop() (output string) {
	ending := w.child
	w.child, w.replies = nil, nil
	ending.kill()
	return ending.wait()
}
