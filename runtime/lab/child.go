//go:build !js

package lab

import (
	"bufio"
	"cmp"
	"context"
	"time"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// DoInChild is [Do] in a child process, so that no content can freeze or crash the caller.
func DoInChild(ctx context.Context, program string, job Job, progress func(Result)) (Result, error) {
	// Asked to stop, it also ends the workers that run its robots. It is killed only if it does not.
	lab, err := wire.StartChild(ctx, []string{program, childCommand}, wire.ChildOptions{Echo: true, Grace: 2 * time.Second})
	if err != nil {
		return Result{}, locale.M("lab.died", locale.Cause("Cause", err))
	}
	var last reply
	job.Setup.Mode = job.Mode.Name
	err = wire.WriteLine(lab.Requests, job)
	for lines := bufio.NewReader(lab.Replies); err == nil && !last.Done; {
		last = reply{}
		err = wire.ReadLine(lines, &last)
		if err == nil && !last.Done {
			progress(last.Result)
		}
	}
	_, _ = lab.Requests.Close(), lab.Replies.Close() // They may be closed already.
	ended := lab.Wait()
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
