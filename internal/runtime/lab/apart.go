//go:build !js

package lab

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"os/exec"
	"time"

	"playbench/internal/runtime/wire"
	"playbench/runtime/arena/worker"
	"playbench/runtime/locale"
)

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
