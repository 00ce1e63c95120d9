package mappane

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/gridcanvas"
	"playbench/widgets/widgettest"
)

// place clicks a cell with a ready-made event, and waits for the event or for its question.
func (a *author) place(name string, x, y int) {
	a.t.Helper()
	before := a.Env.Doc.Project()
	a.press(name)
	a.drag(x, y)
	a.Await(a.t, func() bool { return a.Env.Doc.Project() != before || a.window.Overlays().Top() != nil })
}

// arriveAt answers a portal's question with a click on a cell.
func (a *author) arriveAt(x, y int) {
	a.t.Helper()
	a.window.Capture()
	grid := widgettest.All[*gridcanvas.Canvas](widgettest.Front(a.window))[0]
	grid.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: grid.PositionOf(image.Pt(x, y))},
		Button: desktop.MouseButtonPrimary})
	grid.MouseUp(nil)
	a.tap("OK")
}

func (a *author) wantEvents(want ...image.Point) {
	a.t.Helper()
	var got []image.Point
	for _, e := range a.pane.board.current().Events {
		got = append(got, e.At.Point())
	}
	if !slices.Equal(got, want) || len(a.Errors) > 0 {
		a.t.Fatalf("the events are at %v, want %v; errors: %v", got, want, a.Errors)
	}
}

func TestADoorOpensAWallAndMakesAKeyThatAChestCanHold(t *testing.T) {
	a := openRows(t, "EE#B", "EE##")
	a.place("Door", 2, 0)
	a.wantRows("EEEB/EE##")
	a.wantText("If the hero has Key")
	a.place("Chest", 0, 1)
	a.tap("Holds Key")
	if a.wantEvents(image.Pt(2, 0), image.Pt(0, 1)); slices.ContainsFunc(a.Problems(),
		func(p content.Problem) bool { return mapsPath.Contains(p.Path) }) {
		t.Errorf("the map has problems: %v", a.Problems())
	}
	event := a.event(2, 0)
	if a.pane.board.canvas.DoubleTapped(&event); !slices.Contains(a.Revealed, content.EventPath("classic", "door")) {
		t.Errorf("a double click revealed %v", a.Revealed)
	}
}

func TestAPortalToANewMapHasAWayBackInOneUndoStep(t *testing.T) {
	a := openRows(t, "EEB")
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	before := len(a.Env.Doc.Project().Maps)
	a.place("Portal", 1, 0)
	a.arriveAt(4, 3)
	links := a.Env.Doc.Project().Links()
	if len(links) != 2 || links[0].Arrival != image.Pt(4, 3) || links[1].Event.At.Point() != image.Pt(4, 3) ||
		links[1].Arrival != image.Pt(1, 0) {
		t.Fatalf("the links are %+v; errors: %v", links, a.Errors)
	}
	if a.undo(); len(a.Env.Doc.Project().Maps) != before {
		t.Error("the new map outlived the undo")
	}
}

func TestAPortalFirstOffersAMapThatNothingLeadsTo(t *testing.T) {
	a := openProject(t, contenttest.Story("EEEEB", "EEE", func(*content.Change) {}))
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	a.place("Portal", 1, 0)
	a.tap("OK")
	if links := a.Env.Doc.Project().Links(); len(links) != 2 || links[0].To.ID != "cave" {
		t.Errorf("the links are %+v", links)
	}
}

func TestEventsAndArrivalsTravelWithTheirCells(t *testing.T) {
	a := openProject(t, contenttest.Story("EEEEB", "EEE", func(c *content.Change) {
		c.AddEvent("classic", content.NewCharacter(image.Pt(1, 0)))
		c.AddEvent("cave", contenttest.Event(content.OnStep, 1, contenttest.Ask("Go?", contenttest.Teleport("classic", 1))))
	}))
	a.drag(1, 0)
	a.drag(1, 0, 2, 0)
	a.wantEvents(image.Pt(2, 0))
	a.pane.board.resize(image.Rect(-1, -2, 5, 1))
	if a.wantEvents(image.Pt(3, 2)); a.Env.Doc.Project().Links()[0].Arrival != image.Pt(3, 2) {
		t.Errorf("the teleport leads to %v", a.Env.Doc.Project().Links()[0].Arrival)
	}
	a.rightClick(3, 2, "Copy")
	a.rightClick(0, 0, "Paste here")
	a.wantEvents(image.Pt(3, 2), image.Pt(0, 0))
	a.press("Eraser")
	a.drag(3, 2)
	a.wantEvents(image.Pt(0, 0))
}

func TestAFlagHidesACellThroughRepaintingUntilItIsErased(t *testing.T) {
	a := openProject(t, contenttest.Story("E#EEB", "EEE", func(*content.Change) {}))
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	a.drag(1, 0)
	test.Tap(a.pane.inspector.events.choosers["hiddenBy"])
	a.tap("a")
	a.press("Monster")
	a.drag(1, 0)
	if o := a.pane.board.current().Objects.At(image.Pt(1, 0)); o == nil || o.HiddenBy != "a" {
		t.Fatalf("the cell holds %+v", o)
	}
	a.press("Eraser")
	a.drag(1, 0)
	a.wantMonsters()
}

func TestTheBossGoesOnToEachNewMapAndMayLetTheGameGoOn(t *testing.T) {
	a := openRows(t, "EEB")
	a.Env.Window.Resize(fyne.NewSize(800, 700))
	a.place("Portal", 1, 0)
	a.tap("Move the final boss")
	a.tap("OK")
	a.wantRows("EEE")
	next := a.Env.Doc.Project().MapsInOrder()[1][0]
	if cell, _ := next.FinalBoss(); cell != image.Pt(11, 8) || next.Difficulty(cell) != 5 {
		t.Fatalf("the boss is at %v, and difficulty starts at %d", cell, next.BaseDifficulty)
	}
	a.Reveal(content.CellPath(next.ID, image.Pt(11, 8)))
	for _, want := range []bool{false, true} {
		a.tap("Ends the game")
		if _, ends := a.pane.board.current().FinalBoss(); ends != want {
			t.Errorf("want the boss to end the game: %v", want)
		}
	}
}

func TestTheFirstShopAndRandomCellWorkAtOnce(t *testing.T) {
	empty, _ := content.Example(examples.Empty)
	a := openProject(t, empty)
	for x, kind := range []string{"Shop", "Random"} {
		a.press(kind)
		a.drag(x+1, 0)
	}
	if p := a.Env.Doc.Project(); len(a.Problems()) > 0 || len(p.Shops) != 1 || len(p.RandomTables) != 1 {
		t.Errorf("problems: %v; errors: %v", a.Problems(), a.Errors)
	}
}

func TestFogOverArtIsPointedOut(t *testing.T) {
	a := openArt(t)
	if a.tap("Turn fog off"); a.Env.Doc.Project().Rules.Fog || a.pane.fog.Visible() {
		t.Error("the fog, or its note, is still there")
	}
}

func TestAnEventChosenWithNoCellIsPlacedByTheNextClick(t *testing.T) {
	a := openRows(t, "EEB")
	a.tap("Add an event")
	a.tap("On stepping here")
	a.drag(1, 0)
	a.Await(t, func() bool { return len(a.Revealed) > 0 })
	a.wantEvents(image.Pt(1, 0))
}

func TestPlacingOrSelectingLeavesTheMapsSettingsForTheCell(t *testing.T) {
	a := openRows(t, "EEEB")
	for name, act := range map[string]func(){
		"placing":   func() { a.place("Character", 1, 0) },
		"selecting": func() { a.drag(2, 0) },
	} {
		a.tap("Map")
		if act(); !a.pane.inspector.object.Visible() {
			t.Errorf("%s left the cell out of sight", name)
		}
	}
}

func TestAPortalTreatsAnUntouchedMapAsNew(t *testing.T) {
	for name, tt := range map[string]struct {
		edit  func(c *content.Change, added content.Path)
		start image.Point
		base  int
	}{
		"untouched":  {func(*content.Change, content.Path) {}, image.Pt(4, 3), 5},
		"difficulty": {func(c *content.Change, m content.Path) { c.Set(m.Join("baseDifficulty"), 7) }, image.Point{}, 7},
		"start":      {func(c *content.Change, m content.Path) { c.Set(m.Join("start", "x"), 2) }, image.Pt(2, 0), 0},
		"painted": {func(c *content.Change, m content.Path) {
			c.Set(m.Join("cells"), slices.Repeat([]string{"EEEEEEEEEEEM"}, 9))
		}, image.Point{}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			empty, _ := content.Example(examples.Empty)
			a := openProject(t, contenttest.Edited(empty, func(c *content.Change) { tt.edit(c, c.Add(mapsPath)) }))
			a.Env.Window.Resize(fyne.NewSize(800, 700))
			a.place("Portal", 1, 0)
			a.arriveAt(4, 3)
			if maps := a.Env.Doc.Project().Maps; len(maps) != 2 || maps[1].Start.Point() != tt.start ||
				maps[1].BaseDifficulty != tt.base {
				t.Errorf("of %d maps, the second starts at %v with difficulty %d", len(maps), maps[1].Start.Point(),
					maps[1].BaseDifficulty)
			}
		})
	}
}
