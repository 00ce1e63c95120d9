package replay

import (
	"path"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// withEntrants returns the recording of a given match with a changed copy of each robot that has code.
func (r *Recording) withEntrants(change func(*arena.Entrant)) *Recording {
	if r.Setup.Arena.Given == nil {
		return r
	}
	other, match := *r, *r.Setup.Arena.Given
	other.Setup.Arena.Given, match.Entrants = &match, slices.Clone(match.Entrants)
	for seat := range match.Entrants {
		if entrant := &match.Entrants[seat]; entrant.Moves == nil {
			change(entrant)
		}
	}
	return &other
}

// forgetFolder leaves a robot the name of its file, without the path to it.
func forgetFolder(entrant *arena.Entrant) {
	if entrant.File != "" {
		entrant.File = path.Base(entrant.File)
	}
	// Why a file could not be read is told with its path.
	if entrant.Fault != nil && entrant.Source == "" {
		entrant.Fault = &arena.Note{Kind: entrant.Fault.Kind, Seat: entrant.Fault.Seat, Message: locale.M("replay.withheld")}
	}
}

// Coded is the robots of a given match whose code the recording holds.
func (r *Recording) Coded() (coded []arena.Entrant) {
	r.withEntrants(func(entrant *arena.Entrant) { coded = append(coded, *entrant) })
	return coded
}

// RobotWithCode is the project's robot that has the same code as an entrant, or nil.
func RobotWithCode(project *content.Project, entrant arena.Entrant) *content.Robot {
	same := func(robot *content.Robot) bool { return robot != nil && string(robot.Code()) == entrant.Source }
	if own := project.Robots.Find(entrant.Robot); same(own) {
		return own
	}
	if i := slices.IndexFunc(project.Robots, same); i >= 0 {
		return project.Robots[i]
	}
	return nil
}

// DebuggedIn takes each robot of a given match for the project's robot that has its
// code, so that the debugger follows it there. It plays as before.
func (r *Recording) DebuggedIn(project *content.Project) *Recording {
	return r.withEntrants(func(entrant *arena.Entrant) {
		robot := RobotWithCode(project, *entrant)
		entrant.Robot = ""
		if robot != nil {
			entrant.Robot = robot.ID
		}
	})
}

// withCodeOf gives the robots of a given match their code in a project, which must have them all.
func (r *Recording) withCodeOf(project *content.Project) (*Recording, error) {
	var err error
	alone := len(r.Coded()) == 1
	recoded := r.withEntrants(func(entrant *arena.Entrant) {
		robot := namesake(project, *entrant)
		if robot == nil {
			robot = RobotWithCode(project, *entrant)
		}
		// A student's replay is named after the student, and their project has one robot of their own.
		if own := project.OwnRobots(); robot == nil && alone && len(own) == 1 {
			robot = own[0]
		}
		switch {
		case robot == nil:
			err = locale.M("replay.no-such-robot", locale.String("Name", entrant.Name))
		case string(robot.Code()) != entrant.Source:
			entrant.Source, entrant.Fault = string(robot.Code()), nil
		}
	})
	return recoded, err
}

// namesake is the project's robot that has an entrant's id or name, or the id that importing its file gives.
func namesake(project *content.Project, entrant arena.Entrant) *content.Robot {
	imported := content.ID[content.Robot](content.IDFrom(entrant.Name, func(string) bool { return false }))
	for _, is := range []func(*content.Robot) bool{
		func(robot *content.Robot) bool { return robot.ID == entrant.Robot },
		func(robot *content.Robot) bool { return robot.Name.In(locale.English) == entrant.Name },
		func(robot *content.Robot) bool { return robot.ID == imported },
	} {
		if i := slices.IndexFunc(project.Robots, is); i >= 0 {
			return project.Robots[i]
		}
	}
	return nil
}
