//go:build full

package contest_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"playbench/runtime/arena"
)

// withOneNumberChanged is a script as it is, and with each number in turn made smaller, larger, zero and negative.
func withOneNumberChanged(source string) []string {
	source = regexp.MustCompile(`//.*`).ReplaceAllString(source, "")
	variants := []string{source}
	for _, at := range regexp.MustCompile(`\b\d+(\.\d+)?\b`).FindAllStringIndex(source, -1) {
		number, _ := strconv.ParseFloat(source[at[0]:at[1]], 64)
		for _, other := range []float64{0, number / 2, 2*number + 1, 10 * number, -number} {
			if other != number {
				variants = append(variants, fmt.Sprint(source[:at[0]], "(", other, ")", source[at[1]:]))
			}
		}
	}
	return variants
}

func TestNoSamplePassesWithOneNumberChanged(t *testing.T) {
	exam := defaultExam(t)
	for name, source := range givenRobots() {
		for _, variant := range withOneNumberChanged(source) {
			// Few rounds clear most variants, and only the near ones sit the whole exam.
			near := func(rounds int) bool { return sit(t, exactly(rounds, exam), variant).Interval.High > mostForASample }
			if !near(20) || !near(100) {
				continue
			}
			if mark := sit(t, exam, variant); mark.Marks > mostForASample {
				t.Errorf("%s earns %v as\n%s", name, mark.Marks, variant)
			}
		}
	}
}

func TestAceEarnsMostOfTheSamples(t *testing.T) {
	exam, given := defaultExam(t), givenRobots()
	ace := sit(t, exam, given["ace"]).Marks
	for name, source := range given {
		if marks := sit(t, exam, source).Marks; marks > ace {
			t.Errorf("%s earns %v, and Ace %v", name, marks, ace)
		}
	}
}

func TestAMarkMovesByAtMostSixOverTenSeeds(t *testing.T) {
	against, given := defaultExam(t), givenRobots()
	against.Opponents = samples("pacer", "tracker")
	for _, exam := range []arena.Exam{defaultExam(t), against} {
		for _, source := range []string{given["new"], given["tracker"], given["ace"], goodStudent(t)} {
			var marks []float64
			for seed := range int64(10) {
				exam.Setup.Seed = seed + 1
				marks = append(marks, sit(t, exam, source).Marks)
			}
			if slices.Max(marks)-slices.Min(marks) > 6 {
				t.Errorf("got %v for\n%s", marks, source)
			}
		}
	}
}
