//go:build unix

package playtest_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"playbench/editor/document"
	"playbench/editor/internal/playtest"
	"playbench/runtime/wire"
)

const timeout = time.Minute

// With the arguments "editor PLAYER", the test program is an editor to be killed.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "editor" {
		m.Run()
		return
	}
	e := newEditor(0, os.Args[2], "serve")
	e.client.OnFrame(func(*wire.Frame) { fmt.Println("playing") })
	for f := range e.posted {
		f()
	}
}

// editor is a client with a child process, and a UI thread that runs only in until.
type editor struct {
	client *playtest.Client
	doc    *document.Document
	posted chan func()
	frame  *wire.Frame
	faults []string
}

func newEditor(timeout time.Duration, command ...string) *editor {
	e := &editor{posted: make(chan func(), 100)}
	child := playtest.Child{Command: command, Post: func(f func()) { e.posted <- f }, Timeout: timeout}
	e.client, e.doc = followStarter(child.Launch)
	e.client.OnFrame(func(frame *wire.Frame) { e.frame = frame })
	e.client.OnLine(func(line wire.Line) {
		if line.Error {
			e.faults = append(e.faults, line.Message.Error())
		}
	})
	return e
}

func (e *editor) until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for timeout := time.After(timeout); !done(); {
		select {
		case f := <-e.posted:
			f()
		case <-timeout:
			t.Fatalf("waited in vain for %s; faults: %q", what, e.faults)
		}
	}
}

func (e *editor) upToDate() bool { return e.frame != nil && e.frame.Revision == e.client.Revision() }

func TestTheCauseOfADeathIsNamed(t *testing.T) {
	for want, command := range map[string][]string{
		"panic: oh no":        {"sh", "-c", `printf 'warning\npanic: oh no\n\ngoroutine 1\n' >&2; exit 2`},
		"no display":          {"sh", "-c", `echo no display >&2; exit 1`},
		"signal: killed":      {"sh", "-c", `echo an old warning >&2; kill -9 $$`},
		"exit status 3":       {"sh", "-c", `exit 3`},
		"its process ended":   {"true"},
		"no longer responded": {"sleep", "60"},
		"invalid character":   {"sh", "-c", `echo hello; exec sleep 60`},
		"no-such-player":      {filepath.Join(t.TempDir(), "no-such-player")},
	} {
		wait := timeout
		if command[0] == "sleep" {
			wait = 20 * time.Millisecond
		}
		e := newEditor(wait, command...)
		e.until(t, want, func() bool { return len(e.faults) == 3 })
		if !strings.Contains(e.faults[2], want) || e.client.Notice().ID != "play.gaveUp" {
			t.Errorf("got %q, want it to give up because of %q", e.faults[2], want)
		}
	}
}

func TestEditingGoesOnWhileThePlayerReadsNothing(t *testing.T) {
	e := newEditor(timeout, "sleep", "60")
	defer e.client.Close()
	for i := range 200 { // Far more than a pipe holds.
		retitle(t, e.doc, strings.Repeat("x", 2000+i))
	}
	if len(e.posted) > 0 {
		t.Error("the edits waited until the player was given up")
	}
}

func TestOneCallWaitsForABusyUIThread(t *testing.T) {
	frames := `for n in 1 2 3 4 5 6 7 8 9; do echo '{"frame":{"number":'$n'}}'; done`
	e := newEditor(timeout, "sh", "-c", frames)
	defer e.client.Close()
	first, death := <-e.posted, <-e.posted
	if first(); e.frame.Number != 9 {
		t.Errorf("the first call showed frame %d, want the newest", e.frame.Number)
	}
	if death(); len(e.faults) != 1 {
		t.Error("the second call was not the news of the player's end")
	}
}

func TestWithTheRealPlayer(t *testing.T) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		t.Skip("needs a display, which make test provides")
	}
	player := filepath.Join(t.TempDir(), "플레이어 player")
	out, err := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", player,
		"playbench/app/player").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Run("one that is killed is replaced", func(t *testing.T) { killPlayer(t, player) })
	t.Run("it ends when the editor is killed", func(t *testing.T) { killEditor(t, player) })
}

func killPlayer(t *testing.T, player string) {
	t.Helper()
	pidFile := filepath.Join(t.TempDir(), "pid")
	e := newEditor(timeout, "sh", "-c", `echo $$ >"$1"; exec "$0" serve`, player, pidFile)
	defer e.client.Close()
	e.client.SetPaused(true)
	e.client.SetWidth(320)
	e.until(t, "the first frame", e.upToDate)
	retitle(t, e.doc, "Edited")
	e.until(t, "the edit's frame", e.upToDate)
	before := bytes.Clone(e.frame.Pixels)

	text, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || syscall.Kill(pid, syscall.SIGKILL) != nil {
		t.Fatalf("cannot kill %q", text)
	}
	e.frame = nil
	e.until(t, "another player's frame", func() bool { return len(e.faults) == 1 && e.upToDate() })
	if !bytes.Equal(e.frame.Pixels, before) {
		t.Error("the new player shows another picture")
	}
}

func killEditor(t *testing.T, player string) {
	t.Helper()
	// Both processes inherit this pipe, so it ends when both have.
	alive, held, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "editor", player)
	cmd.ExtraFiles = []*os.File{held}
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = held.Close()
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	_ = alive.SetReadDeadline(time.Now().Add(timeout))
	if _, err := io.ReadAll(alive); err != nil {
		t.Errorf("the player outlived the editor: %v", err)
	}
}
