package rpg_test

import (
	"image"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
)

// effect is a healing effect or, for any other id, a state of [withStates] whose number is the amount.
func effect(id content.ID[content.State], amount, turns int) []content.AttackEffect {
	e := content.AttackEffect{Kind: content.EffectState, State: id, Strength: content.Whole(amount), Turns: turns, Chance: 100}
	if id == "heal" {
		e.Kind, e.Percent = content.EffectHeal, amount
	}
	return []content.AttackEffect{e}
}

func withStates(t failer) *content.Project {
	return with(t, starter(), "/states", jsontext.Value(`[
		{"id": "poison", "damage": 1}, {"id": "stun", "skipsTurns": true}, {"id": "strength", "helpful": true, "attack": 1},
		{"id": "sleep", "skipsTurns": true, "endsOnHit": true}, {"id": "rust", "defense": -1}, {"id": "blind", "miss": 1},
		{"id": "regrowth", "helpful": true, "damage": -1}]`))
}

// The wild monster at the start has 50 HP, attack 5 and defense 2: it takes 8 a blow and deals 3.
func TestWhatEachEffectDoesOverThreeRounds(t *testing.T) {
	for name, test := range map[string]struct {
		effects       []content.AttackEffect
		hero, monster int
	}{
		"nothing":                      {nil, 91, 26},
		"poison":                       {effect("poison", 4, 2), 91, 18},
		"stun":                         {effect("stun", 0, 2), 97, 26},
		"strengthen":                   {effect("strength", 50, 1), 91, 21},
		"sleep, until the second blow": {effect("sleep", 0, 9), 94, 26},
		"half the defense":             {effect("rust", 50, 9), 91, 24},
		"blindness":                    {effect("blind", 100, 2), 97, 26},
		"regrowth":                     {effect("regrowth", 2, 2), 95, 26},
	} {
		g := begin(
			t,
			with(t, withStates(t), "/attacks/skill/multiplier", 1, "/attacks/skill/effects", test.effects),
			1,
			against("wild", 0),
		)
		play(t, g, "skill basic basic")
		equal(t, name, [2]int{g.Hero().HP, enemy(t, g).HP}, [2]int{test.hero, test.monster})
	}
}

func TestAHealingAttackStrikesNoBlow(t *testing.T) {
	g := begin(
		t,
		with(t, starter(), "/attacks/skill/multiplier", 0, "/attacks/skill/effects", effect("heal", 5, 0)),
		1,
		against("wild", 0),
	)
	play(t, g, "basic basic skill")
	equal(t, "HP", [2]int{g.Hero().HP, enemy(t, g).HP}, [2]int{96, 34})
}

func monsterWith(t *testing.T, attacks ...content.MonsterAttack) *rpg.Game {
	return begin(t, with(t, withStates(t), "/monsters/wild/attacks", attacks, "/items/mp-potion/cures", true),
		1, against("wild", 0))
}

func TestAMonsterUsesAnAttackOnlyWhileItsConditionHolds(t *testing.T) {
	for when, want := range map[content.AttackCondition]string{
		content.Always: "XXXXX", content.OnFirstTurn: "X....", content.EveryFewTurns: ".X.X.",
		content.WhenHurt: "...XX", content.WhenHeroHurt: "..XXX",
	} {
		below := 95
		if when == content.WhenHurt {
			below = 50
		}
		zap := content.MonsterAttack{Name: locale.Plain("Zap"), Weight: 1, When: when, Below: below, Every: 2}
		zap.Multiplier = content.One
		g, got := monsterWith(t, zap), ""
		for range 5 {
			got += map[bool]string{true: "X", false: "."}[strings.Contains(play(t, g, "basic"), "Zap")]
		}
		equal(t, string(when), got, want)
	}
}

func TestAHeroWhoIsStunnedEveryTurnStillActs(t *testing.T) {
	stunning := content.Blow{Multiplier: content.One, Effects: effect("stun", 0, 2)}
	g := monsterWith(t, content.MonsterAttack{Weight: 1, When: content.Always, Blow: stunning})
	equal(t, "turns lost", strings.Count(play(t, g, "basic"), "cannot move"), 2)
	equal(t, "HP", g.Hero().HP, 91)
}

func TestAnItemCuresPoison(t *testing.T) {
	venom := content.Blow{Effects: effect("poison", 10, 9)}
	g := monsterWith(t, content.MonsterAttack{Weight: 1, When: content.OnFirstTurn, Blow: venom})
	play(t, g, "basic basic use:mp-potion basic")
	equal(t, "HP after one dose and three plain blows", g.Hero().HP, 81)
}

func TestAnAttackIsLearnedAtItsLevel(t *testing.T) {
	g := played(t, with(t, onMap(t, starter(), "EMM"), "/attacks/fire/level", 2, "/hero/attack", 999), "right")
	if _, err := g.Step(g.ParseWord("fire")); err == nil {
		t.Error("it was known at level 1")
	}
	if log := play(t, g, "basic right fire"); !strings.Contains(log, "You learned") {
		t.Errorf("got %q", log)
	}
}

func TestFleeingStepsBackAndLeavesTheMonster(t *testing.T) {
	p := with(t, onMap(t, starter(), "EB", "ME"), "/rules/fleeChance", 100)
	g := played(t, p, "down basic flee")
	equal(t, "after fleeing", [2]any{g.Position(), seen(g, 0, 1)}, [2]any{image.Pt(0, 0), "M"})
	for name, g := range map[string]*rpg.Game{"a boss": played(t, p, "right"), "the starter": played(t, starter(), "down")} {
		if _, err := g.Step(rpg.Input{Action: rpg.Flee}); err == nil {
			t.Errorf("fled from %s", name)
		}
	}
}

func TestEquipmentCountsWhileWornAndSharesItsSlot(t *testing.T) {
	g := played(t, with(t, starter(),
		"/items/hp-potion/equipment", content.Equipment{Slot: content.SlotWeapon, Attack: 5},
		"/items/mp-potion/equipment", content.Equipment{Slot: content.SlotWeapon, Attack: 1, MaxHP: 20}), "")
	stats := func() [3]int { return [3]int{g.Hero().Attack, g.Hero().HP, g.Hero().MaxHP} }
	equal(t, "the first is worn from the start", stats(), [3]int{15, 100, 100})
	play(t, g, "use:mp-potion")
	equal(t, "the second in its place", stats(), [3]int{11, 100, 120})
	play(t, g, "use:mp-potion")
	equal(t, "taken off", stats(), [3]int{10, 100, 100})
	equal(t, "still carried", g.Count("mp-potion"), 1)
}
