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
	a.awaits("my-robot.js:2: TypeError")
	a.tap("▾")
	a.tap("Sniper")
	a.awaits("would earn")
	_, mark, _ := strings.Cut(a.text(), "would earn ")
	mark, _, _ = strings.Cut(mark, " ")
	if playing := a.playing(); playing.Exam != "midterm" || playing.Robot != "sniper" {
		t.Errorf("the viewport plays %+v", playing)
	}
	a.saved("Hand in", "kim.js")
	a.Picked = strings.TrimSuffix(a.Picked, "kim.js")
	a.tap("Grade a class")
	a.tap("Choose a folder")
	a.awaits("1 graded")
	a.sees("kim " + mark)
}

func TestAnExamInAProjectWithNoRobotsIsSetAgainstTheSamples(t *testing.T) {
	project := content.Starter()
	project.Robots, project.Matches, project.Exams = nil, nil, nil
	a := open(t, project, NewExam, "/exams")
	a.Env.Shell = revealing{a.Env.Shell, a.pane}
	a.tap("Add Exam")
	a.tap("Add a robot")
	a.tap("Sniper")
	if exam := a.project().Exams[0]; len(exam.Opponents) != 2 || exam.Opponents[0].Robot != "pacer" || exam.Opponents[1].Robot != "sniper" {
		t.Errorf("the opponents are %+v", exam.Opponents)
	}
	if robots := a.project().Robots; len(robots) != 3 || robots[2].Source != content.Starter().Robots.Find("sniper").Source {
		t.Errorf("the robots are %+v", robots)
	}
}

// revealing is a shell that shows every path in one pane.
type revealing struct {
	pane.Shell
	in pane.Pane
}

func (r revealing) Reveal(path content.Path) { r.in.Show(path) }

func TestGradingGivesEveryFileARowAndAnyMatchCanBeWatched(t *testing.T) {
	a := open(t, content.Starter(), NewExam, "/exams/midterm")
	a.Picked = class(t)
	a.tap("Grade a class")
	a.tap("Choose a folder")
	a.tap("Cancel")
	a.sees("Cancelled")
	a.tap("Grade again")
	a.awaits("4 graded")
	a.sees("2 with a problem", "typo 0.00 0.00 Line 2: syntax error", "huge 0.00 0.00 cannot be read", "Skipped: not a .js file")
	if csv := a.saved("Save as CSV", "marks.csv"); !strings.Contains(csv, "'=1+1,") || !strings.Contains(csv, "김하늘,21.40,") {
		t.Errorf("the CSV is %q", csv)
	}
	a.tap("Marks")
	a.tap("Marks")
	a.sees("김하늘 21.40 2058.90 =1+1 1.34")
	a.tap("김하늘")
	a.sees("Survival Bullets Ramming Score", "(best opponent)", "30 × score 2058.90 ÷")
	a.tap("Watch")
	if given := a.playing().Given; given == nil || given.Entrants[0].Name != "김하늘" || len(given.Entrants) != 4 {
		t.Errorf("watching %+v", given)
	}
	a.set("/exams/midterm/rounds", 0)
	a.sees("has changed")
	a.tap("Grade again")
	a.sees("Midterm › Rounds")
}

func TestATournamentRanksAFolderWithRobotsOfTheProject(t *testing.T) {
	a := open(t, content.Starter(), NewTournament, "/@tournament")
	a.Picked = class(t)
	a.tap("Robots from a folder")
	a.tap("Pacer")
	a.sees("5 robots, 10 matches")
	a.tap("Run")
	a.awaits("1 김하늘 4 0 0")
	a.tap("Watch")
	if given := a.playing().Given; given == nil || given.Entrants[0].Name != "=1+1" || given.Entrants[1].Name != "김하늘" {
		t.Errorf("watching %+v", given)
	}
	if csv := a.saved("Save as CSV", "ranks.csv"); !strings.Contains(csv, "typo.js:2") || !strings.Contains(csv, "cannot be read") {
		t.Errorf("the CSV is %q", csv)
	}
}
