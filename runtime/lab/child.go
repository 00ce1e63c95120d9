//go:build !js

package lab

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"time"

	"playbench/runtime/arena/worker"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Command is the hidden command with which a program calls [Serve].
const Command = "lab-worker"

// reply is a line of the child's output. The last is Done.
type reply struct {
	Result Result          `json:"result"`
	Done   bool            `json:"done,omitzero"`
	Error  *locale.Message `json:"error,omitzero"`
}

// Serve does the job on the first line of its input, and writes the results as
// they come. It stops when its input closes, so it never outlives the editor.
func Serve(in io.Reader, out io.Writer) error {
	requests := bufio.NewReader(in)
	var job Job
	if err := wire.ReadLine(requests, &job); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = io.Copy(io.Discard, requests) // However it ends, the editor has gone.
		cancel()
	}()
	result, err := Do(ctx, job, func(r Result) {
		if wire.WriteLine(out, reply{Result: r}) != nil {
			cancel()
		}
	})
	last := reply{Result: result, Done: true}
	if err != nil {
		last.Error = new(locale.M("lab.failed", locale.Cause("Cause", err)))
	}
	return wire.WriteLine(out, last)
}

// DoApart is [Do] in a child process, so that no content can freeze or crash the caller.
func DoApart(ctx context.Context, program string, job Job, progress func(Result)) (Result, error) {
	child := exec.CommandContext(ctx, program, Command)
	child.Stderr = os.Stderr
	requests, err := child.StdinPipe()
	if err != nil {
		return Result{}, err
	}
	replies, err := child.StdoutPipe()
	if err != nil {
		return Result{}, err
	}
	// Asked to stop, it also ends the workers that run its robots. It is killed only if it does not.
	child.Cancel, child.WaitDelay = requests.Close, 2*time.Second
	worker.HideConsole(child)
	if err := child.Start(); err != nil {
		return Result{}, locale.M("lab.died", locale.Cause("Cause", err))
	}
	var last reply
	err = wire.WriteLine(requests, job)
	for lines := bufio.NewReader(replies); err == nil && !last.Done; {
		last = reply{}
		if err = wire.ReadLine(lines, &last); err == nil && !last.Done {
			progress(last.Result)
		}
	}
	_, _ = requests.Close(), replies.Close() // They may be closed already.
	ended := child.Wait()
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case err != nil:
		return Result{}, locale.M("lab.died", locale.Cause("Cause", cmp.Or(ended, err)))
	case last.Error != nil:
		return Result{}, *last.Error
	default:
		return last.Result, nil
	}
}
