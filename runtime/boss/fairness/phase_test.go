package fairness_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/assets/examples"
	"playbench/runtime/boss"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

const laserPhase content.Path = "/bosses/exam-period/phases/PH142"

var laser = fairness.Phase{ID: "PH142"}

// standingCaster leaves the boss one phase, which stands still and has only some skills.
func standingCaster(skills string) *content.Project {
	return contenttest.Edited(starter(), func(c *content.Change) {
		for _, phase := range starter().Bosses[0].Phases {
			if phase.ID != laser.ID {
				c.Remove(laserPhase.Parent().Join(string(phase.ID)))
			}
		}
		c.Set(laserPhase.Join("basic"), jsontext.Value("null"))
		c.Set(laserPhase.Join("speed"), 0)
		const usual = `{"trigger": "ready", "mood": "any", "aim": "cast", "id"`
		c.Set(laserPhase.Join("skills"), jsontext.Value(strings.ReplaceAll(skills, `{"id"`, usual)))
	})
}

func TestOverlappingAttacksLeaveLessTimeThanEitherAlone(t *testing.T) {
	// A beam of 20p takes 16 ticks to step out of, and one of 100p takes 40. The wide one strikes 12 ticks later.
	fight := prepare(t, standingCaster(`[
		{"id": "narrow", "cooldown": 6, "windUp": 1, "mayAttack": true, "actions": [{"beam": {"width": 20, "hit": {}}}]},
		{"id": "wide", "cooldown": 12, "windUp": 1.2, "mayAttack": true, "actions": [{"beam": {"width": 100, "hit": {}}}]}]`))
	answers := measure(t, fight, laser, at(100))
	moments := fairness.Moments(answers, 1)
	var times []content.Ticks
	for _, m := range moments {
		times = append(times, m.Summary.Usual().Time)
	}
	if want := []content.Ticks{72 - 40, 60 - 16, 72 - 40}; len(times) < 3 || !slices.Equal(times[:3], want) {
		t.Errorf("got %v, want them to begin with %v", times, want)
	}
	if tightest := fairness.Tightest(moments); len(tightest) != 3 || tightest[0].At != moments[0].At {
		t.Errorf("got %+v", tightest)
	}
	for _, a := range answers {
		wantUnhurt(t, fight, laser, a, a.OnFoot)
	}
}

func TestOfTwoAttacksThatBeginTogetherTheOneThatHitsIsNamed(t *testing.T) {
	fight := prepare(t, standingCaster(`[{"id": "short", "mayAttack": true, "actions": [{"beam": {"length": 5, "hit": {}}}]},
		{"id": "long", "mayAttack": true, "actions": [{"beam": {"hit": {}}}]}]`))
	if got := measure(t, fight, laser, at(100))[0].Attack.Last(); got != "long" {
		t.Errorf("got %s", got)
	}
}

func TestAHitIsTimedFromTheCastThatThrewIt(t *testing.T) {
	// Two shots are in the air at once. Neither may be taken for a later one's, which would seem to leave less time.
	fight := prepare(t, standingCaster(`[{"id": "slow", "cooldown": 1, "windUp": 0.2, "recovery": 0,
		"actions": [{"projectile": {"speed": 6, "hit": {}}}]}]`))
	alone := measure(t, fight, fairness.Attacks(fight, "")[0], at(120))[0].OnFoot.Time
	answers := measure(t, fight, laser, at(120))
	for _, a := range answers {
		if got := ticks(a.OnFoot); got > alone || got < alone-content.Second/2 {
			t.Errorf("cast %d leaves %d ticks, and %d alone", a.Earlier, got, alone)
		}
	}
	if len(answers) < 15 {
		t.Errorf("only %d casts were searched", len(answers))
	}
}

func TestAPhasesEscapesAreReplaysWithNoHitForAnyNumberOfJobs(t *testing.T) {
	fight, phase := prepare(t, starter()), fairness.Phase{ID: "ME303"}
	places := fairness.Places(fight, fairness.UsualPlaces)[:3]
	answers, err := fairness.Measure(t.Context(), fight, phase, places, 2)
	if err != nil || len(answers) < 10 || !reflect.DeepEqual(answers, measure(t, fight, phase, places...)) {
		t.Fatalf("%d answers differ with one job, or %v", len(answers), err)
	}
	for _, a := range answers[:10] {
		if a.WithDash != nil {
			wantUnhurt(t, fight, phase, a, a.WithDash)
		}
	}
}

func TestASpotThatIsAlwaysSafeIsAProblemUntilAnAttackReachesIt(t *testing.T) {
	short := standingCaster(`[{"id": "beam", "actions": [{"beam": {"length": 200, "hit": {}}}]}]`)
	check := fairness.NewSafeSpotCheck()
	problems := check(t.Context(), short)
	if len(problems) != 1 || problems[0].Path != laserPhase.Join(fairness.PhaseView) || problems[0].Severity != content.Warning {
		t.Fatalf("got %+v", problems)
	}
	fight := prepare(t, short)
	safe, _ := laser.SafeSpots(t.Context(), fight, fairness.Places(fight, fairness.UsualPlaces))
	for _, at := range safe {
		// A beam starts at its caster's edge, so the very middle of the boss is safe too.
		if away := at.Sub(plane.Vec{X: 330 * plane.P, Y: 150 * plane.P}).Len(); away > 0 && away < 200*plane.P {
			t.Errorf("%v is within reach", at.Pixels())
		}
	}
	for name, project := range map[string]*content.Project{
		"a lob":     standingCaster(`[{"id": "lob", "actions": [{"area": {"hit": {}}}]}]`),
		"no attack": standingCaster(`[]`),
	} {
		if problems := check(t.Context(), project); problems != nil {
			t.Errorf("%s: got %+v", name, problems)
		}
	}
}

// Every cell is tried too, since the check's own places are two cells apart and can miss the row behind a pillar.
func TestNoExampleHasASafeSpot(t *testing.T) {
	const everyCell = 1 << 16
	for _, id := range examples.All() {
		project, err := content.Example(id)
		if err != nil {
			t.Fatal(err)
		}
		for _, problem := range fairness.NewSafeSpotCheck()(t.Context(), project) {
			t.Errorf("%s: %s: %v", id, problem.Path, problem.Message)
		}
		for _, b := range project.Bosses {
			fight, err := boss.Prepare(project, b.ID)
			if err != nil {
				t.Fatal(err)
			}
			places := fairness.Places(fight, everyCell)
			for _, phase := range fairness.Phases(fight, "") {
				if safe, err := phase.SafeSpots(t.Context(), fight, places); err != nil || safe != nil {
					t.Errorf("%s: %s is safe at %v, or %v", id, phase.ID, safe, err)
				}
			}
		}
	}
}
