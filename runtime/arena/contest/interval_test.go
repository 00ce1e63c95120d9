package contest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"playbench/runtime/arena"
)

// tossedMark is the mark for a duel in which a coin gives each round's winner 200 points, and its loser 120.
func tossedMark(chance float64, seed uint64) Mark {
	s := sitting{exam: arena.Exam{Setup: arena.Setup{Rounds: 10}, Opponents: make([]arena.Entrant, 1), Marks: 100, PlayOn: true}}
	report := Report{Match: s.exam.Match(s.student), Troubles: make([]*arena.Note, 2), NoHandler: make([]bool, 2)}
	coin := rand.New(rand.NewPCG(seed, 1))
	for sure := false; !sure; sure = s.sure(report, Options{}) {
		scores := []arena.Score{{BulletDamage: 120}, {BulletDamage: 200}}
		if coin.Float64() < chance {
			slices.Reverse(scores)
		}
		report.rounds = append(report.rounds, arena.Result{Scores: scores})
	}
	report.Result = arena.Decide("", report.Match.Entrants, report.rounds)
	return s.mark(report)
}

func TestTheIntervalHoldsTheTrueMarkAndSeedsHardlyMoveIt(t *testing.T) {
	const seeds = 50
	held, tried := 0, 0
	for _, chance := range []float64{0.1, 0.3, 0.45} {
		truth := 100 * (120 + 80*chance) / (200 - 80*chance)
		var marks []float64
		for seed := range uint64(seeds) {
			mark := tossedMark(chance, seed)
			marks = append(marks, mark.Marks)
			tried++
			if mark.Interval.Low <= truth && truth <= mark.Interval.High {
				held++
			}
		}
		for ten := range slices.Chunk(marks, 10) {
			if slices.Max(ten)-slices.Min(ten) > 6 {
				t.Errorf("a true mark of %.2f gives %v", truth, ten)
			}
		}
	}
	if share := 100 * held / tried; share < 90 || share > 99 {
		t.Errorf("the interval held the true mark %d times in %d", held, tried)
	}
}

func TestARobotFarAheadIsSoonSureOfFullMarks(t *testing.T) {
	if mark := tossedMark(0.8, 1); mark.Marks != 100 || mark.Interval.Low != 100 || mark.Rounds != leastRounds {
		t.Errorf("got %v in %v after %d rounds", mark.Marks, mark.Interval, mark.Rounds)
	}
}
