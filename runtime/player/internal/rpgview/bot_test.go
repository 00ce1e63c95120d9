package rpgview

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

func TestAWatchedBotEndsTheGameAsAnUnwatchedOneDoes(t *testing.T) {
	p := content.Starter()
	run, err := Start(p, wire.Setup{Seed: 3, RPGBot: rpg.Skilled}, &mode.Recorder{})
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < 1_000_000 && run.Status().RPG.Outcome == rpg.Playing; i++ {
		run.Tick(&input.Snapshot{})
	}
	unwatched, _ := rpg.New(p, 3, rpg.Setup{})
	unwatched.Play(rpg.Skilled, nil)
	if got := run.Status().RPG; got.Outcome == rpg.Playing || got.Hero != unwatched.Hero() {
		t.Errorf("got %s with %+v, want %+v", got.Outcome, got.Hero, unwatched.Hero())
	}
}

func TestSetHPStaysWithinWhatTheHeroCanLiveWith(t *testing.T) {
	run, err := Start(content.Starter(), wire.Setup{}, &mode.Recorder{})
	if err != nil {
		t.Fatal(err)
	}
	for asked, want := range map[int]int{30: 30, 5000: 100, -5: 0} {
		run.Command(wire.Command{RPG: &rpg.Input{Action: rpg.SetHP, Number: asked}})
		if got := run.Status().RPG; got.Hero.HP != want || got.Outcome != rpg.Playing {
			t.Errorf("asked for %d, got %d and %s", asked, got.Hero.HP, got.Outcome)
		}
	}
}
