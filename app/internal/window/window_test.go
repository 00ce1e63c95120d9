package window

import (
	"bytes"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor"
	"playbench/runtime/arena/worker"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// TestMain also stands in for a player that hears everything and shows nothing.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "serve" {
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	worker.ServeIfChild()
	m.Run()
}

// author uses a window. The test's goroutine is its UI thread.
type author struct {
	*Window
	t      *testing.T
	posted chan func()
	folder string
}

// newAuthor is at the starter, past the first launch's offer.
func newAuthor(t *testing.T) *author {
	app := test.NewTempApp(t)
	a := launch(t, app, Config{})
	a.tap("Cancel")
	return a
}

// launch opens a window on a screen of 1280×720.
func launch(t *testing.T, app fyne.App, config Config) *author {
	a := &author{t: t, posted: make(chan func(), 1000), folder: t.TempDir()}
	t.Setenv(scaleVariable, "")
	app.Preferences().SetString(keyLanguage, string(locale.English))
	config.Screen, config.Player, config.RecoveryFolder = image.Pt(1280, 720), []string{os.Args[0], "serve"}, t.TempDir()
	config.Post = func(f func()) { a.posted <- f }
	var err error
	if a.Window, err = Open(app, config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		a.bench.Close()
		if err := a.file.Close(); err != nil {
			t.Error(err)
		}
	})
	return a
}

func (a *author) tap(words string) {
	a.t.Helper()
	widgettest.Tap(a.t, a.window.Canvas(), words)
}

// choose picks a menu item, or one of its sub-menu, by how their labels start.
func (a *author) choose(labels ...string) {
	a.t.Helper()
	var items []*fyne.MenuItem
	for _, menu := range a.menus.bar.Items {
		items = append(items, menu.Items...)
	}
	for _, label := range labels {
		i := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return strings.HasPrefix(item.Label, label) })
		if i < 0 {
			a.t.Fatalf("no menu item says %q", label)
		}
		if items[i].ChildMenu == nil {
			items[i].Action()
			return
		}
		items = items[i].ChildMenu.Items
	}
}

// see waits until the window says some words.
func (a *author) see(words string) {
	a.t.Helper()
	shown := func() string { return widgettest.Text(widgettest.Front(a.window.Canvas())) }
	for deadline := time.After(30 * time.Second); !strings.Contains(shown(), words); {
		select {
		case f := <-a.posted:
			f()
		case <-deadline:
			a.t.Fatalf("never saw %q in: %s", words, shown())
		}
	}
}

// answer types a file's name into the file dialog, and returns its path.
func (a *author) answer(name string) string {
	path := filepath.Join(a.folder, name)
	entry := a.window.Canvas().Focused()
	test.Type(entry, path)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	return path
}

func (a *author) wantMonsters(want int) {
	a.t.Helper()
	if got := len(a.doc.Project().Monsters); got != want {
		a.t.Fatalf("got %d monsters, want %d", got, want)
	}
}

func TestSaveNewAndOpenRecent(t *testing.T) {
	a := newAuthor(t)
	a.choose("Add", "Monster")
	a.see("Unsaved changes")
	a.choose("Save")
	path := a.answer("내 게임") + content.Extension
	a.see("Saved")
	if title := a.window.Title(); title != "내 게임 - Playbench" {
		t.Error(title)
	}
	a.choose("New")
	a.tap("Empty project")
	a.wantMonsters(1)
	a.choose("Open recent", path)
	a.wantMonsters(3)
}

func TestSavingOverAChangedFileMergesAndShowsAClash(t *testing.T) {
	a := newAuthor(t)
	a.choose("Save")
	path := a.answer("game") + content.Extension
	a.see("Saved")
	theirs := content.Starter()
	theirs.Hero.Gold, theirs.Hero.MP = 9, 1
	if _, err := disk.WriteProject(path, theirs); err != nil {
		t.Fatal(err)
	}
	a.bench.Env().Do("menu.save", func(c *content.Change) { c.Set("/hero/gold", 5) })
	a.choose("Save")
	a.see("Hero › Gold: mine 5, theirs 9")
	if saved, _, err := disk.ReadProject(path); err != nil || saved.Hero.Gold != 5 || saved.Hero.MP != 1 {
		t.Errorf("the file lacks one side: %v", err)
	}
}

func TestAFolderIsOfferedAgain(t *testing.T) {
	a := newAuthor(t)
	var picked []string
	ask := func() {
		a.bench.Pick(editor.FileRequest{Purpose: controls.ChooseFolder, Title: "standalone.folder"}, func(path string) {
			picked = append(picked, path)
		})
	}
	ask()
	a.answer("")
	ask()
	a.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if !slices.Equal(picked, []string{a.folder, a.folder}) {
		t.Errorf("got %v, want %s twice", picked, a.folder)
	}
}

func TestDuplicateAndDeleteActOnAnOpenEventAndNotItsMap(t *testing.T) {
	a := newAuthor(t)
	maps := len(a.doc.Project().Maps)
	var event content.Path
	if err := a.doc.Do(locale.M("story.add-event"), func(c *content.Change) {
		event = c.AddEvent("classic", content.NewCharacter(image.Pt(1, 1)))
	}); err != nil {
		t.Fatal(err)
	}
	a.bench.Reveal(event)
	for _, step := range []struct {
		item   string
		events int
	}{{"Duplicate", 2}, {"Delete", 1}, {"Delete", 0}} {
		a.choose(step.item)
		if p := a.doc.Project(); len(p.Maps) != maps || len(p.Maps.Find("classic").Events) != step.events {
			t.Fatalf("%s did not leave %d maps and %d events", step.item, maps, step.events)
		}
	}
}

func TestUnsavedEditsAreNeverDroppedUnasked(t *testing.T) {
	a := newAuthor(t)
	a.choose("Add", "Monster")
	startAnew := func() {
		a.choose("New")
		a.tap("Empty project")
	}
	for _, leave := range []func(){startAnew, func() { a.choose("Quit") }} {
		leave()
		a.see("Save the changes")
		a.choose("Undo") // A shortcut does nothing behind a question.
		a.tap("Cancel")
		a.wantMonsters(3)
	}
	startAnew()
	a.tap("Save")
	saved, _, err := disk.ReadProject(a.answer("kept.json"))
	if err != nil || len(saved.Monsters) != 3 {
		t.Fatalf("the edits were not saved: %v", err)
	}
	a.wantMonsters(1)
}

func TestThePaletteFindsActionsAndContent(t *testing.T) {
	a := newAuthor(t)
	find := func(words string) {
		a.choose("Find anything")
		entry := a.window.Canvas().Focused()
		test.Type(entry, words)
		entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
	find("add monster")
	a.wantMonsters(3)
	phase := a.doc.Project().Bosses[0].Phases[3]
	find(a.tr.Text(phase.Name))
	a.see("Play this phase")
	if mode := a.bench.Env().Play.Setup().Mode; mode != bossmode.Name {
		t.Errorf("the game is in the mode %q", mode)
	}
}

func TestSwitchingTheModeBringsItsPane(t *testing.T) {
	a := newAuthor(t)
	a.choose("Boss")
	a.see("Play this phase")
	a.choose("RPG")
	a.see("Play this map")
}

func TestAnotherProjectOpensOnThePaneOfTheModeInPlay(t *testing.T) {
	a := newAuthor(t)
	a.choose("Boss")
	a.choose("New")
	a.tap("Starter")
	a.see("Play this phase")
}

func TestEscapeCancelsTheFileDialog(t *testing.T) {
	a := newAuthor(t)
	a.choose("Save as")
	a.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if a.window.Canvas().Overlays().Top() != nil {
		t.Error("the dialog is still open")
	}
}

func TestSaveAsTouchesAnotherFileOnlyAfterAsking(t *testing.T) {
	a := newAuthor(t)
	other := filepath.Join(a.folder, "other.json")
	const mine = `{"format": 1, "title": "mine"}`
	if err := disk.Write(other, []byte(mine)); err != nil {
		t.Fatal(err)
	}
	a.choose("Save as")
	a.answer("other.json")
	a.see("Replace it?")
	if data, _ := os.ReadFile(other); string(data) != mine {
		t.Fatal("the file was touched")
	}
	a.tap("Replace")
	if p, _, err := disk.ReadProject(other); err != nil || !p.Title.Equal(a.doc.Project().Title) {
		t.Errorf("the file was not replaced: %v", err)
	}
}

func TestAMisspeltFieldIsAProblemAndIsSavedAgain(t *testing.T) {
	a := newAuthor(t)
	file := filepath.Join(a.folder, "slip"+content.Extension)
	data, _ := a.doc.Project().Encode()
	if err := disk.Write(file, bytes.Replace(data, []byte(`"title":`), []byte(`"titel": "Mine", "title":`), 1)); err != nil {
		t.Fatal(err)
	}
	a.open(file)
	a.tap("Problems")
	a.see(`slip for "title"`)
	a.choose("Add", "Monster")
	a.choose("Save")
	if saved, _ := os.ReadFile(file); a.file.Unsaved() || !bytes.Contains(saved, []byte(`"titel": "Mine"`)) {
		t.Error("the field was lost")
	}
}

func TestTheTreeKeepsItsEntryThroughARenameAndItsUndoing(t *testing.T) {
	a := newAuthor(t)
	a.bench.Reveal("/items/hp-potion")
	a.bench.Env().Edit(locale.Message{}, func(c *content.Change) { c.Rename("/items/hp-potion", "tonic") })
	a.choose("Duplicate")
	if a.doc.Project().Items.Find("tonic-2") == nil {
		t.Error("the renamed item was not duplicated")
	}
	a.choose("Undo")
	a.bench.Reveal("/items/tonic")
	a.choose("Undo")
	a.choose("Duplicate")
	if a.doc.Project().Items.Find("hp-potion-2") == nil {
		t.Error("the item was not duplicated under its old id")
	}
}

func TestFailuresToOpenAndSaveAreShown(t *testing.T) {
	a := newAuthor(t)
	a.choose("Add", "Monster")
	a.choose("Save")
	a.answer("nowhere/a.json")
	a.see("The project was not saved")
	a.tap("OK")
	if err := disk.Write(filepath.Join(a.folder, "bad.json"), []byte("{\"format\": 1,\n\"hero\": {\"hp\": true}}")); err != nil {
		t.Fatal(err)
	}
	a.choose("Open…")
	a.answer("bad.json")
	a.tap("Don't save")
	a.see("/hero/hp")
	a.tap("OK")
	a.see("Unsaved changes")
	a.wantMonsters(3)
}

func TestDeletingShowsTheUsersThenListsThemAsProblems(t *testing.T) {
	a := newAuthor(t)
	a.bench.Reveal("/monsters/wild")
	a.choose("Delete entry")
	a.see("Start and defaults › Default monster")
	a.wantMonsters(2)
	a.tap("Delete anyway")
	a.see("Problems (2)")
	a.choose("Undo: Delete monster")
	a.tap("Problems")
	a.see("No problems")
	a.choose("Redo")
	a.wantMonsters(1)
}

func TestSwitchingLanguageKeepsTheEditsAndTheirHistory(t *testing.T) {
	a := newAuthor(t)
	a.choose("Add", "Monster")
	a.choose("Preferences")
	a.tap("한국어")
	a.tap("확인")
	a.see("저장하지 않은 변경")
	a.choose("실행 취소")
	a.wantMonsters(2)
}
