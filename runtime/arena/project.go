package arena

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// RulesOf converts a project's settings.
func RulesOf(rules content.ArenaRules) Rules {
	return Rules{
		Width: float64(rules.Width), Height: float64(rules.Height), Health: rules.Health.Float(),
		WallDamage: rules.WallDamage.Float(), RamDamage: rules.RamDamage.Float(), Cooling: rules.Cooling.Float(),
		Refund: rules.Refund, FireAssist: rules.FireAssist, BrowserScripts: rules.BrowserScripts, Turns: MaxTurns,
	}
}

// SetupOf converts a project's match.
func SetupOf(match *content.Match, seed int64) Setup {
	setup := Setup{Rules: RulesOf(match.Rules), Win: match.Win, Rounds: match.Rounds, Seed: seed}
	if match.Win == content.WinSingle {
		setup.Rounds = 1
	}
	setup.Starts = make([]*Start, len(match.Seats))
	for i, seat := range match.Seats {
		if at := seat.Start; at != nil {
			setup.Starts[i] = &Start{Point{float64(at.X), float64(at.Y)}, float64(at.Heading)}
		}
	}
	return setup
}

// EntrantOf converts a project's robot.
func EntrantOf(robot *content.Robot, language locale.Language) Entrant {
	name, file := robot.Name.In(language), string(robot.ID)+".js"
	return Entrant{Name: name, File: file, Source: string(robot.Code()), Robot: robot.ID, Color: robot.Color}
}

// MatchOf converts a project's match, with its robots.
func MatchOf(project *content.Project, match *content.Match, seed int64, language locale.Language) (Match, error) {
	converted := Match{Setup: SetupOf(match, seed)}
	for _, seat := range match.Seats {
		entrant, err := findEntrant(project, seat.Robot, language)
		if err != nil {
			return Match{}, err
		}
		converted.Entrants = append(converted.Entrants, entrant)
	}
	return converted, converted.Setup.Check(len(converted.Entrants))
}

func findEntrant(project *content.Project, id content.ID[content.Robot], language locale.Language) (Entrant, error) {
	robot := project.Robots.Find(id)
	if robot == nil {
		return Entrant{}, locale.M("arena.setup.no-robot", locale.String("ID", string(id)))
	}
	return EntrantOf(robot, language), nil
}

const mostMarks = 10_000

// Exam is what every submission is graded by. It is stored with the marks.
type Exam struct {
	Setup     Setup     `json:"setup"`
	Opponents []Entrant `json:"opponents"`
	Marks     float64   `json:"fullMarks"`
	// PlayOn rotates the starts, and plays more than the set-up's rounds until the mark is sure.
	PlayOn bool `json:"playOn,omitzero"`
}

// ExamOf converts a project's exam.
func ExamOf(project *content.Project, exam *content.Exam, language locale.Language) (Exam, error) {
	converted := Exam{
		Setup: Setup{Rules: RulesOf(exam.Rules), Win: content.WinScore, Rounds: exam.Rounds, Seed: int64(exam.Seed)},
		Marks: exam.Marks.Float(), PlayOn: exam.PlayOn,
	}
	if exam.Handout != nil {
		for _, opponent := range exam.Handout.Opponents {
			converted.Opponents = append(converted.Opponents, practiceEntrant(project, opponent, language))
		}
		return converted, converted.Check()
	}
	for _, opponent := range exam.Opponents {
		entrant, err := findEntrant(project, opponent.Robot, language)
		if err != nil {
			return Exam{}, err
		}
		entrant.Hidden = opponent.Hidden
		converted.Opponents = append(converted.Opponents, entrant)
	}
	return converted, converted.Check()
}

// practiceEntrant is an opponent as it was handed out. While the project's robot
// is unchanged it is that robot, so that a student can step through its code.
func practiceEntrant(project *content.Project, opponent content.PracticeOpponent, language locale.Language) Entrant {
	name := opponent.Name.In(language)
	for _, robot := range project.Robots {
		if robot.Name.In(language) == name && robot.Code() == opponent.Source {
			return EntrantOf(robot, language)
		}
	}
	return Entrant{Name: name, File: name + ".js", Source: string(opponent.Source), Color: opponent.Color}
}

// Check says why the exam cannot be sat, or returns nil.
func (e Exam) Check() error {
	if len(e.Opponents) == 0 || len(e.Opponents) >= MaxRobots {
		return locale.M("arena.setup.opponents", locale.Int("Got", len(e.Opponents)))
	}
	if !(e.Marks > 0 && e.Marks <= mostMarks) {
		return locale.M("arena.setup.marks", locale.Int("Most", mostMarks))
	}
	return e.Setup.Check(len(e.Opponents) + 1)
}

// Match is the exam as one student sits it, in the first seat. If the exam plays on, these are its first rounds.
func (e Exam) Match(student Entrant) Match {
	e.Setup.Rotate = e.PlayOn
	return Match{Setup: e.Setup, Entrants: append([]Entrant{student}, e.Opponents...), Exam: true}
}
