package contest_test

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// mostForASample is the most of 100 that a sample may earn, as it is or with one number changed.
const mostForASample = 70

func lastExam(tb testing.TB, project *content.Project) arena.Exam {
	tb.Helper()
	exam, err := arena.ExamOf(project, project.Exams[len(project.Exams)-1], locale.English)
	if err != nil {
		tb.Fatal(err)
	}
	return exam
}

func example(tb testing.TB, id examples.ID) *content.Project {
	tb.Helper()
	project, err := content.Example(id)
	if err != nil {
		tb.Fatal(err)
	}
	return project
}

func defaultExam(tb testing.TB) arena.Exam {
	tb.Helper()
	return lastExam(tb, example(tb, examples.Classroom))
}

// exactly is an exam of so many rounds and no more.
func exactly(rounds int, exam arena.Exam) arena.Exam {
	exam.PlayOn, exam.Setup.Rounds = false, rounds
	return exam
}

func sit(tb testing.TB, exam arena.Exam, source string) contest.Mark {
	tb.Helper()
	mark, err := contest.Sit(tb.Context(), exam, arena.Entrant{Source: source}, contest.Options{Jobs: 1})
	if err != nil {
		tb.Fatal(err)
	}
	return mark
}

// givenRobots is all the code that a student is offered, by name.
func givenRobots() map[string]string {
	given := map[string]string{"new": string(content.RobotTemplate), "my-robot": samples("my-robot")[0].Source}
	for _, robot := range new(content.Project).SampleRobots() {
		given[string(robot.ID)] = string(robot.Code())
	}
	return given
}

func goodStudent(tb testing.TB) string {
	tb.Helper()
	source, err := os.ReadFile("testdata/good-student.js")
	if err != nil {
		tb.Fatal(err)
	}
	return string(source)
}

func TestANewExamIsTheClassroomsWithASeedOfItsOwn(t *testing.T) {
	want, seeds := defaultExam(t), map[int64]bool{1: true}
	for _, id := range []examples.ID{examples.Empty, examples.Starter, examples.Classroom} {
		change := example(t, id).Change()
		change.Add("/exams")
		got := lastExam(t, change.Project())
		if seeds[got.Setup.Seed] {
			t.Errorf("%s: the seed %d is not new", id, got.Setup.Seed)
		}
		seeds[got.Setup.Seed], got.Setup.Seed = true, want.Setup.Seed
		if !reflect.DeepEqual(got, want) || !got.PlayOn || got.Opponents[0].Hidden || !got.Opponents[1].Hidden {
			t.Errorf("%s: got %+v", id, got)
		}
	}
}

func TestTheStarterEarnsUnderAQuarter(t *testing.T) {
	for _, name := range []string{"new", "my-robot"} {
		if mark := sit(t, defaultExam(t), givenRobots()[name]); mark.Marks == 0 || mark.Interval.High >= 25 {
			t.Errorf("%s earns %v, in %v", name, mark.Marks, mark.Interval)
		}
	}
}

// The power of its shots is the number that gains a sample most. The full tests try every number.
func TestNoSamplePassesWithTheStrongestShots(t *testing.T) {
	exam := exactly(60, defaultExam(t))
	for name, source := range givenRobots() {
		strongest := strings.ReplaceAll(source, "this.shoot(", "this.shoot(3, ")
		if mark := sit(t, exam, strongest); mark.Marks > mostForASample || !mark.Status.Scored() {
			t.Errorf("%s earns %v: %s", name, mark.Marks, mark.Status)
		}
	}
}

func TestAGoodStudentEarnsHighMarks(t *testing.T) {
	if mark := sit(t, exactly(200, defaultExam(t)), goodStudent(t)); mark.Marks < 80 || mark.Status != contest.OK {
		t.Errorf("got %v: %s", mark.Marks, mark.Status)
	}
}

func TestTheSamplesThatGaugeAnExamEarnWhatTheirLabelsSay(t *testing.T) {
	exam, given := exactly(150, defaultExam(t)), givenRobots()
	starter, fair, best := sit(t, exam, given["new"]), sit(t, exam, given["tracker"]), sit(t, exam, given["ace"])
	if starter.Interval.High >= fair.Interval.Low || fair.Marks >= best.Interval.Low {
		t.Errorf("the starter earns %v, Tracker %v and Ace %v", starter.Interval, fair.Interval, best.Interval)
	}
}

func TestACopyOfTheHiddenChampionEarnsNothingThoughDisguised(t *testing.T) {
	exam, champion := exactly(2, defaultExam(t)), string(content.Champion().Source)
	renamed := strings.NewReplacer("enemy", "foe", "150", "140.5", "  ", "\t", "DEGREE", "도").Replace(champion)
	for _, source := range []string{champion, regexp.MustCompile(`//.*`).ReplaceAllString(renamed, "") + "var mine = [1];"} {
		if mark := sit(t, exam, source); mark.Marks != 0 || mark.Status != contest.Copied {
			t.Errorf("got %v: %s", mark.Marks, mark.Status)
		}
	}
	everySample := goodStudent(t)
	for _, source := range givenRobots() {
		everySample += source
	}
	if mark := sit(t, exam, everySample); mark.Status == contest.Copied {
		t.Error("the samples were taken for the champion")
	}
	exam.Opponents[1].Hidden = false
	if mark := sit(t, exam, champion); mark.Marks == 0 {
		t.Errorf("an opponent that was handed out is %s", mark.Status)
	}
}

func TestAnExamPlaysOnToTheSameRoundWhateverTheJobs(t *testing.T) {
	exam, student := defaultExam(t), arena.Entrant{Source: givenRobots()["sniper"]}
	var estimates []contest.Mark
	options := contest.Options{Jobs: 3, Estimate: func(m contest.Mark) { estimates = append(estimates, m) }}
	mark, err := contest.Sit(t.Context(), exam, student, options)
	if alone := sit(t, exam, student.Source); err != nil || !reflect.DeepEqual(mark, alone) {
		t.Fatalf("got %+v, %v, want %+v", mark, err, alone)
	}
	width := func(m contest.Mark) float64 { return m.Interval.High - m.Interval.Low }
	if first := estimates[0]; first.Rounds != 12 || width(first) <= width(mark) || width(mark) > 4.1 {
		t.Errorf("it went from %v after %d rounds to %v", first.Interval, first.Rounds, mark.Interval)
	}
}

func TestEveryRobotOfAnExamTakesEveryStart(t *testing.T) {
	setup := defaultExam(t).Match(arena.Entrant{}).Setup
	starts := setup.Placed(3, 3)
	for seat := range starts {
		taken := []arena.Start{starts[seat], setup.Placed(4, 3)[seat], setup.Placed(5, 3)[seat]}
		for _, start := range starts {
			if !slices.Contains(taken, start) || slices.Contains(setup.Placed(6, 3), start) {
				t.Errorf("seat %d takes %v of %v", seat, taken, starts)
			}
		}
	}
}

// The figures are those that the release which saved the project gives.
func TestAnExamAndAMatchOfFormat1KeepTheirResults(t *testing.T) {
	project, _, err := disk.ReadProject("../../content/testdata/format-1/starter.playbench.json")
	if err != nil {
		t.Fatal(err)
	}
	for robot, want := range map[content.ID[content.Robot]][3]float64{
		"ace":      {21.4, 2058.895789729, 2886.150854408},
		"my-robot": {6.1, 703.2, 3452.888978279},
		"spinner":  {30, 3178.226508735, 1783.920872923},
	} {
		mark := sit(t, lastExam(t, project), string(project.Robots.Find(robot).Source))
		if got := [3]float64{mark.Marks, mark.Own.Score.Total(), mark.Rival.Score.Total()}; got != want {
			t.Errorf("%s: got %v, want %v", robot, got, want)
		}
	}
	match, err := arena.MatchOf(project, project.Matches.Find("melee"), 1, locale.English)
	if err != nil {
		t.Fatal(err)
	}
	result := battle(t, match, contest.Options{}).Result
	for seat, want := range []float64{303.100941132, 1221.131155604, 749.610904556, 923.533371826, 300.155493863, 512.049105393} {
		if got := result.Scores[seat].Total(); got != want || result.Turns != 4427 {
			t.Errorf("seat %d: got %v in %d turns, want %v", seat, got, result.Turns, want)
		}
	}
}
