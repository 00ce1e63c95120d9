package lab_test

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/chance"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

func TestTheBetterPlayersOfAPopulationWinMore(t *testing.T) {
	job := encounter(mode.Population, 40)
	r := do(t, job).Report
	weakest, best := r.Skills[0], r.Skills[len(r.Skills)-1]
	if len(r.Skills) != 5 || best.From != 80 || best.Runs < 7 || best.WinRate.Value < weakest.WinRate.Value+0.3 {
		t.Errorf("the weakest fifth is %+v, and the best %+v", weakest, best)
	}
	if mode.SkillOf(best.Won.Seed) < 80 {
		t.Errorf("seed %d is none of the best players", best.Won.Seed)
	}
}

func TestHitsAreCountedAgainstTheCastsOfTheirOwnAttack(t *testing.T) {
	r := do(t, twoPhases()).Report
	for _, path := range []content.Path{phases + "/first/skills/gun", "/units/gun/skills/gun"} {
		// Each run casts these once, at a hero who stands still. The first hits through a pattern, after its phase is over.
		i := slices.IndexFunc(r.Attacks, func(a lab.Attack) bool { return a.Path == path })
		if i < 0 || r.Attacks[i].Casts != 2 || r.Attacks[i].Hits != 2 {
			t.Errorf("want two casts and two hits of %s in %+v", path, r.Attacks)
		}
	}
}

func TestSharingTheWavesChangesNoResult(t *testing.T) {
	job := encounter(mode.Population, 4)
	job.Project = contenttest.With(job.Project, "/bosses/exam-period/appearsAfter", 45)
	job.Sweep = &lab.Sweep{Range: span(bossmode.AllHealth, 10, 50), Points: 3}
	shared, opened := *job.Mode.Lab.Opening, 0
	job.Jobs, job.Mode.Lab.Opening.Play = 1, func(ctx context.Context, g mode.Game, b mode.Bot, r *mode.Run) (mode.Rest, error) {
		opened++
		return shared.Play(ctx, g, b, r)
	}
	got := do(t, job).Swept
	if opened != job.Runs {
		t.Errorf("the waves were played %d times for %d seeds", opened, job.Runs)
	}
	job.Mode.Lab.Opening = nil
	if want := do(t, job).Swept; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// record has the job's bot play its runs into replays.
func record(t *testing.T, job lab.Job, folder string) {
	t.Helper()
	for range job.Runs {
		tape, err := replay.Perform(job.Mode, job.Project, job.Setup, job.Bot)
		if err != nil {
			t.Fatal(err)
		}
		name := string(job.Mode.Name) + strconv.FormatUint(job.Setup.Seed, 10) + replay.Extension
		if err := tape.Recording().Write(filepath.Join(folder, name)); err != nil {
			t.Fatal(err)
		}
		job.Setup.Seed++
	}
}

func countReplays(t *testing.T, job lab.Job, folder string) *lab.Report {
	t.Helper()
	var err error
	if job.Replays, err = lab.ReplaysIn(folder); err != nil {
		t.Fatal(err)
	}
	return do(t, job).Report
}

func TestReplaysGiveTheFiguresOfTheRunsThatTheyRecord(t *testing.T) {
	for _, job := range []lab.Job{rpgJob(contenttest.Corridor(), 9), bossJob(2)} {
		folder, tr := t.TempDir(), locale.New(locale.English)
		record(t, job, folder)
		got, want := job.Rows(lab.Result{Report: countReplays(t, job, folder)}, tr), job.Rows(do(t, job), tr)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v\nwant %v", job.Mode.Name, got, want)
		}
	}
}

func TestReplaysThatCannotCountAreLeftOutAndOlderOnesAreToldOf(t *testing.T) {
	job, folder := rpgJob(contenttest.Corridor(), 3), t.TempDir()
	if _, err := lab.ReplaysIn(folder); err == nil {
		t.Error("an empty folder has replays")
	}
	tester := filepath.Join(folder, "tester")
	if err := os.Mkdir(tester, 0o700); err != nil {
		t.Fatal(err)
	}
	record(t, job, tester)
	record(t, twoPhases(), folder)
	if err := os.WriteFile(filepath.Join(folder, "cut.replay"), []byte("\x1f\x8b"), 0o600); err != nil {
		t.Fatal(err)
	}
	job.Project = contenttest.With(job.Project, trapWeight, 7)
	r := countReplays(t, job, folder)
	if r.Runs != 3 || len(r.Notices) != 2 {
		t.Fatalf("%d runs, with %v", r.Runs, r.Notices)
	}
	skipped, older := r.Notices[0].Error(), r.Notices[1].Error()
	if !strings.Contains(skipped, "3 of the files, such as boss1.replay: it is of another game") ||
		!strings.HasPrefix(older, "3 of") {
		t.Errorf("it says %q and %q", skipped, older)
	}
}

func TestACopyOfAReplayCountsOnce(t *testing.T) {
	job, folder := rpgJob(contenttest.Corridor(), 3), t.TempDir()
	again := filepath.Join(folder, "sent again")
	if err := os.Mkdir(again, 0o700); err != nil {
		t.Fatal(err)
	}
	record(t, job, folder)
	record(t, job, again)
	r := countReplays(t, job, folder)
	if r.Runs != 3 || len(r.Notices) != 1 || !strings.Contains(r.Notices[0].Error(), "it is a copy of another") {
		t.Errorf("%d runs, with %v", r.Runs, r.Notices)
	}
}

func TestOnlyWhatMovedByMoreThanChanceIsTold(t *testing.T) {
	job, tr := rpgJob(contenttest.Corridor(), 500), locale.New(locale.English)
	before := do(t, job).Report
	moved := func(path string, value int) string {
		edited := rpgJob(contenttest.With(job.Project, path, value), job.Runs)
		return strings.Join(job.Moved(before, do(t, edited).Report, tr), " ")
	}
	if got := moved("/monsters/monster/gold/base", 7); !strings.HasPrefix(got, "Nothing moved") {
		t.Errorf("more gold: %s", got)
	}
	got := moved("/monsters/monster/attack/base", 5)
	if !strings.HasPrefix(got, "Win rate: ") || !strings.Contains(got, "Damage by Monster: ") || strings.Contains(got, "Trap") {
		t.Errorf("a weaker monster: %s", got)
	}
}

func TestAPopulationsNarrowerIntervalStillHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	// A player's chance is their skill, so 49.5% of all runs are won.
	const batches, runs, truth = 300, 200, 0.495
	job := rpgJob(contenttest.Corridor(), runs)
	job.Bot.Name = mode.Population
	job.Mode.Lab.Play = func(_ context.Context, _ mode.Game, _ mode.Pilot, run *mode.Run) error {
		run.Outcome = mode.Lost
		if chance.Hash(run.Seed).With(1).Below(100) < int64(mode.SkillOf(run.Seed)) {
			run.Outcome = mode.Won
		}
		return nil
	}
	held := 0
	for range batches {
		r := do(t, job).Report
		got, plain := r.WinRate, lab.Rate(r.Won.Runs, runs)
		if got.High-got.Low > 0.95*(plain.High-plain.Low) {
			t.Fatalf("%+v is no narrower than %+v", got, plain)
		}
		if got.Low <= truth && truth <= got.High {
			held++
		}
		job.Setup.Seed += runs
	}
	if held < batches*93/100 {
		t.Errorf("%d of %d intervals hold the truth", held, batches)
	}
}
