package bot_test

import (
	"slices"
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

func TestTheColossusShowsAllThatItHasAndCanBeBeaten(t *testing.T) {
	p, err := content.Example("colossus")
	if err != nil {
		t.Fatal(err)
	}
	game := start(t, p, 1, boss.Setup{})
	var casts []content.ID[content.Skill]
	kinds, broken, hardestOnCore := map[boss.EventKind]int{}, 0, 0
	bot.New(mode.Bot{Name: mode.Skilled}, 1).Play(game, game.Fight().Limit(), func() {
		for _, e := range game.Events() {
			kinds[e.Kind]++
			switch {
			case e.Kind == boss.EventCast && e.Skill != "aimed-shot":
				casts = append(casts, e.Skill)
			case e.Kind == boss.EventDeath && e.Part != "":
				broken++
			case e.Kind == boss.EventDamage && e.Part == "core":
				hardestOnCore = max(hardestOnCore, int(e.Amount))
			}
		}
	})
	if game.Outcome() != boss.Won {
		t.Fatalf("it ended as %+v", game.Summary())
	}
	if want := []content.ID[content.Skill]{"ring", "lances", "stop-and-aim", "ring"}; !slices.Equal(casts[:len(want)], want) {
		t.Errorf("it began with %v", casts[:len(want)])
	}
	for _, skill := range []content.ID[content.Skill]{
		"sweeping-laser", "splitting-shots", "shards", "shrinking-safe-zone", "curving-flower", "embers",
	} {
		if !slices.Contains(casts, skill) {
			t.Errorf("it never cast %s", skill)
		}
	}
	if kinds[boss.EventPhase] != 3 || kinds[boss.EventMad] != 1 || kinds[boss.EventStagger] < 3 || broken != 2 {
		t.Errorf("%d parts broke, and the events were %v", broken, kinds)
	}
	// The core lies in the middle of the body, and triples a needle's 8.
	if hardestOnCore != 24 {
		t.Errorf("the hardest hit on the core was %d", hardestOnCore)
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
