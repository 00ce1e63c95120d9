package rpg_test

import (
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

func TestTheStarterHero(t *testing.T) {
	g := played(t, starter(), "")
	equal(t, "hero", g.Hero(), rpg.Hero{Magic: 10, Speed: 10, HP: 100, MaxHP: 100, MP: 20, MaxMP: 20, Attack: 10,
		Defense: 2, Level: 1, MaxExp: 100})
	equal(t, "potions", [2]int{g.Count("hp-potion"), g.Count("mp-potion")}, [2]int{1, 1})
}

func TestMonstersGrowWithDistance(t *testing.T) {
	p := starter()
	equal(
		t,
		"wild at 3",
		rpg.MonsterAt(p.Monsters.Find("wild"), 3),
		rpg.MonsterStats{HP: 65, Attack: 11, Defense: 3, Gold: 130, Exp: 130},
	)
	equal(t, "boss at 14", rpg.MonsterAt(p.Monsters.Find("boss"), 14), rpg.MonsterStats{HP: 200, Attack: 30, Defense: 10})
}

func TestTheHeroStrikesFirstAndTheMonsterAnswers(t *testing.T) {
	g := played(t, starter(), "down")
	equal(t, "log", play(t, g, "basic"), "Strike deals 8 damage\nWild monster hits you for 5")
	equal(t, "hero", g.Hero().HP, 95)
	equal(t, "enemy", enemy(t, g).HP, 47)
}

func TestPowerFollowsTheMultiplierAndTheChart(t *testing.T) {
	doubled := map[string]string{"fire": "grass", "grass": "water", "water": "fire"}
	for _, element := range []string{"grass", "water", "fire"} {
		p := with(t, starter(), "/hero/attack", 13, "/monsters/wild/affinity", "fixed", "/monsters/wild/element", element)
		for attack, power := range map[string]int{"basic": 13, "skill": 19, "fire": 13, "grass": 13, "water": 13} {
			if doubled[attack] == element {
				power = 26
			}
			g := begin(t, p, 1, against("wild", 0))
			play(t, g, attack)
			equal(t, attack+" on "+element, enemy(t, g).HP, 50-(power-2))
			equal(t, attack+" leaves MP", g.Hero().MP == 20, attack == "basic")
		}
	}
}

func TestDamageIsNeverBelowZero(t *testing.T) {
	g := begin(t, with(t, starter(), "/hero/attack", 3, "/hero/defense", 99), 1, against("boss", 0))
	play(t, g, "basic")
	equal(t, "HP", [2]int{g.Hero().HP, enemy(t, g).HP}, [2]int{100, 200})
}

func TestAnAttackWithoutMPCostsTheTurn(t *testing.T) {
	g := played(t, starter(), "down skill")
	equal(t, "log", play(t, g, "skill"), "Not enough MP for Power strike\nWild monster hits you for 5")
	equal(t, "HP, MP, enemy", [3]int{g.Hero().HP, g.Hero().MP, enemy(t, g).HP}, [3]int{90, 5, 42})
}

func TestAnItemCostsTheTurnAndStopsAtTheMaximum(t *testing.T) {
	g := played(t, starter(), "down skill use:hp-potion")
	equal(t, "HP", g.Hero().HP, 95)
	equal(t, "none left", play(t, g, "use:hp-potion"), "You have no HP potion")
	play(t, g, "use:mp-potion")
	equal(t, "HP, MP", [2]int{g.Hero().HP, g.Hero().MP}, [2]int{90, 20})
}

func TestAWinPaysAndLevelsUp(t *testing.T) {
	g := played(t, onMap(t, starter(), "EEEM"), "right right right skill"+strings.Repeat(" basic", 8))
	equal(t, "screen", g.Screen(), rpg.MapScreen)
	equal(
		t,
		"hero",
		g.Hero(),
		rpg.Hero{Magic: 10, Speed: 10, HP: 150, MaxHP: 150, MP: 30, MaxMP: 30, Attack: 13, Defense: 3, Gold: 130,
			Level: 2, Exp: 30, MaxExp: 200},
	)
}

func TestLevelsComeOnlyPastTheMaximum(t *testing.T) {
	for exp, want := range map[int][2]int{100: {1, 100}, 101: {2, 1}, 300: {2, 200}, 301: {3, 1}, 650: {4, 50}} {
		g := begin(t, with(t, starter(), "/hero/attack", 99, "/monsters/wild/exp/base", exp), 1, against("wild", 0))
		play(t, g, "basic")
		equal(t, "level and EXP", [2]int{g.Hero().Level, g.Hero().Exp}, want)
	}
}

func TestALevelNeedNotRefill(t *testing.T) {
	g := played(t, with(t, starter(), "/levelUp/refill", false), "down skill"+strings.Repeat(" basic", 6))
	h := g.Hero()
	equal(t, "HP and MP", [4]int{h.HP, h.MaxHP, h.MP, h.MaxMP}, [4]int{70, 150, 5, 30})
}

func TestAFighterDiesBelowZeroOrAtIt(t *testing.T) {
	for atZero, want := range map[bool][2]rpg.Outcome{false: {rpg.Playing, rpg.Playing}, true: {rpg.Won, rpg.Lost}} {
		for i, p := range []*content.Project{with(t, starter(), "/hero/attack", 52), with(t, starter(), "/hero/hp", 3)} {
			g := begin(t, with(t, p, "/rules/dieAtZero", atZero), 1, against("wild", 0))
			play(t, g, "basic")
			equal(t, "outcome", g.Outcome(), want[i])
		}
	}
}

func TestADyingBlowCanTakeTheHeroToo(t *testing.T) {
	frail := with(t, starter(), "/hero/attack", 999, "/hero/hp", 27)
	for dyingBlow, want := range map[bool]rpg.Outcome{false: rpg.Won, true: rpg.Lost} {
		g := played(t, onMap(t, with(t, frail, "/rules/dyingBlow", dyingBlow), "EB"), "right basic")
		equal(t, "outcome", g.Outcome(), want)
		equal(t, "words after the end", play(t, g, "left nonsense"), "")
	}
}

func TestARandomElementIsAnyOrNoneEquallyOften(t *testing.T) {
	counts := map[content.ID[content.Element]]int{}
	for seed := range uint64(4000) {
		counts[enemy(t, begin(t, starter(), seed, against("wild", 0))).Element]++
	}
	for _, element := range []content.ID[content.Element]{"", "grass", "water", "fire"} {
		if n := counts[element]; n < 900 || n > 1100 {
			t.Errorf("%q came %d times in 4000", element, n)
		}
	}
}

func TestAHiddenElementStillCounts(t *testing.T) {
	p := with(t, starter(), "/rules/showElement", false, "/monsters/wild/affinity", "fixed", "/monsters/wild/element", "grass")
	g := begin(t, p, 1, against("wild", 0))
	play(t, g, "fire")
	equal(t, "element", enemy(t, g).Element, "")
	equal(t, "HP", enemy(t, g).HP, 32)
}

func TestATestBattleTakesALevel(t *testing.T) {
	setup := against("wild", 3)
	setup.Level = 4
	g := begin(t, starter(), 1, setup)
	equal(t, "hero", g.Hero(), rpg.Hero{Magic: 10, Speed: 10, HP: 250, MaxHP: 250, MP: 50, MaxMP: 50, Attack: 19,
		Defense: 5, Level: 4, MaxExp: 400})
	equal(t, "enemy", enemy(t, g).HP, 65)
}

func TestInTheEmptyProjectBlowsAreHPOverDamage(t *testing.T) {
	p, _ := content.Example(examples.Empty)
	party := rpg.PartyAt(p, 1)
	equal(t, "blows", rpg.Forecast(p, party, rpg.MonsterStats{HP: 3 * party[0].Attack}).BlowsToKill, 3)
}
