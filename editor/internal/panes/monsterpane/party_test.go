package monsterpane

import (
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/datagrid"
)

func TestTheTableShowsTheTurnsForThePartyThatBotsBring(t *testing.T) {
	p := content.Starter()
	a := open(t, contenttest.With(p, "/maps/classic/cells", []string{"EMB"}, "/attacks", p.Attacks[:1]), 0)
	turns := func(row int) string { return a.table.Cell(datagrid.Place{Row: row, Column: turnsColumn}).Text }
	a.Await(t, func() bool { return turns(0) != "–" })
	// At level 1, 55 HP at 10 − 2 against 100 at 7 − 2. At level 2, 200 HP at 13 − 10 against 150 at 30 − 3.
	if turns(0) != "7 / 21" || turns(1) != "67 / 6" {
		t.Errorf("got %s and %s", turns(0), turns(1))
	}
	a.goTo("/monsters/boss", hpColumn)
	a.write("20")
	if a.press(fyne.KeyReturn); turns(1) != "7 / 6" {
		t.Errorf("after an edit, %s", turns(1))
	}
}

func TestANextPhaseIsOneClickAndOneUndo(t *testing.T) {
	a := open(t, content.Starter(), 0)
	a.Reveal("/monsters/boss")
	a.tap("Events: 0")
	a.tap("Add a next phase")
	p := a.project()
	phases := p.PhasesOf(p.Monsters.Find("boss"))
	if len(phases) != 2 || phases[1].From != 50 || phases[1].Monster.Attack.Base != 37 || len(a.Problems()) > 0 {
		t.Fatalf("got %+v; problems: %v", phases, a.Problems())
	}
	if a.Report(a.Env.Doc.Undo()); len(a.project().Monsters) != 2 {
		t.Error("the second form outlived the undo")
	}
}
