package boss_test

import (
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

func waves(all ...content.Wave) edit { return set(exam.Join("waves"), all) }

// once is a wave of some units that comes one time.
func once(unit content.ID[content.Unit], second, count int) content.Wave {
	at := content.Whole(second)
	return content.Wave{Unit: unit, From: at, Until: at, Every: 3600 * content.One, Count: count}
}

var invincible = boss.Setup{Aids: boss.Aids{Invincible: true}}

// fatal makes the punch kill anything, anywhere.
func fatal(c *content.Change) {
	c.Set("/bossHero/punchRange", 2000)
	c.Set("/bossHero/punchDamage", 100_000)
}

func TestAWaveComesFromItsStartToItsEnd(t *testing.T) {
	gears := content.Wave{Unit: "gear", From: content.One, Until: 5 * content.One, Every: 2 * content.One, Count: 2}
	r := start(t, invincible, waves(gears))
	r.playTo(600, passive).expect(boss.EventSpawn, "gear", 60, 60, 180, 180, 300, 300)
	r.SetAids(boss.Aids{NoMinions: true})
	r.step(passive)
	equal(t, "minions after No minions", len(r.Bodies), 0)
}

func TestAMinionTurnsMadByItsTimer(t *testing.T) {
	mad := content.Madness{
		After: content.Fixed(2 * content.One), Timer: content.TimerAtSpawn, Health: content.Fixed(200 * content.One),
		Speed: content.Fixed(150 * content.One), Damage: content.Fixed(300 * content.One),
		Cooldown: content.Fixed(100 * content.One),
	}
	begin := func() *run {
		return start(t, invincible, waves(once("blueprint", 1, 1)), set("/units/blueprint/mad", mad),
			set("/units/blueprint/health", 100), set("/units/blueprint/speed", 4), set("/units/blueprint/basic/damage", 10))
	}
	r := begin()
	equal(t, "mad at", r.until(passive, r.happened(boss.EventMad, "blueprint")), 180)
	equal(t, "looks mad", r.newest().Mad, true)
	equal(t, "health", r.newest().MaxHealth, 200)
	paced(t, "a mad minion", r.newest().Moved, 6)
	r.expectHits("blueprint", 30, r.until(passive, r.happened(boss.EventDamage, "blueprint")))

	mad.Timer = content.TimerAtBlow
	for source, in := range map[string]boss.Input{"blueprint": passive, "punch": punching} {
		r = begin()
		blow := r.until(in, r.happened(boss.EventDamage, source))
		equal(t, "mad after a blow by "+source, r.until(passive, r.happened(boss.EventMad, "blueprint")), blow+120)
	}
}

func TestCalmKillsWeakenTheirOwnPhaseUntilTheBossAppears(t *testing.T) {
	for calm, want := range map[int]int64{0: 1000, 1: 850, 2: 700, 4: 400} {
		all := []content.Wave{once("roundworm", 40, 3)}
		for n := range 4 {
			if all = append(all, once("roundworm", 1, 1)); n >= calm {
				all[n+1] = once("roundworm", 3, 1)
			}
		}
		r := start(t, invincible, waves(all...), fatal, set(exam.Join("appearsAfter"), 30))
		// Those of the first second die calm, and the rest once they are mad.
		r.playTo(120, punching).playTo(1200, passive).playTo(1201, punching).playTo(1801, passive)
		equal(t, "kills", r.Summary().Kills, 4)
		equal(t, "the phase's health", r.foe().MaxHealth, want)
		order := r.Standing().Order
		equal(t, "a phase with no minions spawned", r.Factor(order[1]), content.Unscaled)
		r.playTo(2401, passive).playTo(2402, punching)
		equal(t, "the factor after later kills", int64(r.Factor(order[0])), want*1000)
	}
}

func TestWeakeningRoundsHalvesUpAndKeepsToTheFloor(t *testing.T) {
	health := set(phasePath("BS120").Join("health"), content.Scalable{Value: 15 * content.One, Scaled: true})
	equal(t, "70% of 15", duel(t, "BS120", content.One/2, 9, health).playTo(1, passive).foe().MaxHealth, 11)
	lowFloor := duel(t, "BS120", content.One, 9, set(exam.Join("floor"), 10))
	equal(t, "a floor of 10%", lowFloor.playTo(1, passive).foe().MaxHealth, 100)
}

func TestAChangeOfPhaseLosesSurplusDamageAndIdlesThreeSeconds(t *testing.T) {
	r := duel(t, "BS120", 0, 30, fatal).playTo(1, punching)
	r.expect(boss.EventPhase, "", 0, 0)
	equal(t, "the next phase's health", r.foe().Health, 1000)
	r.playTo(180, punching).expectHits("punch", 100_000, 0)
	r.expect(boss.EventSwing, "")
	r.playTo(400, passive).expect(boss.EventCast, "CH101", 180+first)
	r.expectHits("basic", 60, 180+30, 180+first+30+30)
}

func TestAChangeOfPhaseCancelsWindUpsAndHoldsButNotWhatWasThrown(t *testing.T) {
	cut := func(phase string, gap int) *run {
		return duel(t, phase, 0, gap, fatal, planted(phase)).playTo(first+5, passive).playTo(first+6, punching)
	}
	cut("PH142", 200).playTo(300, passive).expectHits("PH142", 0)
	equal(t, "held", cut("PH151", 25).Hero.Pinned, false)
	equal(t, "pulled", cut("MAS101", 200).Hero.Pinned, false)
	cut("CH101", 200).playTo(301, passive).expectHits("CH101", 200, first+180)

	// The summon is out of the punch's range, and the boss is not.
	r := duel(t, "MAS102", 0, 10, set("/bossHero/punchRange", 10), set("/bossHero/punchDamage", 9999)).playTo(first+5, passive)
	equal(t, "bodies", len(r.playTo(first+10, punching).Bodies), 2)
	equal(t, "phases beaten", r.Summary().PhasesBeaten, 1)
}

func TestEmptyingTheLastPhaseWins(t *testing.T) {
	r := duel(t, "ME211", 0, 30, fatal).playTo(1, punching)
	equal(t, "the outcome", r.Outcome(), boss.Won)
}

func TestPhasesComeByIDOrShuffledFromTheSeed(t *testing.T) {
	order := func(how content.PhaseOrder, seed uint64) (ids []content.ID[content.Phase]) {
		game, err := boss.New(prepare(t, edited(set(exam.Join("order"), how))), seed, boss.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		for _, phase := range game.Standing().Order {
			ids = append(ids, phase.ID)
		}
		return ids
	}
	byID, shuffled := order(content.OrderByID, 1), order(content.OrderShuffled, 1)
	equal(t, "sorted by id", slices.IsSorted(byID), true)
	equal(t, "the same for a seed", slices.Equal(shuffled, order(content.OrderShuffled, 1)), true)
	equal(t, "the same for another seed", slices.Equal(shuffled, order(content.OrderShuffled, 2)), false)
	equal(t, "each phase once", slices.Equal(slices.Sorted(slices.Values(shuffled)), byID), true)
}

func TestTheBossFindsItsWayRoundAWall(t *testing.T) {
	r := duel(t, "ME340", 0, 200, wall(12, 2, 1, 16))
	r.until(passive, r.happened(boss.EventDamage, "basic"))
	if r.Tick < 3*content.Second || r.Tick > 8*content.Second {
		t.Errorf("it took %v ticks, where the straight way takes 2 s", r.Tick)
	}
}

func TestAUnitOnTrialComesAloneAndAgain(t *testing.T) {
	r := start(t, boss.Setup{Minion: "integral"}, fatal).playTo(121, punching)
	r.expect(boss.EventSpawn, "", 0, 60, 120)
	equal(t, "the clock", r.Clock(), 0)
	equal(t, "the hero's place", r.Hero.Moved, plane.Vec{})
}
