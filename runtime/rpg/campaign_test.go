package rpg_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

func campaign(t failer) *content.Project {
	p, err := content.Example("campaign")
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

func TestTheSkilledBotFinishesTheCampaignOnMostSeeds(t *testing.T) {
	p, won := campaign(t), 0
	const seeds = 8
	for seed := range uint64(seeds) {
		g := begin(t, p, seed, rpg.Setup{})
		g.Play(mode.Skilled, func(events []rpg.Event) {
			for _, e := range events {
				if e.Path != "" {
					t.Errorf("seed %d: a fault at %s", seed, e.Path)
				}
			}
		})
		if g.Outcome() == rpg.Won && g.Ending() != nil {
			won++
		}
	}
	if won*4 < seeds*3 {
		t.Errorf("won %d of %d", won, seeds)
	}
}
