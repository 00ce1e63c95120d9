package app

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"playbench/widgets/widgettest"
)

// editorOn returns the command that makes a trial in the real editor, with its
// settings in a folder.
func editorOn(t *testing.T, home, trial string, args ...string) *exec.Cmd {
	t.Helper()
	if os.Getenv("DISPLAY") == "" {
		t.Skip("needs a display, which make test provides")
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), trialVariable+"="+trial, "HOME="+home, "XDG_CONFIG_HOME="+home, "LANGUAGE=en")
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

// succeed runs an editor on a desktop of its own, so that no other test's
// window takes the keyboard. Its trial must print some last words.
func succeed(t *testing.T, editor *exec.Cmd, lastWords string) {
	t.Helper()
	editor.Path, editor.Args = "../scripts/desktop", append([]string{"desktop"}, editor.Args...)
	out, _ := editor.CombinedOutput() // An editor may end by being killed.
	if !bytes.Contains(out, []byte(lastWords)) || bytes.Contains(out, []byte("DATA RACE")) ||
		bytes.Contains(out, []byte("panic:")) {
		t.Fatalf("%s", out)
	}
}

// xdotool works the real mouse and keyboard.
func xdotool(args ...string) string {
	out, err := exec.CommandContext(context.Background(), "xdotool", args...).Output()
	if err != nil {
		panic(fmt.Sprint("xdotool ", args, ": ", err))
	}
	return strings.TrimSpace(string(out))
}

func (p *probe) canvas() fyne.Canvas { return p.Env().Window.Canvas() }

// until waits for something to hold on the UI thread.
func (p *probe) until(what string, holds func() bool) {
	for deadline, held := time.Now().Add(time.Minute), false; ; time.Sleep(20 * time.Millisecond) {
		if fyne.DoAndWait(func() { held = holds() }); held {
			return
		}
		if time.Now().After(deadline) {
			fyne.DoAndWait(func() { panic("never saw " + what + " in: " + widgettest.Text(widgettest.Front(p.canvas()))) })
		}
	}
}

func (p *probe) see(words string) {
	p.until(words, func() bool { return strings.Contains(widgettest.Text(widgettest.Front(p.canvas())), words) })
}

// clickAt clicks at the place that locate gives on the UI thread, once it has stopped moving.
func (p *probe) clickAt(what string, locate func() (fyne.Position, bool)) {
	var at fyne.Position
	p.until(what, func() bool {
		before := at
		var found bool
		at, found = locate()
		return found && at == before
	})
	window := xdotool("search", "--onlyvisible", "--name", "Playbench$")
	xdotool("mousemove", "--window", window, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), "sleep", "0.2", "click", "1",
		"sleep", "0.4")
}

func (p *probe) click(words string) {
	p.clickAt(words, func() (fyne.Position, bool) { return widgettest.Find(p.canvas(), words) })
}

// answer types a path into the file dialog.
func (p *probe) answer(path string) {
	p.see("Cancel")
	xdotool("key", "ctrl+a", "type", path)
	xdotool("key", "Return")
}

// menuItem finds an item of the menu bar by how its label starts.
func (p *probe) menuItem(label string) *fyne.MenuItem {
	for _, menu := range p.Env().Window.MainMenu().Items {
		for _, item := range menu.Items {
			if strings.HasPrefix(item.Label, label) {
				return item
			}
		}
	}
	panic("no menu item says " + label)
}
