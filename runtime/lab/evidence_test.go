package lab_test

import (
	"math"
	"testing"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/mode"
)

const trapWeight = "/randomTables/traps/outcomes/0/weight"

// corridorWinRate is the chance of at most one trap in four cells.
func corridorWinRate(weight content.Decimal) float64 {
	trap := weight.Float() / (weight.Float() + 200)
	safe := 1 - trap
	return safe * safe * safe * (safe + 4*trap)
}

func TestAWinRateIsTrulyMetHoweverFewRunsAreAskedFor(t *testing.T) {
	for seed := range uint64(12) {
		job := rpgJob(contenttest.Corridor(), []int{1, 10, 2000}[seed%3])
		job.Setup.Seed = seed * 100_000
		job.Tune = &lab.Tune{
			Numbers: []lab.Range{span(trapWeight, 1, 1000)}, Target: lab.Target{Measure: lab.WinRate, Value: 0.3},
		}
		got := do(t, job).Tuning
		if truth := corridorWinRate(got.Values[0]); got.Verdict != lab.Reached || math.Abs(truth-0.3) > 0.03 {
			t.Errorf("with %d runs from seed %d: %s at a true rate of %.3f", job.Runs, job.Setup.Seed, got.Verdict, truth)
		}
		if e := got.After.WinRate; e.Low < 0.26 || e.High > 0.34 {
			t.Errorf("met on the evidence of %+v", e)
		}
	}
}

func TestAWinRateThatNoValueGivesIsNeverMet(t *testing.T) {
	for seed := range uint64(6) {
		job := rpgJob(contenttest.Corridor(), 10)
		job.Setup.Seed = seed * 100_000
		// The hero's HP gives 19.8% or 59.3%, and nothing between.
		job.Tune = &lab.Tune{
			Numbers: []lab.Range{span("/hero/hp", 10, 200)}, Target: lab.Target{Measure: lab.WinRate, Value: 0.25},
		}
		if got := do(t, job).Tuning; got.Verdict != lab.Missed {
			t.Errorf("from seed %d: %s with %+v", job.Setup.Seed, got.Verdict, got.After.WinRate)
		}
	}
}

func TestADurationIsMetOnlyOnEnoughWonRuns(t *testing.T) {
	// One run in 60 is won with the first weight, and one in 500 with the second.
	for weight, want := range map[int]lab.Verdict{1000: lab.Reached, 2300: lab.Unconfirmed} {
		job := rpgJob(contenttest.With(contenttest.Corridor(), trapWeight, weight), 2000)
		job.Tune = &lab.Tune{Numbers: []lab.Range{span("/hero/mp", 1, 200)}, Target: lab.Target{Measure: lab.Duration, Value: 9}}
		if got := do(t, job).Tuning; got.Verdict != want || (got.After.Won.Runs >= 100) != (want == lab.Reached) {
			t.Errorf("%s on %d won runs, want %s", got.Verdict, got.After.Won.Runs, want)
		}
	}
}

func TestHarmIsAveragedOverTheRunsThatMetItsCause(t *testing.T) {
	// Two runs in three die in the traps. The monster takes 30 HP from each that meets it, or the 20 that are left.
	r := do(t, rpgJob(contenttest.With(contenttest.Corridor(), trapWeight, 500), 2000)).Report
	monster, trap := r.Causes[0], r.Causes[1]
	if monster.ID != "monster" {
		monster, trap = trap, monster
	}
	if monster.Reached != r.Runs-trap.Deaths.Runs || monster.DamagePerRun() < 20 || monster.DamagePerRun() > 30 {
		t.Errorf("the monster does %v a run: %+v", monster.DamagePerRun(), monster.Harm)
	}
}

func TestASkillIsAveragedOverTheRunsThatGotToItsPhase(t *testing.T) {
	job := bossJob(12)
	job.Setup = job.Setup.With(bossmode.Setup{Phase: "PH151"})
	r := do(t, job).Report
	late, missed := 0, 0
	for _, stage := range r.Stages {
		for _, cause := range r.Causes {
			if !stage.Path.Contains(cause.Path) {
				continue
			}
			if cause.DamagePerRun() != float64(cause.Damage)/float64(stage.Met) {
				t.Errorf("%s does %v a run, with %d in all over %d runs", cause.ID, cause.DamagePerRun(), cause.Damage, stage.Met)
			}
			late += min(r.Runs-stage.Met, 1)
			missed += min(stage.Met-cause.Met, 1)
		}
	}
	if late == 0 || missed == 0 {
		t.Errorf("the runs show nothing: %d attacks come after a death, and %d miss in some run", late, missed)
	}
}

func TestTheDeadliestKillsTheGreatestShareOfThoseWhoMeetIt(t *testing.T) {
	part := func(id string, deaths, reached int) lab.Part {
		return lab.Part{Part: mode.Part{ID: id}, Harm: lab.Harm{Deaths: lab.Count{Runs: deaths}, Reached: reached}}
	}
	if got, _ := lab.Deadliest([]lab.Part{part("early", 120, 200), part("late", 79, 80), part("once", 1, 1)}); got.ID != "late" {
		t.Errorf("got %s", got.ID)
	}
}
