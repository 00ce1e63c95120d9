package contest_test

import (
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

// benchmarkBattle times whole matches on one worker, its start included.
func benchmarkBattle(b *testing.B, match arena.Match) {
	b.Helper()
	turns := 0
	for b.Loop() {
		turns += battle(b, match, contest.Options{Jobs: 1}).Result.Turns
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}

// Spinner and Patrol drive as Robocode's SpinBot and Walls do.
func BenchmarkDuel(b *testing.B) {
	benchmarkBattle(b, arena.Match{Setup: rounds(contenttest.Times(200)), Entrants: samples("spinner", "patrol")})
}

func BenchmarkMelee(b *testing.B) {
	benchmarkBattle(b, arena.Match{Setup: rounds(contenttest.Times(50)), Entrants: samples()[:content.MaxRobots]})
}

// The starter's exam is ten rounds against three opponents.
func BenchmarkGrade200(b *testing.B) {
	starter := content.Starter()
	exam, err := arena.ExamOf(starter, starter.Exams[0], locale.English)
	if err != nil {
		b.Fatal(err)
	}
	submissions := class(b, contenttest.Times(200))
	for b.Loop() {
		grade(b, exam, submissions, 0)
	}
}
