package rpg_test

import (
	"image"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
)

func effect(kind content.AttackEffectKind, amount, turns int) []content.AttackEffect {
	return []content.AttackEffect{{Kind: kind, Percent: amount, Damage: amount, Turns: turns, Chance: 100}}
}

// The wild monster at the start has 50 HP, attack 5 and defense 2: it takes 8 a blow and deals 3.
func TestWhatEachEffectDoesOverThreeRounds(t *testing.T) {
	for name, test := range map[string]struct {
		effects       []content.AttackEffect
		hero, monster int
	}{
		"nothing":    {nil, 91, 26},
		"poison":     {effect(content.EffectPoison, 4, 2), 91, 18},
		"stun":       {effect(content.EffectStun, 0, 2), 97, 26},
		"strengthen": {effect(content.EffectStrengthen, 50, 1), 91, 21},
	} {
		g := begin(
			t,
			with(t, starter(), "/attacks/skill/multiplier", 1, "/attacks/skill/effects", test.effects),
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
		with(t, starter(), "/attacks/skill/multiplier", 0, "/attacks/skill/effects", effect(content.EffectHeal, 5, 0)),
		1,
		against("wild", 0),
	)
	play(t, g, "basic basic skill")
	equal(t, "HP", [2]int{g.Hero().HP, enemy(t, g).HP}, [2]int{96, 34})
}

func monsterWith(t *testing.T, attacks ...content.MonsterAttack) *rpg.Game {
	return begin(t, with(t, starter(), "/monsters/wild/attacks", attacks, "/items/mp-potion/cures", true), 1, against("wild", 0))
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
		g, got := monsterWith(
			t,
			content.MonsterAttack{
				Name:       locale.Plain("Zap"),
				Weight:     1,
				Multiplier: content.One,
				When:       when,
				Below:      below,
				Every:      2,
			},
		), ""
		for range 5 {
			got += map[bool]string{true: "X", false: "."}[strings.Contains(play(t, g, "basic"), "Zap")]
		}
		equal(t, string(when), got, want)
	}
}

func TestAHeroWhoIsStunnedEveryTurnStillActs(t *testing.T) {
	g := monsterWith(
		t,
		content.MonsterAttack{
			Weight:     1,
			Multiplier: content.One,
			When:       content.Always,
			Effects:    effect(content.EffectStun, 0, 2),
		},
	)
	equal(t, "turns lost", strings.Count(play(t, g, "basic"), "cannot move"), 2)
	equal(t, "HP", g.Hero().HP, 91)
}

func TestAnItemCuresPoison(t *testing.T) {
	g := monsterWith(t, content.MonsterAttack{Weight: 1, When: content.OnFirstTurn, Effects: effect(content.EffectPoison, 10, 9)})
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
