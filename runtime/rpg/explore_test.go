package rpg_test

import (
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

func TestABlockedMoveSaysSoAndChangesNothing(t *testing.T) {
	g := played(t, onMap(t, starter(), "E#"), "")
	before := g.Checksum()
	equal(t, "log", play(t, g, "up right"), "The world ends here\nA wall is in the way")
	equal(t, "checksum", g.Checksum(), before)
}

func TestAnInputThatDoesNotFitIsRefused(t *testing.T) {
	p := onMap(t, starter(), "ES", "ME")
	for before, words := range map[string]string{
		"":      "basic leave buy:full-hp use:nothing set-gold",
		"down":  "up leave buy:full-hp kick",
		"right": "left basic use:hp-potion buy:hp-potion",
	} {
		g := played(t, p, before)
		sum := g.Checksum()
		for word := range strings.FieldsSeq(words) {
			if _, err := g.Step(g.ParseWord(word)); err == nil || g.Checksum() != sum {
				t.Errorf("%q was taken on the %s screen", word, g.Screen())
			}
		}
	}
}

func TestFogLiftsWhereTheHeroHasBeen(t *testing.T) {
	p := onMap(t, starter(), "ERSM#")
	row := func(g *rpg.Game) (letters string) {
		for x := range 5 {
			letters += seen(g, x, 0)
		}
		return letters
	}
	equal(t, "at the start", row(played(t, p, "")), "E???#")
	equal(t, "after a walk", row(played(t, p, "right right leave left")), "EES?#")
	equal(t, "without fog", row(played(t, with(t, p, "/rules/fog", false), "")), "ERSM#")
}

func TestTheRandomTableDrawsByWeightAndRoundsHalvesUp(t *testing.T) {
	// The first cell's monster leaves the hero with 55 of 100 HP, of which 30% is 16.5.
	p := onMap(t, with(t, starter(), "/hero/attack", 40, "/monsters/wild/attack/base", 45, "/monsters/wild/exp/base", 0), "EMR")
	counts := map[string]int{}
	for seed := range uint64(2000) {
		g := begin(t, p, seed, rpg.Setup{})
		play(t, g, "right basic basic")
		counts[play(t, g, "right")]++
	}
	for _, log := range []string{
		"A trap! You lost HP\nHP -17", "You restored HP\nHP +17", "You found gold\nGold +100", "Nothing happened",
	} {
		if n := counts[log]; n < 430 || n > 570 {
			t.Errorf("%q came %d times among %v", log, n, counts)
		}
	}
}

func TestACellsDrawDoesNotDependOnTheWayThere(t *testing.T) {
	p := onMap(t, with(t, starter(), "/hero/attack", 999), "ER", "EM")
	for seed := range uint64(50) {
		a, b := begin(t, p, seed, rpg.Setup{}), begin(t, p, seed, rpg.Setup{})
		play(t, a, "right down")
		play(t, b, "down right")
		equal(t, "element", enemy(t, a).Element, enemy(t, b).Element)
	}
}

func TestCellsFireOnceOrOnEveryEntry(t *testing.T) {
	p := onMap(t, with(t, starter(), "/hero/attack", 999), "EM", "RE")
	g := played(t, p, "right basic left down up")
	equal(t, "second entries", play(t, g, "right left down"), "")

	g = played(t, with(t, p, "/rules/cellsRepeat", true), "right basic left right")
	equal(t, "second monster", enemy(t, g).HP, 55)
	play(t, g, "basic left")
	outcomes := map[string]bool{}
	for range 40 {
		first, _, _ := strings.Cut(play(t, g, "down up"), "\n")
		outcomes[first] = true
	}
	equal(t, "different outcomes", len(outcomes), 4)
}

func TestAMonsterCellUsesItsOwnMonsterOrTheTable(t *testing.T) {
	p := change(t, onMap(t, starter(), "EM", "ME"), func(c *content.Change) {
		c.PutObject("classic", content.Object{X: 1, Monster: "boss"})
		c.Insert("/encounterTables/wilds/encounters", 1, content.Encounter{Foes: content.Foes{Monster: "boss"}, Weight: 3})
	})
	own := enemy(t, played(t, p, "right"))
	equal(t, "own monster", own.Monster.ID, "boss")
	equal(t, "wins the game", own.Final, false)
	bosses := 0
	for seed := range uint64(1000) {
		g := begin(t, p, seed, rpg.Setup{})
		if play(t, g, "down"); enemy(t, g).Monster.ID == "boss" {
			bosses++
		}
	}
	if bosses < 700 || bosses > 800 {
		t.Errorf("a weight of 3 in 4 came %d times in 1000", bosses)
	}
}

func TestPlayingFromACellKeepsTheMapsDifficulty(t *testing.T) {
	g := begin(t, starter(), 1, rpg.Setup{From: &content.Position{X: 3, Y: 1}})
	play(t, g, "up")
	equal(t, "enemy", enemy(t, g).HP, 65)
	if _, err := rpg.New(starter(), 1, rpg.Setup{From: &content.Position{X: 8, Y: 0}}); err == nil {
		t.Error("a run began off the map")
	}
}

func TestTheShopSellsWhileGoldAndStockLast(t *testing.T) {
	g := played(t, onMap(t, with(t, starter(), "/hero/gold", 2100), "ES"), "right buy:attack-up buy:defense-up buy:exp-up")
	equal(
		t,
		"hero",
		g.Hero(),
		rpg.Hero{Magic: 10, Speed: 10, HP: 150, MaxHP: 150, MP: 30, MaxMP: 30, Attack: 23, Defense: 8, Level: 2, Exp: 200,
			MaxExp: 200},
	)
	play(t, g, "leave left right")
	sum := g.Checksum()
	equal(t, "refusals", play(t, g, "buy:attack-up buy:full-hp"), "Sold out: Attack +10\nNot enough gold for Refill HP")
	equal(t, "checksum", g.Checksum(), sum)
}

func TestRefillsNeverSellOut(t *testing.T) {
	p := with(t, starter(), "/hero/gold", 1500, "/hero/attack", 30, "/monsters/wild/exp/base", 0, "/rules/wasteItems", true)
	g := played(t, onMap(t, p, "EMS"), "right skill basic right buy:full-hp buy:full-hp buy:full-mp")
	equal(t, "HP, MP, gold", [3]int{g.Hero().HP, g.Hero().MP, g.Hero().Gold}, [3]int{100, 20, 110})
}

func TestAnItemListedTwiceHasTwoPricesAndStocks(t *testing.T) {
	p := change(t, onMap(t, with(t, starter(), "/hero/gold", 100), "ES"), func(c *content.Change) {
		c.Set(
			"/shops/shop/goods",
			[]content.Good{
				{Item: "hp-potion", Price: 10, Limited: true, Stock: 1},
				{Item: "hp-potion", Price: 30, Limited: true, Stock: 1},
			},
		)
	})
	g := played(t, p, "right")
	step(t, g, g.Offers()[1].Buy)
	equal(
		t,
		"gold, bag, stocks",
		[4]int{g.Hero().Gold, g.Count("hp-potion"), g.Offers()[0].Stock, g.Offers()[1].Stock},
		[4]int{70, 2, 1, 0},
	)
}

func TestADanglingReferenceIsNamedAndPlayGoesOn(t *testing.T) {
	p := with(
		t,
		starter(),
		"/defaults/boss",
		"a",
		"/defaults/shop",
		"b",
		"/defaults/randomTable",
		"c",
		"/maps/classic/encounters",
		"d",
	)
	g := played(t, onMap(t, p, "EBSRM"), "")
	for _, id := range []string{"a", "b", "c", "d"} {
		equal(t, "log", play(t, g, "right"), `This needs "`+id+`", which the project does not have`)
	}
}
