package rpg_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

func drawRules(t *rapid.T, p *content.Project) *content.Project {
	for _, rule := range []string{"dieAtZero", "dyingBlow", "cellsRepeat", "showElement", "fog"} {
		p = with(t, p, "/rules/"+rule, rapid.Bool().Draw(t, rule))
	}
	return p
}

func drawWords(t *rapid.T) []string {
	words := "up down down left right right basic basic basic skill fire leave use:hp-potion use:mp-potion buy:exp-up buy:full-hp"
	return rapid.SliceOfN(rapid.SampledFrom(strings.Fields(words)), 20, 150).Draw(t, "words")
}

// try plays the words that fit, and skips the others.
func try(g *rpg.Game, words []string) {
	for _, word := range words {
		_, _ = g.Step(g.ParseWord(word))
	}
}

func TestAForecastIsWhatHappens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small := rapid.IntRange(0, 40)
		p := with(t, drawRules(t, starter()), "/monsters/wild/exp", content.Stat{},
			"/hero/hp", 1+small.Draw(t, "hp"), "/hero/attack", small.Draw(t, "attack"),
			"/monsters/wild/hp/base", small.Draw(t, "its hp"), "/monsters/wild/attack/base", small.Draw(t, "its attack"))
		setup := against("wild", rapid.IntRange(0, 5).Draw(t, "distance"))
		setup.Level = rapid.IntRange(1, 3).Draw(t, "level")
		party := rpg.PartyAt(p, setup.Level)
		hero := party[0]
		want := rpg.Forecast(p, party, rpg.MonsterAt(p.Monsters.Find("wild"), setup.Battle.Distance))

		g, blows := begin(t, p, 1, setup), 0
		for ; g.Outcome() == rpg.Playing && blows < 1000; blows++ {
			play(t, g, "basic")
		}
		agrees := map[rpg.Outcome]bool{
			rpg.Won:     want.HeroWins && blows == want.BlowsToKill && hero.HP-g.Hero().HP == want.HPLost,
			rpg.Lost:    !want.HeroWins && blows == want.BlowsToBeKilled,
			rpg.Playing: !want.HeroWins && want.BlowsToKill == rpg.Never && want.BlowsToBeKilled == rpg.Never,
		}
		if !agrees[g.Outcome()] {
			t.Fatalf("%s after %d blows, forecast %+v", g.Outcome(), blows, want)
		}
	})
}

func TestACloneGoesItsOwnWayAndCanCatchUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := onMap(t, with(t, drawRules(t, starter()), "/hero/attack", 40, "/hero/gold", 2000), "ERM", "SMR", "RMB")
		g := begin(t, p, rapid.Uint64().Draw(t, "seed"), rpg.Setup{})
		try(g, drawWords(t))
		clone, before, words := g.Clone(), g.Checksum(), drawWords(t)
		if try(g, words); clone.Checksum() != before {
			t.Fatal("playing changed the clone")
		}
		if try(clone, words); clone.Checksum() != g.Checksum() || clone.Hero() != g.Hero() {
			t.Fatal("the same inputs gave another run")
		}
	})
}

func TestUndoingANumberGivesTheRunBack(t *testing.T) {
	numbers := numberPaths()
	rapid.Check(t, func(t *rapid.T) {
		g := begin(t, starter(), 1, rpg.Setup{})
		try(g, drawWords(t))
		sum, hero := g.Checksum(), g.Hero()
		edited := with(t, starter(), rapid.SampledFrom(numbers).Draw(t, "path"), rapid.IntRange(1, 999).Draw(t, "value"))
		if g.SetProject(edited, nil) != nil || g.SetProject(starter(), nil) != nil || g.Checksum() != sum || g.Hero() != hero {
			t.Fatal("the run changed")
		}
	})
}

// numberPaths lists the numbers of the RPG, apart from the maps'.
func numberPaths() (paths []string) {
	for _, part := range []content.Path{
		"/hero", "/levelUp", "/attacks", "/elements", "/items", "/shops", "/randomTables", "/encounterTables", "/monsters",
	} {
		n, _ := starter().At(part)
		n.Walk(func(n *content.Node) bool {
			if n.Type.Kind.IsNumber() {
				paths = append(paths, string(n.Path()))
			}
			return true
		})
	}
	return paths
}

func TestExtremeNumbersKeepEveryStatInRange(t *testing.T) {
	numbers := numberPaths()
	rapid.Check(t, func(t *rapid.T) {
		p := onMap(t, drawRules(t, starter()), "ERM", "SMR", "RMB")
		for _, path := range rapid.SliceOfN(rapid.SampledFrom(numbers), 5, 25).Draw(t, "paths") {
			value := rapid.SampledFrom([]int{0, -1, 1e6, 1e12, -1e12, math.MaxInt64, math.MinInt64}).Draw(t, "value")
			if strings.HasSuffix(path, "multiplier") || strings.HasSuffix(path, "growth") {
				value = max(-1e12, min(value, 1e12))
			}
			p = with(t, p, path, value)
		}
		g := begin(t, p, 1, rpg.Setup{})
		bot := rpg.NewBot(rapid.SampledFrom(rpgmode.Mode().Bots).Draw(t, "bot"))
		for range 300 {
			in, ok := bot.Next(g)
			if !ok {
				break
			}
			step(t, g, in)
			h := g.Hero()
			e, _ := g.Enemy()
			for _, n := range []int{
				h.MaxHP - 1, h.MP, h.MaxMP - h.MP, h.Attack, h.Defense, h.Gold, h.Exp, h.Level - 1, e.HP, e.Attack,
			} {
				if n < 0 || n > rpg.MaxStat || h.HP > h.MaxHP {
					t.Fatalf("hero %+v, enemy %+v", h, e.MonsterStats)
				}
			}
		}
	})
}
