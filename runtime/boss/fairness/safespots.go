package fairness

import (
	"context"
	"reflect"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// safeTime is how long a still hero must be left alone for its place to count as always safe.
const safeTime = 60 * content.Second

// PhaseView is the last segment of a problem's path, after the phase's own. The editor shows the phase's shaded arena for it.
const PhaseView = "@fairness"

func (p Phase) alwaysSafe(game *boss.Game) bool {
	return !struckBy(game, p.within(game.Fight(), safeTime))
}

// SafeSpots returns the places at which a hero can stand through a phase unhurt.
// It returns none for a phase that harms nobody anywhere, which is no flaw of a spot.
func (p Phase) SafeSpots(ctx context.Context, fight *boss.Fight, places []Place) (safe []plane.Vec, err error) {
	var s search
	for _, place := range places {
		game, err := s.begin(fight, p, place)
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if at := game.HeroAt(); p.alwaysSafe(game) {
			safe = append(safe, at)
		}
	}
	if len(safe) == len(places) {
		return nil, nil
	}
	return safe, nil
}

// SafeSpotsMessage says how many of the places tried are safe.
func SafeSpotsMessage(safe, places int) locale.Message {
	return locale.M("fairness.safe-spots", locale.Int("Safe", safe), locale.Int("Places", places))
}

// NewSafeSpotCheck returns a check that warns of each phase with safe spots. It plays a phase again
// only when its content has changed, and is not safe for concurrent use.
func NewSafeSpotCheck() mode.Check {
	type result struct {
		content phaseContent
		spots   int
	}
	known := map[content.Path]result{}
	return func(ctx context.Context, project *content.Project) (problems []content.Problem) {
		for _, b := range project.Bosses {
			fight, err := boss.Prepare(project, b.ID)
			if err != nil {
				continue // The project's own check tells of it.
			}
			places := Places(fight, UsualPlaces)
			for _, phase := range Phases(fight, "") {
				path, present := content.PhasePath(b.ID, phase.ID), contentOf(fight, phase)
				if !reflect.DeepEqual(known[path].content, present) {
					safe, err := phase.SafeSpots(ctx, fight, places)
					if err != nil {
						return nil
					}
					known[path] = result{present, len(safe)}
				}
				if spots := known[path].spots; spots > 0 {
					problems = append(problems, content.Problem{
						Severity: content.Warning, Path: path.Join(PhaseView), Message: SafeSpotsMessage(spots, len(places)),
					})
				}
			}
		}
		return problems
	}
}

// phaseContent is all that a phase's fight is played from.
type phaseContent struct {
	boss     content.Boss
	arena    *content.Map
	hero     *content.BossHero
	units    content.List[content.Unit]
	patterns content.List[content.Pattern]
}

func contentOf(fight *boss.Fight, phase Phase) phaseContent {
	p, alone := fight.Project, *fight.Boss
	alone.Phases = content.List[content.Phase]{alone.Phases.Find(phase.ID)}
	return phaseContent{alone, fight.Arena, p.BossHero, p.Units, p.Patterns}
}
