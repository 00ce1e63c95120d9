//go:build !js

package worker

import (
	"os"
	"os/exec"
)

func start() (*child, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := exec.Command(program, Command) //nolint:gosec,noctx // It is this program, and it outlives any one job.
	hideConsole(command)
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
