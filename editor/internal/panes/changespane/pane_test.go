package changespane

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/content/merge"
	"playbench/runtime/disk"
	"playbench/widgets/widgettest"
)

type author struct {
	*panetest.Bench
	t    *testing.T
	pane *changesPane
}

func newAuthor(t *testing.T) *author {
	a := &author{Bench: panetest.New(t, content.Starter()), t: t}
	a.pane = New(a.Env).(*changesPane)
	t.Cleanup(a.pane.Close)
	a.Host(a.pane, pane.ChangesPath)
	return a
}

func (a *author) tap(words string) {
	a.t.Helper()
	widgettest.Tap(a.t, a.Env.Window.Canvas(), words)
}

func (a *author) see(words string) {
	a.t.Helper()
	if shown := widgettest.Text(widgettest.Front(a.Env.Window.Canvas())); !strings.Contains(shown, words) {
		a.t.Fatalf("no %q in: %s", words, shown)
	}
}

func (a *author) willPick(p *content.Project) {
	a.Picked = filepath.Join(a.t.TempDir(), "copy"+content.Extension)
	if _, err := disk.WriteProject(a.Picked, p); err != nil {
		a.t.Fatal(err)
	}
}

func hero(gold, hp int) func(*content.Change) {
	return func(c *content.Change) {
		c.Set("/hero/gold", gold)
		c.Set("/hero/hp", hp)
	}
}

func (a *author) wantHero(p *content.Project, gold, hp int) {
	a.t.Helper()
	if p.Hero.Gold != gold || p.Hero.HP != hp || len(a.Errors) > 0 {
		a.t.Fatalf("got %d gold and %d HP, want %d and %d; errors: %v", p.Hero.Gold, p.Hero.HP, gold, hp, a.Errors)
	}
}

// played is the project as the player has been told it.
func (a *author) played() (p *content.Project) {
	for _, request := range a.Player.Requests {
		if request.Project != nil {
			p = request.Project
		}
		var err error
		if p, err = p.Apply(request.Edits...); err != nil {
			a.t.Fatal(err)
		}
	}
	return p
}

func (a *author) mergeACopyWithAClash() {
	a.Env.Do("changes.tree", hero(5, 100))
	AskToMerge(a.Env)
	a.willPick(contenttest.Edited(content.Starter(), hero(9, 70)))
	a.tap("Pick the copy that came back…")
	a.willPick(content.Starter())
	a.tap("Pick the file that you sent…")
	a.tap("Merge")
}

func TestMergingACopyIsOneUndoStep(t *testing.T) {
	a := newAuthor(t)
	a.mergeACopyWithAClash()
	a.wantHero(a.Env.Doc.Project(), 5, 70)
	a.see("Hero › Gold: mine 5, theirs 9")
	a.Report(a.Env.Doc.Undo())
	a.wantHero(a.Env.Doc.Project(), 5, 100)
	if len(merge.Clashes(a.Env.Doc.Project())) > 0 {
		t.Error("the clash was not undone")
	}
}

func TestEachSideOfAClashIsPlayedAndOneIsChosen(t *testing.T) {
	a := newAuthor(t)
	a.mergeACopyWithAClash()
	a.tap("Play theirs")
	a.wantHero(a.played(), 9, 70)
	a.wantHero(a.Env.Doc.Project(), 5, 70)
	a.see("not in the project")
	a.tap("Play mine")
	a.wantHero(a.played(), 5, 70)
	a.tap("Play theirs")
	a.tap("Keep mine")
	a.wantHero(a.played(), 5, 70)
	a.Report(a.Env.Doc.Undo())
	a.tap("Take theirs")
	a.wantHero(a.played(), 9, 70)
	a.wantHero(a.Env.Doc.Project(), 9, 70)
	if len(merge.Clashes(a.Env.Doc.Project())) > 0 {
		t.Error("the clash is still there")
	}
}

func TestOneChangeIsTakenBack(t *testing.T) {
	a := newAuthor(t)
	a.see("Nothing has changed")
	a.Env.Do("changes.tree", hero(5, 70))
	a.tap("Hero: Gold 0 → 5")
	a.tap("Take back")
	a.wantHero(a.Env.Doc.Project(), 0, 70)
	a.see("Changes (1)")
}

func TestTheProjectIsComparedWithAnotherFile(t *testing.T) {
	a := newAuthor(t)
	a.willPick(contenttest.Edited(content.Starter(), hero(3, 100)))
	a.pane.against.choice.SetSelected("Another file…")
	a.see("Hero: Gold 3 → 0")
	a.pane.against.choice.SetSelected("The saved file")
	a.see("Nothing has changed")
}

func TestChangedCellsAreMarkedUntilThatIsSwitchedOff(t *testing.T) {
	a := newAuthor(t)
	walls, _ := content.ParseCells("##")
	a.Env.Do("changes.tree", func(c *content.Change) { c.Paint("classic", image.Pt(1, 2), walls.Grid) })
	a.Await(t, func() bool {
		return slices.Equal(a.Env.ChangedCells.On("classic"), []image.Rectangle{image.Rect(1, 2, 3, 3)})
	})
	a.tap("Mark cells on the map")
	if marks := a.Env.ChangedCells.On("classic"); len(marks) > 0 {
		t.Error(marks)
	}
}
