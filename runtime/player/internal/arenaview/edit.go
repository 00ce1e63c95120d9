package arenaview

import (
	"context"
	"reflect"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/content"
)

// Edit restarts the round for new code, and the match for other robots or
// settings. A new name or colour just shows.
func (r *run) Edit(project *content.Project, _ []content.Edit) error {
	match, err := lineUp(project, r.setup)
	if err != nil {
		return err
	}
	r.project = project
	if r.stage == choosing {
		r.preview(match)
		return nil
	}
	if r.setup.Arena.Given != nil {
		return nil
	}
	if !slices.EqualFunc(match.Entrants, r.match.Entrants, func(a, b arena.Entrant) bool { return a.Robot == b.Robot }) {
		r.stale = make([]bool, len(match.Entrants))
		r.begin(match, 0)
		return nil
	}
	recoded := r.keepCodeThatParses(match.Entrants)
	switch {
	// Earlier rounds stand only if they were played by the same robots under the same rules.
	case !reflect.DeepEqual(match.Setup, r.match.Setup), recoded && (r.stage == matchOver || r.contenders() < len(match.Entrants)):
		r.begin(match, 0)
	case recoded:
		r.begin(match, r.round)
	default:
		r.colors = arena.Colors(match.Entrants)
	}
	return nil
}

// keepCodeThatParses gives back its old code to an entrant whose new code does
// not parse, and reports whether any entrant's code is new.
func (r *run) keepCodeThatParses(entrants []arena.Entrant) (recoded bool) {
	for seat := range entrants {
		old, source := r.match.Entrants[seat].Source, &entrants[seat].Source
		r.stale[seat] = *source != old && r.checker.Check(context.Background(), *source) != nil
		if r.stale[seat] {
			*source = old
		}
		recoded = recoded || *source != old
	}
	return recoded
}
