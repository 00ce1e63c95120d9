package content

import (
	"slices"

	"playbench/assets/examples"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
)

// Handout is what an exam keeps of the teacher's, in the project that the class is given.
type Handout struct {
	// Opponents is those that are open for practice. The exam plays these, whatever a student does to the robots.
	Opponents []PracticeOpponent `json:"opponents"`
	// Hidden is how many more the teacher's exam has.
	Hidden int `json:"hidden" field:"max=9"`
	Extra
}

// PracticeOpponent is an opponent as it was handed out.
type PracticeOpponent struct {
	Name   Text   `json:"name"`
	Color  Color  `json:"color" field:"default=#4f9dde"`
	Source Script `json:"source"`
	// Earns is about what a copy of it earns in the teacher's exam, if that has hidden opponents.
	Earns Decimal `json:"earns" field:"max=10000"`
	Extra
}

// HandOut is the project that a class is given for one exam. See [Project.HandOutCourse].
func (p *Project) HandOut(exam *Exam) (*Project, error) {
	return p.handOut(exam.Name, List[Task]{taskOf(exam)})
}

// HandOutCourse is the project that a class is given: the tasks, their starters and opponents, and a robot to
// answer each with. It has no solution and no hidden opponent, and each exam has another seed.
func (p *Project) HandOutCourse() (*Project, error) { return p.handOut(p.Title, p.Course()) }

func (p *Project) handOut(title Text, tasks List[Task]) (*Project, error) {
	given, err := Example(examples.Empty)
	if err != nil {
		return nil, err
	}
	given.Title, given.Game, given.Robots = title, Game{Icon: "battle-machine", Arena: true}, nil
	for _, task := range tasks {
		if err := p.giveTask(given, task); err != nil {
			return nil, err
		}
	}
	// The answers come last, to get ids that no other robot has, and go first in the list.
	var answers List[Robot]
	for _, task := range given.Tasks {
		answer := p.StarterFor(task)
		answer.ID = slices.Concat(given.Robots, answers).FreeID(string(answer.ID))
		answers, task.Answer = append(answers, answer), answer.ID
		if exam := given.ExamOf(task); exam != nil {
			exam.Starter = answer.ID
		}
	}
	given.Robots = append(answers, given.Robots...)
	given = given.Public()
	given.Student = &Student{}
	return given, nil
}

// giveTask adds a task to a hand-out, with all that it plays.
func (p *Project) giveTask(given *Project, task *Task) error {
	copied := *task
	copied.Solution = ""
	given.Tasks = append(given.Tasks, &copied)
	if task.Kind == TaskExam {
		copied.Starter, copied.Opponents = "", nil
		exam := p.ExamOf(task)
		if exam == nil {
			return locale.M("task.hand-out.no-exam", locale.Wording("Task", task.ShownName()))
		}
		return p.giveExam(given, exam)
	}
	copied.Exam = ""
	for _, seat := range task.Seats(task.Starter) {
		if seat.Robot == "" {
			continue
		}
		if err := p.giveRobot(given, seat.Robot); err != nil {
			return err
		}
	}
	return nil
}

func (p *Project) giveExam(given *Project, exam *Exam) error {
	if given.Exams.Find(exam.ID) != nil {
		return nil
	}
	copied := *exam
	copied.Opponents = slices.DeleteFunc(slices.Clone(exam.Opponents), func(o Opponent) bool { return o.Hidden })
	copied.Handout = &Handout{Hidden: len(exam.Opponents) - len(copied.Opponents)}
	for copied.Seed == exam.Seed {
		copied.Seed = drawSeed()
	}
	switch {
	case len(copied.Opponents) == 0:
		return locale.M("exam.hand-out.all-hidden")
	case exam.Opposes(exam.Starter) && !copied.Opposes(exam.Starter):
		return locale.M("exam.hand-out.hidden-starter")
	case exam.Starter != "" && p.keepsSecret(exam.Starter):
		return secretError(p.Robots.Find(exam.Starter), exam.Starter)
	}
	for _, opponent := range copied.Opponents {
		robot := p.Robots.Find(opponent.Robot)
		if robot == nil || p.keepsSecret(opponent.Robot) {
			return secretError(robot, opponent.Robot)
		}
		kept := PracticeOpponent{Name: robot.Name, Color: robot.Color, Source: robot.Code()}
		copied.Handout.Opponents = append(copied.Handout.Opponents, kept)
		given.include(robot)
	}
	given.Exams = append(given.Exams, &copied)
	return nil
}

// keepsSecret reports whether a robot is a solution, or a hidden opponent of any exam.
func (p *Project) keepsSecret(robot ID[Robot]) bool { return p.Solves(robot) || p.Hides(robot) }

func (p *Project) giveRobot(given *Project, id ID[Robot]) error {
	robot := p.Robots.Find(id)
	if robot == nil || p.keepsSecret(id) {
		return secretError(robot, id)
	}
	given.include(robot)
	return nil
}

func (p *Project) include(robot *Robot) {
	if p.Robots.Find(robot.ID) == nil {
		p.Robots = append(p.Robots, robot)
	}
}

// secretError refuses to hand out a robot, which is nil if the project lacks it.
func secretError(robot *Robot, id ID[Robot]) error {
	if robot == nil {
		return locale.M("arena.setup.no-robot", locale.String("ID", string(id)))
	}
	return locale.M("task.hand-out.secret", locale.Wording("Robot", robot.ShownName()))
}

// Solves reports whether a robot is the solution of any task.
func (p *Project) Solves(robot ID[Robot]) bool {
	return slices.ContainsFunc(p.Tasks, func(t *Task) bool { return t.Solution == robot })
}

// Hides reports whether a robot is a hidden opponent of any exam.
func (p *Project) Hides(robot ID[Robot]) bool {
	return slices.ContainsFunc(p.Exams, func(exam *Exam) bool {
		return slices.ContainsFunc(exam.Opponents, func(o Opponent) bool { return o.Robot == robot && o.Hidden })
	})
}

// StarterFor is a new robot as a student gets it for a task. Unless the task names one, it is empty blocks.
func (p *Project) StarterFor(task *Task) *Robot {
	if exam := p.ExamOf(task); exam != nil {
		return p.StarterOf(exam)
	}
	starter := &Robot{Color: "#4f9dde", Blocks: &Blocks{*blocks.Starter()}}
	notOffered := func(s blocks.Stack) bool { return !task.Offers(s.Blocks[0].Op) }
	starter.Blocks.Stacks = slices.DeleteFunc(starter.Blocks.Stacks, notOffered)
	if chosen := p.Robots.Find(task.Starter); chosen != nil {
		starter.Source, starter.Blocks = chosen.Source, chosen.Blocks
	}
	starter.ID, starter.Name = "my-"+ID[Robot](task.ID), locale.InBoth("exam.my-robot")
	return starter
}

// StarterOf is the robot that a student starts from. It is a copy, since the exam may have the original as an opponent.
func (p *Project) StarterOf(exam *Exam) *Robot {
	starter := &Robot{Color: "#4f9dde", Source: RobotTemplate}
	if chosen := p.Robots.Find(exam.Starter); chosen != nil {
		starter.Source, starter.Blocks = chosen.Source, chosen.Blocks
	}
	starter.ID = ID[Robot](IDFrom(string(ownRobot), func(id string) bool { return exam.Opposes(ID[Robot](id)) }))
	starter.Name = locale.InBoth("exam.my-robot")
	return starter
}
