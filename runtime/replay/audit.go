package replay

import (
	"context"
	"slices"

	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
)

// Auditor finds all of a project's problems: those of [worker.Auditor], and named starts
// that no longer play. The way to a start never changes, so it is played only when the
// start is first seen. The zero value is ready, and it is not safe for concurrent use.
type Auditor struct {
	robots worker.Auditor
	starts map[packedStart]playedStart
}

type packedStart struct{ mode, moment string }

// playedStart says why a project cannot go on from a start, or returns nil.
type playedStart func(*content.Project) error

// Problems lists the starts that do not play first.
func (a *Auditor) Problems(ctx context.Context, project *content.Project) []content.Problem {
	return slices.Concat(a.startProblems(project), a.robots.Problems(ctx, project))
}

func (a *Auditor) startProblems(project *content.Project) (problems []content.Problem) {
	known := a.starts
	a.starts = map[packedStart]playedStart{}
	if len(project.Starts) == 0 {
		return nil
	}
	project = project.Capped(content.Root)
	for _, start := range project.Starts {
		if start.Moment == "" {
			continue // The project's own check tells of it.
		}
		packed := packedStart{start.Mode, start.Moment}
		played := known[packed]
		if played == nil {
			played = playStart(start)
		}
		a.starts[packed] = played
		if err := played(project); err != nil {
			path := content.StartsPath.Join(string(start.ID))
			problems = append(problems, content.Problem{Severity: content.Error, Path: path, Message: errUnusable(start, err)})
		}
	}
	return problems
}

func playStart(start *content.NamedStart) playedStart {
	r, err := unpackStart(start)
	if err == nil && r.bookmark != nil {
		return func(project *content.Project) error {
			_, err := r.bookmark.begin(project, r)
			return err
		}
	}
	var game Game
	if err == nil {
		game, err = r.reach(0)
	}
	if err != nil {
		return func(*content.Project) error { return err }
	}
	release(game)
	if match, ok := game.(*Arena); ok {
		// This is all that SetProject can refuse, and it needs no worker.
		return func(project *content.Project) error {
			_, err := lineUp(project, match.setup)
			return err
		}
	}
	return func(project *content.Project) error {
		return game.Clone().SetProject(project, content.InferRenames(r.lastProject(), project))
	}
}
