package arenamode

import (
	"reflect"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

func TestAReplayOfATaskHoldsWhatItPlaysAndNoOtherSolution(t *testing.T) {
	project, err := content.Example(examples.Classroom)
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range project.Tasks[:12] {
		for _, robot := range []content.ID[content.Robot]{"", task.Solution} {
			setup := mode.Setup{}.Playing(ForTask(task, robot))
			game, err := begin(project, setup)
			if err != nil {
				t.Fatal(err)
			}
			excerpt := game.(*Game).Excerpt(project)
			if again, err := matchOf(excerpt, setup); err != nil || !reflect.DeepEqual(&again, game.(*Game).Match) {
				t.Errorf("%s by %q plays otherwise from its excerpt: %v", task.ID, robot, err)
			}
			for _, kept := range excerpt.Robots {
				if kept.ID != robot && project.Solves(kept.ID) {
					t.Errorf("%s by %q holds %s", task.ID, robot, kept.ID)
				}
			}
		}
	}
}
