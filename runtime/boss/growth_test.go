package boss_test

import (
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/content"
)

// grows gives the starter levels that cost 2, 5, 8…, some upgrades, and the build "strong".
func grows(c *content.Change) {
	c.Include(exam.Join("growth"))
	c.Set(exam.Join("growth", "first"), 2)
	c.Set(exam.Join("growth", "reach"), 2000)
	upgrade := func(id content.ID[content.Upgrade], ranks int, after content.ID[content.Upgrade], bonus content.Bonus) {
		u := content.Upgrade{Ranks: ranks, Weight: 1, After: after, Bonus: bonus}
		u.ID = id
		c.Insert(content.UpgradesPath, 99, &u)
	}
	upgrade("might", 2, "", content.Bonus{Damage: 25})
	upgrade("pace", 1, "", content.Bonus{Haste: 100, Speed: 20})
	upgrade("bulk", 1, "", content.Bonus{Health: 150, Range: 50})
	upgrade("darts", 2, "might", content.Bonus{Damage: 100, Shots: 2})
	darts := fields{"trigger": `"auto"`, "upgrade": `"darts"`, "within": "150", "recovery": "0"}
	skill(content.BossHeroPath, "projectile", darts)(c)
	ranks := []content.Rank{{Upgrade: "might", Ranks: 2}, {Upgrade: "pace", Ranks: 1}, {Upgrade: "bulk", Ranks: 1}}
	strong := content.Build{Upgrades: ranks}
	strong.ID = "strong"
	c.Insert(content.BuildsPath, 0, &strong)
}

func built(t *testing.T, gap int, edits ...edit) *run {
	t.Helper()
	setup := boss.Setup{Phase: "PH142", Distance: new(content.Whole(gap)), Build: "strong", Aids: boss.Aids{NoMinions: true}}
	return start(t, setup, append([]edit{grows, planted("PH142")}, edits...)...)
}

func (r *run) offered() (ids []content.ID[content.Upgrade]) {
	for _, u := range r.Offer() {
		ids = append(ids, u.ID)
	}
	return ids
}

func levelUp(t *testing.T, experience int) *run {
	t.Helper()
	r := start(t, invincible, grows, fatal, waves(once("gear", 1, 1)), set("/units/gear/experience", experience))
	r.until(punching, r.happened(boss.EventLevel, ""))
	return r
}

func TestWithoutGrowthNothingDropsExperience(t *testing.T) {
	r := start(t, invincible, fatal).playTo(3600, punching)
	equal(t, "progress", r.Progress(), boss.Progress{Level: 1})
	isExperience := func(p boss.Pickup) bool { return p.Experience > 0 }
	equal(t, "experience on the floor", slices.ContainsFunc(r.Pickups, isExperience), false)
}

func TestALevelStopsTheRunUntilAnUpgradeIsPicked(t *testing.T) {
	r := levelUp(t, 3)
	equal(t, "progress", r.Progress(), boss.Progress{Level: 2, Experience: 1, Needed: 5})
	offer, before := r.offered(), r.Checksum()
	if got := slices.Sorted(slices.Values(offer)); !slices.Equal(got, []content.ID[content.Upgrade]{"bulk", "might", "pace"}) {
		t.Fatalf("the offer is %v", offer)
	}
	for _, pick := range []int{0, -1, 4} {
		r.step(boss.Input{Pick: pick, Move: fleeing.Move})
		equal(t, "the state", r.Checksum(), before)
	}
	twin := r.Game.Clone()
	r.step(boss.Input{Pick: 2, Move: fleeing.Move})
	equal(t, "taken", r.Upgrades()[0].ID, offer[1])
	equal(t, "walks", r.heroWalks(), true)
	equal(t, "offers left", len(r.Offer()), 0)
	equal(t, "the clone's upgrades", len(twin.Upgrades()), 0)
}

func TestOffersKeepToRanksAndOrderUntilNoneIsLeft(t *testing.T) {
	r := levelUp(t, 10_000)
	picks := 0
	for ; len(r.Offer()) > 0; picks++ {
		hasMight := slices.ContainsFunc(r.Upgrades(), func(u boss.Ranked) bool { return u.ID == "might" })
		if slices.Contains(r.offered(), "darts") && !hasMight {
			t.Fatal("darts are offered before might")
		}
		r.step(boss.Input{Pick: 1})
	}
	equal(t, "picks", picks, 2+1+1+2)
	r.step(fleeing)
	equal(t, "walks", r.heroWalks(), true)
}

func TestOffersFollowTheWeights(t *testing.T) {
	weighted := edited(grows, fatal, waves(once("gear", 1, 1)), set("/upgrades/pace/weight", 8), set("/upgrades/bulk/weight", 0))
	fight, firsts := prepare(t, weighted), 0
	for seed := range uint64(450) {
		game, _ := boss.New(fight, seed, invincible)
		for len(game.Offer()) == 0 {
			game.Step(punching)
		}
		equal(t, "cards", len(game.Offer()), 2)
		if game.Offer()[0].ID == "pace" {
			firsts++
		}
	}
	if firsts < 375 || firsts > 425 {
		t.Errorf("a weight of 8 in 9 came first %d times in 450", firsts)
	}
}

func TestABuildStartsTheHeroStronger(t *testing.T) {
	r := built(t, 60).playTo(31, punching)
	r.expectHits("punch", 45, 0, 15, 30)
	equal(t, "health", r.Hero.MaxHealth, 1150)
	equal(t, "progress", r.Progress(), boss.Progress{Level: 5, Needed: 14})
	r.step(fleeing)
	paced(t, "the hero", r.Hero.Moved, 12)

	r.edit(grows, set("/upgrades/bulk/health", 1))
	equal(t, "health after an edit", r.Hero.MaxHealth, 1001)
	if _, err := boss.New(r.Fight(), 1, boss.Setup{Build: "weak"}); err == nil {
		t.Error("an unknown build started")
	}
}

func TestALearntSkillFiresByItselfAndLaterRanksImproveItAlone(t *testing.T) {
	darts := func(ranks int) edit {
		return set("/builds/strong/upgrades", []content.Rank{{Upgrade: "darts", Ranks: ranks}})
	}
	equal(t, "shots of a hero who has not learnt it", len(built(t, 100).playTo(1, punching).Shots), 0)
	equal(t, "shots out of range", len(built(t, 151, darts(1)).playTo(1, punching).Shots), 0)
	built(t, 100, darts(1)).playTo(300, punching).expectHits("skill", 50, 48, 240+48)

	r := built(t, 40, darts(2)).playTo(25, punching)
	r.expectHits("skill", 100, 18, 19, 19)
	r.expectHits("punch", 30, 0)
	equal(t, "keys for skills", len(r.Skills), 2)
}

func TestGrowthThatCannotWorkIsListed(t *testing.T) {
	expectProblem(t, "boss.no-upgrades", func(c *content.Change) { c.Include(exam.Join("growth")) })
	expectProblem(t, "boss.upgrade-circle", grows, set("/upgrades/might/after", "darts"))
	expectProblem(t, "boss.too-many", grows, set("/builds/strong/upgrades/0/ranks", 3))
}
