package lab_test

import (
	"testing"

	"playbench/runtime/lab"
)

func FuzzATargetThatIsReadCanBeMet(f *testing.F) {
	for _, typed := range []string{"30", " 12.5% ", "4:00", "0:60", "1e2"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if target, err := lab.ParseTarget(lab.WinRate, typed); err == nil && !(target.Value >= 0 && target.Value <= 1) {
			t.Errorf("%q is a win rate of %v", typed, target.Value)
		}
		if target, err := lab.ParseTarget(lab.Duration, typed); err == nil && !(target.Value > 0) {
			t.Errorf("%q is a duration of %v", typed, target.Value)
		}
	})
}
