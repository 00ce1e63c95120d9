package standalone

import (
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// refusal says why a project cannot be exported, or returns nil.
func refusal(p *content.Project, language locale.Language) error {
	switch modes := p.Game; {
	case !modes.RPG && !modes.Boss && !modes.Arena:
		return locale.M("standalone.no-mode")
	case modes.Boss && len(p.Bosses) == 0:
		return locale.M("standalone.no-boss")
	case modes.Arena && len(p.Matches) == 0:
		return locale.M("standalone.no-match")
	}
	problems := p.Check()
	errors := problems[:content.CountErrors(problems)]
	if len(errors) == 0 {
		return nil
	}
	const listed = 10
	list, tr := locale.String("List", ""), locale.New(language)
	if len(errors) > listed {
		list = locale.Nested("List", locale.M("standalone.more", locale.Int("Count", len(errors)-listed)))
	}
	for _, e := range slices.Backward(errors[:min(len(errors), listed)]) {
		place := locale.String("Place", p.Place(e.Path, tr))
		list = locale.Nested("List", locale.M("standalone.error", place, locale.Nested("Cause", e.Message), list))
	}
	return locale.M("standalone.errors", list)
}

// tryRobots plays each match, and refuses a robot that gets disqualified, which would spoil it for every player.
func tryRobots(ctx context.Context, p *content.Project, language locale.Language) error {
	if !p.Game.Arena {
		return nil
	}
	for _, m := range p.Matches {
		match, err := arena.MatchOf(p, m, 1, language)
		if err != nil {
			return err
		}
		report, err := contest.Battle(ctx, match, contest.Options{})
		if err != nil {
			return err
		}
		for _, entrant := range report.Match.Entrants {
			if entrant.Fault != nil {
				cause := locale.Nested("Cause", entrant.Fault.In(entrant.Name))
				return locale.M("standalone.disqualified", locale.Wording("Match", m.Name), cause)
			}
		}
	}
	return nil
}
