package contest_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

// samples returns the starter's robots with these ids, or all but the champion.
func samples(ids ...content.ID[content.Robot]) []arena.Entrant {
	robots := content.Starter().Robots
	var entrants []arena.Entrant
	for _, id := range ids {
		entrants = append(entrants, arena.EntrantOf(robots.Find(id), locale.English))
	}
	for i := 0; ids == nil && i < len(robots); i++ {
		if robots[i].ID != content.Champion().ID {
			entrants = append(entrants, arena.EntrantOf(robots[i], locale.English))
		}
	}
	return entrants
}

func rounds(n int) arena.Setup {
	return arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: n, Seed: 1}
}

func battle(tb testing.TB, match arena.Match, options contest.Options) contest.Report {
	tb.Helper()
	report, err := contest.Battle(tb.Context(), match, options)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// class writes so many submissions, each a sample made a little different.
func class(tb testing.TB, size int) []robotfile.Submission {
	tb.Helper()
	dir, robots := tb.TempDir(), samples()
	for i := range size {
		source := fmt.Sprintf("%s\nfor (var i = 0; i < %d; i++) Math.random();", robots[i%len(robots)].Source, i)
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("s%03d.js", i)), []byte(source), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	folder, err := robotfile.Scan(dir)
	if err != nil {
		tb.Fatal(err)
	}
	return folder.Submissions
}

func grade(tb testing.TB, exam arena.Exam, submissions []robotfile.Submission, jobs int) []contest.Mark {
	tb.Helper()
	var marks []contest.Mark
	err := contest.Grade(tb.Context(), exam, submissions, contest.Options{Jobs: jobs},
		func(m contest.Mark) { marks = append(marks, m) })
	if err != nil {
		tb.Fatal(err)
	}
	return marks
}

func TestTheSamplesRunWithoutErrorsAndRangeFromTargetToAce(t *testing.T) {
	entrants := samples()
	tournament, err := contest.RoundRobin(t.Context(), rounds(3), entrants, contest.Options{})
	others := len(entrants) - 1
	if err != nil || len(tournament.Duels) != len(entrants)*others/2 {
		t.Fatalf("got %d duels, %v", len(tournament.Duels), err)
	}
	for _, s := range tournament.Standings {
		if s.Trouble != nil || s.Wins+s.Ties+s.Losses != others {
			t.Errorf("%s: %+v", entrants[s.Entrant].Name, s)
		}
	}
	first, last := entrants[tournament.Standings[0].Entrant], entrants[tournament.Standings[others].Entrant]
	if first.Robot != "ace" || last.Robot != "target" {
		t.Errorf("%s came first and %s last", first.Name, last.Name)
	}
}

func TestAMatchIsDecidedAsIfADisqualifiedRobotHadNeverEntered(t *testing.T) {
	late := arena.Entrant{Source: `prototype.onIdle = function () { this.turnTurretLeft(720); this.shoot(3); while (true) {} }`}
	without := battle(t, arena.Match{Setup: rounds(3), Entrants: samples("spinner", "patrol")}, contest.Options{Jobs: 1})
	with := battle(t, arena.Match{Setup: rounds(3), Entrants: append(samples("spinner", "patrol"), late)},
		contest.Options{Jobs: 3, Limits: worker.Limits{SliceMillis: 100}})
	if !with.Troubles[2].Disqualifies() || !reflect.DeepEqual(with.Result.Scores[:2], without.Result.Scores) {
		t.Errorf("got %+v, want %+v", with.Result, without.Result)
	}
}

func TestNoMarkDependsOnTheOtherSubmissionsOrOnJobs(t *testing.T) {
	exam, submissions := arena.Exam{Setup: rounds(2), Opponents: samples("wanderer"), Marks: 30}, class(t, 6)
	all := grade(t, exam, submissions, 1)
	some := grade(t, exam, submissions[3:], 3)
	if !slices.EqualFunc(some, all[3:], func(a, b contest.Mark) bool {
		return a.Own == b.Own && a.Rival == b.Rival &&
			a.Marks == b.Marks
	}) {
		t.Errorf("got %+v, want %+v", some, all[3:])
	}
	student, _ := submissions[0].Entrant()
	practice, err := contest.Sit(t.Context(), exam, student, contest.Options{})
	if err != nil || practice.Own != all[0].Own || practice.Marks == 0 {
		t.Errorf("practice gave %+v, %v, and grading %+v", practice, err, all[0])
	}
}

func TestARobotWithNoHandlerEarnsNothingThoughItOutlivesOthers(t *testing.T) {
	exam := arena.Exam{Setup: rounds(5), Opponents: samples("target", "target", "sniper"), Marks: 30}
	for _, source := range []string{"", "// sorry", "hello", "prototype.onidle = function () {}"} {
		mark, err := contest.Sit(t.Context(), exam, arena.Entrant{Source: source}, contest.Options{})
		if err != nil || mark.Own.Score.Total() == 0 || mark.Marks != 0 || mark.Status != contest.Empty || mark.Reason == nil {
			t.Errorf("%q: got %+v, %v", source, mark, err)
		}
	}
}

func TestEveryHitIsTalliedForBothRobots(t *testing.T) {
	tallies := battle(t, arena.Match{Setup: rounds(2), Entrants: samples("sniper", "target")}, contest.Options{}).Result.Tallies
	sniper, target := tallies[0], tallies[1]
	if sniper.Hits == 0 || sniper.Hits > sniper.Shots || sniper.Hits != target.Struck || target.Shots != 0 {
		t.Errorf("got %+v", tallies)
	}
}

func TestCancellingStopsGradingPartWay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	exam, graded := arena.Exam{Setup: rounds(10), Opponents: samples("wanderer"), Marks: 30}, 0
	err := contest.Grade(ctx, exam, class(t, 100), contest.Options{Jobs: 2}, func(contest.Mark) { graded++; cancel() })
	if !errors.Is(err, context.Canceled) || graded == 100 {
		t.Errorf("graded %d, %v", graded, err)
	}
}

func TestAMarkKeepsTheCodeThatPlayedAndTellsOfACopiedOpponent(t *testing.T) {
	submissions := class(t, 2)
	copied, _ := submissions[1].Entrant()
	marks := grade(t, arena.Exam{Setup: rounds(1), Opponents: []arena.Entrant{copied}, Marks: 30}, submissions, 1)
	if marks[0].Status != contest.OK || marks[1].Status != contest.Warned || *marks[1].Robot != copied {
		t.Errorf("got %+v", marks)
	}
}
