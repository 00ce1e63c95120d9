package contest

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"playbench/runtime/arena"
)

// What stands in a bracket in place of an entrant.
const (
	Bye       = -1
	Undecided = -2
)

// Knockout draws a bracket by the seed, and plays it out with a match for third place. A duel
// that is level goes to the higher score, and then to the robot that was drawn first.
func Knockout(ctx context.Context, setup arena.Setup, entrants []arena.Entrant, options Options) (Tournament, error) {
	if err := cmp.Or(CheckEntrants(len(entrants)), setup.Check(2)); err != nil {
		return Tournament{}, err
	}
	k := knockout{setup: setup, entrants: entrants, options: options, workers: options.newWorkers()}
	defer k.workers.close()
	k.Draw, k.Standings = drawBracket(len(entrants), setup.Seed), make([]Standing, len(entrants))
	for i := range k.Standings {
		k.Standings[i] = Standing{Entrant: i, Rank: 1}
	}
	for stage, column := 0, k.Draw; len(column) > 1; stage++ {
		var err error
		if column, err = k.playStage(ctx, stage, column); err != nil {
			return Tournament{}, err
		}
	}
	slices.SortStableFunc(k.Standings, func(a, b Standing) int { return cmp.Compare(a.Rank, b.Rank) })
	return k.Tournament, nil
}

// drawBracket spreads the byes evenly, so that no two meet.
func drawBracket(robots int, seed int64) (column []int) {
	drawn := rand.New(rand.NewPCG(uint64(seed), 0)).Perm(robots) //nolint:gosec // Repeatable on purpose.
	pairs := 1 << (bits.Len(uint(robots-1)) - 1)                 //nolint:gosec // There are at least two.
	byes := 2*pairs - robots
	for pair := range pairs {
		if (pair+1)*byes/pairs > pair*byes/pairs {
			column, drawn = append(column, drawn[0], Bye), drawn[1:]
		} else {
			column, drawn = append(column, drawn[:2]...), drawn[2:]
		}
	}
	return column
}

type knockout struct {
	Tournament
	setup    arena.Setup
	entrants []arena.Entrant
	options  Options
	workers  workers
	// losers are those of the last stage that was played.
	losers []int
}

// playStage returns the next column of the bracket.
func (k *knockout) playStage(ctx context.Context, stage int, column []int) ([]int, error) {
	var pairs [][2]int
	if len(column) == 2 && len(k.losers) == 2 {
		pairs = append(pairs, [2]int(k.losers))
	}
	for pair := range slices.Chunk(column, 2) {
		if pair[1] != Bye {
			pairs = append(pairs, [2]int(pair))
		}
	}
	k.losers = nil
	err := inOrder(ctx, k.workers, len(pairs), func(ctx context.Context, one workers, i int) (Duel, error) {
		return k.play(ctx, one, pairs[i])
	}, func(duel Duel) bool {
		duel.Stage = stage
		k.record(duel, column)
		return true
	})
	return slices.DeleteFunc(slices.Clone(column), func(i int) bool { return i == Bye || slices.Contains(k.losers, i) }), err
}

func (k *knockout) play(ctx context.Context, one workers, pair [2]int) (Duel, error) {
	robots := []arena.Entrant{k.entrants[pair[0]], k.entrants[pair[1]]}
	played, err := one.roundRobin(ctx, k.setup, robots, Options{Limits: k.options.Limits})
	if err != nil {
		return Duel{}, err
	}
	duel := played.Duels[0]
	duel.Entrants = pair
	if result := &duel.Result; result.Winner == arena.Nobody {
		lead := result.Scores[0].Total() - result.Scores[1].Total()
		result.Winner, duel.ByLot = 0, lead == 0
		if lead < 0 {
			result.Winner = 1
		}
	}
	return duel, nil
}

// record ranks a loser after all who go on from its column.
func (k *knockout) record(duel Duel, column []int) {
	k.Duels = append(k.Duels, duel)
	for seat, i := range duel.Entrants {
		k.Standings[i].count(duel.Report, seat)
	}
	if loser := duel.Entrants[1-duel.Result.Winner]; slices.Contains(column, loser) {
		k.Standings[loser].Rank, k.losers = len(column)/2+1, append(k.losers, loser)
	} else {
		k.Standings[loser].Rank++ // It lost the match for third place.
	}
	k.options.progress(len(k.Duels), KnockoutDuels(len(k.entrants)))
}

// KnockoutDuels is how many duels so many robots play.
func KnockoutDuels(robots int) int {
	const forThirdPlace = 4
	if robots >= forThirdPlace {
		return robots
	}
	return max(0, robots-1)
}
