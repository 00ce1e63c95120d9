package arenamode

import (
	"context"
	"reflect"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/content"
)

// SetProject restarts the round for new code, and the match for other robots or
// settings. A new name or colour just shows.
func (g *Game) SetProject(project *content.Project, _ content.Renames) error {
	match, err := matchOf(project, g.setup)
	if err != nil {
		return err
	}
	g.project = project
	if g.asked.Given != nil {
		g.Stale = make([]bool, len(match.Entrants))
		for seat, entrant := range match.Entrants {
			robot := project.Robots.Find(entrant.Robot)
			g.Stale[seat] = robot != nil && string(robot.Code()) != entrant.Source
		}
		return nil
	}
	if !slices.EqualFunc(match.Entrants, g.Match.Entrants, func(a, b arena.Entrant) bool { return a.Robot == b.Robot }) {
		g.Stale = make([]bool, len(match.Entrants))
		g.begin(match, 0)
		return nil
	}
	newCode := g.keepCodeThatParses(match.Entrants)
	switch {
	// Earlier rounds stand only if they were played by the same robots under the same rules.
	case !reflect.DeepEqual(match.Setup, g.Match.Setup), newCode && (g.Over() || g.contenders() < len(match.Entrants)):
		g.begin(match, 0)
	case newCode:
		g.begin(match, g.Round)
	default:
		g.Colors = arena.Colors(match.Entrants)
	}
	return nil
}

// keepCodeThatParses gives back its old code to an entrant whose new code does
// not parse, and reports whether any entrant's code is new.
func (g *Game) keepCodeThatParses(entrants []arena.Entrant) (newCode bool) {
	g.Stale = make([]bool, len(entrants))
	for seat := range entrants {
		old, source := g.Match.Entrants[seat].Source, &entrants[seat].Source
		if *source == old {
			continue
		}
		// Code that cannot be checked is played, which reports whatever stopped the check.
		if mistake, _ := g.workers.checker.Check(context.Background(), *source); mistake != nil {
			g.Stale[seat], *source = true, old
		} else {
			newCode = true
		}
	}
	return newCode
}

// OwnScripts reports that the match was given with its robots.
func (g *Game) OwnScripts() bool { return g.asked.Given != nil }

// CheckProject says why the project no longer has a match to play.
func (g *Game) CheckProject(project *content.Project) error {
	_, err := matchOf(project, g.setup)
	return err
}
