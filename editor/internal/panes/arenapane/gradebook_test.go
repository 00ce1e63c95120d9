package arenapane

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/replay"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
	"playbench/widgets/widgettest"
)

func graded(t *testing.T) author {
	t.Helper()
	a := open(t, tenRounds(), NewGradebook, GradebookPath)
	a.grade(class(t))
	return a
}

func (a author) book() *gradebookPane { return a.pane.(*gradebookPane) }

func (a author) idle() {
	a.t.Helper()
	a.Await(a.t, func() bool { return !a.book().job.running() && !a.book().similar.job.Running() })
}

func (a *author) grade(folder string) {
	a.t.Helper()
	a.Picked = folder
	a.tap("Add hand-ins")
	a.tap("A folder")
	a.idle()
}

func (a author) misses(words string) {
	a.t.Helper()
	if strings.Contains(a.text(), words) {
		a.t.Errorf("%q is in %q", words, a.text())
	}
}

func (a author) dialog() string {
	a.t.Helper()
	a.Await(a.t, func() bool { return a.Env.Window.Canvas().Overlays().Top() != nil })
	return widgettest.Text(a.Env.Window.Canvas().Overlays().Top())
}

// clickCell clicks in a grid, whose first row is 0.
func clickCell(grid *datagrid.Grid, x float32, row int) {
	test.TapAt(grid, fyne.NewPos(x, datagrid.RowHeight*(float32(row)+1.5)))
}

// pick clicks a student's first task.
func (a author) pick(row int) { clickCell(a.book().marks.grid, 200, row) }

// enter types into whatever has the keyboard.
func (a author) enter(text string) {
	for _, letter := range text {
		a.Env.Window.Canvas().Focused().TypedRune(letter)
	}
	a.Env.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (a *author) readList(text string) {
	a.Picked = filepath.Join(a.t.TempDir(), "2-3.csv")
	if err := os.WriteFile(a.Picked, []byte(text), 0o600); err != nil {
		a.t.Fatal(err)
	}
	a.tap("Class list")
	a.idle()
}

func TestGradingGivesEveryStudentARowAndSaysWhatWentWrong(t *testing.T) {
	a := graded(t)
	a.sees("Students: 4", "21.40", "71.33")
	a.pick(1)
	a.sees("huge · Midterm · 0 of 30", "cannot be read")
	a.pick(2)
	a.sees("Line 2: syntax error")
	test.Type(a.book().marks.search, "하늘")
	a.misses("typo")
	a.tap("Common errors")
	a.sees("syntax error", "students: 1", "typo")
	a.tap("Hand-ins")
	a.sees("Skipped: not a .js file")

	a.tap("Grade again")
	a.tap("Cancel")
	a.sees("Cancelled", "Students: 4")
	a.tap("Grade again")
	a.awaits("had to be played: 0")
	a.set("/exams/midterm/rounds", 0)
	a.tap("Grade again")
	a.awaits("Midterm › Rounds")
}

func TestATeacherMatchesAFileByHandAndTheirOverrideAndCommentAreExported(t *testing.T) {
	a := graded(t)
	a.readList("학번,이름\n302,Absent\n301,김하늘\n303,Lee\n")
	a.sees("Students: 3", "count for nobody yet: 3")
	a.tap("Hand-ins (3)")
	a.tap("typo.js")
	if field, _ := a.Env.Window.Canvas().Focused().(*controls.TextField); field == nil || field.PlaceHolder != "Whose is typo?" {
		t.Error("the list of students does not say what it asks")
	}
	a.tap("303 Lee")
	a.tap("Marks")
	a.pick(2)
	a.enter("31")
	a.sees("from 0 to 30")
	a.book().marks.grid.Cancel()
	a.enter("12.5")
	a.Env.Window.Canvas().Focus(a.book().marks.comment)
	a.enter("One bracket")
	a.tap("Grade again")
	a.idle()
	a.saveAs("/course")
	a.restart("/course")
	a.tap("Export")
	csv := a.saved("CSV", "marks.csv")
	const want = "302,Absent,0,0,,Midterm: Nothing handed in\n301,김하늘,21.4,71.33,,\n303,Lee,12.5,41.67,Midterm: One bracket,"
	if !strings.Contains(csv, want) {
		t.Errorf("the CSV is %q", csv)
	}
	a.pick(2)
	a.tap("As earned")
	a.sees("303 Lee · Midterm · 0 of 30")
}

func TestADeadlineIsAnEditOfTheProjectAndTheLateRuleCanBeWaived(t *testing.T) {
	a := graded(t)
	a.tap("Weights and deadlines")
	clickCell(a.book().rules.grid, 450, 0)
	a.enter("2020-01-01")
	a.Env.Window.Canvas().Focus(a.book().rules.perDay)
	a.enter("5")
	a.Env.Window.Canvas().Focus(a.book().rules.floor)
	a.enter("50")
	a.tap("Marks")
	a.pick(3)
	a.sees("김하늘 · Midterm · 10.7 of 30")
	a.tap("Excuse lateness")
	a.sees("김하늘 · Midterm · 21.4 of 30")
	a.takes(a.Env.Doc.Undo)
	a.sees("김하늘 · Midterm · 10.7 of 30")
	for range 3 { // The two parts of the late rule, and the deadline.
		a.takes(a.Env.Doc.Undo)
	}
	if a.misses("Days late"); len(a.project().Tasks) > 0 {
		t.Error("the task is still there")
	}
}

func TestSimilarWorkIsShownSideBySide(t *testing.T) {
	a := graded(t)
	a.tap("Similar work (")
	a.tap("Ace (not a student)")
	if text := a.dialog(); !strings.Contains(text, "100% of the shorter") || strings.Count(text, "function shortest") != 2 {
		t.Errorf("it shows %q", text)
	}
}

func TestAStudentIsShownWhyTheyLostAndNobodyElsesMarks(t *testing.T) {
	a := graded(t)
	a.tap("Show why")
	a.sees("1.34 of 30", "Furthest behind in Bullets", "never fired", "(best opponent)")
	a.misses("김하늘")
	if given := a.playing().Given; given == nil || given.Entrants[0].Name != "=1+1" || len(given.Entrants) != 4 {
		t.Errorf("watching %+v", given)
	}
	a.tap("Next")
	a.sees("huge", "Unreadable")
	a.tap("Next")
	a.tap("Debug a copy")
	if copied := a.project().Robots.Find("typo"); copied == nil || copied.Source != "var a;\n)" {
		t.Errorf("the copy is %+v", copied)
	}
}

func TestAStudentsReplayAndFeedbackHoldOnlyTheirOwnCode(t *testing.T) {
	a := open(t, tenRounds(), NewGradebook, GradebookPath)
	a.set("/exams/midterm/rounds", 1)
	a.grade(class(t))
	out := t.TempDir()
	a.Picked = out
	a.tap("Feedback")
	a.dialog()
	a.tap("OK")
	a.pick(3)
	a.tap("Show why")
	a.Picked = filepath.Join(t.TempDir(), "kim.replay")
	a.tap("Save a replay")
	if said := a.dialog(); !strings.Contains(said, "3 sample rounds") {
		t.Errorf("it says %q", said)
	}
	for _, file := range []string{a.Picked, filepath.Join(out, "김하늘", "midterm.replay")} {
		recording, _, err := replay.Read(a.Env.Modes, file)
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
}

func TestMarksOutlastTheEditorAndTheSubmissions(t *testing.T) {
	a := graded(t)
	if err := os.RemoveAll(a.Picked); err != nil {
		t.Fatal(err)
	}
	a.saveAs("saved since.playbench.json")
	a.restart(a.File)
	a.pick(3)
	a.tap("Show why")
	given := a.playing().Given
	if given == nil || given.Entrants[0].Source != string(content.Starter().Robots.Find("ace").Source) {
		t.Errorf("watching %+v", given)
	}
	a.tap("All marks")
	test.Tap(a.book().chooser)
	a.tap("New class")
	a.misses("김하늘")
	a.readList("name\nLee\n")
	a.restart(a.File)
	a.sees("2-3", "Lee")
	test.Tap(a.book().chooser)
	a.tap("Delete this class")
	a.tap("Delete")
	a.restart(a.File)
	a.set("/exams/midterm/seed", 2)
	a.sees("has changed", "21.40")
	a.restart("another.playbench.json")
	a.misses("김하늘")
}
