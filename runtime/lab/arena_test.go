package lab_test

import (
	"testing"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

const robotHealth = "/matches/match/rules/health"

func arenaJob(robot content.ID[content.Robot], runs int) lab.Job {
	return lab.Job{
		Mode: arenamode.Mode(), Project: contenttest.Duellists(),
		Setup: mode.Setup{Seed: 1}.Playing(arenamode.Setup{Robot: robot}), Runs: runs,
	}
}

func TestASweepOfTheRobotsHealthLengthensAMatch(t *testing.T) {
	job := arenaJob(contenttest.Duellists().Robots[1].ID, 4)
	job.Sweep = &lab.Sweep{Range: span(robotHealth, 10, 60), Points: 2}
	swept := do(t, job).Swept
	frail, tough := swept[0], swept[1]
	if frail.Won.Runs != 4 || tough.Won.Runs != 4 || tough.Duration.Value <= frail.Duration.Value {
		t.Errorf("the shooter should always win, and take longer: %+v", swept)
	}
}

func TestAMatchOfTheLabIsTheOneThatIsWatched(t *testing.T) {
	job := arenaJob("", 1)
	report := do(t, job).Report
	tape, err := replay.Perform(job.Mode, job.Project, job.Setup, job.Bot)
	if err != nil {
		t.Fatal(err)
	}
	defer tape.Close()
	tape.Seek(mode.MaxSteps)
	watched := tape.Game().(*arenamode.Game).Result()
	if report.Lost.Runs != 1 || watched.Winner != 1 || report.Ticks != int64(watched.Turns) {
		t.Errorf("the sitter in the first seat has %+v, and the match is %+v", report.Summary, watched)
	}
}

func TestTuningFindsTheHealthThatGivesAMatchItsLength(t *testing.T) {
	job := arenaJob(contenttest.Duellists().Robots[1].ID, 100)
	frail := job
	frail.Project = contenttest.With(job.Project, robotHealth, 40)
	target := lab.Target{Measure: lab.Duration, Value: do(t, frail).Report.Duration.Value}
	job.Tune = &lab.Tune{Numbers: []lab.Range{span(robotHealth, 10, 100)}, Target: target}
	// A full shot takes 16, so every health above 32 and up to 48 falls to the third.
	got := do(t, job).Tuning
	if health := got.Values[0].Float(); health <= 32 || health > 48 {
		t.Errorf("%s with a health of %v", got.Verdict, health)
	}
}
