package contest_test

import (
	"context"
	"errors"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

// benchmarkBattle times whole matches on one worker, its start included, and returns the turns in a second.
func benchmarkBattle(b *testing.B, match arena.Match) float64 {
	b.Helper()
	turns := 0
	for b.Loop() {
		turns += battle(b, match, contest.Options{Jobs: 1}).Result.Turns
	}
	rate := float64(turns) / b.Elapsed().Seconds()
	b.ReportMetric(rate, "turns/s")
	return rate
}

// Spinner and Patrol drive as Robocode's SpinBot and Walls do.
func benchmarkDuel(b *testing.B) float64 {
	return benchmarkBattle(b, arena.Match{Setup: rounds(contenttest.Times(200)), Entrants: samples("spinner", "patrol")})
}

func benchmarkMelee(b *testing.B) float64 {
	return benchmarkBattle(b, arena.Match{Setup: rounds(contenttest.Times(50)), Entrants: samples()[:content.MaxRobots]})
}

func BenchmarkDuel(b *testing.B)  { benchmarkDuel(b) }
func BenchmarkMelee(b *testing.B) { benchmarkMelee(b) }

func BenchmarkGrade200(b *testing.B) {
	exam := arena.Exam{Setup: rounds(10), Opponents: samples("pacer", "wanderer", "tracker"), Marks: 30}
	submissions := class(b, contenttest.Times(200))
	for b.Loop() {
		grade(b, exam, submissions, 0)
	}
}

// The classroom's exam plays on until each mark is sure.
func BenchmarkGradeAClassOf30(b *testing.B) {
	exam, submissions, played := defaultExam(b), class(b, contenttest.Times(30)), 0
	for b.Loop() {
		for _, mark := range grade(b, exam, submissions, 2) {
			played += mark.Rounds
		}
	}
	b.ReportMetric(float64(played)/float64(b.N), "rounds/op")
}

// From the start of the workers to the first mark that a student sees.
func BenchmarkFirstEstimate(b *testing.B) {
	exam, student := defaultExam(b), samples("ace")[0]
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		_, err := contest.Sit(ctx, exam, student, contest.Options{Jobs: 1, Estimate: func(contest.Mark) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) {
			b.Fatal(err)
		}
	}
}
