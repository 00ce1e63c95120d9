package rpg_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

// band is the starter with two companions and a troop, in which nothing depends on luck.
//
//	       HP  attack  defense  magic  speed
//	hero  100      10        2     10     10
//	mage   30       4        0     20     12
//	monk   60       8        1      6      5    (joins by an event)
//	rat    20       6        2      0     11
//	ogre   80      14        4      0      1
func band(t failer, pairs ...any) *content.Project {
	p := with(t, withStates(t), "/rules/dieAtZero", true, "/rules/guard", 50, "/rules/fog", false,
		"/companions", jsontext.Value(`[
			{"id": "mage", "name": "Mage", "level": 1, "hp": 30, "mp": 40, "attack": 4, "magic": 20, "speed": 12,
			 "levelUp": {"expPerLevel": 10, "magic": 5}},
			{"id": "monk", "name": "Monk", "fromStart": false, "level": 1, "hp": 60, "attack": 8, "defense": 1,
				"magic": 6, "speed": 5,
			 "items": [{"item": "staff", "count": 1}], "levelUp": {"expPerLevel": 1000}}]`),
		"/troops", jsontext.Value(`[{"id": "pack", "name": "Pack", "members": [{"monster": "rat"}, {"monster": "ogre"}]}]`))
	p = change(t, p, func(c *content.Change) {
		add := func(list content.Path, entry string) { c.Insert(list, 0, jsontext.Value(entry)) }
		add("/monsters", `{"id": "rat", "name": "Rat", "hp": {"base": 20}, "attack": {"base": 6}, "defense": {"base": 2},
			"speed": {"base": 11}, "gold": {"base": 3}, "exp": {"base": 4}, "affinity": "none"}`)
		add("/monsters", `{"id": "ogre", "name": "Ogre", "hp": {"base": 80}, "attack": {"base": 14}, "defense": {"base": 4},
			"speed": {"base": 1}, "gold": {"base": 30}, "exp": {"base": 7}, "affinity": "none",
			"drops": [{"item": "staff", "chance": 100}]}`)
		add("/attacks", `{"id": "storm", "name": "Storm", "mp": 10, "target": "enemies", "magic": true,
			"for": "companion", "companion": "mage"}`)
		add("/attacks", `{"id": "mend", "name": "Mend", "mp": 5, "target": "ally", "magic": true,
			"effects": [{"kind": "revive", "percent": 10}]}`)
		add("/items", `{"id": "staff", "name": "Staff", "worth": 50, "equipment": {"slot": "weapon", "attack": 3}}`)
	})
	return with(t, p, pairs...)
}

func againstPack() rpg.Setup { return rpg.Setup{Battle: &rpg.TestBattle{Troop: "pack"}} }

func enemyHP(g *rpg.Game) (hp []int) {
	for _, e := range g.Enemies() {
		hp = append(hp, e.HP)
	}
	return hp
}

func wantHP(t *testing.T, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("HP: got %v, want %v", got, want)
	}
}

func TestFasterFightersActFirstAndAHeroPicksATarget(t *testing.T) {
	g := begin(t, band(t), 1, againstPack())
	if want := []rpg.Fighter{{Index: 1}, {Monster: true}, {}, {Monster: true, Index: 1}}; !slices.Equal(g.TurnOrder(), want) {
		t.Fatalf("the order is %v", g.TurnOrder())
	}
	log := strings.Split(play(t, g, "basic basic@2"), "\n")
	for i, start := range []string{"Mage: ", "Rat hits", "Hero: ", "Ogre hits"} {
		if !strings.HasPrefix(log[i], start) {
			t.Errorf("line %d is %q", i, log[i])
		}
	}
	wantHP(t, enemyHP(g), 20-(4-2), 80-(10-4))
}

func TestMagicMeetsHalfTheDefenseOfEveryTargetAndIsItsUsersAlone(t *testing.T) {
	g := begin(t, band(t), 1, againstPack())
	play(t, g, "storm")
	wantHP(t, enemyHP(g), 20-(20-1), 80-(20-2))
	equal(t, "the mage's MP", g.Party()[1].MP, 30)
	before := g.Checksum()
	for _, word := range []string{"storm", "basic@3", "basic@x"} {
		if _, err := g.Step(g.ParseWord(word)); err == nil || g.Checksum() != before {
			t.Errorf("the hero could play %s", word)
		}
	}
}

func TestEveryoneGetsTheWholeTroopsRewardsAndGrowsInTheirOwnWay(t *testing.T) {
	g := begin(t, band(t, "/companions/mage/magic", 200), 1, againstPack())
	play(t, g, "storm")
	hero, mage := g.Party()[0], g.Party()[1]
	equal(t, "outcome, gold and drop", [3]any{g.Outcome(), g.Gold(), g.Count("staff")}, [3]any{rpg.Won, 33, 1})
	equal(t, "the hero", [2]int{hero.Level, hero.Exp}, [2]int{1, 11})
	equal(t, "the mage", [3]int{mage.Level, mage.Exp, mage.Magic}, [3]int{2, 1, 205})
}

func TestAFullBarGivesALevelOnlyUnderThatRule(t *testing.T) {
	for rule, want := range map[bool]int{false: 1, true: 2} {
		g := begin(t, with(t, starter(), "/hero/exp", 100, "/rules/levelAtFull", rule), 1, rpg.Setup{})
		equal(t, "level at 100/100", g.Hero().Level, want)
	}
}

// sweep makes the ogre strike the whole party for 40 − defense.
const sweep = `[{"name": "Sweep", "when": "always", "target": "enemies"}]`

func TestAFallenHeroLosesTurnsUntilRevivedAndGuardingHalvesABlow(t *testing.T) {
	p := band(t, "/monsters/ogre/attacks", jsontext.Value(sweep), "/monsters/ogre/attack/base", 40)
	g := begin(t, p, 1, against("ogre", 0))
	play(t, g, "basic guard")
	equal(t, "the hero's HP, and the mage is down", [2]any{g.Hero().HP, g.Party()[1].Down}, [2]any{100 - 19, true})
	equal(t, "who acts", g.Actor(), 0)
	if log := play(t, g, "use:hp-potion@2"); !strings.Contains(log, "no effect") && !strings.Contains(log, "nothing") {
		t.Errorf("a potion on the fallen: %q", log)
	}
	if log := play(t, g, "mend@2"); !strings.Contains(log, "Mage gets up") {
		t.Errorf("got %q", log)
	}
	play(t, g, "basic basic")
	equal(t, "once both are down", g.Outcome(), rpg.Lost)
}

func TestLuckKeepsToItsRatesAndItsRange(t *testing.T) {
	p := with(t, starter(), "/hero/attack", 102, "/monsters/wild/hp/base", 1_000_000, "/monsters/wild/attack/base", 0,
		"/rules/variance", 20, "/rules/missChance", 10, "/rules/criticalChance", 25, "/rules/criticalPower", 2)
	const blows = 4000
	g, missed, critical, least, most, sum := begin(t, p, 1, against("wild", 0)), 0, 0, 100, 100, 0
	for range blows {
		switch e := step(t, g, g.ParseWord("basic"))[0]; {
		case e.Kind == rpg.Missed:
			missed++
		case e.Critical:
			critical++
			if e.Amount < 161 || e.Amount > 243 { // 202 ± 20%
				t.Fatalf("a critical hit of %d", e.Amount)
			}
		default:
			least, most, sum = min(least, e.Amount), max(most, e.Amount), sum+e.Amount
		}
	}
	equal(t, "the range", [2]int{least, most}, [2]int{80, 120})
	equal(t, "the mean", (sum+(blows-missed-critical)/2)/(blows-missed-critical), 100)
	if missed < 340 || missed > 460 || critical < 820 || critical > 980 { // Three standard deviations round 400 and 900.
		t.Errorf("%d missed and %d were critical", missed, critical)
	}
}

const bossEvents = `[
	{"id": "hello", "trigger": "round", "round": 1, "steps": [{"say": {"text": "Who goes there?"}}]},
	{"id": "help", "trigger": "every", "round": 2, "steps": [{"summon": {"monster": "rat", "count": 7}}]},
	{"id": "rage", "trigger": "hurt", "below": 25, "steps": [{"transform": {"monster": "boss"}}]}]`

func TestABossTalksCallsHelpAndCannotSkipItsNextPhase(t *testing.T) {
	p := band(t, "/monsters/ogre/events", jsontext.Value(bossEvents), "/monsters/rat/attack/base", 0,
		"/monsters/rat/speed/base", 0,
		"/monsters/boss/events", jsontext.Value(`[{"id": "last", "trigger": "death", "steps": [{"say": {"text": "Farewell"}}]}]`))
	g := begin(t, p, 1, against("ogre", 0))
	equal(t, "it opens with words, in the battle", [2]any{g.Screen(), g.InBattle()}, [2]any{rpg.TalkScreen, true})
	equal(t, "the step", g.StepPath(), "/monsters/ogre/events/hello/steps/0")
	play(t, g, "next basic basic")
	equal(t, "monsters in round 2", len(g.Enemies()), 8)
	play(t, g, "basic basic basic basic")
	equal(t, "and with no room for more in round 4", len(g.Enemies()), 8)

	if err := g.SetProject(with(t, p, "/companions/mage/magic", 999), nil); err != nil {
		t.Fatal(err)
	}
	play(t, g, "storm")
	wantHP(t, enemyHP(g), 200/4, 0, 0, 0, 0, 0, 0, 0)
	if log := play(t, g, "basic storm next"); !strings.Contains(log, "Farewell") || g.Outcome() != rpg.Won {
		t.Errorf("%s after %q", g.Outcome(), log)
	}
	phases := p.PhasesOf(p.Monsters.Find("ogre"))
	equal(t, "the phases", [3]any{len(phases), phases[1].Monster.ID, phases[1].From},
		[3]any{2, content.ID[content.Monster]("boss"), 25})
}

// town puts events on a map of some rows.
func town(t failer, p *content.Project, events string, rows ...string) *content.Project {
	return with(t, onMap(t, p, rows...), "/maps/classic/events", jsontext.Value(events))
}

func order(g *rpg.Game) (ids string) {
	for _, h := range g.Party() {
		ids += string(h.ID) + ","
	}
	return ids
}

func TestCompanionsJoinWithTheirGearLeaveAndAreSaved(t *testing.T) {
	p := town(t, band(t), `[
		{"id": "join", "trigger": "step", "at": {"x": 1, "y": 0}, "steps": [{"party": {"companion": "monk"}}]},
		{"id": "part", "trigger": "step", "at": {"x": 2, "y": 0}, "steps": [
			{"party": {"companion": "", "joins": false}}, {"party": {"companion": "mage", "joins": false}},
			{"party": {"companion": "monk", "joins": false}}]}]`, "EEEB")
	g := played(t, p, "right swap:3@1")
	equal(t, "the order", order(g), "monk,mage,,")
	equal(t, "the monk's attack", g.Hero().Attack, 8+3)
	play(t, g, "use:staff@3")
	equal(t, "attack, once the hero has the one staff", [2]int{g.Hero().Attack, g.Party()[2].Attack}, [2]int{8, 13})
	loaded := begin(t, p, 0, rpg.Setup{Save: g.Save()})
	if !slices.Equal(loaded.Party(), g.Party()) || loaded.Count("staff") != 1 {
		t.Errorf("loaded %+v", loaded.Party())
	}
	play(t, g, "right")
	equal(t, "the last one stays", order(g), "monk,")
	equal(t, "also after loading", order(begin(t, p, 0, rpg.Setup{Save: g.Save()})), "monk,")
}

func TestAHeroWithNoAttackCanAlwaysPassTheTurn(t *testing.T) {
	p := band(t, "/rules/guard", 0, "/attacks", jsontext.Value(`[{"id": "basic", "for": "hero"}]`))
	g := begin(t, p, 1, against("ogre", 0))
	play(t, g, "guard")
	equal(t, "who acts, and whether the hero may guard", [2]any{g.Actor(), g.CanGuard()}, [2]any{0, false})
}

func TestAFifthHeroWaitsInReserve(t *testing.T) {
	p := change(t, band(t, "/companions/monk/fromStart", true), func(c *content.Change) {
		c.Add("/companions")
		c.Set(c.Add("/companions").Join("speed"), 99)
	})
	g := begin(t, p, 1, against("ogre", 0))
	equal(t, "the party, the fighters, and who is first", [3]int{len(g.Party()), len(g.TurnOrder()), g.Actor()}, [3]int{5, 5, 1})
}

func TestAFifthHeroIsSaidToWaitInReserve(t *testing.T) {
	p := change(t, band(t), func(c *content.Change) {
		c.Add("/companions")
		c.Add("/companions")
	})
	p = town(t, p, `[{"id": "join", "trigger": "step", "at": {"x": 1, "y": 0},
		"steps": [{"party": {"companion": "monk"}}]}]`, "EEB")
	equal(t, "the notice", play(t, played(t, p, ""), "right"), "Monk joins, and waits in reserve")
}

func TestASpellHealsOnTheMapUnlessNobodyNeedsIt(t *testing.T) {
	g := played(t, onMap(t, band(t), "EEB"), "mend@2")
	equal(t, "MP with nobody hurt", g.Hero().MP, 20)
	step(t, g, rpg.Input{Action: rpg.SetHP, Target: 2, Number: 5})
	play(t, g, "mend@2")
	equal(t, "MP and HP", [2]int{g.Hero().MP, g.Party()[1].HP}, [2]int{15, 15})
}

func TestBotsFightOnWithAHealerWhoCanNeitherStrikeNorGuard(t *testing.T) {
	p := band(t, "/rules/guard", 0, "/attacks", jsontext.Value(`[
		{"id": "basic", "name": "Strike", "for": "hero"},
		{"id": "mend", "name": "Mend", "target": "ally", "magic": true, "for": "companion", "companion": "mage"}]`))
	for _, bot := range []mode.BotName{mode.Novice, mode.Skilled} {
		g := begin(t, p, 1, against("rat", 0))
		g.Play(bot, nil)
		equal(t, string(bot), g.Outcome(), rpg.Won)
	}
}

func TestAShopBuysOnlyWhatIsSpare(t *testing.T) {
	p := onMap(t, band(t, "/rules/sellShare", 50, "/hero/items", []content.Carried{{Item: "staff", Count: 2}}), "ESB")
	g := played(t, p, "right sell:staff")
	equal(t, "gold and staffs", [2]int{g.Gold(), g.Count("staff")}, [2]int{25, 1})
	if _, err := g.Step(g.ParseWord("sell:staff")); err == nil {
		t.Error("the staff in the hero's hand was sold")
	}
}

func TestAnyInputsAndEditsLeaveAPartysBattleWhole(t *testing.T) {
	base := band(t, "/monsters/ogre/events", jsontext.Value(bossEvents), "/rules/variance", 20, "/rules/fleeChance", 50,
		"/companions/monk/fromStart", true, "/attacks/skill/effects", effect("poison", 3, 2), "/encounterTables/wilds/encounters",
		jsontext.Value(`[{"against": "troop", "troop": "pack"}]`))
	base = town(t, base, `[{"id": "cat", "trigger": "talk", "at": {"x": 2, "y": 1}, "movement": "wander", "steps": []}]`,
		"EMME", "MEEM", "EMSB")
	words := strings.Fields("right down left up wait next next basic basic@2 skill storm mend@2 " +
		"guard flee use:hp-potion@3 swap:2@1 leave")
	rapid.Check(t, func(t *rapid.T) {
		g := begin(t, drawRules(t, base), rapid.Uint64().Draw(t, "seed"), rpg.Setup{})
		for range 4 {
			clone, inputs := g.Clone(), rapid.SliceOfN(rapid.SampledFrom(words), 5, 40).Draw(t, "words")
			before := clone.Checksum()
			if try(g, inputs); clone.Checksum() != before {
				t.Fatal("playing changed the clone")
			}
			if try(clone, inputs); clone.Checksum() != g.Checksum() {
				t.Fatal("the same inputs gave another run")
			}
			c := g.Project().Change()
			contenttest.RandomEdit(t, c)
			if edited, edits, err := c.Result(); err == nil {
				_ = g.SetProject(edited, edits) // A refusal leaves the run as it was.
			}
			if g.Screen() == rpg.BattleScreen && g.Party()[g.Actor()].Down {
				t.Fatalf("the battle waits for %+v", g.Party()[g.Actor()])
			}
		}
		bot := rpg.NewBot(mode.Skilled)
		for range 200 {
			if in, ok := bot.Next(g); ok {
				step(t, g, in)
			}
		}
	})
}
