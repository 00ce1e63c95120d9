package mappane

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// Only the pencil, which begins with one cell, puts a wall on the start at 0,0.
func TestEachToolsDragIsOneUndoStep(t *testing.T) {
	for tool, want := range map[string]string{
		"Pencil":    "###E/EE#E/EM#M",
		"Line":      "EEEE/E#EE/EM#M",
		"Rectangle": "E##E/###E/###M",
		"Outline":   "E##E/#E#E/###M",
		"Fill":      "E###/####/#MMM",
		"Eraser":    "EEEE/EEEE/EMEM",
	} {
		t.Run(tool, func(t *testing.T) {
			a := openRows(t, "EEEE", "EEEE", "EMMM")
			a.press("Wall", tool)
			a.drag(0, 0, 2, 0, 2, 2)
			a.wantRows(want)
			a.undo()
			a.wantRows("EEEE/EEEE/EMMM")
			if _, more := a.Env.Doc.UndoLabel(); more {
				t.Error("the drag made more than one step")
			}
		})
	}
}

func TestAPreviewChangesOnlyThePictureAndEscapeDropsIt(t *testing.T) {
	a := openRows(t, "EEE", "EEB")
	a.key(fyne.KeyR)
	before := a.picture()
	a.hold(1, 0, 2, 1)
	a.pane.board.canvas.MouseOut()
	if a.wantRows("EEE/EEB"); bytes.Equal(a.picture(), before) {
		t.Error("there is no preview")
	}
	a.key(fyne.KeyEscape)
	a.release()
	if a.wantRows("EEE/EEB"); !bytes.Equal(a.picture(), before) {
		t.Error("the preview was left behind")
	}
}

func TestRedrawingOnlyWhatChangedGivesTheWholePicture(t *testing.T) {
	a := openRows(t, "EEEEE", "EEMEE", "EEEEE", "EEEEB")
	for i, step := range []func(){
		func() { a.press("Wall"); a.drag(1, 0, 1, 2) },
		func() { a.drag(2, 2) },
		func() { a.press("Start"); a.drag(4, 0) },
		func() { a.key(fyne.KeyV); a.drag(1, 0, 2, 2); a.drag(1, 1, 3, 1, 2, 2) },
		a.undo,
		func() { a.drag(2, 1); a.chooseBoss(a.pane.inspector.holds) },
	} {
		a.picture()
		step()
		patched := a.picture()
		if a.pane.Show(mapsPath); !bytes.Equal(patched, a.picture()) {
			t.Errorf("step %d left stale pixels", i)
		}
	}
}

func TestAChosenMonsterIsPaintedPickedAndErased(t *testing.T) {
	a := openRows(t, "EEE", "EEB")
	a.press("Monster")
	a.chooseBoss(a.pane.palette.holds)
	a.drag(1, 0)
	a.press("Wall", "Picker")
	a.drag(1, 0)
	a.drag(0, 1)
	a.wantRows("EME/MEB")
	a.wantMonsters(image.Pt(1, 0), image.Pt(0, 1))
	a.key(fyne.KeyE)
	a.drag(1, 0)
	a.wantMonsters(image.Pt(0, 1))
}

func TestACellsMonsterTravelsWithIt(t *testing.T) {
	a := openRows(t, "EM#E", "EEEE", "EEEB")
	a.drag(1, 0)
	a.wantText("HP 55, attack 7, defense 2")
	a.chooseBoss(a.pane.inspector.holds)
	a.wantText("HP 200")

	a.drag(2, 0, 1, 0)
	a.drag(1, 0, 2, 1)
	a.wantRows("EEEE/EEM#/EEEB")
	a.wantMonsters(image.Pt(2, 1))

	a.press("Cut")
	a.wantMonsters()
	a.pane.board.canvas.TypedShortcut(&fyne.ShortcutPaste{})
	a.drag(0, 2)
	a.rightClick(2, 0, "Paste here")
	a.wantRows("EEM#/EEEE/M#EB")
	a.wantMonsters(image.Pt(2, 0), image.Pt(0, 2))
	a.key(fyne.KeyDelete)
	a.wantRows("EEEE/EEEE/M#EB")
	a.wantMonsters(image.Pt(0, 2))
}

func TestCellsFromASpreadsheetArePasted(t *testing.T) {
	a := openRows(t, "EEE", "EEB")
	fyne.CurrentApp().Clipboard().SetContent("m\ts\r\n")
	a.rightClick(1, 0, "Paste here")
	a.wantRows("EMS/EEB")
}

func TestTheMapIsResizedFromAnySide(t *testing.T) {
	a := openRows(t, "EM", "EB")
	a.press("Resize")
	a.drag(0, 0, -1, -1)
	a.wantRows("EEE/EEM/EEB")
	if start := a.pane.board.current().Start.Point(); start != image.Pt(1, 1) {
		t.Errorf("the start is at %v", start)
	}

	a.drag(1, 2, 2, 3)
	a.wantRows("EEE/EEM/EEB/EEE")
	a.undo()

	a.tap("3 × 3 cells")
	width := widgettest.All[*controls.NumberField](widgettest.Front(a.window))[0]
	width.SetText("2000")
	a.wantText("from 1 to 1024")
	width.SetText("4")
	a.wantText("right +1")
	a.tap("Resize")
	a.wantRows("EEEE/EEME/EEBE")
}

func TestPlayFromHereStartsARunAndTheHeroIsFollowed(t *testing.T) {
	a := openRows(t, "EEE", "EEB")
	a.rightClick(2, 0, "Play from here")
	if setup := a.Env.Play.Setup(); setup.Mode != rpgmode.Name || rpgmode.SetupIn(setup).Map != "classic" ||
		rpgmode.SetupIn(setup).From.Point() != image.Pt(2, 0) {
		t.Errorf("got %+v", rpgmode.SetupIn(setup))
	}
	before := a.picture()
	a.Player.Reply(wire.Reply{Status: mode.Pack(rpgmode.Status{Map: "classic", At: image.Pt(1, 1)})})
	if bytes.Equal(a.picture(), before) {
		t.Error("the hero is not drawn")
	}
	a.pane.board.canvas.MouseMoved(&desktop.MouseEvent{PointEvent: a.event(1, 1)})
	a.wantText("Difficulty 2 · The hero is here")
}

func TestAProblemLeadsToItsCell(t *testing.T) {
	a := openRows(t, "E#B")
	a.Reveal(a.Problems()[0].Path)
	a.wantText("Boss at 2, 0")
}

func TestABossArenaOffersOnlyItsOwnCells(t *testing.T) {
	a := openProject(t, content.Starter())
	a.press("Shop")
	a.Reveal(content.MapPath(content.Starter().Bosses[0].Arena))
	if a.button("Monster") != nil || a.button("Shop") != nil || a.button("Spawn") == nil {
		t.Error("the palette is not the arena's")
	}
	if a.drag(5, 5); a.pane.board.current().Cells.At(image.Pt(5, 5)) != content.CellWall {
		t.Error("the RPG's brush stayed in hand")
	}
}

func TestTheInspectorEditsTheMapsOwnFields(t *testing.T) {
	a := openRows(t, "EB")
	a.Reveal("/maps/classic/name")
	test.Type(a.window.Focused(), "Old")
	a.tap("RPG")
	a.tap("Boss arena")
	if m := a.pane.board.current(); !strings.Contains(a.Env.Tr.Text(m.Name), "Old") || m.Use != content.MapForBoss ||
		a.button("Spawn") == nil {
		t.Errorf("got %+v", m)
	}
}

func TestCellsThatNameWhatIsGoneCanStillBeInspected(t *testing.T) {
	a := openRows(t, "MMSR")
	a.drag(1, 0)
	a.chooseBoss(a.pane.inspector.holds)
	project := a.Env.Doc.Project()
	for _, list := range []content.Path{"/monsters", "/shops", "/randomTables"} {
		entries, _ := project.At(list)
		for entry := range entries.Children() {
			a.Delete(entry.Path())
		}
	}
	for x := range 4 {
		a.drag(x, 0)
		a.wantText("Difficulty")
	}
	a.drag(1, 0)
	a.wantText(string(project.Defaults.Boss))
}

func TestPlayingAnArenaMovesTheBossThere(t *testing.T) {
	a := openProject(t, contenttest.Edited(content.Starter(),
		func(c *content.Change) { c.Set("/maps/classic/use", content.MapForBoss) }))
	a.tap("Play this map")
	if boss, setup := a.Env.Doc.Project().Bosses[0], a.Env.Play.Setup(); boss.Arena != "classic" || setup.Mode != bossmode.Name ||
		bossmode.SetupIn(setup).Boss != boss.ID {
		t.Errorf("the arena is %s, and the run %+v", boss.Arena, setup)
	}
}

func TestAMapIsImportedPlayedAndExported(t *testing.T) {
	a := openProject(t, content.Starter())
	a.Picked = filepath.Join(t.TempDir(), "cave.txt")
	if err := os.WriteFile(a.Picked, []byte("e,x\ns,b\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	a.press("Import")
	if a.wantRows("EE/SB"); len(a.Lines) != 2 || !strings.Contains(a.Lines[1].Message.Error(), "row 1, column 2") {
		t.Errorf("the console got %v", a.Lines)
	}
	if a.tap("Play this map"); rpgmode.SetupIn(a.Env.Play.Setup()).Map != "cave" || a.Env.Doc.Project().Defaults.Map == "cave" {
		t.Error("want the map played, and the first map as it was")
	}
	if a.tap("Make it the first map"); a.Env.Doc.Project().Defaults.Map != "cave" {
		t.Error("the map is not the one played")
	}
	a.press("Export")
	a.tap("As text")
	if text, err := os.ReadFile(a.Picked); string(text) != "E E\nS B\n" {
		t.Errorf("wrote %q: %v", text, err)
	}
	a.undo()
	a.undo()
	a.wantText("8 × 8")
}

func TestAProjectWithNoMapsOffersToAddOne(t *testing.T) {
	a := openProject(t, content.Starter())
	a.drag(1, 1)
	for _, m := range content.Starter().Maps {
		a.Delete(content.MapPath(m.ID))
	}
	if a.window.Focused() != nil {
		t.Error("the board has the keyboard, with no map to use it on")
	}
	a.tap("Add a map")
	a.tap("Cells")
	a.wantText("12 × 9")
}
