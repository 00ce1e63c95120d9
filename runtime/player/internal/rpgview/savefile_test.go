package rpgview

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

// filled is a store with a save of the starter in slot 1.
func filled(t testing.TB) (disk.MemoryStore, *rpg.Save) {
	g, err := rpg.New(content.Starter(), 1<<63, rpg.Setup{})
	store := disk.MemoryStore{}
	if err == nil {
		_, err = writeSave(store, 1, g.Save(), time.Now())
	}
	if err != nil {
		t.Fatal(err)
	}
	return store, g.Save()
}

func TestASlotGivesBackItsOwnSave(t *testing.T) {
	store, run := filled(t)
	if saved, err := readSave(store, 1); err != nil || saved.Run.Seed != run.Seed || saved.Run.Hero != run.Hero {
		t.Errorf("got %+v, %v", saved, err)
	}
	if saved, err := readSave(store, 2); saved != nil || err != nil {
		t.Errorf("an empty slot: got %+v, %v", saved, err)
	}
}

func TestADamagedSaveIsNamedAndKeptEvenWhenSavedOver(t *testing.T) {
	store, run := filled(t)
	whole := string(store["save-1.json"])
	for damaged, want := range map[string]string{
		whole[:len(whole)/2]: "damaged", "": "damaged", "{}": "damaged", strings.Replace(whole, "gold", "gole", 1): "damaged",
		strings.Replace(whole, `"format":1`, `"format":2,"more":0`, 1): "newer",
	} {
		store["save-1.json"] = []byte(damaged)
		_, err := readSave(store, 1)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "save-1.json") {
			t.Errorf("%q: got %v, want %s", damaged, err, want)
		}
		if kept, err := writeSave(store, 1, run, time.Now()); err != nil || kept == "" || string(store[kept]) != damaged {
			t.Errorf("%q: kept as %q, %v", damaged, kept, err)
		}
	}
}

// full is a store that takes nothing more.
type full struct{ disk.MemoryStore }

func (full) Write(string, []byte) error { return errors.New("no room") }

func TestAFailedSaveLeavesThePreviousOne(t *testing.T) {
	store, run := filled(t)
	before := bytes.Clone(store["save-1.json"])
	if _, err := writeSave(full{store}, 1, run, time.Now()); err == nil || !bytes.Equal(store["save-1.json"], before) {
		t.Errorf("got %v, and %s", err, store["save-1.json"])
	}
}

func FuzzWhateverReadsCanBePlayed(f *testing.F) {
	store, _ := filled(f)
	f.Add(store["save-1.json"])
	p := content.Starter()
	f.Fuzz(func(t *testing.T, data []byte) {
		saved, err := readSave(disk.MemoryStore{"save-1.json": data}, 1)
		if err != nil {
			return
		}
		g, err := rpg.New(p, 1, rpg.Setup{Save: saved.Run})
		if err != nil {
			t.Fatal(err)
		}
		g.Play(mode.Novice, nil)
	})
}

// The files in testdata are never rewritten: each is what a release saved.
func TestASaveOfTheFirstFormatLoadsWhole(t *testing.T) {
	project, _, err := disk.ReadProject("../../../content/testdata/format-1/campaign.playbench.json")
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile("testdata/format-1/campaign.json")
	if err != nil {
		t.Fatal(err)
	}
	stored, err := readSave(disk.MemoryStore{"save-1.json": data}, 1)
	if err != nil {
		t.Fatal(err)
	}
	g, err := rpg.New(project, 0, rpg.Setup{Save: stored.Run})
	if err != nil {
		t.Fatal(err)
	}
	again := disk.MemoryStore{}
	if _, err := writeSave(again, 1, g.Save(), stored.Time); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(again["save-1.json"], data) {
		t.Errorf("got %s\nwant %s", again["save-1.json"], data)
	}
}
