package bosspane_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/panes/bosspane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
	"playbench/widgets/widgettest"
)

const laser = exam + "/phases/PH142/skills/PH142"

// awaits lets the search go on until it is over and some words show.
func (a author) awaits(words string) {
	a.t.Helper()
	a.Await(a.t, func() bool {
		text := widgettest.Text(a.canvas().Content())
		return strings.Contains(text, words) && !strings.Contains(text, "Searching")
	})
}

// watches clicks in the shaded arena, and returns the replay that the game is sent.
func (a author) watches() *replay.Recording {
	a.t.Helper()
	test.TapCanvas(a.canvas(), fyne.NewPos(150, widgettest.Locate(a.t, a.canvas(), "No escape found").Y+25))
	opens := func(r wire.Request) bool { return r.Rewind != nil && r.Rewind.Open != nil }
	a.Await(a.t, func() bool { return slices.ContainsFunc(a.Player.Requests, opens) })
	recording, err := replay.Decode(a.Env.Modes, a.Player.Requests[slices.IndexFunc(a.Player.Requests, opens)].Rewind.Open)
	if err != nil {
		a.t.Fatal(err)
	}
	if result, err := recording.Verify(); err != nil || result.Difference != 0 {
		a.t.Errorf("the replay gave %+v, %v", result, err)
	}
	return recording
}

func TestTheTimeToReactFollowsAnEditAndItsUndo(t *testing.T) {
	a := open(t, content.Starter(), bosspane.New, laser)
	a.awaits("1.73 s to react")
	a.Env.Do("form.edit", func(c *content.Change) { c.SetNumber(laser+"/windUp", content.One/10) })
	a.sees("Searching")
	a.awaits("Needs a dash, within 0.08 s")
	a.undo()
	a.awaits("1.73 s to react")
	a.Reveal(exam + "/phases/MAS101/skills/MAS101")
	a.lacks("1.73")
	a.awaits("No escape found")
}

func TestAnAttackIsGivenATimeInOneUndoStep(t *testing.T) {
	a := open(t, content.Starter(), bosspane.New, laser)
	a.awaits("1.73 s to react")
	a.tap("Time to react", "By wind-up")
	a.awaits("0.35 s to react")
	a.sees("Wind-up 2 → 0.62 s")
	a.undo()
	a.has(laser+"/windUp", "2")
	a.lacks("→ 0.62 s")
}

func TestATimeThatCannotBeGivenChangesNothingAndSaysWhy(t *testing.T) {
	a := open(t, content.Starter(), bosspane.New, rna)
	before := a.project()
	a.awaits("s to react")
	a.tap("Time to react", "By wind-up")
	a.awaits("The nearest leaves")
	if a.project() != before {
		t.Error("the project was changed")
	}
}

func TestAClickOnAPlacePlaysItsEscape(t *testing.T) {
	a := open(t, content.Starter(), bosspane.New, laser)
	a.awaits("1.73 s to react")
	a.tap("Time to react")
	if setup := bossmode.SetupIn(a.watches().Setup); setup.Stand == nil || setup.Controls.Aids.Solo != laser {
		t.Errorf("got %+v", setup)
	}
}

func TestAPhasesTightestMomentsAreMarkedAndCanBeWatched(t *testing.T) {
	a := open(t, content.Starter(), bosspane.New, exam+"/phases/CS101/"+fairness.PhaseView)
	a.awaits("The whole phase")
	at := widgettest.Locate(t, a.canvas(), "0.68 s  Basic attack")
	test.TapCanvas(a.canvas(), fyne.NewPos(a.timeline().PositionOf(1, 2.3).X+4, at.Y))
	a.sees("Basic attack at 2.28 s")
	if setup := bossmode.SetupIn(a.watches().Setup); setup.Phase != "CS101" || setup.SafeFor == 0 {
		t.Errorf("got %+v", setup)
	}
}

func TestAMinionHasATimeToReactAndTheHeroHasNone(t *testing.T) {
	project := content.Starter()
	open(t, project, bosspane.NewUnits, content.UnitPath(project.Bosses[0].Phases[0].Minion).Join("basic")).sees("Time to react")
	open(t, project, bosspane.NewHero, content.BossHeroPath).lacks("Time to react")
}

func TestAPhasesRowsAreNotInTheOrderThatTheSearchFindsThem(t *testing.T) {
	a := open(t, content.Starter(), bosspane.New, exam+"/phases/PH142/"+fairness.PhaseView)
	a.awaits("The whole phase")
	rows := widgettest.Text(a.timeline())
	if basic := strings.LastIndex(rows, "Basic attack"); basic < 0 || basic > strings.LastIndex(rows, "Laser") {
		t.Errorf("the laser, which comes first in time, is above the basic attack in %q", rows)
	}
}
