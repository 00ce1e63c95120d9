// Package fairness finds how long the hero has to react to an attack: how long it can stand
// still after the first sign of it, and still get away unhurt.
//
// It knows no kind of action. It tries real inputs on the real simulation, so every escape that
// it finds can be replayed. It does not try all inputs, so finding none proves nothing.
package fairness

import (
	"cmp"
	"context"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/internal/batch"
)

const (
	// Seed is that of every search, so an attack with random ranges is measured for one draw of them.
	Seed = 1
	// HumanReaction is about what a person needs.
	HumanReaction = content.Second / 4
	// UsualPlaces is about how many places of an arena are tried.
	UsualPlaces = 150
)

// Place is where the hero stands: at a point, or a Distance from the boss as in [boss.Setup].
type Place struct {
	At       *plane.Vec
	Distance *content.Decimal
}

// Places spreads about so many over the part of the arena that the hero can reach.
// The first few of them, however many, are spread over all of it too.
func Places(fight *boss.Fight, about int) (all []Place) {
	for _, at := range fight.StandingPlaces(about) {
		all = append(all, Place{At: &at})
	}
	// Multiples of the plastic number's inverse and its square, in 65536ths, fall evenly in two dimensions.
	apart := Spacing(all)
	turn := func(p Place) int64 { return (int64(p.At.X/apart)*49472 + int64(p.At.Y/apart)*37345) % 65536 }
	slices.SortStableFunc(all, func(a, b Place) int { return cmp.Compare(turn(a), turn(b)) })
	return all
}

// Spacing is the step of the grid that [Places] are on.
func Spacing(places []Place) (least plane.Length) {
	for _, place := range places {
		offset := place.At.Sub(*places[0].At)
		if apart := max(offset.X, -offset.X, offset.Y, -offset.Y); apart > 0 && (least == 0 || apart < least) {
			least = apart
		}
	}
	return max(least, content.ArenaCell*plane.P)
}

// Subject is an [Attack] by itself, or a whole [Phase].
type Subject interface {
	// Setup starts the fight that is searched.
	Setup(Place) boss.Setup
	// answers is given that fight at its start, and returns at least the attacks that threaten the hero.
	answers(s *search, game *boss.Game) []Answer
}

// Coming is one use of an attack.
type Coming struct {
	// Attack is the path of a skill or a basic attack, and Earlier is how often it has come before.
	Attack  content.Path
	Earlier int
}

// Answer is what one coming of an attack means for a hero at one place.
type Answer struct {
	Coming
	Place Place
	// Sign is the number of ticks played when it first shows.
	Sign content.Ticks
	// Threatened is set if standing still gets the hero hurt, held or pulled.
	Threatened bool
	// OnFoot and WithDash are the latest escapes that were found, or nil.
	OnFoot, WithDash *Way
	// Otherwise is what there is to watch if neither was: the way that was hit last, or standing still where that is safe.
	Otherwise *Way

	// shielded is set if nothing touches the hero until it leaves.
	shielded bool
}

// Best is the way that a player would rather take.
func (a *Answer) Best() *Way { return cmp.Or(a.OnFoot, a.WithDash, a.Otherwise) }

// Measure answers for the places in their order. The answers are the same for any number of jobs.
// One job works on the caller's goroutine, and so at the priority of its thread.
func Measure(ctx context.Context, fight *boss.Fight, subject Subject, places []Place, jobs int) ([]Answer, error) {
	var all []Answer
	searches := make([]search, jobs)
	task := func(ctx context.Context, job, i int) ([]Answer, error) {
		s := &searches[job]
		game, err := s.begin(fight, subject, places[i])
		if err != nil {
			return nil, err
		}
		s.ctx = ctx
		answers := subject.answers(s, game)
		for j := range answers {
			answers[j].Place = places[i]
		}
		return answers, ctx.Err()
	}
	take := func(answers []Answer) bool {
		all = append(all, answers...)
		return true
	}
	if jobs > 1 {
		err := batch.InOrder(ctx, jobs, len(places), task, take)
		return all, err
	}
	for i := range places {
		answers, err := task(ctx, 0, i)
		if err != nil {
			return nil, err
		}
		take(answers)
	}
	return all, nil
}
