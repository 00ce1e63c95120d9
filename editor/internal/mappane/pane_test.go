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
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/wire"
	"playbench/widgets/iconbutton"
	"playbench/widgets/widgettest"
)

// author works the pane with a mouse and a keyboard.
type author struct {
	*panetest.Bench
	t      testing.TB
	pane   *mapPane
	window fyne.Canvas
}

func openProject(t testing.TB, p *content.Project) *author {
	t.Helper()
	bench := panetest.New(t, p)
	a := &author{Bench: bench, t: t, pane: New(bench.Env).(*mapPane), window: bench.Env.Window.Canvas()}
	bench.Host(a.pane, content.MapPath(p.Defaults.Map))
	return a
}

// openRows opens the starter with other cells in its first map.
func openRows(t *testing.T, rows ...string) *author {
	t.Helper()
	return openProject(t, contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/maps/classic/cells", rows) }))
}

func (a *author) event(x, y int) fyne.PointEvent {
	return fyne.PointEvent{Position: a.pane.board.canvas.PositionOf(image.Pt(x, y))}
}

// hold presses in the first cell of some x, y pairs, and moves through the rest.
func (a *author) hold(cells ...int) {
	grid := a.pane.board.canvas
	grid.MouseDown(&desktop.MouseEvent{PointEvent: a.event(cells[0], cells[1]), Button: desktop.MouseButtonPrimary})
	for i := 2; i < len(cells); i += 2 {
		grid.Dragged(&fyne.DragEvent{PointEvent: a.event(cells[i], cells[i+1])})
	}
}

func (a *author) release() { a.pane.board.canvas.MouseUp(&desktop.MouseEvent{}) }

func (a *author) drag(cells ...int) {
	a.hold(cells...)
	a.release()
}

func (a *author) rightClick(x, y int, item string) {
	event := a.event(x, y)
	a.pane.board.canvas.TappedSecondary(&event)
	a.tap(item)
}

func (a *author) key(key fyne.KeyName) { a.pane.board.canvas.TypedKey(&fyne.KeyEvent{Name: key}) }

func (a *author) tap(words string) {
	a.t.Helper()
	widgettest.Tap(a.t, a.window, words)
}

// button finds an icon by what the status line calls it.
func (a *author) button(name string) *iconbutton.Button {
	for _, button := range widgettest.All[*iconbutton.Button](a.pane.Content()) {
		button.MouseIn(nil)
		named := strings.HasPrefix(a.pane.status.label.Text, name)
		if button.MouseOut(); named {
			return button
		}
	}
	return nil
}

func (a *author) press(names ...string) {
	a.t.Helper()
	for _, name := range names {
		button := a.button(name)
		if button == nil {
			a.t.Fatalf("no button is called %s", name)
		}
		test.Tap(button)
	}
}

func (a *author) undo() {
	if err := a.Env.Doc.Undo(); err != nil {
		a.t.Fatal(err)
	}
}

func (a *author) wantRows(want string) {
	a.t.Helper()
	if got := strings.Join(a.pane.board.current().Cells.Rows(), "/"); got != want || len(a.Errors) > 0 {
		a.t.Fatalf("got %s, want %s; errors: %v", got, want, a.Errors)
	}
}

func (a *author) wantMonsters(want ...image.Point) {
	a.t.Helper()
	objects := a.pane.board.current().Objects
	for _, cell := range want {
		if o := objects.At(cell); o == nil || o.Monster != a.Env.Doc.Project().Defaults.Boss {
			a.t.Errorf("the cell %v holds %+v", cell, o)
		}
	}
	if len(objects) != len(want) {
		a.t.Errorf("got %d objects, want %d", len(objects), len(want))
	}
}

func (a *author) wantText(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.window)); !strings.Contains(text, words) {
		a.t.Errorf("%q is not in: %s", words, text)
	}
}

// chooseBoss picks the starter's boss monster in a picker.
func (a *author) chooseBoss(picker *holdingPicker) {
	a.t.Helper()
	project := a.Env.Doc.Project()
	test.Tap(picker.object)
	a.tap(a.Env.Tr.Text(project.Monsters.Find(project.Defaults.Boss).Name))
}

// picture is the pixels of the board.
func (a *author) picture() []byte {
	grid := a.pane.board.canvas
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(grid)
	whole, part := a.window.Capture().(*image.NRGBA), []byte(nil)
	for y := range int(grid.Size().Height) {
		part = append(part, whole.Pix[whole.PixOffset(int(at.X), int(at.Y)+y):][:4*int(grid.Size().Width)]...)
	}
	return part
}

func TestEachToolsDragIsOneUndoStep(t *testing.T) {
	for tool, want := range map[string]string{
		"Pencil":    "###E/EE#E/EM#M",
		"Line":      "#EEE/E#EE/EM#M",
		"Rectangle": "###E/###E/###M",
		"Outline":   "###E/#E#E/###M",
		"Fill":      "####/####/#MMM",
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

	a.tap("3 × 3 cells")
	width := widgettest.All[*widget.Entry](widgettest.Front(a.window))[0]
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
	if setup := a.Env.Play.Setup(); setup.Mode != wire.RPG || setup.RPG.Map != "classic" || *setup.RPG.From != image.Pt(2, 0) {
		t.Errorf("got %+v", setup.RPG)
	}
	before := a.picture()
	a.Player.Reply(wire.Reply{Status: &wire.Status{RPG: &wire.RPGStatus{Map: "classic", At: image.Pt(1, 1)}}})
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
	if a.tap("Play this map"); a.Env.Doc.Project().Defaults.Map != "cave" {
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
	a.wantText("12 × 9")
}
