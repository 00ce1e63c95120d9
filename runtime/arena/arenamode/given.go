package arenamode

import (
	"context"
	"path"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// Given is the set-up that plays a match with robots of its own.
func Given(match arena.Match) mode.Setup {
	return mode.Setup{Seed: uint64(match.Setup.Seed)}.Playing(Setup{Given: &match}) //nolint:gosec // Only the bits matter.
}

// Record plays a match to its end, for a replay.
func Record(ctx context.Context, match arena.Match) (*replay.Recording, error) {
	return replay.Record(ctx, Mode(), Given(match))
}

// withEntrants returns the set-up of a given match with a changed copy of each robot that has code.
func withEntrants(setup mode.Setup, change func(*arena.Entrant)) mode.Setup {
	s := SetupIn(setup)
	if s.Given == nil {
		return setup
	}
	s.Given = new(*s.Given)
	s.Given.Entrants = slices.Clone(s.Given.Entrants)
	for seat := range s.Given.Entrants {
		if entrant := &s.Given.Entrants[seat]; entrant.Moves == nil {
			change(entrant)
		}
	}
	return setup.With(s)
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

// Coded is the robots of a given match whose code a set-up holds.
func Coded(setup mode.Setup) (coded []arena.Entrant) {
	withEntrants(setup, func(entrant *arena.Entrant) { coded = append(coded, *entrant) })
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

// debugged takes each robot of a given match for the project's robot that has its
// code, so that the debugger follows it there. It plays as before.
func debugged(setup mode.Setup, project *content.Project) mode.Setup {
	return withEntrants(setup, func(entrant *arena.Entrant) {
		robot := RobotWithCode(project, *entrant)
		entrant.Robot = ""
		if robot != nil {
			entrant.Robot = robot.ID
		}
	})
}

// recoded gives the robots of a given match their code in a project, which must have them all.
func recoded(setup mode.Setup, project *content.Project) (mode.Setup, error) {
	var err error
	alone := len(Coded(setup)) == 1
	setup = withEntrants(setup, func(entrant *arena.Entrant) {
		robot := namesake(project, *entrant)
		if robot == nil {
			robot = RobotWithCode(project, *entrant)
		}
		// A student's replay is named after the student, and their project has one robot of their own.
		own := project.OwnRobots()
		if robot == nil && alone && len(own) == 1 {
			robot = own[0]
		}
		switch {
		case robot == nil:
			err = locale.M("replay.no-such-robot", locale.String("Name", entrant.Name))
		case string(robot.Code()) != entrant.Source:
			entrant.Source, entrant.Fault = string(robot.Code()), nil
		}
	})
	return setup, err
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
