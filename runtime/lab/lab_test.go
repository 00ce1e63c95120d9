package lab_test

import (
	"context"
	"errors"
	"image"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
)

func TestMain(m *testing.M) {
	lab.ServeIfChild(mode.List{rpgmode.Mode(), bossmode.Mode(), arenamode.Mode()})
	m.Run()
}

var starter = sync.OnceValue(content.Starter)

func rpgJob(p *content.Project, runs int) lab.Job {
	return lab.Job{
		Mode: rpgmode.Mode(), Project: p, Setup: mode.Setup{Mode: rpgmode.Name, Seed: 1}, Bot: mode.Bot{Name: mode.Novice},
		Runs: runs,
	}
}

// bossJob starts at the boss, which makes a run short.
func bossJob(runs int) lab.Job {
	setup := mode.Setup{Mode: bossmode.Name, Seed: 1, Parts: mode.Pack(bossmode.Setup{Phase: "ME303"})}
	return lab.Job{Mode: bossmode.Mode(), Project: starter(), Setup: setup, Bot: mode.Bot{Name: mode.Novice}, Runs: runs}
}

func do(t testing.TB, job lab.Job) lab.Result {
	t.Helper()
	result, err := lab.Do(t.Context(), job, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheWinRateOfATinyMapIsTheOneWorkedOutExactly(t *testing.T) {
	const runs = 20_000
	r := do(t, rpgJob(contenttest.Corridor(), runs)).Report
	near := func(what string, got int, exact float64) {
		if deviation := math.Sqrt(exact * (1 - exact) / runs); math.Abs(float64(got)/runs-exact) > 3*deviation {
			t.Errorf("%s: %d of %d runs, want %.4f of them", what, got, runs, exact)
		}
	}
	// With k of the four traps: 16/81, 32/81, 24/81, 8/81, 1/81. Two leave too little for the boss, and the third kills.
	near("won", r.Won.Runs, 48.0/81)
	if r.WinRate.Low > 48.0/81 || r.WinRate.High < 48.0/81 || r.WinRate.High-r.WinRate.Low > 0.015 {
		t.Errorf("the interval is %+v, want a narrow one round 48/81", r.WinRate)
	}
	deathCells := map[image.Point]int{}
	for _, g := range r.DeathCells {
		deathCells[g.Cell] = g.Runs
	}
	near("died at the boss", deathCells[image.Pt(5, 0)], 24.0/81)
	near("died in the third cell", deathCells[image.Pt(3, 0)], 3.0/81)
	near("died in the fourth cell", deathCells[image.Pt(4, 0)], 6.0/81)
	if len(r.Causes) != 2 || r.Causes[0].Path != "/monsters/monster" || r.Causes[1].ID != "Trap" {
		t.Fatalf("the causes are %+v", r.Causes)
	}
	near("killed by a trap", r.Causes[1].Deaths.Runs, 9.0/81)
	// Five moves and four blows.
	if *r.Duration != (lab.Estimate{Value: 9, Low: 9, High: 9}) || r.Course[0].Health.Median != 100 ||
		r.Course[4].Health.Median != 60 {
		t.Errorf("a win lasts %+v, along %+v", r.Duration, r.Course)
	}
}

func TestAResultIsTheSameForAnyNumberOfJobs(t *testing.T) {
	for _, job := range []lab.Job{rpgJob(starter(), 300), bossJob(5)} {
		job.Jobs = 1
		alone := do(t, job)
		job.Jobs = 7
		if together := do(t, job); !reflect.DeepEqual(alone, together) {
			t.Errorf("%s: got %+v with one job and %+v with seven", job.Setup.Mode, alone.Report, together.Report)
		}
	}
}

func TestABatchCanBeSplit(t *testing.T) {
	job := rpgJob(contenttest.Corridor(), 100)
	whole := do(t, job).Report
	job.Runs = 50
	first := do(t, job).Report
	job.Setup.Seed += 50
	if second := do(t, job).Report; first.Outcomes+second.Outcomes != whole.Outcomes || first.Ticks+second.Ticks != whole.Ticks {
		t.Errorf("%s and %s are not %s", first.Outcomes, second.Outcomes, whole.Outcomes)
	}
}

func TestASeedOfAReportPlaysOutSoWhenWatched(t *testing.T) {
	job := bossJob(4)
	phase, ok := lab.Deadliest(do(t, job).Report.Stages)
	if !ok || phase.Deaths.Runs == 0 {
		t.Fatal("the novice never died")
	}
	job.Setup.Seed = phase.Deaths.Seed
	g, err := replay.Begin(job.Mode, job.Project, job.Setup)
	if err != nil {
		t.Fatal(err)
	}
	steps := 0
	for pilot := g.Pilot(job.Bot, job.Setup.Seed); !g.Over(); steps++ {
		in, _ := pilot()
		if err := g.Step(in); err != nil {
			t.Fatal(err)
		}
	}
	if s := g.(bossmode.Game).Standing(); s.ID != "replay.standing.lost" || steps-phase.Deaths.Cue != int(8*content.Second)+1 {
		t.Errorf("the run %v, after %d steps, with a cue at %d", s, steps, phase.Deaths.Cue)
	}
	if s := g.(bossmode.Game).Game.Standing(); string(s.Order[s.Place].ID) != phase.ID {
		t.Errorf("it died in %s, want %s", s.Order[s.Place].ID, phase.ID)
	}
}

func TestAGameThatCannotEndIsUnfinished(t *testing.T) {
	for name, p := range map[string]*content.Project{
		"walled off": contenttest.With(contenttest.Corridor(), "/maps/map/cells", []string{"EE#B"}),
		"no damage": contenttest.With(contenttest.Corridor(), "/maps/map/cells", []string{"EB"},
			"/monsters/monster/attack/base", 0, "/hero/attack", 0),
	} {
		if r := do(t, rpgJob(p, 10)).Report; r.Unfinished.Runs != 10 || r.Won.Runs+r.Lost.Runs > 0 || r.Duration != nil {
			t.Errorf("%s: %+v", name, r.Summary)
		}
	}
	job := bossJob(1)
	job.Bot.Name = "idle"
	job.Setup = job.Setup.With(bossmode.Setup{
		Phase: "BS120", Controls: bossmode.Controls{Aids: boss.Aids{Invincible: true, NoMinions: true}},
	})
	if r := do(t, job).Report; r.Unfinished.Runs != 1 {
		t.Errorf("an endless fight: %+v", r.Summary)
	}
}

func TestAnActionFightInTheRPGIsOneStepAndItsDeathIsOnTheMap(t *testing.T) {
	p := contenttest.With(starter(), "/maps/classic/cells", []string{"EEB"}, "/maps/classic/objects", []string{},
		"/maps/classic/events", jsontext.Value(`[{"id": "exam", "trigger": "step", "at": {"x": 1, "y": 0},
			"steps": [{"bossFight": {"boss": "exam-period"}}]}]`),
		"/bosses/exam-period/appearsAfter", 0, "/bossHero/health", 1)
	r := do(t, rpgJob(p, 2)).Report
	if r.Lost.Runs != 2 || r.DeathCells[0].Place != (mode.Place{Map: "classic", Cell: image.Pt(1, 0)}) ||
		r.Causes[0].Path != "/bosses/exam-period" ||
		r.Causes[0].Deaths.Runs != 2 || r.Durations.Start != 2 || r.Ticks < 100 {
		t.Errorf("got %+v", r)
	}
}

func TestComparingFindsTheRunsThatAChangeSaved(t *testing.T) {
	before := do(t, rpgJob(contenttest.Corridor(), 200)).Report
	after := do(t, rpgJob(contenttest.With(contenttest.Corridor(), "/hero/hp", 120), 150)).Report
	d := lab.Compare(before, after)
	if i := d.Saved.Seed - 1; d.Shared != 150 || d.NewlyLost.Runs > 0 || before.Outcomes[i] != 'l' || after.Outcomes[i] != 'w' ||
		d.Saved.Runs != after.Won.Runs-strings.Count(before.Outcomes[:150], "w") {
		t.Errorf("got %+v", d)
	}
}

func TestASweepFindsTheStepsOfTheTinyMap(t *testing.T) {
	job := rpgJob(contenttest.Corridor(), 2000)
	job.Sweep = &lab.Sweep{Range: lab.Range{Path: "/hero/hp", Low: content.Whole(10), High: content.Whole(210)}, Points: 6}
	swept := do(t, job).Swept
	for i, exact := range []float64{0, 16, 48, 72, 80, 81} {
		if p := swept[i]; p.Values[0] != content.Whole(10+40*i) || p.Runs != 2000 || math.Abs(p.WinRate.Value-exact/81) > 0.03 {
			t.Errorf("at %v: %+v, want %v/81", p.Values, p.WinRate, exact)
		}
	}
}

func TestSweepingTheReactionTimeChangesTheBot(t *testing.T) {
	job := bossJob(3)
	job.Sweep = &lab.Sweep{Range: lab.Range{Path: lab.Reaction, High: 2 * content.One}, Points: 2}
	if swept := do(t, job).Swept; swept[0].Ticks <= swept[1].Ticks {
		t.Errorf("a quick bot lasted %d ticks and a slow one %d", swept[0].Ticks, swept[1].Ticks)
	}
}

func span(path content.Path, low, high int) lab.Range {
	return lab.Range{Path: path, Low: content.Whole(low), High: content.Whole(high)}
}

func TestTuning(t *testing.T) {
	const safeWeight, bossHP = "/randomTables/traps/outcomes/1/weight", "/monsters/monster/hp/base"
	wins := func(share float64) lab.Target { return lab.Target{Measure: lab.WinRate, Value: share} }
	for name, c := range map[string]struct {
		tune        lab.Tune
		verdict     lab.Verdict
		least, most int // of the first number
	}{
		// 30% is won when a trap has a chance of 0.51.
		"one number": {lab.Tune{Numbers: []lab.Range{span(trapWeight, 1, 1000)}, Target: wins(0.3)}, lab.Reached, 185, 235},
		"two that oppose": {
			lab.Tune{Numbers: []lab.Range{span(trapWeight, 60, 170), span(safeWeight, 150, 300)}, Target: wins(0.3)},
			lab.Reached, 150, 170,
		},
		"round a jump": {
			lab.Tune{Numbers: []lab.Range{span(trapWeight, 99, 1000), span("/hero/hp", 100, 140)}, Target: wins(0.75)},
			lab.Reached, 125, 200,
		},
		"met already": {lab.Tune{Numbers: []lab.Range{span(trapWeight, 1, 1000)}, Target: wins(0.59)}, lab.Reached, 100, 100},
		"always won":  {lab.Tune{Numbers: []lab.Range{span("/hero/hp", 10, 1000)}, Target: wins(1)}, lab.Reached, 150, 220},
		"out of reach": {
			lab.Tune{Numbers: []lab.Range{span(trapWeight, 60, 120)}, Target: wins(0.95)}, lab.OutOfReach, 60, 60,
		},
		"nothing gained": {
			lab.Tune{Numbers: []lab.Range{span(trapWeight, 95, 120)}, Target: wins(0.95)}, lab.OutOfReach, 100, 100,
		},
		"between steps": {lab.Tune{Numbers: []lab.Range{span("/hero/hp", 10, 200)}, Target: wins(0.35)}, lab.Missed, 30, 69},
		"a duration": {
			lab.Tune{Numbers: []lab.Range{span(bossHP, 1, 200)}, Target: lab.Target{Measure: lab.Duration, Value: 12}},
			lab.Reached, 60, 69,
		},
	} {
		t.Run(name, func(t *testing.T) {
			job := rpgJob(contenttest.Corridor(), 2000)
			job.Tune = &c.tune
			got := do(t, job).Tuning
			if value := got.Values[0].Round(); got.Verdict != c.verdict || value < c.least || value > c.most {
				t.Errorf("%s with %v, want %s with %d to %d", got.Verdict, got.Values, c.verdict, c.least, c.most)
			}
			if got.After.FirstSeed < 2001 || got.Before.FirstSeed != got.After.FirstSeed || got.After.Runs < 2000 {
				t.Errorf("confirmed on %d runs from seed %d", got.After.Runs, got.After.FirstSeed)
			}
		})
	}
}

func TestTuningLowersTheHealthOfAMonsterThatNoOneNumberCanTame(t *testing.T) {
	const health, attack = "/monsters/monster/hp/base", "/monsters/monster/attack/base"
	job := rpgJob(contenttest.With(contenttest.Corridor(), health, 800, attack, 20), 400)
	job.Tune = &lab.Tune{
		Numbers: []lab.Range{span(health, 200, 3200), span(attack, 1, 80), span("/hero/hp", 25, 150)},
		Target:  lab.Target{Measure: lab.WinRate, Value: 0.6},
	}
	if got := do(t, job).Tuning; got.Values[0].Round() >= 800 {
		t.Errorf("%s with %v, want less health", got.Verdict, got.Values)
	}
}

func TestTuningOnePhaseCountsOnlyWhoGetsThroughIt(t *testing.T) {
	job := bossJob(4)
	job.Setup = mode.Changed(job.Setup, func(s *bossmode.Setup) { s.Controls.Aids.KillRatio = new(content.Decimal(0)) })
	job.Bot.Reaction = new(bot.MaxReaction)
	job.Tune = &lab.Tune{
		Numbers: []lab.Range{span("/bosses/exam-period/phases/ME303/health", 1, 2)},
		Target:  lab.Target{Measure: lab.Survival, Stage: "ME303", Value: 1},
	}
	job.Project = contenttest.With(job.Project, "/bosses/exam-period/phases/ME303/health", 100_000)
	got := do(t, job).Tuning
	allSaved := got.Before.Survival.Value == 0 && got.Difference.Saved.Runs == got.Before.Runs
	if got.Verdict != lab.Reached || !allSaved || got.After.Won.Runs == got.After.Runs {
		t.Errorf("%s: %+v, then %+v, with %+v", got.Verdict, got.Before.Survival, got.After.Summary, got.Difference)
	}
}

func TestADialTurnsEveryBlowOfTheBossAndItsUnitsAndNothingElse(t *testing.T) {
	const basic = "/bosses/exam-period/phases/BS120/basic/damage"
	job := bossJob(1)
	turned, err := job.With([]lab.Range{{Path: bossmode.AllDamage}, {Path: basic}},
		[]content.Decimal{content.Whole(150), content.Whole(7)})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[content.Path]int{
		basic: 7, "/bosses/exam-period/phases/PH142/skills/PH142/actions/0/beam/hit/damage": 225,
		"/bosses/exam-period/phases/CH101/basic/damage": 90, "/bosses/exam-period/phases/CH101/health": 1000,
	} {
		if n, _ := turned.Project.At(path); n.Number() != content.Whole(want) {
			t.Errorf("%s is %v, want %d", path, n.Number(), want)
		}
	}
	was, is := starter().Units.Find("gear"), turned.Project.Units.Find("gear")
	if is == was || is.Mad.Damage != was.Mad.Damage || turned.Project.BossHero != starter().BossHero {
		t.Errorf("the minion is %+v, or the hero has changed", is)
	}
}

func TestABadJobIsRefusedWithItsCause(t *testing.T) {
	for want, r := range map[string]lab.Range{
		"no number to vary at /hero/luck":        span("/hero/luck", 1, 2),
		"no number to vary at /maps/map/start/x": span("/maps/map/start/x", 1, 2),
		"must be below the upper":                span("/hero/hp", 5, 5),
		"/hero/hp: ":                             span("/hero/hp", -5, 5),
		"only the bots of the boss fight":        span(lab.Reaction, 0, 1),
	} {
		job := rpgJob(contenttest.Corridor(), 10)
		job.Sweep = &lab.Sweep{Range: r, Points: 3}
		if _, err := lab.Do(t.Context(), job, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryListedNumberTakesItsUsualRange(t *testing.T) {
	job := rpgJob(starter(), 1)
	numbers := job.Numbers()
	for _, node := range numbers {
		n, err := job.Number(node.Path())
		r := n.Usual()
		if err = errors.Join(err, n.Field.CheckNumber(r.Low), n.Field.CheckNumber(r.High)); err != nil || r.Low >= r.High {
			t.Errorf("%+v: %v", r, err)
		}
	}
	if !slices.ContainsFunc(numbers, func(n *content.Node) bool {
		return lab.Title(n, locale.New(locale.English)) == "Physics Lab › Basic attack › Damage"
	}) {
		t.Error("a phase's damage is not listed")
	}
}

func TestTargetsReadAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]lab.Target{
		"30%": {Measure: lab.WinRate, Value: 0.3}, "50": {Measure: lab.WinRate, Value: 0.5},
		"4:05": {Measure: lab.Duration, Value: 245}, "90": {Measure: lab.Duration, Value: 90},
	} {
		if got, err := lab.ParseTarget(want.Measure, " "+typed+" "); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for typed, measure := range map[string]lab.Measure{
		"101": lab.WinRate, "": lab.WinRate, "1:30": lab.WinRate, "0": lab.Duration, "1:75": lab.Duration,
		"1:2:3": lab.Duration, "NaN": lab.Duration,
	} {
		if got, err := lab.ParseTarget(measure, typed); err == nil {
			t.Errorf("%q reads as %v", typed, got)
		}
	}
}

func TestAChildProcessGivesTheSameResultAndCanBeStopped(t *testing.T) {
	job, tr := rpgJob(contenttest.Corridor(), 500), locale.New(locale.English)
	apart, err := lab.DoInChild(t.Context(), os.Args[0], job, func(lab.Result) {})
	if err != nil || !reflect.DeepEqual(job.Rows(apart, tr), job.Rows(do(t, job), tr)) {
		t.Fatalf("got %+v, %v", apart.Report, err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = lab.DoInChild(ctx, os.Args[0], bossJob(lab.MaxRuns), func(lab.Result) { stop() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("stopping gave %v", err)
	}
}

func TestTheRobotThatShootsBeatsTheOneThatSits(t *testing.T) {
	job := lab.Job{Mode: arenamode.Mode(), Project: contenttest.Duellists(), Setup: mode.Setup{Seed: 5}, Duels: true, Runs: 2}
	d := do(t, job).Duels
	if d.Wins[1][0].Runs != 2 || d.Wins[1][0].Seed != 5 || d.Wins[0][1].Runs != 0 || d.WinRate(1).Value != 1 {
		t.Errorf("got %+v", d)
	}
}
