package arenapane

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/replay"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

func graded(t *testing.T) author {
	t.Helper()
	a := open(t, tenRounds(), NewExam, "/exams/midterm")
	a.Picked = class(t)
	a.tap("Grade a class")
	a.tap("Grade a folder")
	a.awaits("4 graded")
	return a
}

func (a author) misses(words string) {
	a.t.Helper()
	if strings.Contains(a.text(), words) {
		a.t.Errorf("%q is in %q", words, a.text())
	}
}

func TestGradingGivesEveryFileARow(t *testing.T) {
	a := graded(t)
	a.sees("2 to look at", "김하늘 21.40 5.22–30.00", "typo 0.00 0.00–0.00 Line 2: syntax error",
		"huge 0.00 0.00–0.00 cannot be read", "Skipped: not a .js file")
	if csv := a.saved("Save as CSV", "marks.csv"); !strings.Contains(csv, "'=1+1,") || !strings.Contains(csv, "김하늘,21.40,") {
		t.Errorf("the CSV is %q", csv)
	}
	a.tap("Marks")
	a.tap("Marks")
	if text := a.text(); strings.Index(text, "김하늘 21.40") > strings.Index(text, "=1+1 1.34") {
		t.Errorf("the best is not first in %q", text)
	}
	test.Type(widgettest.All[*controls.TextField](a.pane.(*entryPane).entryEditor.(*examEditor).grading.root)[0], "하늘")
	a.misses("typo")

	a.tap("Grade again")
	a.tap("Cancel")
	a.sees("Cancelled", "김하늘 21.40")
	a.set("/exams/midterm/rounds", 0)
	a.tap("Grade again")
	a.sees("Midterm › Rounds")
}

func TestTheSpreadsheetIsInTheWordsOfTheWindow(t *testing.T) {
	csv := graded(t).saved("Save as CSV", "marks.csv")
	for _, want := range []string{
		"Name,Marks,Score,", ",Rounds won,Status,Reason,File", ",Disqualified,Line 2: syntax error", "Furthest behind in Bullets",
	} {
		if !strings.Contains(csv, want) {
			t.Errorf("%q is not in %q", want, csv)
		}
	}
	if !strings.Contains(csv, `File,"95% interval, low",`) || !strings.Contains(csv, ",5.22,30.00,10") {
		t.Errorf("no interval is in %q", csv)
	}
}

func TestAStudentIsShownWhyTheyLostAndNobodyElsesMarks(t *testing.T) {
	a := graded(t)
	a.tap("=1+1")
	a.sees("1.34 of 30", "Furthest behind in Bullets", "never fired", "Survival Bullets Ramming Score", "(best opponent)")
	a.misses("김하늘")
	if given := a.playing().Given; given == nil || given.Entrants[0].Name != "=1+1" || len(given.Entrants) != 4 {
		t.Errorf("watching %+v", given)
	}
	a.tap("Next")
	a.sees("huge", "Unreadable")
	a.tap("All marks")
	a.tap("typo")
	a.tap("Debug a copy")
	if copied := a.project().Robots.Find("typo"); copied == nil || copied.Source != "var a;\n)" {
		t.Errorf("the copy is %+v", copied)
	}
}

func TestAnotherExamHasNoneOfTheMarksThatWereInView(t *testing.T) {
	a := graded(t)
	test.Type(widgettest.All[*controls.TextField](a.pane.(*entryPane).entryEditor.(*examEditor).grading.root)[0], "하늘")
	a.tap("김하늘")
	a.tap("Add exam")
	a.tap("Grade a class")
	a.sees("Choose the folder")
	a.misses("김하늘")
	a.pane.Show("/exams/midterm")
	a.sees("4 graded", "typo")
}

func TestAStudentsReplayHoldsOnlyTheirOwnCodeAndSaysSo(t *testing.T) {
	a := open(t, tenRounds(), NewExam, "/exams/midterm")
	a.set("/exams/midterm/rounds", 1)
	a.Picked = class(t)
	a.tap("Grade a class")
	a.tap("Grade a folder")
	a.awaits("4 graded")
	a.tap("김하늘")
	a.Picked = filepath.Join(t.TempDir(), "kim.replay")
	a.tap("Save a replay")
	a.Await(t, func() bool { return a.Env.Window.Canvas().Overlays().Top() != nil })
	if said := widgettest.Text(a.Env.Window.Canvas().Overlays().Top()); !strings.Contains(said, "3 sample rounds") {
		t.Errorf("it says %q", said)
	}
	recording, _, err := replay.Read(a.Env.Modes, a.Picked)
	if err != nil {
		t.Fatal(err)
	}
	if coded := arenamode.Coded(recording.Setup); len(coded) != 1 || coded[0].Name != "김하늘" {
		t.Errorf("it holds the code of %v", coded)
	}
	result, err := recording.Verify()
	if err != nil || result.Difference != 0 || result.Standing.ID != "replay.standing.match-won" {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestMarksOutlastTheEditorAndTheSubmissions(t *testing.T) {
	a := graded(t)
	if err := os.RemoveAll(a.Picked); err != nil {
		t.Fatal(err)
	}
	a.saveAs("saved since.playbench.json")
	a.restart(a.File)
	a.sees("4 graded", "김하늘 21.40")
	a.tap("김하늘")
	given := a.playing().Given
	if given == nil || given.Entrants[0].Source != string(content.Starter().Robots.Find("ace").Source) {
		t.Errorf("watching %+v", given)
	}
	a.tap("All marks")
	a.Picked = class(t)
	a.tap("Grade a folder")
	a.awaits("4 graded")
	a.restart(a.File)
	a.set("/exams/midterm/seed", 2)
	a.sees("has changed", "김하늘 21.40")
	if books := a.pane.(*entryPane).entryEditor.(*examEditor).grading.books; len(books) != 2 {
		t.Errorf("%d classes are kept", len(books))
	}
	a.restart("another.playbench.json")
	a.misses("김하늘")
}
