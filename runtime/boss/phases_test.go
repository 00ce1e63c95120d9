package boss_test

import (
	"fmt"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// The figures in this file are the design of the starter's encounter, written
// out apart from its content. Times are in ticks, 60 to a second.

// first is when a phase's first cooldown of 2 s or more ends.
const first = 120

// weakening is a kill ratio and the percentage that it leaves.
type weakening struct {
	ratio   content.Decimal
	percent int
}

func (w weakening) of(n int) int { return (n*w.percent + 50) / 100 }

func atEachRatio(t *testing.T, check func(t *testing.T, w weakening)) {
	t.Helper()
	for _, w := range []weakening{{0, 100}, {content.One / 2, 70}, {content.One, 40}} {
		t.Run(fmt.Sprint("ratio ", w.ratio), func(t *testing.T) { check(t, w) })
	}
}

type course struct {
	id                                        string
	health                                    int
	speed                                     float64
	damage, interval, windUp, recovery, reach int
	scaled                                    bool // the damage
}

func courses() []course {
	return []course{
		{"BS120", 1000, 6, 60, 120, 30, 30, 60, false},
		{"CH101", 1000, 6, 60, 120, 30, 30, 40, false},
		{"MAS101", 1000, 6, 80, 90, 18, 12, 25, false},
		{"PH141", 1000, 6, 80, 120, 30, 30, 40, false},
		{"PH151", 1000, 7, 80, 48, 12, 0, 25, false},
		{"CS101", 1100, 7, 120, 90, 42, 30, 30, true},
		{"MAS102", 1200, 6, 100, 120, 30, 30, 30, false},
		{"PH142", 1300, 7, 90, 120, 30, 30, 40, false},
		{"CH102", 450, 8, 90, 108, 30, 30, 40, false},
		{"ME200", 550, 8.5, 100, 96, 30, 30, 35, false},
		{"ME303", 700, 9, 140, 120, 30, 30, 40, false},
		{"ME340", 100, 8.5, 150, 90, 18, 30, 35, true},
		{"ME400", 800, 10, 180, 78, 18, 30, 35, true},
		{"ME211", 800, 8, 120, 96, 24, 30, 35, false},
	}
}

func unskilled(phase string) edit { return set(phasePath(phase).Join("skills"), []int{}) }

func TestEachPhaseHasItsHealthSpeedAndBasicAttack(t *testing.T) {
	for _, c := range courses() {
		t.Run(c.id, func(t *testing.T) {
			atEachRatio(t, func(t *testing.T, w weakening) {
				r := duel(t, c.id, w.ratio, c.reach, unskilled(c.id)).playTo(3*c.interval, passive)
				equal(t, "health", int(r.foe().MaxHealth), w.of(c.health))
				sized(t, "the boss", r.foe().Box, 40, 30)
				measures(t, "the gap", r.gap(), float64(c.reach))
				damage := c.damage
				if c.scaled {
					damage = w.of(damage)
				}
				r.expectHits("basic", damage, c.windUp, c.interval+c.windUp, 2*c.interval+c.windUp)

				// A hero who leaves during the wind-up is missed, and followed after the recovery.
				r.log = nil
				r.step(passive)
				equal(t, "walks on at", r.until(fleeing, r.bossWalks), 3*c.interval+c.windUp+c.recovery)
				paced(t, "the boss", r.foe().Moved, c.speed)
				r.expectHits("basic", 0)

				outOfReach := duel(t, c.id, w.ratio, c.reach+1, unskilled(c.id), planted(c.id))
				outOfReach.playTo(c.interval, passive).expect(boss.EventSwing, "")
			})
		})
	}
}

func TestThePhasesComeAsListedEachWithItsOwnMinionInTheWaves(t *testing.T) {
	r := start(t, boss.Setup{Aids: boss.Aids{Invincible: true}})
	equal(t, "the boss appears at", r.until(punching, r.happened(boss.EventPhase, "")), 5*60*60)
	order, minions := r.Standing().Order, map[content.ID[content.Unit]]bool{}
	equal(t, "phases", len(order), len(courses()))
	for i, c := range courses() {
		equal(t, "phase", string(order[i].ID), c.id)
		if minion := order[i].Minion; minion == "" || minions[minion] || r.events(boss.EventSpawn, string(minion)) == nil {
			t.Errorf("%s has no minion of its own in the waves", c.id)
		}
		minions[order[i].Minion] = true
	}
	r.until(punching, r.happened(boss.EventSpawn, ""))
}

func TestEachSkillKeepsItsRangeCooldownAndStandingTime(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		for _, s := range []struct {
			id                      string
			gap                     int
			limited                 bool // to that gap
			first, cooldown, stands int
		}{
			{"BS120", 100, true, first, 480, 18 + 12},
			{"CH101", 250, false, first, 360, 30},
			{"MAS101", 250, false, first, 300, w.of(60)},
			{"MAS102", w.of(60), true, first, 600, 12},
			{"PH142", 250, false, first, 360, 120},
			{"CH102", 250, false, first, 300, 42}, // 90p at 13v
			{"ME200", 80, true, 60, 60, 30},
			{"ME303", 80, true, first, 210, 18},
			{"ME400", 250, false, first, 120, 0},
			{"ME211", 90, true, first, 240, 60},
		} {
			t.Run(s.id, func(t *testing.T) {
				alone := func(c *content.Change) { // Nothing else delays the skill or moves the hero.
					c.Set(phasePath(s.id).Join("basic"), nil)
					c.Remove("/units/integral/skills/pull")
				}
				r := duel(t, s.id, w.ratio, s.gap, planted(s.id), alone).playTo(s.first+s.cooldown+1, passive)
				r.expect(boss.EventCast, s.id, s.first, s.first+s.cooldown)

				r = duel(t, s.id, w.ratio, s.gap, planted(s.id), alone).playTo(s.first, passive)
				r.edit(set(phasePath(s.id).Join("basic", "range"), 0))
				equal(t, "walks on at", r.until(passive, r.bossWalks), s.first+s.stands)

				if s.limited {
					duel(t, s.id, w.ratio, s.gap+1, planted(s.id)).playTo(600, passive).expect(boss.EventCast, s.id)
				}
			})
		}
	})
}

// expectShot follows the first shot past a hero who steps out of its way.
func (r *run) expectShot(width, height, speed, flight float64) {
	r.t.Helper()
	r.until(passive, func() bool { return len(r.Shots) > 0 })
	shot := r.Shots[0]
	sized(r.t, "the shot", shot.Box, width, height)
	paced(r.t, "the shot", shot.Velocity, speed)
	measures(r.t, "its start from the caster", r.foe().Box.Gap(plane.Box{Centre: shot.Box.Centre}), 0)
	last := shot.Box.Centre
	r.until(dodging, func() bool {
		if len(r.Shots) == 0 || r.Shots[0].Box.Centre != last.Add(shot.Velocity) {
			return true
		}
		last = r.Shots[0].Box.Centre
		return false
	})
	if flown := last.Sub(shot.Box.Centre).Len().Pixels(); flown >= flight || flown+speed/6+0.05 < flight {
		r.t.Errorf("the shot was last seen after %.1fp, want one tick short of %vp", flown, flight)
	}
}

func TestBS120ThrowsRNAWhereTheHeroWas(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		begin := func() *run { return duel(t, "BS120", w.ratio, 100, planted("BS120")) }
		begin().playTo(400, passive).expectHits("BS120", w.of(120), first+18+(100-4)/2)
		begin().playTo(first+1, passive).playTo(first+18, dodging).playTo(400, passive).expectHits("BS120", 0)
		begin().expectShot(8, 8, 12, 150)
	})
}

func TestCH101LobsABeakerThatLiesAndThenBursts(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		// The hero's box leaves 40p of the beaker after 47.5p, which is 28.5 ticks.
		for steps, hits := range map[int][]int{28: {first + 60 + 120}, 29: nil} {
			r := duel(t, "CH101", w.ratio, 200, planted("CH101")).playTo(first+1, passive)
			equal(t, "flight", r.Warnings[0].Flight, 60)
			r.playTo(first+1+steps, fleeing).playTo(400, passive).expectHits("CH101", w.of(200), hits...)
		}
	})
}

func TestMAS101PullsTheHeroNoFurtherThanItsOwnBody(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		r := duel(t, "MAS101", w.ratio, 200, planted("MAS101")).playTo(first+1, passive)
		equal(t, "the pull ends at", r.until(fleeing, func() bool { return !r.Hero.Pinned }), first+w.of(60))
		measures(t, "the gap", r.gap(), float64(200-w.of(120)))

		// At 2p a tick, the hero is within 25p after 3 ticks and is attacked during the pull.
		r = duel(t, "MAS101", w.ratio, 30, planted("MAS101")).playTo(first+90, passive)
		measures(t, "the gap", r.gap(), 0)
		r.expectHits("basic", 80, first+3+18)
	})
}

func TestPH141RollsUntilItHits(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		// Its centre is 120p from the hero, and has 105p to go at 13v: 49 ticks, the cast's included.
		r := duel(t, "PH141", w.ratio, 100, planted("PH141")).playTo(first+1, passive)
		paced(t, "the roll", r.foe().Moved, 13)
		r.playTo(first+49, passive).expectHits("PH141", w.of(130), first+48)
		equal(t, "attacks again at", r.until(passive, func() bool { return r.foe().WindingUp }), first+48+102)

		r = duel(t, "PH141", w.ratio, 40+1, planted("PH141")).playTo(first, passive)
		r.edit()
		r.step(dodging)
		r.playTo(first+30, dodging)
		equal(t, "walks on at", r.until(passive, r.bossWalks), first+240+18)
	})
}

func TestPH141BouncesOffWallsAndRollsEveryTenSeconds(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		r := duel(t, "PH141", w.ratio, 100, planted("PH141")).playTo(first+1, passive).playTo(first+40, dodging)
		r.until(passive, func() bool { return r.foe().Moved.X < 0 })
		equal(t, "rolling back", r.foe().Rushing, true)
		r.playTo(first+601, passive).expect(boss.EventCast, "PH141", first, first+600)
	})
}

func TestPH151HoldsTheHeroAndAttacksItAfterTheRecovery(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		r := duel(t, "PH151", w.ratio, 25).playTo(first+1, passive)
		dashing := fleeing
		dashing.Dash = true
		equal(t, "moves again at", r.until(dashing, r.heroWalks), first+w.of(120)+1)

		// At 480 the grab and the basic attack are both ready, and the grab goes first.
		r = duel(t, "PH151", w.ratio, 25).playTo(520, passive)
		r.expect(boss.EventRoot, "PH151", first, first+180, first+360)
		r.expectHits("basic", 80, 12, 60, 108, 156, 204, 252, 300, 348, 396, 444, 480+24+12)
		duel(t, "PH151", w.ratio, 26, planted("PH151")).playTo(400, passive).expect(boss.EventCast, "PH151")
	})
}

func TestCS101VanishesUntilItsNextWindUp(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		r := duel(t, "CS101", w.ratio, 200)
		unseen := func() bool { return r.foe() == nil }
		equal(t, "vanishes at", r.until(passive, unseen), 120)
		// It has 170p to walk at 7v, the last 10p of them within the punch's range.
		revealed := r.until(punching, func() bool { return !unseen() })
		equal(t, "is revealed at", revealed, 146)
		r.expectHits("punch", 0)
		r.playTo(revealed+43, passive).expectHits("basic", w.of(120), revealed+42)
		equal(t, "vanishes again at", r.until(fleeing, unseen), revealed+120)

		r = duel(t, "CS101", w.ratio, 100, planted("CS101")).playTo(130, passive)
		r.step(boss.Input{Skills: [4]bool{true}, Aim: r.Unseen()[0].Centre})
		r.playTo(200, passive)
		equal(t, "hits by a pencil", len(r.events(boss.EventDamage, "pencil")), 1)
		equal(t, "still unseen", unseen(), true)
	})
}

func TestMAS102PlacesAnIntegralThatPulls(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		noBasic := set(phasePath("MAS102").Join("basic"), nil)
		r := duel(t, "MAS102", w.ratio, w.of(60), planted("MAS102"), noBasic).playTo(first+1, passive)
		r.expect(boss.EventSummon, "integral", first)
		integral, hero := *r.newest(), r.Hero.Box
		sized(t, "the integral", integral.Box, 10, 30)
		equal(t, "its health", integral.Health, 250)
		equal(t, "its place", integral.Box.Centre.Sub(hero.Centre), plane.Vec{X: (75 + 300 + 50) * plane.P / 10})

		pulled := r.until(passive, r.happened(boss.EventPull, "integral"))
		equal(t, "the wind-up", pulled, first+120+42)
		equal(t, "the pull ends at", r.until(passive, func() bool { return !r.Hero.Pinned }), pulled+30)
		measures(t, "the pull", r.Hero.Box.Centre.X-hero.Centre.X, 30)
		equal(t, "the next pull", r.until(passive, r.happened(boss.EventPull, "integral")), pulled+240)
		equal(t, "the integral's place", r.newest().Box, integral.Box)
	})
}

func TestPH142ShowsItsLineAndThenFires(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		// The hero's box leaves the beam after 25p, which is 15 ticks.
		for steps, hits := range map[int][]int{15: {first + 120}, 16: nil} {
			r := duel(t, "PH142", w.ratio, 250, planted("PH142")).playTo(first+1, passive)
			line := r.Warnings[0].Shape
			measures(t, "the length", line.Reach, 400)
			measures(t, "the width", 2*line.HalfWidth, 20)
			r.playTo(first+1+steps, dodging).playTo(300, passive).expectHits("PH142", w.of(150), hits...)
			equal(t, "the laser", r.events(boss.EventBlast, "")[0].Shape, line)
		}
	})
}

func TestCH102SpraysAFanThatHitsOnce(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		for gap, hits := range map[int][]int{52: {first + 24}, 90: {first + 42}, 91: nil} {
			r := duel(t, "CH102", w.ratio, gap, planted("CH102")).playTo(first+1, passive)
			equal(t, "half the opening", r.Warnings[0].Shape.Opening, (15 * plane.Degree).Direction())
			r.playTo(400, passive).expectHits("CH102", w.of(100), hits...)
		}
	})
}

func TestME200SummonsAMachineAtEveryFifthHit(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		duel(t, "ME200", w.ratio, 80, planted("ME200")).expectShot(4, 4, 12, 100)

		const flight = (80 - 2) / 2
		r := duel(t, "ME200", w.ratio, 80, planted("ME200"))
		summoned := r.until(passive, r.happened(boss.EventSummon, "battle-machine"))
		r.expectHits("ME200", 20, 60+flight, 120+flight, 180+flight, 240+flight, 300+flight)
		equal(t, "summoned in the boss's next turn", summoned, 300+flight+1)
		sized(t, "the machine", r.newest().Box, 9, 9)
		equal(t, "its health", r.newest().Health, 120)

		r.step(punching)
		equal(t, "it sets off at", r.until(passive, func() bool { return r.newest().Moved != plane.Vec{} }), summoned+1+60)
		paced(t, "the machine", r.newest().Moved, 9)
		rammed := r.until(passive, r.happened(boss.EventDeath, "battle-machine"))
		r.expectHits("battle-machine", 120-30, rammed)
		r.playTo(summoned+301, passive).expect(boss.EventSummon, "", summoned, summoned+300)
	})
}

func TestME303ThrowsTwoReportsThatRoot(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		begin := func(gap int) *run { return duel(t, "ME303", w.ratio, gap, planted("ME303")) }
		const flight = 27 // 57.5p at 13v
		r := begin(60).playTo(first+flight+1, passive)
		equal(t, "rooted for", r.events(boss.EventRoot, "ME303")[0].Time, 30)
		equal(t, "moves again at", r.until(fleeing, r.heroWalks), first+30+flight+30+1)
		r.expectHits("ME303", w.of(40), first+flight, first+30+flight)

		// The second report is aimed afresh.
		r = begin(45).playTo(first+1, passive).playTo(first+15, dodging).playTo(first+90, passive)
		equal(t, "hits after a sidestep", len(r.events(boss.EventDamage, "ME303")), 1)
		begin(80).expectShot(5, 2, 13, 80)

		r = begin(80).playTo(first, passive)
		r.edit(set(phasePath("ME303").Join("basic", "range"), 0))
		r.playTo(first+30, passive)
		equal(t, "walks between the throws", r.bossWalks(), true)
		equal(t, "walks on at", r.until(passive, r.bossWalks), first+30+18)
	})
}

func TestME340CountsHitsWhateverTheirDamage(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		// A punch every 0.1 s counts every 0.2 s.
		r := duel(t, "ME340", w.ratio, 30, set("/bossHero/punchInterval", content.One/10), set("/bossHero/punchDamage", 9999))
		r.playTo(30, punching).expectHits("punch", 1, 0, 12, 24)
		equal(t, "emptied at", r.until(punching, r.happened(boss.EventPhase, "")), 12*(w.of(100)-1))
		r.expect(boss.EventCast, "")
	})
}

func TestME400DropsSummonsEvenWhileAttacking(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		r := duel(t, "ME400", w.ratio, 35).playTo(first+2, passive)
		sized(t, "the summon", r.newest().Box, 4, 4)
		equal(t, "its health", r.newest().Health, 80)
		paced(t, "the summon", r.newest().Moved, 7)
		bites := r.until(passive, r.happened(boss.EventDamage, "drone"))
		if gap := r.Hero.Box.Gap(r.newest().Box).Pixels(); gap > 8 || gap < 8-7.0/6 {
			t.Errorf("it bit from %vp, want the first step within 8p", gap)
		}
		r.playTo(bites+61, passive).expectHits("drone", 20, bites, bites+60)
		r.playTo(3*first+1, passive).expect(boss.EventSummon, "drone", first, 2*first, 3*first)
		r.expectHits("basic", w.of(180), 18, 96, 174, 252, 330)
	})
}

func TestME211FiresTenFireballsThatPierce(t *testing.T) {
	atEachRatio(t, func(t *testing.T, w weakening) {
		var hits []int
		for n := range 10 {
			hits = append(hits, first+6*n+21) // 47p at 14v
		}
		r := duel(t, "ME211", w.ratio, 50, planted("ME211")).playTo(first+40, passive)
		if r.Shots[0].Box.Centre.X < r.Hero.Box.Centre.X+20*plane.P {
			t.Error("the first fireball did not fly on through the hero")
		}
		r.playTo(300, passive).expectHits("ME211", w.of(15), hits...)
		duel(t, "ME211", w.ratio, 90, planted("ME211")).expectShot(6, 6, 14, 100)
	})
}
