//go:build !js

package wire

import (
	"context"
	"io"
	"os"
	"os/exec"
	"time"
)

// ChildOptions are the extras of a child. The zero value is quiet, and is killed when its context ends.
type ChildOptions struct {
	// Env is added to this process's environment.
	Env []string
	// Echo passes the child's standard error on to this process's.
	Echo bool
	// Grace, if set, is how long the child has to end by itself once its input has been closed.
	Grace time.Duration
}

// Child is a running child.
type Child struct {
	Requests io.WriteCloser
	Replies  io.ReadCloser

	command *exec.Cmd
	stderr  errorOutput
}

// StartChild runs a program with its arguments until it ends or the context does. The caller must call Wait.
func StartChild(ctx context.Context, command []string, options ChildOptions) (*Child, error) {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...) //nolint:gosec // Our own program.
	p := &Child{command: cmd}
	hideConsole(cmd)
	cmd.Env, cmd.Stderr = append(os.Environ(), options.Env...), &p.stderr
	if options.Echo {
		cmd.Stderr = io.MultiWriter(&p.stderr, os.Stderr)
	}
	var err error
	p.Requests, err = cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	p.Replies, err = cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	cmd.WaitDelay = time.Second // The child's own children may hold its standard error open.
	if options.Grace > 0 {
		cmd.Cancel, cmd.WaitDelay = p.Requests.Close, options.Grace
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return p, nil
}

// Wait returns when the child has ended. The error of one that failed is its [ChildError], if it had any.
func (p *Child) Wait() error {
	err := p.command.Wait()
	if cause := p.stderr.cause(); cause != "" && p.command.ProcessState.ExitCode() > 0 {
		return ChildError(cause)
	}
	return err
}
