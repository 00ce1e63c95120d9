//go:build !js

package wire_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"testing"
	"time"

	"playbench/runtime/wire"
)

func TestMain(m *testing.M) {
	switch os.Getenv("CHILD") {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Print("bye")
	case "panic":
		fmt.Fprintln(os.Stderr, "a warning")
		panic("oh no")
	default:
		m.Run()
	}
}

func start(ctx context.Context, t *testing.T, role string, grace time.Duration) *wire.Child {
	t.Helper()
	p, err := wire.StartChild(ctx, os.Args[:1], wire.ChildOptions{Env: []string{"CHILD=" + role}, Grace: grace})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAChildThatCrashesIsQuoted(t *testing.T) {
	err := start(t.Context(), t, "panic", 0).Wait()
	if err != wire.ChildError("panic: oh no") { //nolint:errorlint // It is not wrapped.
		t.Errorf("got %v", err)
	}
}

func TestOnlyAChildWithGraceEndsByItself(t *testing.T) {
	for grace, want := range map[time.Duration]string{0: "", time.Minute: "bye"} {
		ctx, cancel := context.WithCancel(t.Context())
		p := start(ctx, t, "echo", grace)
		cancel()
		said, _ := io.ReadAll(p.Replies)
		if err := p.Wait(); err == nil || string(said) != want {
			t.Errorf("with %v it said %q and ended with %v", grace, said, err)
		}
	}
}
