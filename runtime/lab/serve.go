package lab

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// childCommand is the argument with which a program starts itself to do a job.
const childCommand = "lab-worker"

// ServeIfChild never returns if this process was started by [DoInChild], or to run the scripts of a mode.
// A program calls it first of all.
func ServeIfChild(modes mode.List) {
	for _, m := range modes {
		if m.Scripts != nil {
			m.Scripts.ServeIfChild()
		}
	}
	if len(os.Args) != 2 || os.Args[1] != childCommand {
		return
	}
	if err := serve(modes, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// reply is a line of the child's output. The last is Done.
type reply struct {
	Result Result          `json:"result"`
	Done   bool            `json:"done,omitzero"`
	Error  *locale.Message `json:"error,omitzero"`
}

// serve does the job on the first line of its input, and writes the results as
// they come. It stops when its input closes, so it never outlives the editor.
func serve(modes mode.List, in io.Reader, out io.Writer) error {
	requests := bufio.NewReader(in)
	var job Job
	err := wire.ReadLine(requests, &job)
	if err == nil {
		job.Mode, err = modes.Find(job.Setup.Mode)
	}
	if err != nil {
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
