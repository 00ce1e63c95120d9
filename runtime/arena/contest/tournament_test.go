package contest_test

import (
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/worker"
)

const (
	gambler = `prototype.onIdle = function () { this.moveForwards(Math.random() * 200); this.turnRight(Math.random() * 180) };
		prototype.onEnemySpot = function () { this.shoot(1 + Math.random() * 2) }`
	clumsy  = "prototype.onIdle = function () { this.turnLeft(5); if (this.getX() < 400) nope;\n neither }"
	endless = `prototype.onIdle = function () { while (true) {} }`
	// fragile is disqualified only against a robot that hits it.
	fragile = `prototype.onIdle = function () { this.turnTurretLeft(20) }; prototype.onEnemySpot = function () { this.shoot(3) };
		prototype.onHit = function again() { again() }`
)

func roundRobin(tb testing.TB, setup arena.Setup, entrants []arena.Entrant, options contest.Options) contest.Tournament {
	tb.Helper()
	tournament, err := contest.RoundRobin(tb.Context(), setup, entrants, options)
	if err != nil {
		tb.Fatal(err)
	}
	return tournament
}

func entering(sources ...string) (entrants []arena.Entrant) {
	for i, source := range sources {
		entrants = append(entrants, arena.Entrant{Name: fmt.Sprint(i), Source: source})
	}
	return entrants
}

func TestCopiesOfARobotTieAndShareARank(t *testing.T) {
	// A comment makes a file differ, and the robot no different.
	entrants := entering(gambler, gambler, gambler+"// mine", "// mine\n"+gambler, gambler)
	standings := roundRobin(t, rounds(3), entrants, contest.Options{}).Standings
	for _, s := range standings {
		if s.Rank != 1 || s.Ties != 4 || s.Score != standings[0].Score || s.Score.Total() == 0 {
			t.Errorf("got %+v", s)
		}
	}
}

func TestNoNameNoOrderAndNoNumberOfJobsChangesATournament(t *testing.T) {
	sources := []string{gambler, clumsy, fragile, "var = 1", samples("spinner")[0].Source, samples("target")[0].Source}
	records := func(setup arena.Setup, entrants []arena.Entrant, jobs int) map[string]contest.Standing {
		bySource := map[string]contest.Standing{}
		for _, s := range roundRobin(t, setup, entrants, contest.Options{Jobs: jobs}).Standings {
			source := entrants[s.Entrant].Source
			s.Entrant = 0
			if other, copied := bySource[source]; copied && !reflect.DeepEqual(other, s) {
				t.Errorf("copies got %+v and %+v", other, s)
			}
			bySource[source] = s
		}
		return bySource
	}
	for seed := range 8 {
		setup := rounds(1)
		setup.Seed, setup.Rules.Turns = int64(seed), 600
		entered := rapid.SliceOfN(rapid.SampledFrom(sources), 4, 7).Example(seed)
		want := records(setup, entering(entered...), 1)
		got := records(setup, entering(rapid.Permutation(entered).Example(seed)...), 3)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
}

func TestEachHalfOfADuelIsAMatchThatPlaysTheSameAgain(t *testing.T) {
	entrants := entering(gambler, samples("spinner")[0].Source, fragile)
	for _, duel := range roundRobin(t, rounds(2), entrants, contest.Options{}).Duels {
		var first arena.Score
		for half, report := range duel.Halves {
			if again := battle(t, report.Match, contest.Options{}); !reflect.DeepEqual(again.Result, report.Result) {
				t.Errorf("got %+v, and counted %+v", again.Result, report.Result)
			}
			if name := report.Match.Entrants[half].Name; name != entrants[duel.Entrants[0]].Name {
				t.Errorf("%s is in seat %d", name, half)
			}
			first = first.Plus(report.Result.Scores[half])
		}
		if first != duel.Result.Scores[0] {
			t.Errorf("the halves give %+v, and the duel %+v", first, duel.Result.Scores[0])
		}
	}
}

func TestADisqualifiedRobotLosesEveryDuelEvenThoseThatItHadWon(t *testing.T) {
	entrants := entering(fragile, "// sits", "// waits", samples("sniper")[0].Source)
	if last := roundRobin(t, rounds(2), entrants, contest.Options{}).Standings[3]; last.Entrant != 0 || last.Losses != 3 {
		t.Errorf("got %+v", last)
	}
}

func TestARobotThatNeverEndsIsFoundOnce(t *testing.T) {
	entrants := entering(endless, endless, "// a", "// b", "// c", "// d", "x = 1", "y = 1")
	for _, jobs := range []int{1, 4} {
		// Progress is told of each meeting. Those that find a fault are played again, so go past the total.
		meetings, due := 0, 0
		options := contest.Options{Jobs: jobs, Limits: worker.Limits{SliceMillis: 100}, Progress: func(_, total int) {
			meetings, due = meetings+1, total
		}}
		setup := rounds(1)
		setup.Rules.Turns = 10
		standings := roundRobin(t, setup, entrants, options).Standings
		if meetings != due+1 {
			t.Errorf("%d jobs: %d meetings for %d pairs", jobs, meetings, due)
		}
		for _, s := range standings[6:] {
			if s.Entrant > 1 || s.Rank != 7 || s.Losses != 7 || !s.Trouble.Disqualifies() {
				t.Errorf("%d jobs: got %+v", jobs, s)
			}
		}
	}
}
