package arenapane

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/disk"
)

func TestAStudentSeesTheMarkThatGradingGivesTheFileHandedIn(t *testing.T) {
	a := open(t, content.Starter(), NewExam, "/exams/midterm")
	a.set("/robots/my-robot/source", content.Script("prototype.onIdle = function () {\nthis.fly() }"))
	a.awaits("Line 2: TypeError")
	a.tap("▾")
	a.tap("Sniper")
	a.awaits("So far")
	a.sees("95% interval")
	a.awaits("would earn")
	_, mark, _ := strings.Cut(a.text(), "would earn ")
	mark, _, _ = strings.Cut(mark, " ")
	if playing := a.playing(); playing.Exam != "midterm" || playing.Robot != "sniper" {
		t.Errorf("the viewport plays %+v", playing)
	}
	a.saved("Hand in", "kim.js")
	a.tap("OK")
	a.pane = NewGradebook(a.Env)
	t.Cleanup(a.book().Close)
	a.Host(a.pane, GradebookPath)
	a.grade(filepath.Dir(a.Picked))
	a.sees("kim", mark)
}

func TestAnExamInAProjectWithNoRobotsIsSetAgainstTheSamples(t *testing.T) {
	project := content.Starter()
	project.Robots, project.Matches, project.Exams = nil, nil, nil
	a := open(t, project, NewExam, "/exams")
	a.Env.Shell = revealing{a.Env.Shell, a.pane}
	a.tap("Add exam")
	a.tap("Add a robot")
	a.tap("Sniper")
	a.tap("Tracker")
	a.tap("Rammer")
	a.tap("Hidden") // The last row's.
	want := []content.Opponent{{Robot: "rammer"}, {Robot: "champion", Hidden: true}, {Robot: "sniper", Hidden: true}}
	if got := a.project().Exams[0].Opponents; !reflect.DeepEqual(got, want) {
		t.Errorf("the opponents are %+v", got)
	}
	sniper := a.project().Robots.Find("sniper")
	if sniper == nil || sniper.Source != content.Starter().Robots.Find("sniper").Source {
		t.Errorf("the robots are %+v", a.project().Robots)
	}
}

func TestTypingAfterAddExamNamesTheExam(t *testing.T) {
	a := open(t, content.Starter(), NewExam, "/exams/midterm")
	a.Env.Shell = revealing{a.Env.Shell, a.pane}
	a.tap("Add exam")
	field := a.Env.Window.Canvas().Focused()
	if field == nil {
		t.Fatal("no field has the keyboard")
	}
	for _, letter := range "Final" {
		field.TypedRune(letter)
	}
	if exam, _ := a.project().At("/exams/exam"); exam.Title(a.Env.Tr) != "Final" {
		t.Errorf("the exam is called %q", exam.Title(a.Env.Tr))
	}
}

// handOut presses Hand out, and returns the class's project.
func (a author) handOut() *content.Project {
	a.t.Helper()
	a.Picked = filepath.Join(a.t.TempDir(), "class"+content.Extension)
	a.tap("Hand out")
	a.Await(a.t, func() bool { return a.Env.Window.Canvas().Overlays().Top() != nil })
	a.tap("OK")
	given, _, err := disk.ReadProject(a.Picked)
	if err != nil || len(given.Check()) > 0 {
		a.t.Fatal(err, given)
	}
	return given
}

func TestTheClassIsGivenTheExamButNoOtherRobot(t *testing.T) {
	a := open(t, tenRounds(), NewExam, "/exams/midterm/name")
	a.set("/exams/midterm/starter", "pacer")
	a.awaits("Ace, 21.4.")
	given := a.handOut()
	own := given.OwnRobots()
	if len(given.Robots) != 4 || len(given.Matches) > 0 || len(own) != 1 ||
		own[0].Source != a.project().Robots.Find("pacer").Source {
		t.Errorf("the robots are %+v", given.Robots)
	}
	a.File = a.Picked
	a.tap("Hand out")
	a.Await(t, func() bool { return len(a.Errors) == 1 }) // It refuses to replace the teacher's own project.
}

func TestAStudentsScoreIsNotCalledAMarkAndNoEditOfAnOpponentRaisesIt(t *testing.T) {
	project := tenRounds()
	project.Exams[0].Opponents[0].Hidden = true
	given := open(t, project, NewExam, "/exams/midterm/name").handOut()
	if earns := given.Exams[0].Handout.Opponents[0].Earns.Float(); earns != 8.5 {
		t.Errorf("a copy of Wanderer earns %v, and 8.54 when it is graded", earns)
	}
	score := func() string {
		a := open(t, given, NewExam, "/exams/midterm/name")
		a.awaits("Practice score, not your mark")
		a.sees("hidden opponents (1), so a practice score is not your mark", "Wanderer 8.5")
		a.sees("Practice score = 30 ×")
		a.misses("Marks =")
		a.misses("would earn")
		a.misses("Set the exam")
		return a.text()
	}
	before, c := score(), given.Change()
	c.Set("/robots/wanderer/source", content.Script(""))
	c.Set("/robots/tracker/source", content.Script(""))
	given = c.Project()
	if after := score(); after != before {
		t.Errorf("got %q, want %q", after, before)
	}
}

// revealing is a shell that shows every path in one pane.
type revealing struct {
	pane.Shell
	in pane.Pane
}

func (r revealing) Reveal(path content.Path) { r.in.Show(path) }
