// Package workertest lets a test program be its own arena worker.
package workertest

import (
	"os"
	"testing"

	"playbench/runtime/arena/worker"
)

// Main is the TestMain of a package whose tests play rounds.
func Main(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != worker.Command {
		m.Run()
	} else if err := worker.Serve(os.Stdin, os.Stdout); err != nil {
		panic(err)
	}
}
