//go:build full

package bot_test

import (
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

func TestTheStarterIsBalanced(t *testing.T) {
	const seeds = 200
	p := content.Starter()
	wonFights := func(name mode.BotName) (fights []content.Ticks) {
		for seed := uint64(1); seed <= seeds; seed++ {
			game := start(t, p, seed, boss.Setup{})
			bot.New(mode.Bot{Name: name}, seed).Play(game, game.Fight().Limit(), nil)
			if game.Outcome() == boss.Won {
				fights = append(fights, game.Summary().FightTicks)
			}
		}
		t.Logf("%s won %d of %d", name, len(fights), seeds)
		return slices.Sorted(slices.Values(fights))
	}
	skilled := wonFights(mode.Skilled)
	if len(skilled) < seeds*40/100 || len(skilled) > seeds*80/100 {
		t.Fatal("want the skilled bot to win 40–80%")
	}
	median := skilled[len(skilled)/2]
	if t.Logf("its median boss fight is %s", boss.Clock(median)); median < 210*content.Second || median > 270*content.Second {
		t.Error("want 3:30 to 4:30")
	}
	if len(wonFights(mode.Novice)) >= len(skilled) || len(wonFights(mode.Idle)) > 0 {
		t.Error("want the novice to win less, and the idle bot never")
	}
}
