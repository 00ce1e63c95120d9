package bot_test

import (
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// win has the skilled bot beat an example, and counts the events by kind and target.
func win(t *testing.T, id examples.ID, setup boss.Setup) map[string]int {
	t.Helper()
	p, err := content.Example(id)
	if err != nil {
		t.Fatal(err)
	}
	game, seen := start(t, p, 1, setup), map[string]int{}
	bot.New(mode.Bot{Name: mode.Skilled}, 1).Play(game, game.Fight().Limit(), func() {
		for _, e := range game.Events() {
			seen[string(e.Kind)+" "+e.Target+string(e.Skill)]++
		}
	})
	if game.Outcome() != boss.Won {
		t.Errorf("%s with %+v ended as %+v", id, setup, game.Summary())
	}
	return seen
}

func TestTheBroodMotherSpinsAndHealsAndCanBeBeaten(t *testing.T) {
	if seen := win(t, "brood-mother", boss.Setup{}); seen["phase "] != 3 || seen["cast spiral"] == 0 || seen["heal boss"] == 0 {
		t.Errorf("saw %v", seen)
	}
}

func TestTheSurvivorWinsByGrowingAndWithEachBuild(t *testing.T) {
	if seen := win(t, "survivor", boss.Setup{}); seen["upgrade "] < 10 {
		t.Errorf("saw %v", seen)
	}
	for _, build := range []content.ID[content.Build]{"brawler", "archer", "pyromancer"} {
		win(t, "survivor", boss.Setup{Phase: "final", Build: build})
	}
}
