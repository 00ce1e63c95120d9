package lab

import (
	"bufio"
	"context"
	"io"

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
