package arenamode

import (
	"cmp"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/arena/lesson"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// matchOf is the match that a set-up asks for. The names of the project's robots
// are in English here; the view words them as it draws.
func matchOf(project *content.Project, setup mode.Setup) (arena.Match, error) {
	asked := SetupIn(setup)
	if given := asked.Given; given != nil {
		return *given, given.Setup.Check(len(given.Entrants))
	}
	if task := asked.TaskIn(project); task != nil {
		return lesson.MatchOf(project, task, cmp.Or(project.Robots.Find(asked.Robot), project.StarterFor(task)), locale.English)
	}
	if len(project.Robots) == 0 {
		return arena.Match{}, locale.M("arena.view.no-robots")
	}
	own := project.Robots.Find(asked.Robot)
	if exam := asked.ExamIn(project); exam != nil {
		converted, err := arena.ExamOf(project, exam, locale.English)
		return converted.Match(arena.EntrantOf(own, locale.English)), err
	}
	seed := int64(setup.Seed) //nolint:gosec // Only the bits matter.
	match := asked.MatchIn(project)
	if match == nil {
		practice := practiceMatch(project, own, seed)
		practice.Setup.Rules.FireAssist, practice.Setup.Rules.BrowserScripts = !asked.Unassisted, !asked.Unassisted
		return practice, nil
	}
	isOwn := func(s content.Seat) bool { return s.Robot == own.ID }
	if own != nil && len(match.Seats) > 0 && !slices.ContainsFunc(match.Seats, isOwn) {
		seated := *match
		seated.Seats = slices.Clone(match.Seats)
		seated.Seats[0].Robot = own.ID
		match = &seated
	}
	return arena.MatchOf(project, match, seed, locale.English)
}

// OwnMatch is the project's match that is being played, or nil for an exam, a practice or a given match.
func (g *Game) OwnMatch() *content.Match {
	if g.asked.Given != nil || g.asked.ExamIn(g.project) != nil || g.OwnTask() != nil {
		return nil
	}
	return g.asked.MatchIn(g.project)
}

// practiceMatch lets a project with no match be played: a robot against another, or against itself.
func practiceMatch(project *content.Project, own *content.Robot, seed int64) arena.Match {
	if own == nil {
		own = project.Robots[0]
	}
	other := project.Robots[max(0, slices.IndexFunc(project.Robots, func(r *content.Robot) bool { return r != own }))]
	return arena.Match{
		Setup:    arena.Setup{Rules: arena.StandardRules(), Win: content.WinBestOf, Rounds: content.MinBestOf, Seed: seed},
		Entrants: []arena.Entrant{arena.EntrantOf(own, locale.English), arena.EntrantOf(other, locale.English)},
	}
}

// Excerpt has only what the match is played from. A teacher gives a replay to a student, and the project holds the answers.
func (g *Game) Excerpt(project *content.Project) *content.Project {
	excerpt := &content.Project{Format: project.Format, Starts: project.Starts}
	if g.asked.Given != nil {
		return excerpt
	}
	played, _ := matchOf(project, g.setup) // The run has been played from it.
	for _, robot := range project.Robots {
		if !slices.ContainsFunc(played.Entrants, func(e arena.Entrant) bool { return e.Robot == robot.ID }) {
			continue
		}
		excerpt.Robots = append(excerpt.Robots, &content.Robot{Entry: robot.Entry, Color: robot.Color, Source: robot.Code()})
	}
	if task := g.asked.TaskIn(project); task != nil {
		excerpt.Tasks = append(excerpt.Tasks, &content.Task{
			Entry: task.Entry, Kind: task.Kind, Goals: task.Goals, Start: task.Start, Opponents: task.Opponents,
			Starter: task.Starter, Blocks: task.Blocks,
			Seconds: task.Seconds, Tries: task.Tries, Seed: task.Seed, Rules: task.Rules,
		})
		// Its goals may count the blocks, and without a robot of its own it plays the starter.
		own := cmp.Or(project.Robots.Find(g.asked.Robot), project.Robots.Find(task.Starter))
		if own != nil {
			excerpt.Robots = slices.DeleteFunc(excerpt.Robots, func(r *content.Robot) bool { return r.ID == own.ID })
			excerpt.Robots = append(excerpt.Robots, own)
		}
	} else if exam := g.asked.ExamIn(project); exam != nil {
		excerpt.Exams = append(excerpt.Exams, &content.Exam{
			Entry: content.Entry[content.Exam]{ID: exam.ID}, Opponents: exam.Opponents, Handout: exam.Handout, Marks: content.One,
			Rounds: exam.Rounds, PlayOn: exam.PlayOn, Seed: exam.Seed, Rules: exam.Rules,
		})
	} else if match := g.asked.MatchIn(project); match != nil {
		excerpt.Matches = append(excerpt.Matches, match)
	}
	return excerpt
}
