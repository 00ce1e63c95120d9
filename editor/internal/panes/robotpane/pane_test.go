package robotpane

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/script"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

const walker = "prototype.onIdle = function () {\n  this.moveForwards(100);\n  this.turnRight(90);\n};\n"

// author is a pane open on the robot "mine", in a project that also has "foe".
type author struct {
	*panetest.Bench
	*Pane
	t testing.TB
	// posted is the UI thread's queue.
	posted chan func()
}

func newAuthor(t testing.TB, source string) *author {
	t.Helper()
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		for _, id := range []string{"mine", "foe"} {
			path := c.Rename(c.Add(robotsPath), id)
			c.Set(path.Join("name"), locale.Plain(id))
			c.Set(path.Join("source"), content.Script(source))
		}
	})
	d := &author{Bench: panetest.New(t, project), t: t, posted: make(chan func(), 100)}
	d.Env.Post = d.post
	d.Pane = New(d.Env).(*Pane)
	t.Cleanup(d.Close)
	d.Host(d.Pane, robotPath("mine"))
	return d
}

func (d *author) post(f func()) { d.posted <- f }

// await runs the UI thread until something holds.
func (d *author) await(what string, holds func() bool) {
	d.t.Helper()
	for !holds() {
		select {
		case f := <-d.posted:
			f()
		case <-time.After(10 * time.Second):
			d.t.Fatalf("never happened: %s", what)
		}
	}
}

func (d *author) saved() *content.Robot { return d.Env.Doc.Project().Robots.Find(d.robot) }

func (d *author) marked() bool { return len(d.code.editor.Marks()) > 0 }

func (d *author) typeAt(line int, text string) {
	d.code.editor.GoTo(line)
	test.Type(d.code.editor, text)
}

func (d *author) key(name fyne.KeyName) { d.code.editor.TypedKey(&fyne.KeyEvent{Name: name}) }

// find is the widget of a type in the pane or the dialog over it that matches.
func find[W fyne.CanvasObject](d *author, matches func(W) bool) W {
	d.t.Helper()
	root := d.Env.Window.Canvas().Overlays().Top()
	if root == nil {
		root = d.root
	}
	for _, object := range test.LaidOutObjects(root) {
		if w, ok := object.(W); ok && matches(w) {
			return w
		}
	}
	d.t.Fatal("no such widget")
	panic("unreachable")
}

func (d *author) tap(label string) {
	d.t.Helper()
	test.Tap(find(d, func(b *widget.Button) bool { return b.Text == label }))
}

func (d *author) chooseFile(item locale.ID, file string) {
	d.Picked = file
	items := fileMenu(d.Env, d.robot, fyne.Position{})
	items[slices.IndexFunc(items, func(i *fyne.MenuItem) bool { return i.Label == d.Env.Tr.T(item) })].Action()
}

func (d *author) write(path, text string) {
	d.t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		d.t.Fatal(err)
	}
}

func TestTypingReachesTheFightAtAPauseAndUndoesAsOneStep(t *testing.T) {
	d := newAuthor(t, walker)
	sent := len(d.Player.Requests)
	d.typeAt(2, " // 앞으로")
	if len(d.Player.Requests) != sent {
		t.Fatal("the player was told before the pause")
	}
	d.await("the commit", func() bool { return strings.Contains(string(d.saved().Source), "앞으로") })
	if last := d.Player.Requests[len(d.Player.Requests)-1]; len(last.Edits) != 1 {
		t.Errorf("the player got %+v", last)
	}
	d.code.lastKey = time.Now() // A busy machine must not make the pause a long one.
	test.Type(d.code.editor, " 간다")
	d.code.editor.TypedShortcut(&fyne.ShortcutUndo{})
	if d.saved().Source != walker || d.code.editor.Text() != walker {
		t.Errorf("after one undo: %q", d.code.editor.Text())
	}
	d.code.editor.TypedShortcut(&fyne.ShortcutRedo{})
	if !strings.Contains(d.code.editor.Text(), "앞으로 간다") {
		t.Errorf("after redo: %q", d.code.editor.Text())
	}
}

func TestHeldTypingGoesToItsOwnRobotOnly(t *testing.T) {
	d := newAuthor(t, walker)
	d.typeAt(5, "// a")
	d.Show(robotPath("foe"))
	if mine := d.Env.Doc.Project().Robots.Find("mine"); mine.Source != walker+"// a" || d.code.editor.Text() != walker {
		t.Errorf("mine is %q, and the editor shows %q", mine.Source, d.code.editor.Text())
	}
	before := d.Env.Doc.Project()
	d.typeAt(5, "// b")
	d.Env.Doc.Open(before)
	d.Env.Doc.Commit()
	if d.Env.Doc.Project() != before || d.code.editor.Text() != walker {
		t.Error("typing leaked into a project that was opened after it")
	}
}

func TestCodeThatDoesNotParseIsKeptAndMarkedUntilMended(t *testing.T) {
	d := newAuthor(t, walker)
	d.typeAt(3, ")")
	d.Env.Doc.Commit()
	d.await("the mark", d.marked)
	if marks := d.code.editor.Marks(); marks[0].Line != 3 || !strings.Contains(string(d.saved().Source), ";)") {
		t.Fatalf("marks %v on %q", marks, d.saved().Source)
	}
	d.code.editor.GoTo(1)
	test.Tap(d.debugger.headline)
	d.key(fyne.KeyBackspace)
	d.Env.Doc.Commit()
	d.await("the mark's removal", func() bool { return !d.marked() })
}

func TestAScriptThatHangsTheCompilerHoldsNothingUp(t *testing.T) {
	d := newAuthor(t, "x = 9n ** 99999999999n;")
	d.typeAt(1, ")")
	d.Env.Doc.Commit()
	d.await("the next mistake", d.marked)
}

func TestAnOpenedRobotFightsChosenOpponents(t *testing.T) {
	d := newAuthor(t, walker)
	if setup := d.Env.Play.Setup(); setup.Mode != arenamode.Name || arenamode.SetupIn(setup).Robot != "mine" {
		t.Fatalf("opening set up %+v", setup)
	}
	practise(d.Env, "mine", []robotID{"mine"})
	d.tap("Opponents…")
	list := find(d, func(*controls.RowList) bool { return true })
	robots := d.Env.Doc.Project().Robots
	tick := func(id robotID) { list.OnTapped(slices.Index(robots, robots.Find(id)), controls.RowBody) }
	tick("mine")
	if !find(d, func(b *widget.Button) bool { return b.Text == "Fight" }).Disabled() {
		t.Error("a fight against nobody is offered")
	}
	tick("foe")
	d.tap("Fight")
	seats := d.Env.Doc.Project().Matches.Find(arenamode.SetupIn(d.Env.Play.Setup()).Match).Seats
	if len(seats) != 2 || seats[0].Robot != "mine" || seats[1].Robot != "foe" || len(d.Errors) > 0 {
		t.Errorf("seats %+v, errors %v", seats, d.Errors)
	}
}

func TestNameAndColourAreUndoableEdits(t *testing.T) {
	d := newAuthor(t, walker)
	d.header.name.TypedShortcut(&fyne.ShortcutSelectAll{})
	test.Type(d.header.name, "번개 2")
	test.Tap(d.header.swatch.Objects[0].(*widget.Button))
	test.Tap(find(d, func(*widget.Button) bool { return true }))
	if robot := d.saved(); robot.Name.In(locale.Korean) != "번개 2" || robot.Color != tankColors()[0] {
		t.Fatalf("the robot is %+v", robot)
	}
	d.Report(d.Env.Doc.Undo())
	d.Report(d.Env.Doc.Undo())
	if d.header.name.Text != "mine" {
		t.Errorf("after two undos the name reads %q", d.header.name.Text)
	}
}

func TestWithoutRobotsThePaneOffersANewOneThatParses(t *testing.T) {
	d := newAuthor(t, walker)
	d.typeAt(1, "x")
	for _, robot := range d.Env.Doc.Project().Robots {
		d.Delete(robotPath(robot.ID))
	}
	if d.work.Visible() {
		t.Fatal("a deleted robot is still shown")
	}
	d.tap("New robot")
	if source := d.code.editor.Text(); !d.work.Visible() || !strings.Contains(source, "// ") || script.Check(source) != nil {
		t.Errorf("the new robot is %q", source)
	}
}

func TestAnExportedRobotImportsBesideTheOriginal(t *testing.T) {
	d := newAuthor(t, walker)
	file := filepath.Join(t.TempDir(), "foe.js")
	d.typeAt(5, "// 끝")
	d.chooseFile("robot.file.export", file)
	d.chooseFile("robot.file.import", file)
	if d.robot == "foe" || d.robot == "mine" || d.saved().Source != walker+"// 끝" {
		t.Errorf("imported %+v, errors %v", d.saved(), d.Errors)
	}
}

func TestALinkedRobotReloadsUndoablyHoweverItsFileIsSaved(t *testing.T) {
	d := newAuthor(t, walker)
	t.Cleanup(importing.FollowLinks(d.Env))
	file := filepath.Join(t.TempDir(), "내 로봇.js")
	shows := func(text string) { d.await(text, func() bool { return d.code.editor.Text() == text }) }
	d.chooseFile("robot.file.export-link", file)
	d.typeAt(1, "x")
	shows(walker)

	d.write(file, "\ufeff// one\r\n")
	shows("// one\n")
	d.write(file+"~", "// two")
	if err := os.Rename(file+"~", file); err != nil {
		t.Fatal(err)
	}
	shows("// two")
	d.Report(d.Env.Doc.Undo())
	shows("// one\n")
	d.tap("Reload")
	shows("// two")

	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	d.await("the alert", func() bool { return d.Lines[len(d.Lines)-1].Alert })
	d.tap("Unlink")
	d.typeAt(1, "!")
	shows("// two!")
}

func TestOnlyAScriptCanBeLinked(t *testing.T) {
	d := newAuthor(t, walker)
	file := filepath.Join(t.TempDir(), "diary.txt")
	d.write(file, "private")
	d.chooseFile("robot.file.link", file)
	if robot := d.saved(); len(d.Errors) != 1 || robot.Link != "" || robot.Source != walker {
		t.Errorf("errors %v, robot %+v", d.Errors, robot)
	}
}

func TestThePaneFitsTheSmallestWindow(t *testing.T) {
	d := newAuthor(t, walker)
	d.tap("Commands")
	if size := d.root.MinSize(); size.Width > 600 || size.Height > 480 {
		t.Errorf("it needs %v", size)
	}
}

// BenchmarkPause is the UI thread's work at a pause in typing.
func BenchmarkPause(b *testing.B) {
	d := newAuthor(b, strings.Repeat(walker, 500))
	for b.Loop() {
		d.typeAt(1000, ";")
		d.Env.Doc.Commit()
		d.code.checking.Stop()
		d.Player.Requests = nil
	}
}

// BenchmarkCompletion is a key that opens the longest list, in 2,000 lines.
func BenchmarkCompletion(b *testing.B) {
	d := newAuthor(b, strings.Repeat(walker, 500))
	d.typeAt(1002, "this")
	for b.Loop() {
		d.code.editor.TypedRune('.')
		d.key(fyne.KeyEscape)
		d.key(fyne.KeyBackspace)
	}
}

func TestFightingASampleThatTheProjectLacksAddsIt(t *testing.T) {
	d := newAuthor(t, walker)
	d.Env.Report(d.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Remove(robotPath("sniper")) }))
	if offered := Samples(d.Env); len(offered) != 1 || offered[0].Label != "Sniper" {
		t.Fatalf("offered %+v", offered)
	}
	practise(d.Env, "mine", []robotID{"sniper"})
	if project := d.Env.Doc.Project(); project.Robots.Find("sniper") == nil || len(Samples(d.Env)) != 0 {
		t.Errorf("the sample is not in the project: %v", d.Errors)
	}
}
