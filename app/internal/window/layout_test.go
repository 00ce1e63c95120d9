package window

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/widgettest"
)

// smallWindow is what a 1280×720 screen leaves under the title and the menu bar.
var smallWindow = fyne.NewSize(1276, 668)

const anAction = "/bosses/exam-period/phases/BS120/skills/BS120/actions/0"

func (a *author) picture() fyne.Size {
	return widgettest.All[*canvas.Raster](a.bench.Viewport())[0].Size()
}

func (a *author) says(words string) bool {
	return strings.Contains(widgettest.Text(a.window.Content()), words)
}

func TestTheGameHasItsOwnSizeBesideFormsAndGrowsWithTheWindow(t *testing.T) {
	a := newAuthor(t)
	var event content.Path
	a.bench.Env().Do("story.add-event", func(c *content.Change) {
		event = c.AddEvent("classic", content.NewCharacter(image.Pt(1, 1)))
	})
	for _, path := range []content.Path{"/bosses", "/units", "/monsters", event} {
		a.window.Resize(smallWindow)
		a.bench.Reveal(path)
		if got := a.picture(); got.Width < 640 || got.Height < 480 || a.window.Content().MinSize().Width > smallWindow.Width {
			t.Errorf("beside %s the game is %v", path, got)
		}
		if a.window.Resize(fyne.NewSize(1920, 1000)); a.picture().Width < 1000 {
			t.Errorf("beside %s in a large window the game is %v", path, a.picture())
		}
	}
	a.window.Resize(smallWindow)
	if a.bench.Reveal("/maps/classic"); a.bench.Pane().Size().Width < 630 {
		t.Errorf("a map has only %v", a.bench.Pane().Size())
	}
}

func TestTheConsoleLeavesTheGameItsSizeBesideATimeline(t *testing.T) {
	a := newAuthor(t)
	a.window.Resize(smallWindow)
	a.bench.Reveal(anAction)
	before := a.picture()
	if a.tap("Console"); a.picture() != before || !a.says("Messages from the game") || !a.says("Wind-up") {
		t.Errorf("the game went from %v to %v beside: %s", before, a.picture(), widgettest.Text(a.window.Content()))
	}
}

func TestTheGameStaysInPlaceWhenATimelineComes(t *testing.T) {
	a := newAuthor(t)
	a.window.Resize(smallWindow)
	a.bench.Reveal("/bossHero")
	before := a.bench.Viewport().Size()
	if a.bench.Reveal(anAction); a.bench.Viewport().Size() != before {
		t.Errorf("the picture was centred in %v, and now in %v", before, a.bench.Viewport().Size())
	}
}

func TestADraggedDividerIsRememberedUntilTheLayoutIsReset(t *testing.T) {
	a := newAuthor(t)
	a.window.Resize(smallWindow)
	usual := a.bench.Pane().Size().Width
	test.Drag(a.window.Canvas(), a.bench.Pane().Position().AddXY(usual+3, 100), 60, 0)
	if a.build(""); a.bench.Pane().Size().Width != usual+60 {
		t.Errorf("the pane went from %v to %v", usual, a.bench.Pane().Size().Width)
	}
	if a.choose("Reset layout"); a.bench.Pane().Size().Width != usual {
		t.Errorf("after the reset it is %v", a.bench.Pane().Size().Width)
	}
}

func TestOnlyOneKindOfGameIsInTheTreeAndTheMenus(t *testing.T) {
	a := newAuthor(t)
	offers := func(label string) bool {
		additions := a.bench.EntryItems()[0].ChildMenu.Items
		return slices.ContainsFunc(additions, func(item *fyne.MenuItem) bool { return item.Label == label })
	}
	if !a.says("Shops") || a.says("Bosses") || a.says("Exam hall") || !offers("Monster") || offers("Robot") {
		t.Errorf("the RPG shows: %s", widgettest.Text(a.window.Content()))
	}
	a.bench.Reveal("/units")
	if a.says("Shops") || a.says("Classic") || !a.says("Exam hall") || offers("Monster") || !offers("Boss") {
		t.Errorf("the boss fight shows: %s", widgettest.Text(a.window.Content()))
	}
	a.tap("Maps")
	if a.choose("Duplicate"); a.doc.Project().Maps.Find("exam-hall-2") == nil {
		t.Error("Maps did not open the boss fight's own")
	}
	a.choose("Add", "Map")
	maps := a.doc.Project().Maps
	if playing := a.bench.Env().Play.Setup().Mode; playing != bossmode.Name || maps[len(maps)-1].Use != content.MapForBoss {
		t.Errorf("%s plays, and the new map is for %s", playing, maps[len(maps)-1].Use)
	}
	setup := a.bench.Env().Play.Setup()
	setup.Mode = rpgmode.Name
	if a.bench.Env().Play.Start(setup); !a.says("Shops") {
		t.Error("the tree did not follow a run that a pane started")
	}
}

func TestAnExamplePlaysAsItsOwnKindOfGame(t *testing.T) {
	a := newAuthor(t)
	play := a.bench.Env().Play
	a.bench.Reveal("/robots")
	play.SetPaused(true)
	a.choose("New")
	if a.tap("Campaign: The Last Lantern"); play.Setup().Mode != rpgmode.Name || play.Transport().Paused {
		t.Errorf("%s plays, with %+v", play.Setup().Mode, play.Transport())
	}
}

func TestTheSavedStatusNeverRunsUnderTheBar(t *testing.T) {
	a := newAuthor(t)
	a.bench.Reveal("/hero")
	a.choose("Save")
	a.answer("mine")
	a.bench.Env().Do("tree.add", func(c *content.Change) { c.Set("/hero/hp", 7) })
	for _, part := range a.window.Content().(*fyne.Container).Objects {
		if strings.Contains(widgettest.Text(part), "Unsaved changes") && part.Size().Width >= part.MinSize().Width {
			return
		}
	}
	t.Error("it has too little room")
}

func TestProblemsAndTheConsoleUnfoldAndFoldAgain(t *testing.T) {
	a := newAuthor(t)
	const hint = "Messages from the game"
	if a.tap("Console"); !a.says(hint) {
		t.Error("the console did not unfold")
	}
	if a.tap("Console"); a.says(hint) {
		t.Error("the console did not fold")
	}
}

func TestTypingDoesNotGoOnIntoAPaneOutOfSight(t *testing.T) {
	a := newAuthor(t)
	a.bench.Reveal("/robots/my-robot/source/1")
	if a.window.Canvas().Focused() == nil {
		t.Fatal("the code should have the keyboard")
	}
	a.bench.Reveal("/exams")
	if focused := a.window.Canvas().Focused(); focused != nil {
		t.Errorf("a %T still has the keyboard", focused)
	}
}
