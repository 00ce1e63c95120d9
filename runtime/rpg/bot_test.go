package rpg_test

import (
	"image"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

func wins(t *testing.T, p *content.Project, bot mode.BotName) (count int) {
	t.Helper()
	for seed := range uint64(300) {
		g := begin(t, p, seed, rpg.Setup{})
		if g.Play(bot, nil); g.Outcome() == rpg.Playing {
			t.Fatalf("%s did not finish seed %d", bot, seed)
		}
		if g.Outcome() == rpg.Won {
			count++
		}
	}
	return count
}

func TestTheSkilledBotWinsMoreThanTheNovice(t *testing.T) {
	for _, fog := range []bool{true, false} {
		// The starter's own hero never lives through a rush at the boss.
		p := with(t, starter(), "/rules/fog", fog, "/hero/attack", 18)
		novice, skilled := wins(t, p, mode.Novice), wins(t, p, mode.Skilled)
		t.Logf("fog %v: novice %d, skilled %d of 300", fog, novice, skilled)
		if novice == 0 || skilled <= novice {
			t.Error("the novice should win some, and the skilled bot more")
		}
	}
}

func TestTheSkilledBotShopsAndUsesItemsAndElements(t *testing.T) {
	used := map[string]bool{}
	for seed := range uint64(50) {
		g, bot := begin(t, with(t, starter(), "/monsters/wild/attack/base", 12), seed, rpg.Setup{}), rpg.NewBot(mode.Skilled)
		for in, ok := bot.Next(g); ok; in, ok = bot.Next(g) {
			used[string(in.Attack)+string(in.Item)] = true
			step(t, g, in)
		}
	}
	for id := range strings.FieldsSeq("basic skill fire grass water hp-potion attack-up defense-up exp-up") {
		equal(t, id, used[id], true)
	}
}

func TestNoBotSeesThroughFog(t *testing.T) {
	strong := with(t, starter(), "/hero/attack", 999)
	// A walk on an empty map is the same as one with a boss, up to the boss's cell.
	for _, name := range rpgmode.Mode().Bots {
		blind, blindBot := begin(t, onMap(t, strong, "EEEE", "EEEE", "EEEE"), 1, rpg.Setup{}), rpg.NewBot(name)
		g, bot := begin(t, onMap(t, strong, "EEEB", "EEEE", "EEEE"), 1, rpg.Setup{}), rpg.NewBot(name)
		for g.Screen() == rpg.MapScreen {
			want, _ := blindBot.Next(blind)
			got, _ := bot.Next(g)
			equal(t, string(name), got, want)
			step(t, blind, want)
			step(t, g, got)
		}
	}
}

func TestWithoutFogTheNoviceTakesTheShortestWay(t *testing.T) {
	g := played(t, onMap(t, with(t, starter(), "/hero/attack", 999, "/rules/fog", false), "E#BE", "EEEE", "EEEE"), "")
	equal(t, "inputs", g.Play(mode.Novice, nil), 5)
	equal(t, "outcome", g.Outcome(), rpg.Won)
}

func TestAGameThatCannotEndIsCutOff(t *testing.T) {
	for name, test := range map[string]struct {
		project *content.Project
		steps   int
	}{
		"no boss":       {onMap(t, starter(), "EE", "ES"), 10},
		"walled in":     {onMap(t, starter(), "E#B"), 0},
		"dangling boss": {onMap(t, with(t, starter(), "/defaults/boss", "gone"), "EBE"), 3},
		"nobody hurt":   {onMap(t, with(t, starter(), "/hero/attack", 0, "/hero/defense", 99), "EB"), 1},
		"endless battle": {
			onMap(t, with(t, starter(), "/hero/attack", 11, "/hero/defense", 99, "/monsters/boss/hp/base", 1000000), "EB"),
			rpg.MaxBotSteps,
		},
	} {
		for _, bot := range rpgmode.Mode().Bots {
			for _, fog := range []bool{true, false} {
				g := played(t, with(t, test.project, "/rules/fog", fog), "")
				if steps := g.Play(bot, nil); steps > test.steps || g.Outcome() != rpg.Playing {
					t.Errorf("%s, %s, fog %v: %s after %d inputs", name, bot, fog, g.Outcome(), steps)
				}
			}
		}
	}
}

func BenchmarkStarterGame(b *testing.B) {
	for _, bot := range rpgmode.Mode().Bots {
		b.Run(string(bot), func(b *testing.B) {
			p := starter()
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				begin(b, p, seed, rpg.Setup{}).Play(bot, nil)
			}
		})
	}
}

func BenchmarkStartAndCloneOnTheLargestMap(b *testing.B) {
	p, m := *starter(), *starter().Maps.Find("classic")
	m.Cells.Grid = content.NewGrid[content.Cell](image.Pt(content.MaxMapSide, content.MaxMapSide), nil)
	p.Maps = content.List[content.Map]{&m}
	b.ReportAllocs()
	for b.Loop() {
		begin(b, &p, 1, rpg.Setup{}).Clone()
	}
}
