package labpane_test

import (
	"strings"
	"testing"

	"playbench/editor/internal/pane"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/wire"
	"playbench/widgets/chart"
)

func TestAfterAnEditTheLastExperimentRunsAgainAndSaysWhatMoved(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.run("Run")
	a.set("/monsters/monster/attack/base", 5)
	a.expect("This runs again once you stop editing")
	a.Await(t, func() bool { return !a.says("Stale") })
	a.expect("The lab ran again after your edit. Win rate: ")
	if rows := a.chart("Win rate").Figure().Plot.(chart.Estimates).Rows; len(rows) != 2 || rows[0].Low < rows[1].High {
		t.Errorf("got %+v", rows)
	}
	if len(a.Lines) != 1 || a.Lines[0].Path != pane.LabPath || !strings.Contains(a.Lines[0].Message.Error(), "by Monster") {
		t.Errorf("the console has %v", a.Lines)
	}
}

func TestAGameThatMovesOrAnotherEditStopsTheRepeatAtOnce(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.run("Run")
	a.set(trapWeight, 50)
	for _, disturb := range []func(){
		func() { a.Player.Reply(wire.Reply{Timeline: &wire.Timeline{At: 1, Steps: 1}}) },
		func() { a.set(trapWeight, 60) },
	} {
		a.Await(t, func() bool { return a.says("running again") })
		disturb()
		a.expect("This runs again once you stop editing")
	}
	a.tap("Run again after edits")
	a.expect("Stale: the project has changed since these runs.")
}
