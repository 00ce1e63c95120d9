package arenapane

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

func TestAKnockoutOfAClassIsKeptWithHowFarItWasShownAndStaysCovered(t *testing.T) {
	a := graded(t)
	name := a.book().class.Name
	a.saveAs("/course")
	reopen := func() *tournamentPane {
		a.pane = NewTournament(a.Env)
		t.Cleanup(a.pane.(*tournamentPane).Close)
		a.Host(a.pane, "/@tournament")
		return a.pane.(*tournamentPane)
	}
	p := reopen()
	a.tap("From a class")
	a.tap(name + " · Midterm")
	test.Tap(p.format)
	a.tap("Knockout")
	a.sees("3 robots, 2 matches")
	a.tap("Run the tournament")
	a.awaits("Knockout of 3")
	a.misses("김하늘")
	a.tap("Show to the class")
	if !a.playing().Projects() {
		t.Fatalf("it plays %+v", a.playing())
	}
	p.results.followFinal(mode.Pack(arenamode.Status{Shown: 1}))
	reopen()
	a.misses("김하늘")
	a.tap("Go on at match 2")
	if final := a.playing().Final; final.Shown != 1 || len(final.Record.Fixtures) != 2 {
		t.Errorf("it shows %+v", final)
	}
	a.tap("Uncover results")
	a.sees("1 김하늘")
	a.tap("Delete")
	a.tap("Delete")
	a.sees("No tournament has been run")
	a.takes(a.Env.Doc.Undo)
	reopen()
	a.sees("1 김하늘")
	a.takes(a.Env.Doc.Redo)
	if reopen().results.kept != nil {
		t.Error("the tournament is still kept")
	}
}

func TestATournamentRanksAFolderWithRobotsOfTheProject(t *testing.T) {
	a := open(t, content.Starter(), NewTournament, "/@tournament")
	a.Picked = class(t)
	a.tap("From a folder")
	a.misses("김하늘") // The window goes on while the folder is read.
	a.awaits("김하늘")
	a.tap("Pacer")
	a.sees("5 robots, 10 matches")
	a.tap("Run the tournament")
	a.awaits("League of 5")
	a.tap("Uncover results")
	a.sees("1 김하늘 4 0 0")
	a.pane.(*tournamentPane).results.matches.sortBy(0)
	a.pane.(*tournamentPane).results.matches.list.Select(0)
	a.tap("Watch 1st half")
	if given := a.playing().Given; given == nil || given.Entrants[0].Name != "=1+1" || given.Entrants[1].Name != "김하늘" {
		t.Errorf("watching %+v", given)
	}
	a.tap("Watch 2nd half")
	if given := a.playing().Given; given.Entrants[0].Name != "김하늘" || given.Entrants[1].Name != "=1+1" {
		t.Errorf("watching %+v in the second half", given)
	}
	csv := a.saved("Save as CSV", "ranks.csv")
	if !strings.Contains(csv, "Name,Rank,") || !strings.Contains(csv, "typo.js:2") || !strings.Contains(csv, "cannot be read") {
		t.Errorf("the CSV is %q", csv)
	}
}
