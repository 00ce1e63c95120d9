package monsterpane

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
	"playbench/widgets/widgettest"
)

// The columns of the monsters' table.
const (
	nameColumn    = 0
	hpColumn      = 2
	attackColumn  = 4
	elementColumn = 12
)

type author struct {
	*panetest.Bench
	*statPane
	t      testing.TB
	canvas fyne.Canvas
}

func open(t testing.TB, p *content.Project, tab int) *author {
	t.Helper()
	a := &author{Bench: panetest.New(t, p), t: t}
	a.statPane, a.canvas = []func(*pane.Env) pane.Pane{New, NewUnits}[tab](a.Env).(*statPane), a.Env.Window.Canvas()
	a.Host(a.statPane, a.section)
	a.Env.Window.Resize(fyne.NewSize(700, 600))
	return a
}

func (a *author) project() *content.Project { return a.Env.Doc.Project() }
func (a *author) wild() *content.Monster    { return a.project().Monsters.Find("wild") }
func (a *author) tap(words string)          { a.t.Helper(); widgettest.Tap(a.t, a.canvas, words) }
func (a *author) press(key fyne.KeyName)    { a.canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key}) }

func (a *author) write(text string) {
	for _, r := range text {
		a.canvas.Focused().TypedRune(r)
	}
}

func (a *author) goTo(entry content.Path, column int) {
	a.Reveal(entry)
	a.canvas.Focus(a.grid)
	for a.grid.At().Column > column {
		a.press(fyne.KeyLeft)
	}
	for range column - a.grid.At().Column {
		a.press(fyne.KeyRight)
	}
}

func (a *author) pasteText(text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	a.grid.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func (a *author) sees(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.canvas)); !strings.Contains(text, words) {
		a.t.Errorf("%q is not in %q", words, text)
	}
}

func (a *author) listedIDs() (ids []string) {
	for row := range a.table.Rows() {
		ids = append(ids, a.table.entry(row).Key())
	}
	return ids
}

func TestTypingInCellsEditsThemAndTabMovesOn(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.goTo("/monsters/wild", hpColumn)
	a.write("120")
	a.press(fyne.KeyTab)
	a.write("1.5")
	a.Env.Doc.Commit() // As Save does.
	if hp := a.wild().HP; hp.At(2) != 123 {
		t.Fatalf("got %+v", hp)
	}
	a.Report(a.Env.Doc.Undo())
	if hp := a.wild().HP; hp.At(2) != 130 {
		t.Errorf("after one undo got %+v, want only the growth taken back", hp)
	}
}

func TestABadNumberSaysWhyAndKeepsTheOldOne(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.goTo("/monsters/wild", attackColumn)
	a.write("-4")
	a.press(fyne.KeyReturn)
	if text := widgettest.Text(a.grid); !strings.Contains(text, "The game keeps 5") {
		t.Errorf("the table says %q", text)
	}
	a.press(fyne.KeyEscape)
	if a.wild().Attack.Base != 5 || a.canvas.Focused() != fyne.Focusable(a.grid) {
		t.Errorf("attack is %d, and the keyboard is in %T", a.wild().Attack.Base, a.canvas.Focused())
	}
}

func TestANumberInACellAppliesAtEachKeyAndIsOneUndoStep(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.goTo("/monsters/wild", attackColumn)
	for i, want := range []int{1, 12, 12} {
		if a.write("12x"[i : i+1]); a.wild().Attack.Base != want {
			t.Fatalf("key %d gives %d, want %d", i, a.wild().Attack.Base, want)
		}
	}
	a.sees("12x is not a number")
	a.press(fyne.KeyBackspace)
	a.press(fyne.KeyReturn)
	a.Report(a.Env.Doc.Undo())
	if _, more := a.Env.Doc.UndoLabel(); more || a.wild().Attack.Base != 5 {
		t.Errorf("one undo leaves %d", a.wild().Attack.Base)
	}
}

func TestEscapeTakesBackWhatWasTypedInACell(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.goTo("/monsters/wild", attackColumn)
	a.write("12")
	a.press(fyne.KeyEscape)
	_, undoable := a.Env.Doc.UndoLabel()
	_, redoable := a.Env.Doc.RedoLabel()
	if undoable || redoable || a.wild().Attack.Base != 5 {
		t.Errorf("attack is %d; undo %v, redo %v", a.wild().Attack.Base, undoable, redoable)
	}
}

func TestADragAcrossAHeadingChangesTheChosenRowInOneStep(t *testing.T) {
	a := open(t, threeMonsters(), 0)
	a.goTo("/monsters/ogre", nameColumn)
	heading := a.grid.Below(datagrid.Place{Row: -1, Column: hpColumn}).AddXY(10, -10)
	widgettest.Drag(t, a.canvas, heading, 8, 100, -28)
	if m := a.project().Monsters; m[0].HP.Base != 30 || m[1].HP.Base != 220 {
		t.Fatalf("got %d and %d", m[0].HP.Base, m[1].HP.Base)
	}
	if a.Report(a.Env.Doc.Undo()); a.project().Monsters[1].HP.Base != 200 {
		t.Errorf("one undo leaves %d", a.project().Monsters[1].HP.Base)
	}
}

func TestTheElementIsOnePick(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.goTo("/monsters/wild", elementColumn)
	a.press(fyne.KeyReturn)
	a.tap("Water")
	if m := a.wild(); m.Affinity != content.AffinityFixed || m.Element != "water" {
		t.Errorf("got %s and %s", m.Affinity, m.Element)
	}
}

func threeMonsters() *content.Project {
	return contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(stattable.Monsters, content.List[content.Monster]{})
		stattable.Import(c, stattable.Monsters, []byte("name,hp,element\nBat,30,fire\nOgre,200,water\nImp,9,fire\n"))
	})
}

func TestSortingAndFilteringLeaveTheProjectAlone(t *testing.T) {
	before := threeMonsters()
	a := open(t, before, 0)
	for _, want := range [][]string{{"imp", "bat", "ogre"}, {"ogre", "bat", "imp"}, {"bat", "ogre", "imp"}} {
		test.TapCanvas(a.canvas, a.grid.Below(datagrid.Place{Row: -1, Column: hpColumn}).AddXY(10, -10))
		if got := a.listedIDs(); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	a.Reveal("/monsters/ogre")
	test.Type(a.filter, "FIRE")
	if got := a.listedIDs(); !slices.Equal(got, []string{"bat", "imp"}) || a.form.Path() == "/monsters/ogre" ||
		a.project() != before {
		t.Errorf("got %v, with the form on %s", got, a.form.Path())
	}
	a.tap("Add ")
	if got := a.listedIDs(); len(got) != 4 {
		t.Errorf("the filter hides the new monster: %v", got)
	}
}

func TestPastedRowsAddOrUpdateInOneStep(t *testing.T) {
	for _, copied := range []string{"HP\tName\r\n77\tImp\r\n5\t도깨비\r\n", "Imp\t77\n도깨비\t5\n"} {
		before := threeMonsters()
		a := open(t, before, 0)
		a.goTo("/monsters/bat", nameColumn)
		a.pasteText(copied)
		if m := a.project().Monsters; len(m) != 4 || m[0].HP.Base != 30 || m[2].HP.Base != 77 || m[3].HP.Base != 5 {
			t.Fatalf("%q: got %v, errors %v", copied, a.listedIDs(), a.Errors)
		}
		a.Report(a.Env.Doc.Undo())
		if m := a.project().Monsters; len(m) != 3 || m[2].HP.Base != 9 || a.table.Rows() != 3 {
			t.Errorf("%q: one undo leaves %v", copied, a.listedIDs())
		}
	}
}

func TestCellsPasteOverTheRowsAsTheyAreSorted(t *testing.T) {
	a := open(t, threeMonsters(), 0)
	a.sort(hpColumn)
	a.goTo("/monsters/imp", hpColumn)
	a.pasteText("1\n2\n")
	if m := a.project().Monsters; m[2].HP.Base != 1 || m[0].HP.Base != 2 || m[1].HP.Base != 200 {
		t.Errorf("got %d, %d and %d", m[0].HP.Base, m[1].HP.Base, m[2].HP.Base)
	}
}

func TestCopiedAndExportedTablesCarryMonstersToAnotherProject(t *testing.T) {
	from, file := open(t, threeMonsters(), 0), filepath.Join(t.TempDir(), "몬스터 표.csv")
	from.grid.TypedShortcut(&fyne.ShortcutSelectAll{})
	copied := from.copyCells()
	from.Picked = file
	from.tap("Spreadsheet")
	from.tap("Export CSV")
	if _, err := os.Stat(file); err != nil {
		t.Fatal(err)
	}
	book := filepath.Join(t.TempDir(), "몬스터 표.xlsx")
	from.Picked = book
	from.tap("Spreadsheet")
	from.tap("Export Excel")
	for name, carry := range map[string]func(*author){
		"paste":    func(a *author) { a.pasteText(copied) },
		"import":   func(a *author) { a.Picked = file; a.tap("Spreadsheet"); a.tap("Import Excel or CSV") },
		"workbook": func(a *author) { a.Picked = book; a.tap("Spreadsheet"); a.tap("Import Excel or CSV") },
	} {
		to := open(t, content.Starter(), 0)
		carry(to)
		if ogre := to.project().Monsters.Find("ogre"); ogre == nil || ogre.HP.Base != 200 || ogre.Element != "water" {
			t.Errorf("%s: got %+v, errors %v", name, ogre, to.Errors)
		}
	}
}

func TestTestBattlePlaysTheForecastFight(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.Reveal("/monsters/wild")
	a.canvas.Focus(widgettest.All[*controls.NumberField](a.part.below)[1])
	a.write("3")
	// 65 HP at 10 − 3 a blow, against 100 HP at 11 − 2; each dies below 0.
	a.sees("Blows to kill it: 10. To be killed: 12.")
	a.tap("Test battle")
	got := rpgmode.SetupIn(a.Env.Play.Setup())
	if got.Level != 1 || *got.Battle != (rpg.TestBattle{Monster: "wild", Distance: 3}) {
		t.Errorf("started %+v", got)
	}
}

func TestAUnitsBasicAttackIsEditedInItsTable(t *testing.T) {
	a := open(t, content.Starter(), 1)
	unit := a.project().Units[1]
	a.goTo(
		UnitStats.Join(string(unit.ID)),
		slices.IndexFunc(a.table.columns, func(c stattable.Column) bool { return c.Field().Name == "damage" }),
	)
	a.write("41")
	a.press(fyne.KeyReturn)
	if got := a.project().Units[1].Basic.Damage; got.Value != content.Whole(41) || got.Scaled != unit.Basic.Damage.Scaled {
		t.Errorf("got %+v", got)
	}
	if last := a.Revealed[len(a.Revealed)-1]; !UnitStats.Contains(last) {
		t.Errorf("left the table for %s", last)
	}
}

func TestAnEmptyTableSaysWhatToDoAndTakesAPaste(t *testing.T) {
	a := open(t, threeMonsters(), 0)
	for range 3 {
		a.selection.Delete()
	}
	a.sees("The table is empty")
	a.canvas.Focus(a.grid)
	a.press(fyne.KeyDown)
	a.write("x")
	a.pasteText("Rat\t3\n")
	if got := a.listedIDs(); !slices.Equal(got, []string{"rat"}) {
		t.Errorf("got %v, errors %v", got, a.Errors)
	}
}

func TestRowsArePastedAtOnceAndANewElementIsAskedAbout(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.Await(t, func() bool { return a.canvas.Focused() != nil })
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent("Name\tElement\nYeti\tIce\n")
	a.canvas.Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if a.project().Monsters.Find("yeti") != nil {
		t.Fatal("an element was made up unasked")
	}
	if a.tap(
		"Add them and paste",
	); a.project().Monsters.Find("yeti").Element != "ice" ||
		a.project().Elements.Find("ice") == nil {
		t.Errorf("errors: %v", a.Errors)
	}
}

func TestNumbersAreNotCutShort(t *testing.T) {
	p := content.Starter()
	p.Monsters.Find("wild").HP = content.Stat{Base: 250000, Growth: 125}
	if shown := widgettest.Text(open(t, p, 0).grid); !strings.Contains(shown, "250000") || !strings.Contains(shown, "0.125") {
		t.Errorf("the table says: %s", shown)
	}
}

func TestTypingAfterAddingNamesTheNewMonster(t *testing.T) {
	for _, field := range []content.Path{"/monsters/wild/name", "/monsters/wild/hp/base"} {
		a := open(t, content.Starter(), 0)
		a.Reveal(field)
		a.write("12345")
		a.selection.Add()
		a.write("Cave bat")
		monsters := a.project().Monsters
		if name := monsters[len(monsters)-1].Name; !name.Equal(locale.Plain("Cave bat")) {
			t.Errorf("from %s: got %v", field, name)
		}
	}
}

func TestANameTypedInTheTableTakesTheStockTranslationAway(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.goTo("/monsters/wild", nameColumn)
	a.write("Cave bat")
	a.press(fyne.KeyReturn)
	if got := a.wild().Name.In(locale.Korean); got != "Cave bat" {
		t.Errorf("got %q", got)
	}
}
