//go:build !js

package worker

import (
	"context"
	"errors"
	"os"

	"playbench/runtime/wire"
)

// childVariable is in the environment of every child.
const childVariable = "PLAYBENCH_ARENA_WORKER"

func start() (*process, error) {
	// A program that does not call ServeIfChild would start itself without end.
	if os.Getenv(childVariable) != "" {
		return nil, errors.New("this program does not serve " + command)
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background()) // It outlives any one job.
	started, err := wire.StartChild(ctx, []string{program, command}, wire.ChildOptions{Env: []string{childVariable + "=1"}})
	if err != nil {
		kill()
		return nil, err
	}
	return &process{requests: started.Requests, replies: started.Replies, kill: kill, wait: func() string {
		words, _ := errors.AsType[wire.ChildError](started.Wait())
		return string(words)
	}}, nil
}
