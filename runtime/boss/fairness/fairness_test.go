package fairness_test

import (
	"context"
	"fmt"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

const skill = "/bosses/exam-period/phases/PH142/skills/PH142"

var starter = sync.OnceValue(content.Starter)

// casting gives the laser's phase other actions, after a wind-up in ticks.
func casting(windUp content.Ticks, actions string) *content.Project {
	return contenttest.With(starter(), skill+"/windUp", windUp.Seconds(), skill+"/actions", jsontext.Value(actions))
}

func prepare(t rapid.TB, project *content.Project) *boss.Fight {
	t.Helper()
	fight, err := boss.Prepare(project, "")
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

func at(distance int) fairness.Place { return fairness.Place{Distance: new(content.Whole(distance))} }

// answer is that of the first attack of a phase.
func answer(t rapid.TB, project *content.Project, phase content.ID[content.Phase], distance int) fairness.Answer {
	t.Helper()
	fight := prepare(t, project)
	return measure(t, fight, fairness.Attacks(fight, phase)[0], at(distance))[0]
}

func measure(t rapid.TB, fight *boss.Fight, subject fairness.Subject, places ...fairness.Place) []fairness.Answer {
	t.Helper()
	answers, err := fairness.Measure(context.Background(), fight, subject, places, 1)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// ticks is -1 for no escape.
func ticks(escape *fairness.Way) content.Ticks {
	if escape == nil {
		return -1
	}
	return escape.Time
}

// The hero is 15×30p, and walks 1⅔p in a tick.
func TestTimesWorkedByArithmetic(t *testing.T) {
	for name, c := range map[string]struct {
		project        *content.Project
		phase          content.ID[content.Phase]
		distance       int
		onFoot, dashed content.Ticks
	}{
		// It must move more than 10p + 15p, which takes 16 of the wind-up's 120 ticks.
		"the laser": {starter(), "PH142", 100, 104, 119},
		// It must move more than 40p + 7.5p sideways, which takes 29 of the 180 ticks.
		"the beaker":  {starter(), "CH101", 100, 151, 179},
		"a grab":      {starter(), "PH151", 20, -1, -1},
		"a wide beam": {casting(12, `[{"beam": {"width": 200, "hit": {}}}]`), "PH142", 100, -1, 11},
	} {
		got := answer(t, c.project, c.phase, c.distance)
		if !got.Threatened || ticks(got.OnFoot) != c.onFoot || ticks(got.WithDash) != c.dashed {
			t.Errorf("%s: %d ticks on foot and %d with a dash, want %d and %d",
				name, ticks(got.OnFoot), ticks(got.WithDash), c.onFoot, c.dashed)
		}
	}
}

func TestAnAttackThatFallsShortThreatensNothing(t *testing.T) {
	if got := answer(t, casting(12, `[{"beam": {"length": 50, "hit": {}}}]`), "PH142", 100); got.Threatened {
		t.Errorf("got %+v", got)
	}
}

func TestAnEscapeMayHaveToTurnBack(t *testing.T) {
	// A beam along the hero's row, and then only the place where it stood is safe.
	const actions = `[{"beam": {"width": 10, "length": 2000, "hit": {}}},
		{"at": 0.7, "zone": {"safe": true, "radius": 5, "duration": 0.1, "hit": {}}}]`
	if got := answer(t, casting(30, actions), "PH142", 100); ticks(got.OnFoot) < 14 || ticks(got.OnFoot) > 17 {
		t.Errorf("got %d ticks, want nearly the 17 that stepping out of the beam leaves", ticks(got.OnFoot))
	}
}

// exhaustive tries every key in every tick on foot, and returns the latest start that escapes.
func exhaustive(game *boss.Game, windUp content.Ticks) content.Ticks {
	for time := windUp - 1; time >= 0; time-- {
		start := game.Clone()
		for range 1 + time {
			start.Step(boss.Input{HoldPunch: true})
		}
		for alive := map[plane.Vec]*boss.Game{{}: start}; len(alive) > 0; {
			next := map[plane.Vec]*boss.Game{}
			for _, from := range alive {
				for key := range int32(9) {
					g := from.Clone()
					move := plane.Direction{X: (key%3 - 1) * plane.Unit, Y: (key/3 - 1) * plane.Unit}
					g.Step(boss.Input{HoldPunch: true, Move: move})
					if g.HeroStruck() {
						continue
					}
					if !g.UnderAttack() {
						return time
					}
					next[g.HeroAt()] = g
				}
			}
			alive = next
		}
	}
	return -1
}

func TestTheSearchAgreesWithAnExhaustiveOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, windUp := rapid.IntRange(1, 12).Draw(t, "size"), content.Ticks(rapid.Int32Range(1, 6).Draw(t, "wind-up"))
		kind := rapid.SampledFrom([]string{
			`"beam": {"width": %d, "hit": {}}`, `"area": {"radius": %d, "flight": 0, "fuse": 0, "hit": {}}`,
		}).Draw(t, "kind")
		aim := fmt.Sprintf(`"aim": {"from": "right", "angle": %d}, `, rapid.IntRange(-1, 1).Draw(t, "angle"))
		project := contenttest.With(casting(windUp, "[{"+aim+fmt.Sprintf(kind, size)+"}]"),
			"/bossHero/hitBox", content.HitBox{Width: 4 * content.One, Height: 4 * content.One}, skill+"/recovery", 0)
		fight := prepare(t, project)
		game, _ := boss.New(fight, fairness.Seed, fairness.Attacks(fight, "PH142")[0].Setup(at(60)))
		if got := answer(t, project, "PH142", 60); got.Threatened {
			if want := exhaustive(game, windUp); ticks(got.OnFoot) != want {
				t.Fatalf("got %d ticks, want %d", ticks(got.OnFoot), want)
			}
		}
	})
}

func TestEveryEscapeIsAReplayThatVerifiesForAnyNumberOfJobs(t *testing.T) {
	fight, escapes := prepare(t, starter()), 0
	for _, attack := range fairness.Attacks(fight, "") {
		places := fairness.Places(fight, 4)
		answers, err := fairness.Measure(t.Context(), fight, attack, places, 3)
		if alone, _ := fairness.Measure(t.Context(), fight, attack, places, 1); err != nil || !reflect.DeepEqual(answers, alone) {
			t.Fatalf("%s differs with one job, or %v", attack.Path, err)
		}
		for _, a := range answers[:2] {
			for _, escape := range []*fairness.Way{a.OnFoot, a.WithDash} {
				if escape != nil {
					wantUnhurt(t, fight, attack, a, escape)
					escapes++
				}
			}
		}
	}
	if escapes < 60 {
		t.Errorf("only %d escapes were found", escapes)
	}
}

// hitsIn takes a way through the file of its replay, which must verify, and returns the ticks at which the hero is struck.
func hitsIn(t *testing.T, fight *boss.Fight, subject fairness.Subject, a fairness.Answer, way *fairness.Way) (hits []int) {
	t.Helper()
	recording, err := a.Record(fight, subject, way)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := recording.Encode()
	recording, err = replay.Decode(mode.List{bossmode.Mode()}, data)
	if err != nil {
		t.Fatal(err)
	}
	if result, err := recording.Verify(); err != nil || result.Difference != 0 || result.Steps < int(a.Sign+way.Time) {
		t.Errorf("%s: the replay gave %+v, %v", a.Attack, result, err)
	}
	tape, _ := recording.Open()
	for tape.Ahead() {
		tape.Forward()
		if tape.Game().(bossmode.Game).HeroStruck() {
			hits = append(hits, tape.At())
		}
	}
	return hits
}

func wantUnhurt(t *testing.T, fight *boss.Fight, subject fairness.Subject, a fairness.Answer, way *fairness.Way) {
	t.Helper()
	if hits := hitsIn(t, fight, subject, a, way); hits != nil {
		t.Errorf("%s: hit at %v", a.Attack, hits)
	}
}

func TestTheBestFailureIsTheWayThatIsHitLast(t *testing.T) {
	// The beam can be dodged. The touch a second later reaches everywhere.
	fight := prepare(t, casting(30, `[{"beam": {"hit": {}}}, {"at": 1, "touch": {"range": 0, "hit": {}}},
		{"at": 1.4, "touch": {"range": 0, "hit": {}}}]`))
	attack := fairness.Attacks(fight, "PH142")[0]
	a := measure(t, fight, attack, at(100))[0]
	if a.Verdict().Grade != fairness.NoneFound {
		t.Fatalf("got %+v", a)
	}
	// A dash takes it through the first touch, but is not ready again for the second.
	if hits := hitsIn(t, fight, attack, a, a.Best()); len(hits) != 1 || hits[0] < int(a.Sign+30+60) {
		t.Errorf("hit at %v", hits)
	}
}

func TestAMinionsAttackIsMeasuredToo(t *testing.T) {
	project := starter()
	unit := project.Bosses[0].Phases[0].Minion
	basic := content.UnitPath(unit).Join("basic")
	fight := prepare(t, contenttest.With(project, string(basic), jsontext.Value(`{"windUp": 0.4, "range": 20}`)))
	summary := fairness.Summarise(measure(t, fight, fairness.Attack{Minion: unit, Path: basic}, fairness.Places(fight, 8)...))
	// It stops at the edge of its range, so a step in the last of the 24 ticks will do.
	if got := summary.Usual(); got.Grade != fairness.Enough || got.Time < 22 || got.Time > 23 {
		t.Errorf("got %+v", got)
	}
}

func TestTheFirstPlacesAreSpreadOverTheArena(t *testing.T) {
	fight, quarters := prepare(t, starter()), map[[2]bool]bool{}
	for _, place := range fairness.Places(fight, fairness.UsualPlaces)[:8] {
		quarters[[2]bool{place.At.X < fight.Centre().X, place.At.Y < fight.Centre().Y}] = true
	}
	if len(quarters) != 4 {
		t.Errorf("got %v", quarters)
	}
}

func TestPlacesWithNoEscapeCountAsTheWorst(t *testing.T) {
	escaping := func(time content.Ticks) fairness.Answer {
		return fairness.Answer{Threatened: true, OnFoot: &fairness.Way{Time: time}, WithDash: &fairness.Way{Time: time}}
	}
	needsDash := fairness.Answer{Threatened: true, WithDash: &fairness.Way{Time: 5}}
	got := fairness.Summarise([]fairness.Answer{escaping(30), {}, escaping(10), needsDash, escaping(20), escaping(40)})
	want := fairness.Summary{
		Threatened: 5,
		Tight:      2,
		OnFoot:     fairness.Times{Median: new(content.Ticks(20)), Trapped: content.One / 5},
		WithDash:   fairness.Times{Worst: new(content.Ticks(5)), Median: new(content.Ticks(20))},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkTimesToReact measures all the starter's attacks, as the fairness command does.
func BenchmarkTimesToReact(b *testing.B) {
	fight := prepare(b, starter())
	places := fairness.Places(fight, 150)
	for b.Loop() {
		for _, attack := range fairness.Attacks(fight, "") {
			if _, err := fairness.Measure(b.Context(), fight, attack, places, runtime.GOMAXPROCS(0)); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(len(places)), "places")
}

// BenchmarkSafeSpots checks all the starter's phases, as the editor does when it opens.
func BenchmarkSafeSpots(b *testing.B) {
	for b.Loop() {
		fairness.NewSafeSpotCheck()(b.Context(), starter())
	}
}
