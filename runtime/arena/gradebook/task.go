package gradebook

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena"
	"playbench/runtime/arena/lesson"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// goalMarks is the full marks of a task of goals.
const goalMarks = 100

// Terms is all that decides what a robot earns in a task: an exam, or else the match that checks goals.
type Terms struct {
	Exam *arena.Exam `json:"exam,omitzero"`
	// Goals has no code in its first seat.
	Goals *arena.Match `json:"goals,omitzero"`
}

// FullMarks is the most that can be earned.
func (t Terms) FullMarks() float64 {
	if t.Exam != nil {
		return t.Exam.Marks
	}
	return goalMarks
}

func (t Terms) opponents() []arena.Entrant {
	switch {
	case t.Exam != nil:
		return t.Exam.Opponents
	case t.Goals != nil:
		return t.Goals.Entrants[1:]
	default:
		return nil
	}
}

// Match is the task as some work that has a robot played it, in the first seat.
func (t Terms) Match(work *Work) arena.Match {
	if t.Exam != nil {
		return t.Exam.Match(*work.Mark.Robot)
	}
	match := arena.Match{Setup: t.Goals.Setup, Entrants: append([]arena.Entrant{*work.Mark.Robot}, t.opponents()...)}
	match.Setup.Lesson = new(*match.Setup.Lesson)
	match.Setup.Lesson.Blocks = lesson.CountBlocks(&content.Robot{Source: content.Script(work.Source()), Blocks: work.Blocks})
	return match
}

// same reports whether other terms give the same marks. Names and colours decide nothing.
func (t Terms) same(other Terms) bool { return bytes.Equal(t.essence(), other.essence()) }

func (t Terms) essence() []byte {
	var opponents []arena.Entrant
	for _, opponent := range t.opponents() {
		opponents = append(opponents, arena.Entrant{Source: opponent.Source, Hidden: opponent.Hidden})
	}
	if t.Exam != nil {
		t.Exam = new(*t.Exam)
		t.Exam.Opponents = opponents
	}
	if t.Goals != nil {
		t.Goals = &arena.Match{Setup: t.Goals.Setup, Entrants: opponents}
	}
	data, _ := json.Marshal(t, jsontext.AllowInvalidUTF8(true)) // Nothing in them can fail.
	return data
}

// Task is a task of the course, as grading needs it.
type Task struct {
	ID     TaskID
	Name   string
	Weight float64
	// Deadline is the first moment that is late, or zero.
	Deadline time.Time
	Terms    Terms
	// Problem is why it cannot be graded, or nil.
	Problem error
	// Goals words those of the Terms.
	Goals []locale.Message
	// Starter is the code that students were given.
	Starter string

	exam     content.ID[content.Exam]
	solution *arena.Entrant
}

// Course is the tasks in order.
type Course []Task

// CourseOf converts a project's course.
func CourseOf(project *content.Project, tr *locale.Translator) (course Course) {
	// Checking all of a large project would slow every edit.
	problems := (&content.Project{Robots: project.Robots, Exams: project.Exams, Tasks: project.Tasks}).Check()
	for _, from := range project.Course() {
		task := Task{ID: from.ID, Name: tr.Text(from.Name), Weight: from.Weight.Float(), exam: from.Exam}
		task.Starter = string(project.StarterFor(from).Code())
		if deadline, ok := from.Deadline.In(time.Local); ok {
			task.Deadline = deadline
		}
		if solution := project.Robots.Find(from.Solution); solution != nil {
			task.solution = new(arena.EntrantOf(solution, tr.Language()))
		}
		for i := range from.Goals {
			task.Goals = append(task.Goals, from.Wording(i))
		}
		task.Terms, task.Problem = termsOf(project, from, tr.Language())
		for _, problem := range slices.Backward(problems) {
			inExam := from.Exam != "" && content.Root.Join("exams", string(from.Exam)).Contains(problem.Path)
			if problem.Severity == content.Error &&
				(inExam || content.Root.Join("tasks", string(from.ID)).Contains(problem.Path)) {
				task.Problem = locale.At(project.Place(problem.Path, tr), problem.Message)
			}
		}
		course = append(course, task)
	}
	return course
}

func termsOf(project *content.Project, task *content.Task, language locale.Language) (Terms, error) {
	if exam := project.ExamOf(task); exam != nil {
		converted, err := arena.ExamOf(project, exam, language)
		return Terms{Exam: &converted}, err
	}
	match, err := lesson.MatchOf(project, task, &content.Robot{}, language)
	if err != nil {
		return Terms{}, err
	}
	return Terms{Goals: &match}, nil
}

// find takes an exam's id for that of the task which sets it, since it stands for one until the project has tasks.
func (c Course) find(id TaskID) *Task {
	i := slices.IndexFunc(c, func(t Task) bool { return t.ID == id })
	if i < 0 {
		i = slices.IndexFunc(c, func(t Task) bool { return t.exam != "" && TaskID(t.exam) == id })
	}
	if i < 0 {
		return nil
	}
	return &c[i]
}

// ForScripts is the task that a lone robot is first taken to answer: the last exam, or else the last task.
func (c Course) ForScripts() TaskID {
	for _, task := range slices.Backward(c) {
		if task.Terms.Exam != nil {
			return task.ID
		}
	}
	return c[len(c)-1].ID
}

// Follow moves the marks of a task that the course no longer has by that id to the task that it has become, if there is one.
func (c *Class) Follow(course Course) {
	for _, old := range slices.Sorted(maps.Keys(c.Grading.Terms)) {
		task := course.find(old)
		for i := range course {
			if _, graded := c.Grading.Terms[course[i].ID]; !graded && course[i].Terms.same(c.Grading.Terms[old]) {
				task = cmp.Or(task, &course[i])
			}
		}
		if task == nil {
			continue
		}
		if _, graded := c.Grading.Terms[task.ID]; !graded {
			c.renameTask(old, task.ID)
		}
	}
}

func (c *Class) renameTask(old, now TaskID) {
	g := &c.Grading
	g.Terms, g.Folders, g.HandIns = maps.Clone(g.Terms), slices.Clone(g.Folders), slices.Clone(g.HandIns)
	g.Terms[now] = g.Terms[old]
	delete(g.Terms, old)
	rename := func(id *TaskID) {
		if *id == old {
			*id = now
		}
	}
	for i := range g.Folders {
		rename(&g.Folders[i].Task)
	}
	for i := range g.HandIns {
		work := slices.Clone(g.HandIns[i].Work)
		for j := range work {
			rename(&work[j].Task)
		}
		g.HandIns[i].Work = work
	}
	for student, notes := range c.Notes {
		c.SetNote(student, now, cmp.Or(notes[now], notes[old]))
		delete(notes, old)
	}
}
