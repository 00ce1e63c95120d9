//go:build !js

package worker

import (
	"errors"
	"os"
	"os/exec"
)

// mark is in the environment of every child.
const mark = "PLAYBENCH_ARENA_WORKER"

func start() (*child, error) {
	// A program that ignores Command, such as a test without workertest, would start itself without end.
	if os.Getenv(mark) != "" {
		return nil, errors.New("this program does not serve " + Command)
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := exec.Command(program, Command) //nolint:gosec,noctx // It is this program, and it outlives any one job.
	command.Env = append(os.Environ(), mark+"=1")
	HideConsole(command)
	var stderr opening
	command.Stderr = &stderr
	requests, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	// Kill fails only if the child has ended, and Wait because it was killed.
	return &child{
		requests: requests,
		replies:  replies,
		kill:     func() { _ = command.Process.Kill() },
		wait: func() string {
			_ = command.Wait()
			return string(stderr)
		},
	}, nil
}

// opening keeps the start of what is written to it.
type opening []byte

const openingSize = 400

func (o *opening) Write(p []byte) (int, error) {
	*o = append(*o, p[:min(len(p), openingSize-len(*o))]...)
	return len(p), nil
}
