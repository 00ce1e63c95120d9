package arenapane

import (
	"strings"
	"testing"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
)

func TestAStudentSeesTheMarkThatGradingGivesTheFileHandedIn(t *testing.T) {
	a := open(t, content.Starter(), NewExam, "/exams/midterm")
	a.set("/robots/my-robot/source", content.Script("prototype.onIdle = function () {\nthis.fly() }"))
	a.awaits("Line 2: TypeError")
	a.tap("▾")
	a.tap("Sniper")
	a.awaits("would earn")
	_, mark, _ := strings.Cut(a.text(), "would earn ")
	mark, _, _ = strings.Cut(mark, " ")
	if playing := a.playing(); playing.Exam != "midterm" || playing.Robot != "sniper" {
		t.Errorf("the viewport plays %+v", playing)
	}
	a.saved("Hand in", "kim.js")
	a.tap("OK")
	a.Picked = strings.TrimSuffix(a.Picked, "kim.js")
	a.tap("Grade a class")
	a.tap("Grade a folder")
	a.awaits("1 graded")
	a.sees("kim " + mark)
}

func TestAnExamInAProjectWithNoRobotsIsSetAgainstTheSamples(t *testing.T) {
	project := content.Starter()
	project.Robots, project.Matches, project.Exams = nil, nil, nil
	a := open(t, project, NewExam, "/exams")
	a.Env.Shell = revealing{a.Env.Shell, a.pane}
	a.tap("Add exam")
	a.tap("Add a robot")
	a.tap("Sniper")
	a.tap("Pacer")
	a.tap("Rammer")
	a.awaits("Ace 100.00")
	if exam := a.project().Exams[0]; len(exam.Opponents) != 2 || exam.Opponents[0].Robot != "rammer" || exam.Opponents[1].Robot != "sniper" {
		t.Errorf("the opponents are %+v", exam.Opponents)
	}
	if robots := a.project().Robots; len(robots) != 4 || robots[2].Source != content.Starter().Robots.Find("sniper").Source {
		t.Errorf("the robots are %+v", robots)
	}
}

func TestTheClassIsGivenTheExamButNoOtherRobot(t *testing.T) {
	a := open(t, content.Starter(), NewExam, "/exams/midterm/name")
	a.set("/exams/midterm/starter", "pacer")
	given, err := content.Decode([]byte(a.saved("Hand out", "class"+content.Extension)))
	if err != nil || len(given.Check()) > 0 {
		t.Fatal(err, given.Check())
	}
	if own := given.OwnRobots(); len(given.Robots) != 4 || len(given.Matches) > 0 || len(own) != 1 || own[0].Source != a.project().Robots.Find("pacer").Source {
		t.Errorf("the robots are %+v", given.Robots)
	}
	a.tap("OK")
	a.File = a.Picked
	if a.tap("Hand out"); len(a.Errors) != 1 {
		t.Error("the teacher's own project was replaced")
	}
}

// revealing is a shell that shows every path in one pane.
type revealing struct {
	pane.Shell
	in pane.Pane
}

func (r revealing) Reveal(path content.Path) { r.in.Show(path) }

func TestATournamentRanksAFolderWithRobotsOfTheProject(t *testing.T) {
	a := open(t, content.Starter(), NewTournament, "/@tournament")
	a.Picked = class(t)
	a.tap("Robots from a folder")
	a.misses("김하늘") // The window goes on while the folder is read.
	a.awaits("김하늘")
	a.tap("Pacer")
	a.sees("5 robots, 10 matches")
	a.tap("Run")
	a.awaits("1 김하늘 4 0 0")
	a.tap("Watch 1st half")
	if given := a.playing().Given; given == nil || given.Entrants[0].Name != "=1+1" || given.Entrants[1].Name != "김하늘" {
		t.Errorf("watching %+v", given)
	}
	a.tap("Watch 2nd half")
	if given := a.playing().Given; given.Entrants[0].Name != "김하늘" || given.Entrants[1].Name != "=1+1" {
		t.Errorf("watching %+v in the second half", given)
	}
	if csv := a.saved("Save as CSV", "ranks.csv"); !strings.Contains(csv, "Name,Rank,") || !strings.Contains(csv, "typo.js:2") || !strings.Contains(csv, "cannot be read") {
		t.Errorf("the CSV is %q", csv)
	}
}
