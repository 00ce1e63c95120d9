package document

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/content/merge"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// author is an editor without a window. The test's goroutine is its UI thread.
type author struct {
	*File
	t      testing.TB
	doc    *Document
	posted chan func()
	heard  []string
}

func (d *author) FileChanged()     {}
func (d *author) Reloaded()        { d.heard = append(d.heard, "reloaded") }
func (d *author) Merged(n int)     { d.heard = append(d.heard, "merged with clashes: "+strconv.Itoa(n)) }
func (d *author) Failed(err error) { d.heard = append(d.heard, err.Error()) }

func newAuthor(t testing.TB, recoveryFolder string) *author {
	d := &author{t: t, doc: New(content.Starter()), posted: make(chan func(), 100)}
	post := func(f func()) { d.posted <- f }
	d.File = NewFile(d.doc, NewRecovery(recoveryFolder, post), d, post)
	t.Cleanup(func() { must(t, d.Close()) })
	return d
}

// savedDesk has the starter saved on a path with spaces and Hangul.
func savedDesk(t testing.TB) *author {
	d := newAuthor(t, t.TempDir())
	must(t, d.SaveAs(filepath.Join(t.TempDir(), "내 게임"+content.Extension)))
	return d
}

func (d *author) setGold(amount int) { must(d.t, d.doc.Do(locale.Message{}, gold(amount))) }

func (d *author) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); {
		select {
		case f := <-d.posted:
			f()
		case <-time.After(10 * time.Millisecond):
			if time.Now().After(deadline) {
				d.t.Fatalf("never saw %s; heard %v", what, d.heard)
			}
		}
	}
}

func (d *author) hear(what string) {
	d.t.Helper()
	d.await(what, func() bool { return strings.Contains(strings.Join(d.heard, "\n"), what) })
}

// die lets go of the recovery folder as a killed process would.
func (d *author) die() {
	d.await("an autosave", func() bool {
		copies, _ := filepath.Glob(filepath.Join(d.recovery.root, "*", bundleName))
		return len(copies) > 0
	})
	must(d.t, d.recovery.Flush())
	must(d.t, d.recovery.lock.Unlock())
}

func goldIn(t *testing.T, path string) int {
	t.Helper()
	p, _, err := disk.ReadProject(path)
	must(t, err)
	return p.Hero.Gold
}

func writeGold(t *testing.T, path string, amount int) {
	must(t, disk.Write(path, encoded(t, contenttest.Edited(content.Starter(), gold(amount)))))
}

func TestSavingKeepsThePreviousVersionAndUndoIsUnsavedAgain(t *testing.T) {
	d := savedDesk(t)
	d.setGold(5)
	must(t, d.Save())
	if d.Unsaved() || goldIn(t, d.Path()) != 5 || goldIn(t, d.Path()+disk.BackupSuffix) != 0 {
		t.Error("the file or its previous version is wrong")
	}
	if must(t, d.doc.Undo()); !d.Unsaved() {
		t.Error("undoing past the save is not unsaved")
	}
	if must(t, d.doc.Redo()); d.Unsaved() {
		t.Error("redoing back to the save is unsaved")
	}
}

func TestOpeningAndSavingChangesNoByteHoweverTheFileIsLaidOut(t *testing.T) {
	d, path := newAuthor(t, t.TempDir()), filepath.Join(t.TempDir(), "a.json")
	written := []byte("{ \"title\":\"x\",\r\n\t\"format\":1, \"later\": 1 }")
	must(t, errors.Join(os.WriteFile(path, written, 0o644), d.Open(path), d.Save(), d.SaveAs(path+"2")))
	for _, file := range []string{path, path + "2"} {
		if data, _ := os.ReadFile(file); !bytes.Equal(data, written) {
			t.Errorf("%s holds %s", file, data)
		}
	}
}

func TestAFileThatDoesNotOpenLeavesTheProjectAsItWas(t *testing.T) {
	d, bad := savedDesk(t), filepath.Join(t.TempDir(), "bad.json")
	d.setGold(5)
	path := d.Path()
	must(t, os.WriteFile(bad, []byte(`{"format": 1,`), 0o644))
	if err := d.Open(bad); err == nil || !strings.Contains(err.Error(), "bad.json: line 1") {
		t.Errorf("got %v", err)
	}
	if d.Path() != path || !d.Unsaved() || d.doc.Project().Hero.Gold != 5 {
		t.Error("the open project changed")
	}
}

func TestAFailedSaveKeepsTheOldFileAndTheEdits(t *testing.T) {
	d := savedDesk(t)
	d.setGold(5)
	must(t, os.Chmod(d.Path(), 0o444))
	if err := d.Save(); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	if !d.Unsaved() || d.doc.Project().Hero.Gold != 5 || goldIn(t, d.Path()) != 0 {
		t.Error("the edits or the old file are lost")
	}
}

func TestAFileChangedOnDiskIsReloadedUndoably(t *testing.T) {
	d := savedDesk(t)
	writeGold(t, d.Path(), 70)
	d.hear("reloaded")
	if d.doc.Project().Hero.Gold != 70 || d.Unsaved() {
		t.Error("the project is not the file's")
	}
	if must(t, d.doc.Undo()); d.doc.Project().Hero.Gold != 0 || !d.Unsaved() {
		t.Error("undo did not bring back the earlier project")
	}
}

func TestAFileChangedUnderUnsavedEditsIsNeverOverwrittenUnasked(t *testing.T) {
	d := savedDesk(t)
	d.setGold(5)
	writeGold(t, d.Path(), 70)
	if err := d.Save(); !errors.Is(err, ErrChangedOnDisk) || goldIn(t, d.Path()) != 70 {
		t.Errorf("got %v", err)
	}
	d.hear("merged with clashes: 1")
	must(t, d.Save())
	saved, _, err := disk.ReadProject(d.Path())
	must(t, err)
	if clashes := merge.Clashes(saved); saved.Hero.Gold != 5 || len(clashes) != 1 || string(clashes[0].Other) != "70" {
		t.Error("one of the two versions is lost")
	}
}

func (d *author) setHP(amount int) {
	must(d.t, d.doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/hero/hp", amount) }))
}

func TestAFileChangedUnderUnsavedEditsIsMergedAgainAndAgain(t *testing.T) {
	d := savedDesk(t)
	d.setHP(55)
	for _, amount := range []int{70, 80} {
		d.heard = nil
		writeGold(t, d.Path(), amount)
		d.hear("merged with clashes: 0")
		if hero := d.doc.Project().Hero; hero.Gold != amount || hero.HP != 55 || !d.Unsaved() {
			t.Errorf("got %d gold and %d HP", hero.Gold, hero.HP)
		}
	}
	if must(t, d.doc.Undo()); d.doc.Project().Hero.Gold != 70 || d.doc.Project().Hero.HP != 55 {
		t.Error("a merge is not one undo step")
	}
}

func TestRecoveredEditsAreMergedWithAFileThatHasChanged(t *testing.T) {
	d := savedDesk(t)
	d.setHP(55)
	d.die()
	writeGold(t, d.Path(), 70)
	next := newAuthor(t, d.recovery.root)
	must(t, next.Recover(next.recovery.Leftovers()[0]))
	d.recovery.lock = nil // Its folder is gone.
	if hero := next.doc.Project().Hero; hero.Gold != 70 || hero.HP != 55 || len(merge.Clashes(next.doc.Project())) != 0 {
		t.Errorf("got %d gold and %d HP", hero.Gold, hero.HP)
	}
	if must(t, next.doc.Undo()); next.Unsaved() || next.doc.Project().Hero.Gold != 70 {
		t.Error("undoing does not show the file")
	}
}

func TestAFileBrokenOnDiskLeavesTheProjectOpenAndUnsaved(t *testing.T) {
	d := savedDesk(t)
	must(t, os.WriteFile(d.Path(), []byte("{\n<<<<<<< HEAD\n"), 0o644))
	d.hear("git conflict markers")
	if !d.Unsaved() || !errors.Is(d.Save(), ErrChangedOnDisk) {
		t.Error("the broken file passes for the project")
	}
}

func TestEditsOutliveTheEditor(t *testing.T) {
	for name, d := range map[string]*author{"saved": savedDesk(t), "untitled": newAuthor(t, t.TempDir())} {
		d.setGold(5)
		must(t, d.recovery.Flush())
		next := newAuthor(t, d.recovery.root)
		if len(next.recovery.Leftovers()) != 0 {
			t.Errorf("%s: a running editor's work is offered", name)
		}
		d.die()
		left := next.recovery.Leftovers()
		if len(left) != 1 {
			t.Fatalf("%s: %d leftovers", name, len(left))
		}
		must(t, next.Recover(left[0]))
		if next.doc.Project().Hero.Gold != 5 || !next.Unsaved() || next.Path() != d.Path() ||
			len(next.recovery.Leftovers()) != 0 {
			t.Errorf("%s: not recovered, or offered again", name)
		}
		d.recovery.lock = nil // Its folder is gone.
	}
}

func TestAnEditIsCopiedUnaskedAndSavingDropsTheCopy(t *testing.T) {
	d := savedDesk(t)
	d.setGold(5)
	d.die()
	must(t, d.Save())
	if left := d.recovery.Leftovers(); len(left) != 0 {
		t.Error(left)
	}
}

func BenchmarkSaveTheLargestProject(b *testing.B) {
	d := savedDesk(b)
	d.doc.Open(contenttest.Largest())
	for i := 1; b.Loop(); i++ {
		d.setGold(i)
		must(b, d.Save())
	}
}

func BenchmarkOpenTheLargestProject(b *testing.B) {
	d, path := savedDesk(b), filepath.Join(b.TempDir(), "large.json")
	must(b, disk.Write(path, encoded(b, contenttest.Largest())))
	for b.Loop() {
		must(b, d.Open(path))
	}
}

func TestReloadingSharesWhatIsUnchanged(t *testing.T) {
	d := savedDesk(t)
	before := d.doc.Project()
	writeGold(t, d.Path(), 77)
	must(t, d.Reload())
	after := d.doc.Project()
	if after.Hero.Gold != 77 || !slices.Equal(after.Maps, before.Maps) || !slices.Equal(after.Monsters, before.Monsters) {
		t.Error("the maps or the monsters were copied")
	}
	if edits := d.doc.history.done[0].edits; len(edits) != 1 || edits[0].Path != "/hero/gold" {
		t.Errorf("the history holds %d edits, from %s", len(edits), edits[0].Path)
	}
}

func TestSavingAsReplacesNoFileOfAnotherKind(t *testing.T) {
	d, path := savedDesk(t), filepath.Join(t.TempDir(), "map.json")
	must(t, os.WriteFile(path, []byte(`{"layers": []}`), 0o600))
	if err := d.SaveAs(path); err == nil || d.Path() == path {
		t.Errorf("got %v", err)
	}
}

// BenchmarkReloadTheLargestProject also reports the memory that each reload keeps, with the history and every earlier version.
func BenchmarkReloadTheLargestProject(b *testing.B) {
	d, p := savedDesk(b), contenttest.LargestDecorated()
	d.doc.Open(p)
	d.setGold(1)
	must(b, d.Save())
	d.stopWatching()
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The encoder's pools last for one collection.
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	var versions []*content.Project
	before := live()
	for b.Loop() {
		b.StopTimer()
		versions = append(versions, d.doc.Project())
		_, err := disk.WriteProject(d.Path(), contenttest.Edited(p, gold(len(versions)+1)))
		must(b, err)
		b.StartTimer()
		must(b, d.Reload())
	}
	b.ReportMetric((live()-before)/float64(len(versions)), "MB-kept/op")
	b.ReportMetric(float64(len(d.onDisk))/1e6, "MB-file")
	runtime.KeepAlive(versions)
	runtime.KeepAlive(p)
}
