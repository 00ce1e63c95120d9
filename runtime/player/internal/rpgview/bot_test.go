package rpgview

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

func TestAWatchedBotEndsTheGameAsAnUnwatchedOneDoes(t *testing.T) {
	p := content.Starter()
	run, err := Start(p, mode.Setup{Seed: 3, Parts: mode.Pack(rpgmode.Setup{Bot: mode.Skilled})}, &session.Host{})
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < 1_000_000 && rpgmode.StatusIn(mode.Pack(run.Status())).Outcome == rpg.Playing; i++ {
		run.Tick(&input.Snapshot{})
	}
	unwatched, _ := rpg.New(p, 3, rpg.Setup{})
	unwatched.Play(mode.Skilled, nil)
	if got := rpgmode.StatusIn(mode.Pack(run.Status())); got.Outcome == rpg.Playing || got.Hero != unwatched.Hero() {
		t.Errorf("got %s with %+v, want %+v", got.Outcome, got.Hero, unwatched.Hero())
	}
}

func TestSetHPStaysWithinWhatTheHeroCanLiveWith(t *testing.T) {
	run, err := Start(content.Starter(), mode.Setup{}, &session.Host{})
	if err != nil {
		t.Fatal(err)
	}
	for asked, want := range map[int]int{30: 30, 5000: 100, -5: 0} {
		run.Command(mode.Pack(rpgmode.Command{Input: &rpg.Input{Action: rpg.SetHP, Number: asked}}))
		if got := rpgmode.StatusIn(mode.Pack(run.Status())); got.Hero.HP != want || got.Outcome != rpg.Playing {
			t.Errorf("asked for %d, got %d and %s", asked, got.Hero.HP, got.Outcome)
		}
	}
}
