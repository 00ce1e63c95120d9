package contest

import (
	"cmp"
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// MaxEntrants is the limit on a tournament, whose matches grow with its square.
const MaxEntrants = 256

// Tournament is the outcome of a round robin.
type Tournament struct {
	// Standings is from first place to last.
	Standings []Standing
	// Duels has every pair once, in the order of the entrants.
	Duels []Duel
}

// Standing is one robot's record. Robots with equal records share a Rank.
type Standing struct {
	Rank int
	// Entrant is an index into the entrants.
	Entrant            int
	Wins, Ties, Losses int
	Score              arena.Score
	// Trouble is its first disqualification, or else its first error, or nil.
	Trouble *arena.Note
}

// Duel is one match of a tournament.
type Duel struct {
	// Entrants is the indexes of the robots in its two seats.
	Entrants [2]int
	Report
}

// CheckEntrants says why so many robots make no tournament, or returns nil.
func CheckEntrants(count int) error {
	if count < 2 || count > MaxEntrants {
		return locale.M("arena.setup.entrants", locale.Int("Got", count), locale.Int("Most", MaxEntrants))
	}
	return nil
}

// RoundRobin has every robot duel every other, all with the same set-up and
// seed. A disqualification costs a robot only the match in which it happens.
func RoundRobin(ctx context.Context, setup arena.Setup, entrants []arena.Entrant, options Options) (Tournament, error) {
	if err := cmp.Or(CheckEntrants(len(entrants)), setup.Check(2)); err != nil {
		return Tournament{}, err
	}
	var t Tournament
	var pairs [][2]int
	for a := range entrants {
		t.Standings = append(t.Standings, Standing{Entrant: a})
		for b := a + 1; b < len(entrants); b++ {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	c := options.hire()
	defer c.dismiss()
	err := inOrder(ctx, c, len(pairs), func(ctx context.Context, one crew, i int) (Duel, error) {
		match := arena.Match{Setup: setup, Entrants: []arena.Entrant{entrants[pairs[i][0]], entrants[pairs[i][1]]}}
		report, err := one.battle(ctx, match, Options{Limits: options.Limits})
		return Duel{pairs[i], report}, err
	}, func(duel Duel) bool {
		t.Duels = append(t.Duels, duel)
		for seat, entrant := range duel.Entrants {
			t.Standings[entrant].count(duel.Report, seat)
		}
		options.progress(len(t.Duels), len(pairs))
		return true
	})
	if err != nil {
		return Tournament{}, err
	}
	rank(t.Standings)
	return t, nil
}

func (s *Standing) count(duel Report, seat int) {
	disqualified := duel.Match.Entrants[seat].Fault != nil
	switch winner := duel.Result.Winner; {
	case winner == seat:
		s.Wins++
	case winner == arena.Nobody && !disqualified:
		s.Ties++
	default:
		s.Losses++
	}
	s.Score = s.Score.Plus(duel.Result.Scores[seat])
	if s.Trouble == nil || disqualified && !s.Trouble.Disqualifies() {
		s.Trouble = duel.Troubles[seat]
	}
}

// rank orders by wins, with a tie as half of one, and then by total score.
func rank(standings []Standing) {
	better := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(2*b.Wins+b.Ties, 2*a.Wins+a.Ties), cmp.Compare(b.Score.Total(), a.Score.Total()))
	}
	slices.SortStableFunc(standings, better)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && better(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}
