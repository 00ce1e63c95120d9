package replay_test

import (
	"flag"
	"path/filepath"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
)

var update = flag.Bool("update", false, "record the replays in testdata again")

// recordAgain writes the replays that bots play. Any other in testdata keeps its
// inputs and gets new checksums.
func recordAgain(t *testing.T) {
	t.Helper()
	starter := content.Starter()
	colossus, err := content.Example("colossus")
	if err != nil {
		t.Fatal(err)
	}
	runs := map[string]*author{
		"rpg-skilled": open(t, starter, mode.Setup{Mode: rpgmode.Name, Seed: 1}),
		"rpg-story":   open(t, story(), mode.Setup{Mode: rpgmode.Name, Seed: 2}),
		"boss-edited": open(t, starter, mode.Setup{Mode: bossmode.Name, Seed: 3}),
		"boss-phases": open(t, starter, mode.Setup{
			Mode: bossmode.Name, Seed: 4, Parts: mode.Pack(bossmode.Setup{Phase: "BS120", Controls: invincible()}),
		}),
		"boss-colossus": open(t, colossus, mode.Setup{Mode: bossmode.Name, Seed: 5}),
	}
	for name, a := range runs {
		if name == "boss-edited" {
			a.pilot(mode.Novice, 1500)
			a.set("/bossHero/punchDamage", 45)
			a.SetAids(mode.ValueOf(boss.Aids{Invincible: true}))
			a.pilot(mode.Novice, 1500)
		} else {
			a.pilot(mode.Skilled, 20_000)
		}
		if err := a.Recording().Write(filepath.Join("testdata", name+replay.Extension)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRecordedPlayStillMatches(t *testing.T) {
	if *update {
		recordAgain(t)
	}
	verifyRecorded(t, "rpg-*")
	verifyRecorded(t, "boss-*")
}

// Tanks move in floating point, so these are not compared between processors.
func TestRecordedMatchesStillMatch(t *testing.T) {
	if *update {
		a := match(t)
		a.pilot("", 45)
		a.set(ownSource, a.project.Robots.Find("tracker").Source)
		a.pilot("", 20_000)
		if err := a.Recording().Write("testdata/arena-edited" + replay.Extension); err != nil {
			t.Fatal(err)
		}
	}
	verifyRecorded(t, "arena-*")
}

func verifyRecorded(t *testing.T, pattern string) {
	t.Helper()
	paths, err := filepath.Glob("testdata/" + pattern + replay.Extension)
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no replays: %v", err)
	}
	for _, path := range paths {
		recording, _, err := replay.Read(modes(), path)
		if err == nil && *update {
			recording, err = withNewChecksums(recording, path)
		}
		var result replay.Result
		if err == nil {
			result, err = recording.Verify()
		}
		if err == nil {
			err = result.Mismatch()
		}
		if err != nil {
			t.Errorf("%s: %v\nIf the rules were meant to change: go test ./runtime/replay -run Recorded -update", path, err)
		}
		t.Logf("checksum %016x after %d steps of %s", result.Checksum, result.Steps, path)
	}
}

func withNewChecksums(old *replay.Recording, path string) (*replay.Recording, error) {
	tape, err := old.Open()
	if err != nil {
		return nil, err
	}
	defer tape.Close()
	recording := tape.Recording()
	return recording, recording.Write(path)
}

// The files in testdata/format-N are never rewritten: each is what a release saved.
func TestReplaysOfEveryReleaseStillMatch(t *testing.T) {
	paths, err := filepath.Glob("testdata/format-*/*" + replay.Extension)
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no replays: %v", err)
	}
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			stored, _, err := replay.Read(modes(), path)
			if err != nil {
				t.Fatal(err)
			}
			data, err := stored.Encode()
			if err != nil {
				t.Fatal(err)
			}
			savedAgain, err := replay.Decode(modes(), data)
			if err != nil {
				t.Fatal(err)
			}
			for _, recording := range []*replay.Recording{stored, savedAgain} {
				result, err := recording.Verify()
				if err != nil {
					t.Fatal(err)
				}
				if err := result.Mismatch(); err != nil {
					t.Error(err)
				}
			}
		})
	}
}
