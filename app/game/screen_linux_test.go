//go:build full

package main_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const checkout = "../.."

// run runs a command that must succeed, and returns its standard output.
func run(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s%s", name, strings.Join(args, " "), err, out, &complaints)
	}
	return out
}

// only returns the one file that matches a pattern.
func only(t *testing.T, pattern ...string) string {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(pattern...))
	if len(names) != 1 {
		t.Fatalf("%d files match %s", len(names), filepath.Join(pattern...))
	}
	return names[0]
}

// bare is a command for a new user's machine: an empty home, no programs on the path.
func bare(t *testing.T, name string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{
		"HOME=" + cmd.Dir, "PATH=" + cmd.Dir, "LANG=en_US.UTF-8", "DISPLAY=" + os.Getenv("DISPLAY"),
		"XAUTHORITY=" + os.Getenv("XAUTHORITY"),
	}
	return cmd
}

// window is a program's window on the desktop, of which a part is watched.
type window struct {
	t  *testing.T
	id string
	// part is in thousandths of the window.
	part image.Rectangle
}

func whole() image.Rectangle    { return image.Rect(100, 120, 900, 980) }
func viewport() image.Rectangle { return image.Rect(670, 110, 980, 520) }

// open starts a program, which ends with the test, and waits for its window.
func open(t *testing.T, cmd *exec.Cmd, title string, part image.Rectangle) window {
	t.Helper()
	cmd.SysProcAttr, cmd.Stderr = &syscall.SysProcAttr{Setpgid: true}, t.Output()
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // It was killed.
	// xdotool's own --sync dies if another window closes while it searches, as a starting browser's do.
	var found []byte
	var err error
	if !within(2*time.Minute, func() bool {
		found, err = exec.CommandContext(t.Context(), "xdotool", "search", "--onlyvisible", "--name", title).Output()
		return err == nil
	}) {
		t.Fatalf("no window is named %q: %v", title, err)
	}
	return window{t, strings.Fields(string(found))[0], part}
}

// within reports whether a condition comes to hold before the limit.
func within(limit time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// look returns a grid of samples from the watched part.
func (w window) look() []color.Color {
	w.t.Helper()
	picture, err := png.Decode(bytes.NewReader(run(w.t, "import", "-window", w.id, "png24:-")))
	if err != nil {
		w.t.Fatal(err)
	}
	var samples []color.Color
	size := picture.Bounds().Size()
	for y := w.part.Min.Y; y < w.part.Max.Y; y += 3 {
		for x := w.part.Min.X; x < w.part.Max.X; x += 2 {
			samples = append(samples, picture.At(x*size.X/1000, y*size.Y/1000))
		}
	}
	return samples
}

func (w window) await(what string, holds func(now []color.Color) bool) []color.Color {
	w.t.Helper()
	var now []color.Color
	if within(time.Minute, func() bool { now = w.look(); return holds(now) }) {
		return now
	}
	shot := filepath.Join(os.TempDir(), "playbench-failed.png")
	run(w.t, "import", "-window", "root", shot)
	w.t.Fatalf("never saw %s; the desktop is in %s", what, shot)
	return nil
}

// drawn waits for a game's picture, which unlike text on a plain ground is in colour.
func (w window) drawn() []color.Color {
	w.t.Helper()
	return w.await("a game", func(now []color.Color) bool {
		vivid := map[color.Color]bool{}
		for _, c := range now {
			if r, g, b, _ := c.RGBA(); max(r, g, b)-min(r, g, b) > 0x5000 {
				vivid[c] = true
			}
		}
		return len(vivid) > 4
	})
}

func share(before, after []color.Color) float64 {
	changed := 0
	for i := range before {
		if before[i] != after[i] {
			changed++
		}
	}
	return float64(changed) / float64(len(before))
}

// moves waits for the picture to change by itself, twice over.
func (w window) moves() {
	w.t.Helper()
	before := w.drawn()
	for range 2 {
		before = w.await("movement", func(now []color.Color) bool { return share(before, now) > 0.001 })
	}
}

// turnsPage presses a key and waits for another screen: far more change than any idle animation makes.
func (w window) turnsPage(key string) {
	w.t.Helper()
	w.drawn()
	time.Sleep(time.Second)
	before := w.look()
	run(w.t, "xdotool", "windowactivate", "--sync", w.id, "key", key)
	w.await("another screen after "+key, func(now []color.Color) bool { return share(before, now) > 0.4 })
}

// playsTheStarter goes from an exported game's title menu, by the RPG's title and its map, into a battle.
func (w window) playsTheStarter() {
	w.t.Helper()
	for _, key := range []string{"Return", "Return", "s"} {
		w.turnsPage(key)
	}
}

// playsEveryMode opens an editor on each mode in turn.
func playsEveryMode(t *testing.T, editor func(t *testing.T, args ...string) *exec.Cmd) {
	t.Helper()
	for _, mode := range []string{"rpg", "boss", "arena"} {
		t.Run(mode, func(t *testing.T) {
			if w := open(t, editor(t, "--play", mode), "Playbench$", viewport()); mode == "rpg" {
				w.turnsPage("s")
			} else {
				w.moves()
			}
		})
	}
}
