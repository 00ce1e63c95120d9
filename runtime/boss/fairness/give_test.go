package fairness_test

import (
	"errors"
	"testing"

	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

func give(t *testing.T, phase content.ID[content.Phase], time content.Ticks, by fairness.Means) (fairness.Tuning, error) {
	t.Helper()
	fight := prepare(t, starter())
	target := fairness.Target{Attack: fairness.Attacks(fight, phase)[0], Places: []fairness.Place{at(100)}, Time: time, By: by}
	return fairness.Give(t.Context(), fight, target, 1)
}

func TestAWindUpIsTheTimeGivenAndThatOfSteppingAside(t *testing.T) {
	tuning, err := give(t, "PH142", 21, fairness.ByWindUp)
	if err != nil || tuning.Time != 21 || len(tuning.Settings) != 1 || content.TicksOf(tuning.Settings[0].Value) != 21+16 {
		t.Errorf("got %+v, %v", tuning, err)
	}
}

func TestASpeedGivesTheTimeWhenItIsApplied(t *testing.T) {
	for _, time := range []content.Ticks{30, 90} {
		tuning, err := give(t, "BS120", time, fairness.BySpeed)
		if err != nil {
			t.Fatal(err)
		}
		got := ticks(answer(t, contenttest.Edited(starter(), tuning.Apply), "BS120", 100).OnFoot)
		if got != tuning.Time || got < time || got > time+2 {
			t.Errorf("%+v leaves %d ticks, want %d", tuning, got, time)
		}
	}
}

func TestATimeThatCannotBeGivenIsRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct {
		phase content.ID[content.Phase]
		by    fairness.Means
		want  locale.ID
	}{
		{"CH101", fairness.ByWindUp, "fairness.give.not-near"}, // Its fuse alone is longer.
		{"MAS101", fairness.ByWindUp, "fairness.give.none-found"},
		{"PH142", fairness.BySpeed, "fairness.give.no-speed"},
	} {
		_, err := give(t, c.phase, 21, c.by)
		if m, _ := errors.AsType[locale.Message](err); m.ID != c.want {
			t.Errorf("%s: got %v, want %s", c.phase, err, c.want)
		}
	}
}
