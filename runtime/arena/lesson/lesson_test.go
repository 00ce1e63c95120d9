package lesson_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/arena/lesson"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

// class checks robots against the tasks of the classroom example.
type class struct {
	*content.Project
	t      *testing.T
	worker worker.Worker
}

func newClass(t *testing.T) *class {
	project, err := content.Example(examples.Classroom)
	if err != nil {
		t.Fatal(err)
	}
	c := &class{Project: project, t: t}
	t.Cleanup(c.worker.Close)
	return c
}

func (c *class) check(task *content.Task, robot *content.Robot) lesson.Verdict {
	c.t.Helper()
	match, err := lesson.MatchOf(c.Project, task, robot, locale.English)
	if err != nil {
		c.t.Fatal(err)
	}
	verdict, err := lesson.Check(c.t.Context(), &c.worker, match)
	if err != nil {
		c.t.Fatal(err)
	}
	return verdict
}

func idle(body string) *content.Robot {
	return &content.Robot{Source: content.Script("prototype.onIdle = function () {\n" + body + "\n};")}
}

func TestEachOfTwelveLessonsIsPassedByItsSolutionAndNotByItsStarter(t *testing.T) {
	c := newClass(t)
	lessons := slices.DeleteFunc(slices.Clone(c.Tasks), func(task *content.Task) bool { return task.Kind != content.TaskGoals })
	if len(lessons) != 12 {
		t.Fatalf("there are %d", len(lessons))
	}
	for _, task := range lessons {
		solution := c.Robots.Find(task.Solution)
		if verdict := c.check(task, solution); !verdict.Passed() || verdict.Trouble != nil {
			t.Errorf("%s: the solution gets %+v", task.ID, verdict)
		}
		if c.check(task, c.StarterFor(task)).Passed() {
			t.Errorf("%s: the starter passes", task.ID)
		}
		for _, block := range solution.Blocks.All() {
			if !task.Offers(block.Op) {
				t.Errorf("%s: the solution needs %s, which is not on offer", task.ID, block.Op)
			}
		}
		texts := []content.Text{task.Name, task.Text}
		for _, hint := range task.Hints {
			texts = append(texts, hint.Text)
		}
		for _, text := range texts {
			if text.Only(locale.English) == "" || locale.LanguageOf(text.Only(locale.Korean)) != locale.Korean {
				t.Errorf("%s: %q is not in both languages", task.ID, text.In(locale.English))
			}
		}
	}
}

func TestVerdictsOfWorkedExamples(t *testing.T) {
	c := newClass(t)
	for _, example := range []struct {
		why   string
		task  content.ID[content.Task]
		body  string
		met   []int
		share float64
	}{
		{"standing still keeps off the walls, and earns nothing", "square", "", []int{0, 0, 0, 0, 1}, 0},
		{"a wall loses its goal", "square", "this.moveForwards(900);", []int{1, 0, 0, 0, 0}, 0.2},
		{
			"places count only in order", "square",
			"this.turnRight(90); this.moveForwards(300); this.turnLeft(90); this.moveForwards(300); for (;;) this.shoot(1);",
			[]int{0, 0, 0, 0, 1}, 0,
		},
		{"a script counts as its blocks", "triangle", "this.moveForwards(400); this.turnRight(120);", []int{1, 1, 1, 1}, 1},
		{"a block in a slot counts too", "triangle", "this.moveForwards(400); this.turnRight(60 + 60);", []int{1, 1, 1, 0}, 0.75},
		{"blocks cannot say this", "triangle", "this.moveForwards([400][0]); this.turnRight(120);", []int{1, 1, 1, 0}, 0.75},
		{"a disqualified robot meets nothing", "square", "(", []int{0, 0, 0, 0, 0}, 0},
	} {
		got := c.check(c.Tasks.Find(example.task), idle(example.body))
		if !slices.Equal(got.Met, example.met) || got.Share != example.share {
			t.Errorf("%s: got %+v", example.why, got)
		}
	}
}

func TestOneLuckyStartDoesNotPass(t *testing.T) {
	c := newClass(t)
	got := c.check(c.Tasks.Find("chase"), c.Robots.Find("radar-solution"))
	if got.Passed() || got.Met[0] != 1 || !slices.Equal(got.Missed, []int{1, 2, 3, 4}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheRobotThatALessonBuildsOnDoesNotPassIt(t *testing.T) {
	c := newClass(t)
	for task, earlier := range map[content.ID[content.Task]]content.ID[content.Robot]{
		"power": "radar-solution", "lead": "aim-solution",
	} {
		if c.check(c.Tasks.Find(task), c.Robots.Find(earlier)).Passed() {
			t.Errorf("%s passes %s", earlier, task)
		}
	}
}

func TestAStudentsCopyGivesTheTeachersVerdictAndHoldsNoSolution(t *testing.T) {
	teacher := newClass(t)
	given, err := teacher.HandOutCourse()
	if err != nil || len(given.Check()) > 0 {
		t.Fatal(err, given.Check())
	}
	student := &class{Project: given, t: t}
	defer student.worker.Close()
	saved, _ := given.Encode()
	if text := string(saved); strings.Contains(text, "olution") || strings.Contains(text, "hampion") {
		t.Error("the hand-out names a solution or the hidden opponent")
	}
	for _, task := range teacher.Tasks[:12] {
		solution := teacher.Robots.Find(task.Solution)
		if slices.ContainsFunc(given.Robots, func(r *content.Robot) bool { return r.Code() == solution.Code() }) {
			t.Errorf("%s: the solution is handed out", task.ID)
		}
		answer := given.AnswerTo(task.ID)
		got, want := student.check(given.Tasks.Find(task.ID), answer), teacher.check(task, answer)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the student sees %+v, and the teacher %+v", task.ID, got, want)
		}
	}
	if own := given.OwnRobots(); len(own) > 0 {
		t.Errorf("%s counts as the student's work", own[0].ID)
	}
}

func TestASolutionIsNotHandedOutAsAStarterOrAnOpponent(t *testing.T) {
	for _, path := range []content.Path{
		"/tasks/triangle/starter", "/tasks/radar/opponents/0/robot", "/exams/midterm/starter", "/exams/midterm/opponents/0/robot",
	} {
		change := newClass(t).Change()
		change.Set(path, "square-solution")
		if _, err := change.Project().HandOutCourse(); err == nil || !strings.Contains(err.Error(), "is a solution") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
