package lab_test

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// The numbers of a game whose results follow a formula. Each is 1000 to begin with.
var formulaNumbers = []content.Path{
	"/monsters/monster/hp/base", "/monsters/monster/attack/base", "/monsters/monster/defense/base", "/monsters/monster/gold/base",
}

// formula gives the win rate and the length. The first number is twice as strong as the
// second and also makes a game longer. The third is very weak, and the fourth does nothing.
func formula(values []content.Decimal) (winRate, length float64) {
	level := func(i int) float64 { return math.Log(values[i].Float() / 1000) }
	return 1 / (1 + math.Exp(2+4*level(0)+2*level(1)+0.02*level(2))), 300 * math.Exp(level(0))
}

// formulaJob plays as few runs as a boss fight does.
func formulaJob(seed uint64, numbers int, tune lab.Tune) lab.Job {
	p := contenttest.Corridor()
	for i, path := range formulaNumbers {
		p = contenttest.With(p, string(path), 1000)
		if i < numbers {
			tune.Numbers = append(tune.Numbers, span(path, 250, 4000))
		}
	}
	job := rpgJob(p, 1000)
	job.Setup.Seed, job.Tune, job.Mode.Lab.Runs = seed*10_000_000, &tune, 200
	job.Mode.Lab.Play = func(_ context.Context, game mode.Game, _ mode.Pilot, run *mode.Run) error {
		m := game.(*rpgmode.Game).Project().Monsters[0]
		values := []content.Decimal{content.Whole(m.HP.Base), content.Whole(m.Attack.Base), content.Whole(m.Defense.Base)}
		winRate, length := formula(values)
		random := rand.New(rand.NewPCG(run.Seed, 1))
		luck := random.Float64()
		run.Outcome, run.Margin, run.Duration = mode.Lost, winRate/max(luck, winRate), int(length*(1+0.08*random.NormFloat64()))
		if luck < winRate {
			run.Outcome = mode.Won
		}
		return nil
	}
	return job
}

var half = lab.Target{Measure: lab.WinRate, Value: 0.5}

func TestASearchPrefersTheSmallestMixAndLeavesIdleNumbersAlone(t *testing.T) {
	// The shortest way to a win rate of a half is along (-0.4, -0.2), which is 0.447 long.
	// The first number alone would take 0.5, and both alike 0.471.
	const seeds = 8
	total := 0.0
	for seed := range uint64(seeds) {
		got := do(t, formulaJob(seed, 4, lab.Tune{Target: half})).Tuning
		winRate, _ := formula(got.Values)
		if got.Verdict != lab.Reached || math.Abs(winRate-0.5) > 0.04 {
			t.Errorf("seed %d: %s at a true rate of %.3f", seed, got.Verdict, winRate)
		}
		if got.Values[2] != content.Whole(1000) || got.Values[3] != content.Whole(1000) {
			t.Errorf("seed %d: idle numbers changed in %v", seed, got.Values)
		}
		total += math.Hypot(math.Log(got.Values[0].Float()/1000), math.Log(got.Values[1].Float()/1000))
	}
	if total/seeds > 0.465 {
		t.Errorf("the mean change is %.3f", total/seeds)
	}
}

func TestASearchHoldsAWinRateAndALengthAtOnce(t *testing.T) {
	// The win rate alone would shorten the game to 200.
	for seed := range uint64(8) {
		got := do(t, formulaJob(seed, 2+int(seed%2), lab.Tune{Target: half, Length: 330})).Tuning
		winRate, length := formula(append(got.Values, content.Whole(1000)))
		if got.Verdict != lab.Reached || math.Abs(winRate-0.5) > 0.04 || math.Abs(length/330-1) > 0.04 {
			t.Errorf("seed %d: %s with %v, which truly give %.3f and %.0f", seed, got.Verdict, got.Values, winRate, length)
		}
	}
}

func TestOneNumberCannotHoldTwoTargets(t *testing.T) {
	if got := do(t, formulaJob(1, 1, lab.Tune{Target: half, Length: 330})).Tuning; got.Verdict != lab.OutOfReach {
		t.Errorf("%s with %v", got.Verdict, got.Values)
	}
}

func TestASearchOfOneNumberTakesFewRuns(t *testing.T) {
	const seeds = 30
	runs, met := 0, 0
	for seed := range uint64(seeds) {
		got := do(t, formulaJob(seed, 1, lab.Tune{Target: half})).Tuning
		runs += got.Before.Runs + got.After.Runs
		for _, p := range got.Probes {
			runs += p.Runs
		}
		if got.Verdict == lab.Reached {
			met++
		}
	}
	if runs/seeds > 4000 || met < seeds-1 {
		t.Errorf("%d of %d searches met the target, in %d runs each", met, seeds, runs/seeds)
	}
}
