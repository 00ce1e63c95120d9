package app

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"playbench/app/internal/window"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
)

// trialVariable names the trial that a copy of the test program is to make.
const trialVariable = "PLAYBENCH_TRIAL"

// Each benchmark starts the test program again as the real editor, which in
// turn starts it as the real player. The editor makes a trial, prints its
// figures and exits.
func TestMain(m *testing.M) {
	name := os.Getenv(trialVariable)
	if name == "" {
		m.Run()
		return
	}
	os.Exit(run(func(w *window.Window) {
		p := newProbe(w.Workbench())
		if name != "author" && name != "recover" {
			p.closeOverlays() // A first launch offers the kinds of game.
		}
		go func() {
			p.awaitPaint()
			trials()[name](p)
			os.Exit(0)
		}()
	}))
}

// figures are what a trial printed, by unit.
type figures map[string]float64

// measure makes a trial in an editor that is started with some arguments.
func measure(b *testing.B, trial string, args ...string) figures {
	b.Helper()
	if os.Getenv("DISPLAY") == "" {
		b.Skip("needs a display, which make bench provides")
	}
	cmd := exec.CommandContext(b.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), trialVariable+"="+trial, "XDG_CONFIG_HOME="+b.TempDir(), "LANGUAGE=en")
	cmd.Stderr = os.Stderr
	out, _ := cmd.StdoutPipe()
	began := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	found := figures{}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		var unit string
		var value float64
		if _, err := fmt.Sscan(lines.Text(), &value, &unit); err != nil {
			b.Fatalf("%q: %v", lines.Text(), err)
		}
		if unit == firstFrame {
			value = milliseconds(time.Since(began))
		}
		found[unit] = value
	}
	if err := cmd.Wait(); err != nil || len(found) == 0 {
		b.Fatalf("the editor reported %v and ended with %v", found, err)
	}
	return found
}

// report makes a trial at least a number of times, and reports the medians.
func report(b *testing.B, times int, trial string, args ...string) {
	b.Helper()
	all := map[string][]float64{}
	for b.Loop() {
		for range times {
			for unit, value := range measure(b, trial, args...) {
				all[unit] = append(all[unit], value)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range all {
		b.ReportMetric(percentile(values, 50), unit)
	}
}

func percentile(values []float64, percent int) float64 {
	slices.Sort(values)
	return values[(len(values)*percent+99)/100-1]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// hugeProject saves a project with a map of 1024×1024 and 10,000 monsters.
func hugeProject(b *testing.B) string { return saved(b, contenttest.Largest()) }

func saved(b *testing.B, p *content.Project) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "huge"+content.Extension)
	if _, err := disk.WriteProject(path, p); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkLaunch is the time from starting the program to the window having
// painted the game.
func BenchmarkLaunch(b *testing.B) {
	b.Run("starter", func(b *testing.B) { report(b, 5, "launch") })
	b.Run("1024x1024", func(b *testing.B) { report(b, 3, "launch", hugeProject(b)) })
	b.Run("2000-events", func(b *testing.B) { report(b, 3, "launch", saved(b, contenttest.World())) })
}

// BenchmarkKeyToFrame is the time from a real key press in a number to the window
// having painted a frame that shows the edit. The boss fight is playing meanwhile.
func BenchmarkKeyToFrame(b *testing.B) {
	b.Run("boss", func(b *testing.B) { report(b, 1, "skill", "--play", "boss") })
	b.Run("monster", func(b *testing.B) { report(b, 1, "monster") })
	b.Run("table", func(b *testing.B) { report(b, 1, "table") })
	b.Run("10000-monsters", func(b *testing.B) { report(b, 1, "monster", hugeProject(b)) })
}

// BenchmarkEditToFrame is the time from making an edit to the window having
// painted a frame that shows it, with the edit's pane open.
func BenchmarkEditToFrame(b *testing.B) {
	b.Run("map", func(b *testing.B) { report(b, 1, "paint") })
	b.Run("1024x1024", func(b *testing.B) { report(b, 1, "paint", hugeProject(b)) })
	b.Run("2000-events", func(b *testing.B) { report(b, 1, "paint", saved(b, contenttest.World())) })
	b.Run("2000-events-outline", func(b *testing.B) { report(b, 1, "event", saved(b, contenttest.World())) })
}

// BenchmarkPlaying counts the frames that the player draws and that the window
// paints, in the modes that are always moving, each beside its pane.
func BenchmarkPlaying(b *testing.B) {
	b.Run("boss", func(b *testing.B) { report(b, 3, "fight", "--play", "boss") })
	b.Run("arena", func(b *testing.B) { report(b, 1, "play", "--play", "arena") })
}

// BenchmarkPaused is what the editor and the player use together while paused.
func BenchmarkPaused(b *testing.B) { report(b, 1, "pause") }

// BenchmarkBossCrowd counts frames beside the phase pane with 300 enemies and
// 2,000 projectiles, and with ten times as many.
func BenchmarkBossCrowd(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "crowd"+content.Extension)
			if _, err := disk.WriteProject(path, contenttest.Crowd(300*times, 2000*times)); err != nil {
				b.Fatal(err)
			}
			report(b, 1, "crowd", path, "--play", "boss")
		})
	}
}
