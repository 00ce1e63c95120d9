package worker

import (
	"io"
	"time"
)

// start serves from a goroutine: a browser has no processes, and nothing in it
// can stop a script.
func start() (*process, error) {
	requestReader, requests := io.Pipe()
	replies, replyWriter := io.Pipe()
	go func() { _ = replyWriter.CloseWithError(serve(requestReader, replyWriter)) }()
	return &process{
		requests: requests,
		replies:  replies,
		kill:     func() { _, _ = requests.Close(), replies.Close() },
		wait:     func() string { return "" },
	}, nil
}

func processorTime() time.Duration { return 0 }

func capMemory() error { return nil }
