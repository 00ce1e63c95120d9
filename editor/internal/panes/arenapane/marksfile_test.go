package arenapane

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"fyne.io/fyne/v2/test"

	"playbench/editor/document"
	"playbench/runtime/arena/gradebook"
)

// openProject is File › Open, or File › New if there is no file.
func (a *author) openProject(file string) {
	a.File = file
	a.Env.Doc.Open(tenRounds())
	a.pane.Show(GradebookPath)
}

// restart quits the editor, and starts it again on a file.
func (a *author) restart(file string) {
	a.book().Close()
	a.File, a.Env.Doc = file, document.New(tenRounds())
	a.pane = NewGradebook(a.Env)
	a.t.Cleanup(a.book().Close)
	a.Host(a.pane, GradebookPath)
}

// saveAs does what the pane can see of saving, and lets the window go idle.
func (a *author) saveAs(file string) {
	a.Env.Doc.Commit()
	a.File = file
	idle := false
	a.Env.Post(func() { idle = true })
	a.Await(a.t, func() bool { return idle })
}

func marksFiles(t *testing.T) []string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(os.TempDir(), "marks", "*"))
	return files
}

func TestMarksOfAnUntitledProjectAreNoOthersButCanBeFound(t *testing.T) {
	a := graded(t)
	for _, other := range []string{"", "/hand-out.playbench.json"} {
		a.openProject(other)
		a.misses("김하늘")
	}
	test.Tap(a.book().chooser)
	a.tap("Find earlier marks")
	a.Await(t, func() bool { return a.Env.Window.Canvas().Overlays().Top() != nil })
	a.tap(filepath.Base(a.Picked) + " · ")
	a.restart(a.File)
	a.sees("21.40")
}

func TestMarksFollowTheirProjectThroughEverySave(t *testing.T) {
	a := graded(t)
	a.saveAs("/first")
	if files := marksFiles(t); len(files) != 1 {
		t.Errorf("the marks are in %q", files)
	}
	a.saveAs("/second")
	a.openProject("/another")
	a.misses("김하늘")
	for _, file := range []string{"/first", "/second"} {
		a.restart(file)
		a.sees("21.40")
	}
	a.File = "/saved when asked on quitting"
	a.restart(a.File)
	a.sees("21.40")
}

func TestAProjectSavedOverAnotherDoesNotTakeItsMarks(t *testing.T) {
	a := graded(t)
	a.saveAs("/course")
	a.openProject("")
	a.saveAs("/course")
	a.restart("/course")
	if a.misses("김하늘"); len(marksFiles(t)) != 1 {
		t.Error("the other's marks are gone")
	}
}

func TestAProjectThatOpensAtItsGradebookHasItsOwnMarks(t *testing.T) {
	a := graded(t)
	a.saveAs("/course")
	a.Env.Doc = document.New(tenRounds())
	// The workbench hears of an opening before the pane does.
	a.Env.Doc.Subscribe(func(document.Event) {
		a.Env.Doc.Commit()
		a.pane.Show(GradebookPath)
	})
	a.pane = NewGradebook(a.Env)
	t.Cleanup(a.book().Close)
	a.Host(a.pane, GradebookPath)
	for _, file := range []string{"/another", "/course", "/another"} {
		a.File = file
		if a.Env.Doc.Open(tenRounds()); file == "/course" {
			a.sees("21.40")
		} else {
			a.misses("김하늘")
		}
	}
}

func TestMarksThatCannotBeReadAreSetAside(t *testing.T) {
	for _, old := range []string{`{"format":1,"books":[{`, `{"format":4}`} {
		a := graded(t)
		file := marksFiles(t)[0]
		if err := os.WriteFile(file, []byte(old), 0o600); err != nil {
			t.Fatal(err)
		}
		a.tap("Grade again")
		a.idle()
		var aside []byte
		for _, other := range marksFiles(t) {
			if other != file {
				aside, _ = os.ReadFile(other)
			}
		}
		if string(aside) != old || len(a.Errors) != 1 || len(marksFiles(t)) != 2 {
			t.Errorf("set aside %q, and said %v", aside, a.Errors)
		}
	}
}

func TestMarksThatSeveralWindowsStoreAtOnceAreAllKept(t *testing.T) {
	const windows = 12
	file := marksFile{file: filepath.Join(t.TempDir(), "marks", "project.json")}
	var storing sync.WaitGroup
	for range windows {
		storing.Go(func() {
			if err := file.store(gradebook.NewClass()); err != nil {
				t.Error(err)
			}
		})
	}
	storing.Wait()
	if kept, err := file.read(); err != nil || len(kept.Classes) != windows {
		t.Errorf("kept the marks of %d classes, %v", len(kept.Classes), err)
	}
}
