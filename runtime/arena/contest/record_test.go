package contest_test

import (
	"slices"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
)

func shortDuels() arena.Setup {
	setup := rounds(1)
	setup.Rules.Turns = 300
	return setup
}

func TestAKnockoutOfAnySizeHasOneWinnerAndGivesNothingAwayEarly(t *testing.T) {
	for robots, want := range map[int][]int{2: {1, 2}, 3: {1, 2, 3}, 5: {1, 2, 3, 4, 5}, 8: {1, 2, 3, 4, 5, 5, 5, 5}} {
		entrants := samples()[:robots]
		played, err := contest.Knockout(t.Context(), shortDuels(), entrants, contest.Options{Jobs: 1})
		if err != nil {
			t.Fatal(err)
		}
		record := contest.RecordOf(played, shortDuels(), entrants)
		var ranks []int
		for _, s := range record.Standings {
			ranks = append(ranks, s.Rank)
		}
		last := len(record.Fixtures)
		if !slices.Equal(ranks, want) || last != contest.KnockoutDuels(robots) || !record.Whole() {
			t.Errorf("%d robots rank %v after %d duels", robots, ranks, last)
		}
		winner := func(played int) int { return record.Bracket(played)[record.Stages()][0] }
		if winner(last-1) != contest.Undecided || winner(last) != record.Standings[0].Entrant {
			t.Errorf("the bracket is %v, and before the final %v", record.Bracket(last), record.Bracket(last-1))
		}
	}
}

func TestCopiesInAKnockoutArePartedByLot(t *testing.T) {
	played, err := contest.Knockout(t.Context(), shortDuels(), samples("ace", "ace"), contest.Options{Jobs: 1})
	if err != nil || !played.Duels[0].ByLot || played.Standings[0].Entrant != played.Draw[0] {
		t.Errorf("got %+v, %v", played.Standings, err)
	}
}

func TestAKeptLeaguePlaysByDaysAndEachHalfPlaysAgainToItsPoints(t *testing.T) {
	for _, robots := range []int{3, 4} {
		entrants := samples()[:robots]
		played, err := contest.RoundRobin(t.Context(), shortDuels(), entrants, contest.Options{Jobs: 1})
		if err != nil {
			t.Fatal(err)
		}
		record, busy := contest.RecordOf(played, shortDuels(), entrants), map[[2]int]bool{}
		for _, f := range record.Fixtures {
			for _, robot := range f.Entrants {
				if busy[[2]int{f.Stage, robot}] || record.Stages() != 3 {
					t.Errorf("robot %d plays twice on day %d of %d", robot, f.Stage, record.Stages())
				}
				busy[[2]int{f.Stage, robot}] = true
			}
		}
		for i, s := range record.Table(len(record.Fixtures)) {
			want := played.Standings[i]
			if s.Entrant != want.Entrant || s.Rank != want.Rank || s.Wins != want.Wins || s.Score.Total() != want.Score.Total() {
				t.Errorf("the table has %+v, want %+v", s, want)
			}
		}
		f := record.Fixtures[0]
		scores := battle(t, record.Match(f, 1), contest.Options{Jobs: 1}).Result.Scores
		if got := [2]float64{scores[1].Total(), scores[0].Total()}; got != f.Points[1] {
			t.Errorf("the second half gives %v, and was kept as %v", got, f.Points[1])
		}
	}
}
