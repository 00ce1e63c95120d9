package content

import (
	"slices"
	"strings"
	"time"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
)

// Task is one step of the project's course: goals for a robot to meet, or an exam.
type Task struct {
	Entry[Task]
	Text Text     `json:"text" field:"multiline"`
	Kind TaskKind `json:"kind"`
	Exam ID[Exam] `json:"exam,omitempty" field:"optional,when=kind:exam"`

	Goals   []Goal    `json:"goals,omitempty" field:"when=kind:goals"`
	Hints   []Hint    `json:"hints,omitempty"`
	Starter ID[Robot] `json:"starter,omitempty" field:"optional,when=kind:goals"`
	// Solution is the teacher's, and is never handed out.
	Solution ID[Robot] `json:"solution,omitempty" field:"optional"`
	// Blocks is those on offer. With none, all are.
	Blocks []blocks.Op `json:"blocks,omitempty" field:"hidden"`

	// Start is the student's. Without one their robot starts at random.
	Start     *SeatStart `json:"start,omitzero" field:"when=kind:goals"`
	Opponents []Seat     `json:"opponents,omitempty" field:"when=kind:goals"`
	Seconds   int        `json:"seconds" field:"min=1,max=600,default=20,unit=seconds,when=kind:goals"`
	// Tries is how many rounds check the goals, each with its own luck.
	Tries int        `json:"tries" field:"min=1,max=50,default=5,when=kind:goals"`
	Seed  int        `json:"seed" field:"max=999999999,default=1,when=kind:goals"`
	Rules ArenaRules `json:"rules" field:"when=kind:goals"`

	Weight   Decimal  `json:"weight" field:"max=1000,default=1"`
	Deadline Deadline `json:"deadline,omitempty"`
	// Answer is the student's robot, in a class's copy of the task.
	Answer ID[Robot] `json:"answer,omitempty" field:"optional,hidden"`
	Extra
}

// TaskKind says how a task is marked.
type TaskKind string

// The kinds of task.
const (
	TaskGoals TaskKind = "goals"
	TaskExam  TaskKind = "exam"
)

// Options lists the kinds of task.
func (TaskKind) Options() []TaskKind { return []TaskKind{TaskGoals, TaskExam} }

// Hint is help that a student asks for, one at a time.
type Hint struct {
	Text Text `json:"text" field:"multiline"`
	Extra
}

// Deadline is a day, as in 2027-03-02, which may be followed by a time, as in 17:30. It is empty for none.
type Deadline string

// In is the first moment that is too late, by the clocks of a place. It is false for no deadline, or a malformed one.
func (d Deadline) In(place *time.Location) (time.Time, bool) {
	text := strings.TrimSpace(string(d))
	if day, err := time.ParseInLocation("2006-1-2", text, place); err == nil {
		return day.AddDate(0, 0, 1), true
	}
	minute, err := time.ParseInLocation("2006-1-2 15:04", text, place)
	return minute.Add(time.Minute), err == nil
}

// Course is the tasks in order. In a project with none, each exam stands for one, with the exam's id.
func (p *Project) Course() List[Task] {
	if len(p.Tasks) > 0 {
		return p.Tasks
	}
	var course List[Task]
	for _, exam := range p.Exams {
		course = append(course, taskOf(exam))
	}
	return course
}

func taskOf(exam *Exam) *Task {
	node := &Node{Type: TypeOf[Task](), Field: &Field{}}
	node.create()
	made, _ := node.pointer().(*Task)
	made.ID, made.Name, made.Kind, made.Exam = ID[Task](exam.ID), exam.Name, TaskExam, exam.ID
	return made
}

// ExamOf is the exam that a task sets, or nil.
func (p *Project) ExamOf(task *Task) *Exam {
	if task.Kind != TaskExam {
		return nil
	}
	return p.Exams.Find(task.Exam)
}

// Offers reports whether a block is on offer in the task.
func (t *Task) Offers(op blocks.Op) bool { return len(t.Blocks) == 0 || slices.Contains(t.Blocks, op) }

// Opposes reports whether a robot is one of the task's own opponents.
func (t *Task) Opposes(robot ID[Robot]) bool {
	return slices.ContainsFunc(t.Opponents, func(s Seat) bool { return s.Robot == robot })
}

// Seats is the student's robot, and then the opponents.
func (t *Task) Seats(student ID[Robot]) []Seat {
	return append([]Seat{{Robot: student, Start: t.Start}}, t.Opponents...)
}

// complete sets a task that can be played at once.
func (*Task) complete(c *Change, task Path) {
	c.Set(task.Join("start"), &SeatStart{X: 400, Y: 450})
	c.Add(task.Join("goals"))
}

func (t *Task) check(c *checking, at Path) {
	if _, ok := t.Deadline.In(time.UTC); !ok && t.Deadline != "" {
		c.error(at.Join("deadline"), "task.problem.deadline", locale.String("Got", string(t.Deadline)))
	}
	if t.Kind == TaskExam {
		if t.Exam == "" {
			c.error(at.Join("exam"), "content.not-chosen", locale.Nested("Kind", locale.M("type.Exam")))
		}
		return
	}
	if len(t.Opponents) >= MaxRobots {
		c.error(at.Join("opponents"), "arena.setup.opponents", locale.Int("Got", len(t.Opponents)))
		return
	}
	if len(t.Goals) == 0 {
		c.warn(at.Join("goals"), "task.problem.no-goals")
	}
	for i := range t.Goals {
		if problem := t.Goals[i].impossibleIn(t); problem != "" {
			c.warn(at.Join("goals").Index(i), problem)
		}
	}
	checkStarts(c, t.Seats(""), t.Rules, func(seat int) Path {
		if seat == 0 {
			return at.Join("start")
		}
		return at.Join("opponents").Index(seat - 1).Join("start")
	})
}
