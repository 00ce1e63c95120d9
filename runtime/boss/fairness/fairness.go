// Package fairness finds how long the hero has to react to an attack: how long it can stand
// still after the first sign of it, and still get away unhurt.
//
// It knows no kind of action. It tries real inputs on the real simulation, so every escape that
// it finds can be replayed. It does not try all inputs, so finding none proves nothing.
package fairness

import (
	"context"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/internal/batch"
)

// Seed is that of every search, so an attack with random ranges is measured for one draw of them.
const Seed = 1

// Attack is a phase's basic attack, or a skill of the phase or of one of its parts.
type Attack struct {
	Phase content.ID[content.Phase]
	// Skill is empty for the basic attack.
	Skill content.ID[content.Skill]
	Path  content.Path
}

// Attacks lists those of a phase, or with none those of every phase. Some may turn out to threaten no place.
func Attacks(fight *boss.Fight, only content.ID[content.Phase]) (all []Attack) {
	for _, phase := range fight.Boss.Phases[:min(len(fight.Boss.Phases), content.MaxPhases)] {
		if only == "" || phase.ID == only {
			all = append(all, attacksOf(fight, phase)...)
		}
	}
	return all
}

func attacksOf(fight *boss.Fight, phase *content.Phase) (all []Attack) {
	add := func(owner content.Path, skills content.List[content.Skill]) {
		for _, skill := range skills[:min(len(skills), content.MaxSkills)] {
			attack := Attack{phase.ID, skill.ID, owner.Join("skills", string(skill.ID))}
			if !slices.Contains(all, attack) {
				all = append(all, attack)
			}
		}
	}
	path := content.PhasePath(fight.Boss.ID, phase.ID)
	add(path, phase.Skills)
	for _, part := range phase.Parts {
		if unit := fight.Project.Units.Find(part.Unit); unit != nil {
			add(content.UnitPath(unit.ID), unit.Skills)
		}
	}
	if phase.Basic != nil {
		all = append(all, Attack{Phase: phase.ID, Path: path.Join("basic")})
	}
	return all
}

// Place is where the hero stands: at a point, or a Distance from the boss as in [boss.Setup].
type Place struct {
	At       *plane.Vec
	Distance *content.Decimal
}

// Places spreads about so many over the part of the arena that the hero can reach.
func Places(fight *boss.Fight, about int) (all []Place) {
	for _, at := range fight.StandingPlaces(about) {
		all = append(all, Place{At: &at})
	}
	return all
}

// Setup starts the fight in which the attack comes once, at full strength, and nothing else does.
func (a Attack) Setup(place Place) boss.Setup {
	return boss.Setup{
		Phase: a.Phase, Stand: place.At, Distance: place.Distance,
		Aids: boss.Aids{NoMinions: true, Endless: true, Solo: a.Path, Once: true},
	}
}

// Escape is a way to stay unhurt.
type Escape struct {
	// Time is how long the hero stands still after the first sign.
	Time content.Ticks
	// Inputs has one for each tick from the start of the fight until the attack is over.
	Inputs []boss.Input
}

// Answer is what an attack means for a hero at one place.
type Answer struct {
	Place Place
	// Threatened is set if standing still gets the hero hurt, held or pulled.
	Threatened bool
	// OnFoot and WithDash are the latest escapes that were found, or nil.
	OnFoot, WithDash *Escape
}

// Measure answers for each place, in their order. The answers are the same for any number of jobs.
func Measure(ctx context.Context, fight *boss.Fight, attack Attack, places []Place, jobs int) ([]Answer, error) {
	var answers []Answer
	err := batch.InOrder(ctx, jobs, len(places), func(_ context.Context, _, i int) (Answer, error) {
		game, err := boss.New(fight, Seed, attack.Setup(places[i]))
		if err != nil {
			return Answer{}, err
		}
		answer := answerFor(game)
		answer.Place = places[i]
		return answer, nil
	}, func(answer Answer) bool {
		answers = append(answers, answer)
		return true
	})
	return answers, err
}

// Times sums up one way of escaping, over the places that are threatened.
type Times struct {
	// Worst is nil if no escape was found from some place, and Median if that is so for half of them.
	Worst, Median *content.Ticks
	// Trapped is the share of such places, from 0 to 1.
	Trapped content.Decimal
}

// Summary is the times to react to an attack.
type Summary struct {
	// Threatened counts the places that the times are of.
	Threatened       int
	OnFoot, WithDash Times
}

// Summarise leaves out the places where standing still is safe.
func Summarise(answers []Answer) Summary {
	var onFoot, withDash []*Escape
	for _, answer := range answers {
		if answer.Threatened {
			onFoot, withDash = append(onFoot, answer.OnFoot), append(withDash, answer.WithDash)
		}
	}
	return Summary{len(onFoot), timesOf(onFoot), timesOf(withDash)}
}

// timesOf counts a place with no escape as worse than any other.
func timesOf(escapes []*Escape) (t Times) {
	var times []content.Ticks
	for _, escape := range escapes {
		if escape != nil {
			times = append(times, escape.Time)
		}
	}
	if len(escapes) == 0 {
		return t
	}
	slices.Sort(times)
	trapped := len(escapes) - len(times)
	// Rounded up, so that it is 0 only if there is no such place.
	t.Trapped = (content.Whole(trapped) + content.Decimal(len(escapes)-1)) / content.Decimal(len(escapes))
	if trapped == 0 {
		t.Worst = &times[0]
	}
	if middle := (len(escapes)-1)/2 - trapped; middle >= 0 {
		t.Median = &times[middle]
	}
	return t
}
