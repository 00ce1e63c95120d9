package bot_test

import (
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
)

const exam content.Path = "/bosses/exam-period"

func start(t testing.TB, p *content.Project, seed uint64, setup boss.Setup) *boss.Game {
	t.Helper()
	fight, err := boss.Prepare(p, "")
	if err != nil {
		t.Fatal(err)
	}
	game, err := boss.New(fight, seed, setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func duel(phase content.ID[content.Phase], gap int) boss.Setup {
	return boss.Setup{Phase: phase, Distance: new(content.Whole(gap)), Aids: boss.Aids{Invincible: true, NoMinions: true}}
}

func TestTheIdleBotDoesNothingAndLoses(t *testing.T) {
	game, idle := start(t, content.Starter(), 1, boss.Setup{}), bot.New(mode.Bot{Name: mode.Idle}, 1)
	if in := idle.Next(game); in != (boss.Input{HoldPunch: true}) {
		t.Errorf("its input is %+v", in)
	}
	idle.Play(game, game.Fight().Limit(), nil)
	if s := game.Summary(); s.Outcome != boss.Lost || s.Dealt != 0 {
		t.Errorf("its run ended as %+v", s)
	}
}

// firstDifference shows two alike bots two games that part at a tick, and returns when their inputs part.
func firstDifference(player mode.Bot, games [2]*boss.Game, ticks int) int {
	bots := [...]*bot.Bot{bot.New(player, 1), bot.New(player, 1)}
	for tick := range ticks {
		one, other := bots[0].Next(games[0]), bots[1].Next(games[1])
		if one != other {
			return tick
		}
		games[0].Step(one)
		games[1].Step(other)
	}
	return -1
}

func TestABotAnswersOnlyAfterItsReactionTime(t *testing.T) {
	p := content.Starter()
	players := map[int]mode.Bot{
		15: {Name: mode.Skilled}, 30: {Name: mode.Novice}, 6: {Name: mode.Skilled, Reaction: new(content.Ticks(6))},
	}
	for want, player := range players {
		// The boss enters in tick 0, which the bot's next glance, three ticks later, takes in.
		games := [...]*boss.Game{start(t, p, 1, duel("ME340", 100)), start(t, p, 1, duel("ME340", 200))}
		got := firstDifference(player, games, 100)
		if got != want+3 {
			t.Errorf("%s answered at tick %d, want %d", player.Name, got, want+3)
		}
	}
}

func TestABotCannotSeeAnInvisibleBoss(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(exam+"/phases/CS101/speed", 0)
		c.Set(exam+"/phases/CS101/skills/CS101/trigger", content.TriggerSpawn)
	})
	games := [...]*boss.Game{start(t, p, 1, duel("CS101", 200)), start(t, p, 1, duel("CS101", 250))}
	if tick := firstDifference(mode.Bot{Name: mode.Skilled}, games, 600); tick >= 0 {
		t.Errorf("the boss's place changed its input at tick %d", tick)
	}
}

func TestABotWalksOnlyAsKeysCan(t *testing.T) {
	game, skilled := start(t, content.Starter(), 1, boss.Setup{Phase: "BS120"}), bot.New(mode.Bot{Name: mode.Skilled}, 1)
	ways := map[plane.Direction]bool{}
	for range 3600 {
		in := skilled.Next(game)
		ways[in.Move] = true
		game.Step(in)
	}
	if len(ways) != 9 {
		t.Errorf("it walked in %d ways, want eight and standing", len(ways))
	}
}

func TestSkillAndQuickEyesSaveHealth(t *testing.T) {
	p := content.Starter()
	taken := func(player mode.Bot) (sum int64) {
		for seed := range uint64(4) {
			game := start(t, p, seed, duel("BS120", 100))
			bot.New(player, seed).Play(game, 300*content.Second, nil)
			sum += game.Summary().Taken
		}
		return sum
	}
	skilled := taken(mode.Bot{Name: mode.Skilled})
	late := taken(mode.Bot{Name: mode.Skilled, Reaction: new(content.Second / 2)})
	novice := taken(mode.Bot{Name: mode.Novice})
	if skilled >= late || skilled >= novice {
		t.Errorf("the skilled bot took %d, the same 0.5 s late %d, and the novice %d", skilled, late, novice)
	}
}

func TestBotsGatherExperienceAndPickUpgrades(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Include(exam.Join("growth"))
		for _, damage := range []int{1, 60, 2} {
			upgrade := c.Add(content.UpgradesPath)
			c.Set(upgrade.Join("damage"), damage)
			c.Set(upgrade.Join("ranks"), 99)
		}
	})
	for _, name := range []mode.BotName{mode.Novice, mode.Skilled} {
		game := start(t, p, 1, boss.Setup{})
		bot.New(mode.Bot{Name: name}, 1).Play(game, 120*content.Second, nil)
		upgrades := game.Upgrades()
		if game.Summary().Ticks != 120*content.Second || game.Progress().Level < 4 {
			t.Errorf("%s reached level %d in %d ticks", name, game.Progress().Level, game.Summary().Ticks)
		}
		if onlyTheBest := len(upgrades) == 1 && upgrades[0].Damage == 60; onlyTheBest != (name == mode.Skilled) {
			t.Errorf("%s took %d kinds of upgrade", name, len(upgrades))
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	game := start(t, content.Starter(), 1, boss.Setup{Aids: boss.Aids{Invincible: true}})
	skilled := bot.New(mode.Bot{Name: mode.Skilled}, 1)
	skilled.Play(game, 330*content.Second, nil)
	// The mean is rounded down, which forgives a list that grows once in a while but nothing done each second.
	if allocations := testing.AllocsPerRun(120, func() { skilled.Play(game, content.Second, nil) }); allocations > 0 {
		t.Errorf("%v allocations in a second of play", allocations)
	}
}
