package mappane

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

func openEmpty(t *testing.T) *author {
	empty, _ := content.Example(examples.Empty)
	a := openProject(t, empty)
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	return a
}

// placeFromMenu chooses a ready-made event with no cell selected, and clicks cells for it.
func (a *author) placeFromMenu(name string, cells ...image.Point) {
	a.t.Helper()
	a.key(fyne.KeyEscape)
	a.tap("Add an event")
	a.tap(name)
	for _, cell := range cells {
		before := a.Env.Doc.Project()
		a.drag(cell.X, cell.Y)
		a.Await(a.t, func() bool { return a.Env.Doc.Project() != before })
	}
}

// wins is how many of 100 games a bot wins, in a project that must have no problems.
func (a *author) wins(bot mode.BotName, check func(*rpg.Game)) (won int) {
	a.t.Helper()
	if problems := a.Problems(); len(problems) > 0 || len(a.Errors) > 0 {
		a.t.Fatalf("problems: %v; errors: %v", problems, a.Errors)
	}
	for seed := range uint64(100) {
		g, err := rpg.New(a.Env.Doc.Project(), seed, rpg.Setup{})
		if err != nil {
			a.t.Fatal(err)
		}
		if g.Play(bot, nil); g.Outcome() == rpg.Won {
			won++
			check(g)
		}
	}
	return won
}

func TestAFirstMonsterShopAndSecondMapLeftAsTheyComeAreFair(t *testing.T) {
	for _, moveBoss := range []bool{false, true} {
		a := openEmpty(t)
		a.Env.Edit(locale.M("tree.add"), func(c *content.Change) { c.Add("/monsters") })
		a.press("Monster")
		a.tap("Default")
		a.tap("Monster 2")
		a.drag(5, 0, 5, 8) // Nobody gets past without a battle.
		a.press("Shop")
		a.drag(2, 2)
		a.place("Portal", 10, 7)
		if moveBoss {
			a.tap("Move the final boss")
		}
		a.tap("OK")
		project := a.Env.Doc.Project()
		if _, stays := project.Maps[0].FinalBoss(); stays == moveBoss {
			t.Errorf("asked to move the boss: %v, but it stays: %v", moveBoss, stays)
		}
		if first := project.Items.Find(project.Shops[0].Goods[0].Item); first.Effects[0].Stat != content.StatHP || first.Instant {
			t.Errorf("the shop first sells %+v", first)
		}
		if won := a.wins(mode.Novice, func(*rpg.Game) {}); won < 70 {
			t.Errorf("with the boss moved (%v), the novice wins %d of 100", moveBoss, won)
		}
	}
}

func TestBotsPlayThroughEveryReadyMadeEvent(t *testing.T) {
	a := openEmpty(t)
	a.press("Wall")
	a.drag(9, 0, 9, 8)
	a.placeFromMenu("House door", image.Pt(1, 2))
	a.placeFromMenu("Innkeeper", image.Pt(3, 2))
	a.placeFromMenu("Shopkeeper", image.Pt(5, 2))
	a.placeFromMenu("Sign", image.Pt(7, 2))
	a.placeFromMenu("Lever and gate", image.Pt(1, 6), image.Pt(9, 4))
	a.placeFromMenu("Fetch quest", image.Pt(3, 6), image.Pt(5, 6), image.Pt(7, 6), image.Pt(7, 8))
	won := a.wins(mode.Skilled, func(g *rpg.Game) {
		if log := g.Quests(); len(log) != 1 || !log[0].Done || !strings.Contains(log[0].Text.In(locale.English), "3 of 3") {
			t.Fatalf("the quest log is %+v", log)
		}
	})
	if won < 90 {
		t.Errorf("the bot won %d of 100", won)
	}
	project := a.Env.Doc.Project()
	if room := project.Maps[1]; !project.Obstacles(room).At(image.Pt(0, 5)) || !project.Reachable(room)(image.Pt(6, 9)) {
		t.Error("the room has no wall, or no way out")
	}
}

func TestARegionIsPaintedErasedAndKeptThroughAResize(t *testing.T) {
	a := openRows(t, "EEEE", "EEEB")
	painted := func() (cells []image.Point) {
		m := a.pane.board.current()
		cells = slices.Collect(content.CellsIn(m.Cells.Bounds()))
		return slices.DeleteFunc(cells, func(c image.Point) bool { return m.RegionAt(c) == nil })
	}
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	a.press("Random battles")
	a.drag(1, 0, 3, 0)
	test.Tap(a.pane.palette.tables)
	a.tap("No battles")
	a.drag(2, 0)
	a.wantRows("EEEE/EEEB")
	a.pane.board.resize(image.Rect(0, -1, 4, 2))
	if got := painted(); !slices.Equal(got, []image.Point{{1, 1}, {3, 1}}) {
		t.Errorf("the region has %v; errors: %v", got, a.Errors)
	}
	a.undo()
	if a.undo(); len(painted()) != 3 {
		t.Errorf("two undos leave %v", painted())
	}
}

func TestARouteIsDrawnByDraggingAndMovesWithItsCharacter(t *testing.T) {
	a := openRows(t, "EEEEE", "EEEEE", "EEEEB")
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	a.place("Character", 1, 0)
	a.tap("Draw a patrol route")
	a.drag(1, 0, 2, 0, 3, 0, 3, 1)
	a.tap("Finish the route")
	a.drag(1, 0, 1, 1)
	e := a.pane.board.current().Events[0]
	if len(e.Route) != 2 || e.Route[0].Point() != image.Pt(3, 1) || e.Route[1].Point() != image.Pt(3, 2) || !e.Walks() {
		t.Errorf("got %+v", e)
	}
}
