package lab_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

// Past the corridor's traps nothing is left to luck, so a start there is always won or always lost.
func TestRunsFromANamedStartKeepItsPast(t *testing.T) {
	outcomes := map[int]bool{}
	for seed := range uint64(12) {
		project := contenttest.Corridor()
		tape, err := replay.Start(rpgmode.Mode(), project, mode.Setup{Mode: rpgmode.Name, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			_ = tape.Play(&rpgmode.Input{RPG: &rpg.Input{Action: rpg.Right}}) // The traps may have ended the run.
		}
		start, err := tape.NamedStart()
		if err != nil {
			continue
		}
		start.ID = "past-the-traps"
		project.Starts = content.List[content.NamedStart]{start}
		job := rpgJob(project, 50)
		job.Setup.Start = start.ID
		outcomes[do(t, job).Report.Won.Runs] = true
	}
	if len(outcomes) != 2 || !outcomes[0] || !outcomes[50] {
		t.Errorf("of 50 runs from a start, these numbers were won: %v", outcomes)
	}
}
