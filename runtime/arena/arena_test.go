package arena_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/content"
)

func sit() arena.Pilot { return func(*arena.Tank) {} }

func gun(power float64) arena.Pilot { return func(t *arena.Tank) { t.Shoot, t.Power = true, power } }

func drive() arena.Pilot { return func(t *arena.Tank) { t.Remaining[robotapi.Drive] = 100 } }

func at(x, y, heading float64) *arena.Start {
	return &arena.Start{Point: arena.Point{X: x, Y: y}, Heading: heading}
}

func setupOf(starts ...*arena.Start) arena.Setup {
	return arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: 1, Seed: 1, Starts: starts}
}

func facing() arena.Setup { return setupOf(at(200, 300, 90), at(400, 300, 270)) }

func play(setup arena.Setup, turns int, pilots ...arena.Pilot) *arena.Round {
	round := arena.NewRound(setup, 0, pilots)
	for round.Begin(); !round.Over() && round.Turn() < turns; {
		round.Step()
	}
	return round
}

func wantScore(t *testing.T, round *arena.Round, seat int, want arena.Score) {
	t.Helper()
	if got := round.Result().Scores[seat].Plus(arena.Score{}); got != want {
		t.Errorf("seat %d scored %+v, want %+v", seat, got, want)
	}
}

func wantHealth(t *testing.T, round *arena.Round, want ...float64) {
	t.Helper()
	for seat, tank := range round.Frame().Tanks {
		if math.Abs(tank.Health-want[seat]) > 1e-6 {
			t.Errorf("seat %d has %v health, want %v", seat, tank.Health, want[seat])
		}
	}
}

func TestAKillByBulletScoresDamageUpToTheVictimsHealthAndAFifthMore(t *testing.T) {
	round := play(facing(), 1000, gun(3), sit())
	wantScore(t, round, 0, arena.Score{RoundsWon: 1, Survival: 50, SurvivalBonus: 10, BulletDamage: 100, BulletBonus: 20})
	wantScore(t, round, 1, arena.Score{})
}

func TestEveryoneAliveScoresEachDeathAndTheLastGetsTheBonus(t *testing.T) {
	round := play(setupOf(at(100, 300, 90), at(300, 300, 0), at(500, 300, 0)), 1000, gun(3), sit(), sit())
	wantScore(t, round, 0, arena.Score{RoundsWon: 1, Survival: 100, SurvivalBonus: 20, BulletDamage: 200, BulletBonus: 40})
	wantScore(t, round, 2, arena.Score{Survival: 50})
}

func TestAKillByRammingScoresTwiceItsDamageAndABonusOnAllDamage(t *testing.T) {
	setup := setupOf(at(200, 300, 90), at(300, 300, 0))
	setup.Rules.Health = 17
	turn := 0
	// One bullet leaves 1 health, which two rams take.
	round := play(setup, 200, arena.Pilot(func(t *arena.Tank) {
		t.Shoot, t.Power = turn == 30, 3
		if turn++; turn > 50 {
			drive()(t)
		}
	}), sit())
	wantScore(t, round, 0, arena.Score{RoundsWon: 1, Survival: 50, SurvivalBonus: 10, BulletDamage: 16, RamDamage: 2.4,
		RamBonus: 5.16})
}

func TestRammingHeadOnScoresNothing(t *testing.T) {
	round := play(facing(), 2000, drive(), drive())
	if result := round.Result(); !round.Over() || result.Winner != arena.Nobody {
		t.Errorf("got %+v, want both destroyed", result)
	}
	wantScore(t, round, 0, arena.Score{})
	wantScore(t, round, 1, arena.Score{})
}

func TestTheRefundIsThreeTimesPowerOrDamage(t *testing.T) {
	for refund, want := range map[content.Refund]float64{content.RefundPower: 103, content.RefundDamage: 142} {
		setup := facing()
		setup.Rules.Refund = refund
		// By turn 50 two shots have left and the first has hit.
		wantHealth(t, play(setup, 50, gun(3), sit()), want, 84)
	}
}

func TestTheGunStartsHotAndPowerIsHeldWithinRangeAndHealth(t *testing.T) {
	wantHealth(t, play(facing(), 30, gun(9), gun(-1)), 100, 100)
	wantHealth(t, play(facing(), 31, gun(9), gun(-1)), 97, 99.9)
	weak := setupOf(at(200, 300, 0), at(400, 300, 0))
	weak.Rules.Health = 2
	round := play(weak, 100, gun(3), sit())
	if wantHealth(t, round, 0, 2); round.Over() {
		t.Error("a robot with exactly 0 health was destroyed")
	}
}

func TestCrossingBulletsDestroyEachOther(t *testing.T) {
	setup := setupOf(at(200, 300, 90), at(300, 400, 0))
	for turn, want := range map[int]int{35: 2, 36: 0} {
		if got := play(setup, turn, gun(1), gun(1)).Frame().Bullets; len(got) != want {
			t.Errorf("turn %d has %d bullets, want %d", turn, len(got), want)
		}
	}
}

func TestAQuietRoundDrainsEveryoneToATie(t *testing.T) {
	wantHealth(t, play(facing(), 450, sit(), sit()), 100, 100)
	wantHealth(t, play(facing(), 460, sit(), sit()), 99, 99)
	if got := play(facing(), arena.MaxTurns, sit(), sit()).Result(); got.Turns != 1451 || got.Winner != arena.Nobody {
		t.Errorf("got %+v, want a tie in turn 1451", got)
	}
}

func TestAtTheTurnLimitTheHealthiestWinsWithNoBonus(t *testing.T) {
	setup := facing()
	setup.Rules.Turns = 50
	wantScore(t, play(setup, 100, sit(), gun(3)), 1, arena.Score{RoundsWon: 1, BulletDamage: 16})
}

func TestARobotThatBrakesToZeroPastItsGoalStaysThere(t *testing.T) {
	for cutAt, want := range map[int]float64{8: 100 + 36 + 12, 7: 100 + 28} {
		turn := 0
		round := play(setupOf(at(100, 300, 90), at(700, 500, 0)), 60, arena.Pilot(func(t *arena.Tank) {
			switch turn++; turn - 1 {
			case 0:
				t.Remaining[robotapi.Drive] = 500
			case cutAt:
				t.Remaining[robotapi.Drive] = 0
			}
		}), sit())
		if got := round.Frame().Tanks[0].X; math.Abs(got-want) > 1e-6 {
			t.Errorf("cut at speed %d: stopped at %v, want %v", cutAt, got, want)
		}
	}
}

func TestTheRadarReaches1200(t *testing.T) {
	for x, want := range map[float64]bool{1319: true, 1321: false} {
		setup, seen := setupOf(at(100, 300, 90), at(x, 300, 0)), false
		setup.Rules.Width = 2000
		play(setup, 1, arena.Pilot(func(t *arena.Tank) { drive()(t); seen = t.Events.Has(arena.EnemySpot) }), sit())
		if seen != want {
			t.Errorf("at %v: seen is %v", x, seen)
		}
	}
}

func TestTheWaysToWin(t *testing.T) {
	rounds := []arena.Result{
		{Scores: []arena.Score{{RoundsWon: 1, Survival: 50}, {}}},
		{Scores: []arena.Score{{RoundsWon: 1, Survival: 50}, {}}},
		{Scores: []arena.Score{{}, {RoundsWon: 1, BulletDamage: 200}}},
	}
	both, oneOut := make([]arena.Entrant, 2), []arena.Entrant{{Fault: &arena.Note{}}, {}}
	for name, c := range map[string]struct {
		got  arena.Result
		want int
	}{
		"best-of":      {arena.Decide(content.WinBestOf, both, rounds), 0},
		"score":        {arena.Decide(content.WinScore, both, rounds), 1},
		"single":       {arena.Decide(content.WinSingle, both, rounds[:1]), 0},
		"tie":          {arena.Decide(content.WinBestOf, both, rounds[1:]), arena.Nobody},
		"disqualified": {arena.Decide(content.WinScore, oneOut, nil), 1},
	} {
		if c.got.Winner != c.want {
			t.Errorf("%s: got winner %d, want %d", name, c.got.Winner, c.want)
		}
	}
}

func TestTheGradeIsCutToTwoDecimalsAndCapped(t *testing.T) {
	for _, c := range []struct{ own, best, want float64 }{
		{50, 110, 13.63}, {200, 110, 30}, {1, 0, 30}, {0, 0, 0}, {29, 100, 8.7},
	} {
		if got := arena.Grade(30, c.own, c.best); got != c.want {
			t.Errorf("%v against %v earns %v, want %v", c.own, c.best, got, c.want)
		}
	}
}

func TestTanksStartApartAndStayOnTheField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := setupOf()
		setup.Seed, setup.Rules.Width, setup.Rules.Height = rapid.Int64().Draw(t, "seed"), 400, 400
		starts := setup.Placed(0, arena.MaxRobots)
		for i, start := range starts {
			if slices.ContainsFunc(starts[:i], func(other arena.Start) bool { return arena.Overlap(start.Point, other.Point) }) {
				t.Fatalf("start %d overlaps another", i)
			}
		}
		distance, angle := rapid.Float64().Draw(t, "distance"), rapid.Float64().Draw(t, "angle")
		play(setup, 100, slices.Repeat([]arena.Pilot{arena.Pilot(func(tank *arena.Tank) {
			if setup.Rules.Inside(tank.Point) != tank.Point || math.Abs(tank.Velocity) > arena.MaxVelocity ||
				tank.Heading < 0 || tank.Heading >= 360 {
				t.Fatalf("impossible tank: %+v", tank.Readings)
			}
			tank.Remaining[robotapi.Drive], tank.Remaining[robotapi.Body] = distance, angle
		})}, arena.MaxRobots)...)
	})
}

func TestANewMatchHasTheStandardRules(t *testing.T) {
	change := (&content.Project{}).Change()
	change.Add("/matches")
	if got := arena.RulesOf(change.Project().Matches[0].Rules); got != arena.StandardRules() {
		t.Errorf("got %+v", got)
	}
}
