package content

import (
	"slices"

	"playbench/assets/examples"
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

// HandOut is the project that a class is given: an exam with another seed, the opponents that
// are open for practice, and a robot to start from. The exam's opponents must all exist.
func (p *Project) HandOut(exam *Exam) (*Project, error) {
	given, err := Example(examples.Empty)
	if err != nil {
		return nil, err
	}
	starter, copied := p.StarterOf(exam), *exam
	copied.Starter, copied.Handout = starter.ID, &Handout{}
	copied.Opponents = slices.DeleteFunc(slices.Clone(exam.Opponents), func(o Opponent) bool { return o.Hidden })
	copied.Handout.Hidden = len(exam.Opponents) - len(copied.Opponents)
	for copied.Seed == exam.Seed {
		copied.Seed = drawSeed()
	}
	switch {
	case len(copied.Opponents) == 0:
		return nil, locale.M("exam.hand-out.all-hidden")
	case exam.Opposes(exam.Starter) && !copied.Opposes(exam.Starter):
		return nil, locale.M("exam.hand-out.hidden-starter")
	}
	given.Title, given.Game = exam.Name, Game{Icon: "battle-machine", Arena: true}
	given.Robots, given.Exams = List[Robot]{starter}, List[Exam]{&copied}
	for _, opponent := range copied.Opponents {
		robot := p.Robots.Find(opponent.Robot)
		kept := PracticeOpponent{Name: robot.Name, Color: robot.Color, Source: robot.Code()}
		copied.Handout.Opponents = append(copied.Handout.Opponents, kept)
		if given.Robots.Find(robot.ID) == nil {
			given.Robots = append(given.Robots, robot)
		}
	}
	return given.Public(), nil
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
