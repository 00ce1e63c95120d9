package fairness

import (
	"cmp"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/content"
)

const (
	// Watched is how much of a phase is searched for tight moments.
	Watched = 20 * content.Second
	// nextThreats is how long after the hit on a still hero everything must be avoided, later attacks too.
	nextThreats = 2 * content.Second
	// leftAlone is how long before the hit nothing else may strike a place, for anybody to be standing there.
	leftAlone = content.Second / 2
	// castsApart is the least time between two casts of one attack that are both searched.
	castsApart = content.Second
)

// Phase is a phase as it is fought, with its attacks overlapping, against a hero who does not strike back.
//
// Each attack is searched as an [Attack] is, but the escape must avoid all the others too. Nothing touches the hero
// while it waits, since a player would have stepped aside for those that came before.
// A place that is always safe has one answer, which is not Threatened.
type Phase struct{ ID content.ID[content.Phase] }

// Phases lists one phase, or with none every phase.
func Phases(fight *boss.Fight, only content.ID[content.Phase]) (all []Phase) {
	for _, phase := range fight.Boss.Phases[:min(len(fight.Boss.Phases), content.MaxPhases)] {
		if phase.ID != "" && (only == "" || phase.ID == only) {
			all = append(all, Phase{phase.ID})
		}
	}
	return all
}

// Setup implements [Subject].
func (p Phase) Setup(place Place) boss.Setup {
	return boss.Setup{
		Phase: p.ID, Stand: place.At, Distance: place.Distance, Aids: boss.Aids{NoMinions: true, Endless: true},
	}
}

// within cuts a time to that for which the phase lasts.
func (p Phase) within(fight *boss.Fight, time content.Ticks) content.Ticks {
	return min(time, cmp.Or(fight.Boss.Phases.Find(p.ID).Lasts.Ticks(content.Unscaled), time))
}

func (p Phase) answers(s *search, game *boss.Game) (all []Answer) {
	if p.alwaysSafe(s.gameAt(0, game)) {
		return []Answer{{Otherwise: &Way{leaves: p.within(game.Fight(), safeTime)}}}
	}
	end := p.within(game.Fight(), Watched)
	game.ShieldHero(end + longestWait)
	before, casts := game.Clone(), map[content.Path][]content.Ticks{}
	for now(game) < end && game.Outcome() == boss.Playing && s.ctx.Err() == nil {
		before.CopyFrom(game)
		game.Step(still)
		var begun []Coming
		for _, attack := range game.AttacksBegun() {
			if earlier := casts[attack]; earlier == nil || now(game)-earlier[len(earlier)-1] >= castsApart {
				begun, casts[attack] = append(begun, Coming{attack, len(earlier)}), append(earlier, now(game))
			}
		}
		if begun == nil {
			continue
		}
		by := s.waitShielded(before)
		if i := slices.IndexFunc(begun, func(c Coming) bool { return nameInEvents(c.Attack) == by }); i >= 0 {
			answer := s.escapes(nextThreats)
			answer.Coming, answer.Sign, answer.shielded = begun[i], s.sign, true
			all = append(all, answer)
		}
	}
	return all
}

// nameInEvents is the By of the [boss.Event] for an attack's hit.
func nameInEvents(attack content.Path) string {
	if attack.Head(1) == "/units" {
		return attack.Head(2).Last()
	}
	return attack.Last()
}

// waitShielded is standStill for the attacks that begin in the next tick of a fight whose hero is shielded. It returns the
// name in events of the one that hits first. That is empty if all miss, or if others would have driven the hero off just before.
func (s *search) waitShielded(before *boss.Game) string {
	alone := s.gameAt(0, before)
	alone.ShieldHero(0)
	alone.IsolateNextAttack()
	s.first, s.sign = now(before), now(before)+1
	for alone.Step(still); !alone.HeroStruck(); alone.Step(still) {
		if !alone.UnderAttack() || now(alone) >= s.first+longestWait {
			return ""
		}
	}
	by := alone.HeroStruckBy()
	s.hit = now(alone)
	game := s.gameAt(0, before)
	game.ShieldHero(max(0, s.hit-s.first-leftAlone))
	for s.wait(game); !game.HeroStruck() && now(game) < s.hit; {
		s.wait(game)
	}
	if !game.HeroStruck() || now(game) != s.hit {
		return ""
	}
	return by
}

// struckBy stands still until a time, and reports whether the hero is struck.
func struckBy(game *boss.Game, time content.Ticks) bool {
	for left := time - now(game); left > 0; left-- {
		game.Step(still)
		if game.HeroStruck() {
			return true
		}
	}
	return false
}

// Moment is one coming of an attack in a phase, at all the places that it threatens.
type Moment struct {
	Coming
	// At is its usual time in the phase. A boss that walks comes to some places sooner.
	At      content.Ticks
	Answers []Answer
	Summary Summary
}

// Moments groups a [Phase]'s answers, in the order of time. It leaves out what threatens under a twentieth of the places.
func Moments(answers []Answer, places int) (all []Moment) {
	for _, a := range answers {
		i := slices.IndexFunc(all, func(m Moment) bool { return m.Coming == a.Coming })
		if i >= 0 {
			all[i].Answers = append(all[i].Answers, a)
		} else if a.Threatened {
			all = append(all, Moment{Coming: a.Coming, Answers: []Answer{a}})
		}
	}
	all = slices.DeleteFunc(all, func(m Moment) bool { return 20*len(m.Answers) < places })
	for i := range all {
		m := &all[i]
		slices.SortStableFunc(m.Answers, func(a, b Answer) int { return cmp.Compare(a.Sign, b.Sign) })
		m.At, m.Summary = m.Answers[len(m.Answers)/2].Sign-1, Summarise(m.Answers)
	}
	slices.SortStableFunc(all, func(a, b Moment) int { return cmp.Compare(a.At, b.At) })
	return all
}

// Tightest picks the three moments that leave the least time, in the order of time.
func Tightest(moments []Moment) []Moment {
	const most = 3
	all := slices.Clone(moments)
	slices.SortStableFunc(all, func(a, b Moment) int {
		return cmp.Or(a.Summary.Usual().compare(b.Summary.Usual()), cmp.Compare(b.Summary.Tight, a.Summary.Tight))
	})
	all = all[:min(len(all), most)]
	slices.SortStableFunc(all, func(a, b Moment) int { return cmp.Compare(a.At, b.At) })
	return all
}
