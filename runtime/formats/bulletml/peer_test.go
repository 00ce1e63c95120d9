//go:build full

package bulletml_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

var (
	games = flag.String("games", "/usr/share/games", "the folder with the patterns of rrootage-data and noiz2sa-data")
	peer  = flag.String("peer", "../../../../shared/tools/bulletml-peer/run",
		"a program that plays FILE RANK HERO_X HERO_Y TICKS on libbulletml, and prints each tick's shots")
)

const comparedTicks = 8 * content.Second

func TestDebiansPatternsImportAndNineInTenFlyAsOnLibbulletml(t *testing.T) {
	rrootage, _ := filepath.Glob(filepath.Join(*games, "rrootage", "*", "*.xml"))
	noiz2sa, _ := filepath.Glob(filepath.Join(*games, "noiz2sa", "*", "*.xml"))
	paths := slices.Concat(rrootage, noiz2sa)
	if _, err := os.Stat(*peer); err != nil || len(paths) == 0 {
		t.Skip("it needs the patterns and the peer")
	}
	for _, rank := range []float64{0, 0.3, 0.5, 0.8, 1} {
		compared, alike := 0, 0
		for _, path := range paths {
			p, _ := importFile(t, path, rank)
			if text, _ := os.ReadFile(path); bytes.Contains(text, []byte("$rand")) {
				continue
			}
			compared++
			if lack := firstLack(t, newFight(t, p), path, rank); lack != "" {
				t.Logf("%s: %s", filepath.Base(path), lack)
			} else {
				alike++
			}
		}
		t.Logf("rank %v: %d import, and %d of %d fly alike", rank, len(paths), alike, compared)
		if alike*10 < compared*9 {
			t.Fail()
		}
	}
}

// firstLack finds a shot of the peer's in the arena that has none of ours within 6 px and two ticks.
// Ours may be more, since the pattern plays again.
func firstLack(t *testing.T, f *fight, path string, rank float64) string {
	var ours [][]plane.Point
	for tick := range comparedTicks + 2 {
		ours = append(ours, f.shotsAt(tick))
	}
	start, size, hero := f.start.Pixels(), f.Fight().Size().Pixels(), f.scene.Hero.Box.Centre.Sub(f.start).Pixels()
	command := exec.Command(*peer, path, fmt.Sprint(rank), fmt.Sprint(hero.X), fmt.Sprint(hero.Y), fmt.Sprint(comparedTicks))
	out, err := command.Output()
	if err != nil {
		t.Fatal(path, err)
	}
	for text := range bytes.Lines(out) {
		var line struct {
			Tick  int          `json:"tick"`
			Shots [][2]float64 `json:"shots"`
		}
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatal(path, err)
		}
		for _, shot := range line.Shots {
			x, y := start.X+shot[0], start.Y+shot[1]
			found := func(shots []plane.Point) bool { return hasNear(shots, plane.Point{X: shot[0], Y: shot[1]}, 6) }
			if min(x, y, size.X-x, size.Y-y) > 6 && !slices.ContainsFunc(ours[max(0, line.Tick-2):line.Tick+3], found) {
				return fmt.Sprintf("tick %d has no shot near %v", line.Tick, shot)
			}
		}
	}
	return ""
}
