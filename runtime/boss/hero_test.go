package boss_test

import (
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

func alone(t *testing.T, edits ...edit) *run {
	t.Helper()
	return start(t, boss.Setup{Aids: boss.Aids{NoMinions: true}}, edits...)
}

func TestTheHeroWalksNoFasterOnADiagonal(t *testing.T) {
	for _, move := range []plane.Direction{{X: plane.Unit}, {X: -plane.Unit, Y: plane.Unit}, {X: 1<<31 - 1, Y: -1 << 31}} {
		r := alone(t)
		r.step(boss.Input{Move: move})
		paced(t, "the hero", r.Hero.Moved, 10)
		sized(t, "the hero", r.Hero.Box, 15, 30)
	}
}

func TestWallsStopTheHeroAndShots(t *testing.T) {
	r := alone(t).playTo(600, fleeing)
	measures(t, "the hero's right side", r.Hero.Box.Centre.X+r.Hero.Box.Half.X, 31*20)
	r.step(boss.Input{Skills: [4]bool{true}, Aim: r.Hero.Box.Centre.Add(plane.Vec{X: plane.P})})
	equal(t, "shots", len(r.playTo(603, passive).Shots), 0)
}

func TestThePunchHitsEveryEnemyInRangeEvenWhileWalking(t *testing.T) {
	for gap, hits := range map[int][]int{40: {0, 30, 60}, 41: nil} {
		duel(t, "CH101", 0, gap, planted("CH101")).playTo(61, punching).expectHits("punch", 30, hits...)
	}
	r := duel(t, "ME400", 0, 20).playTo(first+1, passive)
	r.step(boss.Input{Move: dodging.Move})
	r.expectHits("punch", 30, first+1, first+1)
	equal(t, "walks", r.heroWalks(), true)
}

func TestTheDashCarriesTheHeroAndThenCoolsDown(t *testing.T) {
	r, dash := alone(t), boss.Input{Dash: true, Move: fleeing.Move}
	from := r.Hero.Box.Centre
	measures(t, "the dash", r.playTo(18, dash).Hero.Box.Centre.X-from.X, 60)
	r.step(dash)
	paced(t, "the hero after it", r.Hero.Moved, 10)
	r.playTo(100, dash).expect(boss.EventDash, "", 0, 90)
}

func TestTheDashEvadesDamageGrabsAndPulls(t *testing.T) {
	onTheSpot, dash := set("/bossHero/dashDistance", 0), boss.Input{Dash: true, HoldPunch: true}
	for phase, at := range map[string]int{"BS120": 30, "PH151": first, "MAS101": first} {
		r := duel(t, phase, 0, 25, onTheSpot).playTo(at-5, passive)
		r.log = nil
		r.playTo(at+10, dash)
		for _, kind := range []boss.EventKind{boss.EventDamage, boss.EventRoot, boss.EventPull} {
			r.expect(kind, "")
		}
	}
}

func TestAHeldHeroCanStillAttack(t *testing.T) {
	r := duel(t, "PH151", 0, 25).playTo(first+1, passive)
	r.step(boss.Input{Dash: true, Skills: [4]bool{true}, Aim: r.foe().Box.Centre})
	r.playTo(first+20, passive).expect(boss.EventDash, "")
	r.expectHits("punch", 30, first+1)
	equal(t, "hits by a pencil", len(r.events(boss.EventDamage, "pencil")), 1)
}

func TestTheHeroLosesAtZeroHealthAndTheRunStops(t *testing.T) {
	r := start(t, boss.Setup{Phase: "CH101", Distance: new(content.Decimal(0))}, set("/bossHero/health", 60))
	equal(t, "lost at", r.until(passive, func() bool { return r.Outcome() == boss.Lost }), 30)
	sum := r.Checksum()
	r.step(fleeing)
	equal(t, "the state", r.Checksum(), sum)
}

func TestDroppedHealingWaitsForAHurtHero(t *testing.T) {
	alwaysDrops := set("/units/blueprint/drop/chance", 100)
	r := start(t, boss.Setup{Minion: "blueprint"}, alwaysDrops, set("/units/blueprint/drop/heal", 25))
	r.until(passive, r.happened(boss.EventDamage, "blueprint"))
	r.until(punching, r.happened(boss.EventDeath, "blueprint"))
	toward := boss.Input{Move: r.Pickups[0].At.Sub(r.Hero.Box.Centre).Direction()}
	r.until(toward, r.happened(boss.EventHeal, ""))
	equal(t, "health", r.Hero.Health, 1000-r.Summary().Taken+25)
	equal(t, "pickups", len(r.Pickups), 0)
}
