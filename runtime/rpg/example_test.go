package rpg_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

func partyExample(t failer) *content.Project {
	p, err := content.Example("party")
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

func TestThePartyExampleIsWonBySkillAndSometimesWithout(t *testing.T) {
	p := partyExample(t)
	for bot, want := range map[mode.BotName][2]int{mode.Skilled: {80, 100}, mode.Novice: {5, 70}} {
		won := 0
		for seed := range uint64(100) {
			g := begin(t, p, 1000+seed, rpg.Setup{})
			if g.Play(bot, nil); g.Outcome() == rpg.Playing {
				t.Errorf("%s does not finish seed %d", bot, seed)
			} else if g.Outcome() == rpg.Won {
				won++
			}
		}
		if won < want[0] || won > want[1] {
			t.Errorf("%s wins %d of 100", bot, won)
		}
	}
}

func BenchmarkPartyGame(b *testing.B) {
	p, seed := partyExample(b), uint64(0)
	for b.Loop() {
		seed++
		begin(b, p, seed, rpg.Setup{}).Play(mode.Skilled, nil)
	}
}
