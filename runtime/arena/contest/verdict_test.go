package contest_test

import (
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
)

func TestTheVerdictNamesWhatCostMostAndWhy(t *testing.T) {
	mark := contest.Mark{
		Own: contest.Performance{
			Score: arena.Score{Survival: 50, BulletDamage: 40}, Tally: arena.Tally{Shots: 40, Hits: 10, Struck: 9, Walls: 6},
		},
		Rival: contest.Performance{
			Name: "Ace", Score: arena.Score{Survival: 100, BulletDamage: 144, BulletBonus: 16},
			Tally: arena.Tally{Shots: 18, Hits: 9, Struck: 8},
		},
	}
	const want = "Furthest behind in Bullets: 120 points less than Ace. " +
		"It hit with 10 of 40 shots (25%), and Ace with 9 of 18 (50%). " +
		"Its shots were weak: 4.0 damage a hit, against 16.0 for Ace. " +
		"Hits taken: 9, against 8 for Ace. It drove into a wall 6 times."
	if got := mark.Verdict(locale.New(locale.English), arena.Exam{Setup: arena.Setup{Rounds: 2}}); got != want {
		t.Errorf("got %q", got)
	}
}
