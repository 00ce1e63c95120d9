package replay

import (
	"context"

	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// Checker finds all of a project's problems: its own, those of its scripts, and named starts
// that no longer play. The way to a start never changes, so it is played only when the
// start is first seen. It is not safe for concurrent use.
type Checker struct {
	modes   mode.List
	scripts []mode.Check
	starts  map[packedStart]playedStart
}

// NewChecker returns a checker for the starts and scripts of some modes.
func NewChecker(modes mode.List) *Checker {
	c := &Checker{modes: modes}
	for _, m := range modes {
		if m.Scripts != nil {
			c.scripts = append(c.scripts, m.Scripts.NewCheck())
		}
	}
	return c
}

type packedStart struct{ mode, moment string }

// playedStart says why a project cannot go on from a start, or returns nil.
type playedStart func(*content.Project) error

// Problems lists the starts that do not play first.
func (c *Checker) Problems(ctx context.Context, project *content.Project) []content.Problem {
	problems := c.startProblems(project)
	for _, check := range c.scripts {
		problems = append(problems, check(ctx, project)...)
	}
	return problems
}

func (c *Checker) startProblems(project *content.Project) (problems []content.Problem) {
	known := c.starts
	c.starts = map[packedStart]playedStart{}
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
			played = c.playStart(start)
		}
		c.starts[packed] = played
		if err := played(project); err != nil {
			path := content.StartsPath.Join(string(start.ID))
			problems = append(problems, content.Problem{Severity: content.Error, Path: path, Message: errUnusable(start, err)})
		}
	}
	return problems
}

func (c *Checker) playStart(start *content.NamedStart) playedStart {
	never := func(err error) playedStart { return func(*content.Project) error { return err } }
	m, err := c.modes.Find(mode.Name(start.Mode))
	if err != nil {
		return never(errDamaged())
	}
	r, err := unpackStart(m, start)
	if err != nil {
		return never(err)
	}
	if !r.bookmark.IsZero() {
		return func(project *content.Project) error {
			_, _, err := m.Scripts.BeginAt(project, r.Setup, r.bookmark)
			return err
		}
	}
	game, err := r.reach(0)
	if err != nil {
		return never(err)
	}
	release(game)
	if scripted, ok := game.(mode.Scripted); ok {
		return scripted.CheckProject
	}
	return func(project *content.Project) error {
		return game.Clone().SetProject(project, content.InferRenames(r.lastProject(), project))
	}
}
