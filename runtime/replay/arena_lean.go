package replay

import (
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/wire"
)

// ofTheFight returns an arena recording with no content but what its match is
// played from. A teacher gives one to a student, and the project holds the answers.
func (r *Recording) ofTheFight() (*Recording, error) {
	if r.bookmark != nil {
		return r, nil
	}
	// A named start brings a set-up of its own, which only the game knows.
	game, err := Begin(r.Project, r.Setup)
	if err != nil {
		return nil, err
	}
	defer release(game)
	setup, lean := game.(*Arena).setup, *r
	lean.Project, lean.changes = fightIn(r.Project, setup), nil
	lean.Setup = lean.withEntrants(forgetFolder).Setup
	for _, c := range r.changes {
		// An edit may be about anything, so the content that it led to is kept in its place.
		if c.project != nil && setup.Arena.Given == nil {
			lean.changes = append(lean.changes, change{at: c.at, project: fightIn(c.project, setup)})
		}
	}
	return &lean, nil
}

// fightIn is the least project that lines up the same match as another.
func fightIn(project *content.Project, setup wire.Setup) *content.Project {
	lean := &content.Project{Format: project.Format, Starts: project.Starts}
	if setup.Arena.Given != nil {
		return lean
	}
	lined, _ := lineUp(project, setup) // The run has been played from it.
	for _, robot := range project.Robots {
		if !slices.ContainsFunc(lined.Entrants, func(e arena.Entrant) bool { return e.Robot == robot.ID }) {
			continue
		}
		lean.Robots = append(lean.Robots, &content.Robot{Entry: robot.Entry, Color: robot.Color, Source: robot.Code()})
	}
	if exam := setup.Arena.ExamIn(project); exam != nil {
		lean.Exams = append(lean.Exams, &content.Exam{
			Entry: content.Entry[content.Exam]{ID: exam.ID}, Opponents: exam.Opponents, Handout: exam.Handout, Marks: content.One,
			Rounds: exam.Rounds, PlayOn: exam.PlayOn, Seed: exam.Seed, Rules: exam.Rules,
		})
	} else if match := setup.Arena.MatchIn(project); match != nil {
		lean.Matches = append(lean.Matches, match)
	}
	return lean
}

// OfMatch plays a match to its end, on a tape that must be closed.
func OfMatch(ctx context.Context, match arena.Match) (*Tape, error) {
	const stride = 100
	setup := wire.Setup{Mode: wire.Arena, Seed: uint64(match.Setup.Seed), Arena: wire.ArenaSetup{Given: &match}} //nolint:gosec // Only the bits matter.
	tape, err := Perform(&content.Project{Format: content.Format}, setup, bot.Player{})
	if err != nil {
		return nil, err
	}
	for tape.Scouting() {
		if tape.Scout(stride); ctx.Err() != nil {
			tape.Close()
			return nil, ctx.Err()
		}
	}
	return tape, nil
}
