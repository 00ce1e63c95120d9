package boss_test

import (
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

func remove(path content.Path) edit { return func(c *content.Change) { c.Remove(path) } }

func TestAnEditReachesTheWindUpAndTheShotUnderWay(t *testing.T) {
	r := duel(t, "BS120", 0, 60).playTo(10, passive)
	r.edit(set(phasePath("BS120").Join("basic", "windUp"), content.One/4), set(phasePath("BS120").Join("basic", "damage"), 7))
	r.playTo(60, passive).expectHits("basic", 7, 15)

	r = duel(t, "BS120", 0, 100, planted("BS120")).playTo(first+30, passive)
	r.edit(planted("BS120"), set(phasePath("BS120")+"/skills/BS120/actions/0/projectile/hit/damage", 9))
	r.playTo(300, passive).expectHits("BS120", 9, first+66)
}

func TestAnEditKeepsTheWoundsButNeverKills(t *testing.T) {
	r := duel(t, "BS120", 0, 30).playTo(61, punching)
	r.edit(set(phasePath("BS120").Join("health"), 500))
	equal(t, "health", r.foe().Health, 500-90)
	r.edit(set(phasePath("BS120").Join("health"), 50))
	equal(t, "health", r.foe().Health, 1)
}

func TestTheKillRatioCanChangeDuringAFight(t *testing.T) {
	r := duel(t, "BS120", 0, 30).playTo(1, passive)
	r.SetAids(boss.Aids{KillRatio: new(content.One)})
	equal(t, "health", r.playTo(2, passive).foe().MaxHealth, 400)
}

func TestWhatLosesItsContentDisappears(t *testing.T) {
	r := duel(t, "ME400", 0, 200).playTo(first+1, passive)
	r.edit(remove("/units/drone"))
	equal(t, "bodies", len(r.playTo(400, passive).Bodies), 1)

	r = duel(t, "ME211", 0, 90, planted("ME211")).playTo(first+20, passive)
	r.edit(unskilled("ME211"))
	equal(t, "shots", len(r.Shots), 0)
}

func TestARenameKeepsThePhaseItsUnitsAndItsShots(t *testing.T) {
	rename := func(r *run, build func(*content.Change)) {
		c := r.Fight().Project.Change()
		build(c)
		p, edits, err := c.Result()
		if err == nil {
			err = r.SetFight(prepare(t, p), edits)
		}
		if err != nil {
			t.Fatal(err)
		}
		r.Look(&r.Scene)
	}
	r := duel(t, "BS120", 0, 100, planted("BS120")).playTo(first+30, passive)
	rename(r, func(c *content.Change) {
		skill := c.Rename(c.Rename(phasePath("BS120"), "biology").Join("skills", "BS120"), "dart")
		c.Set(skill+"/actions/0/projectile/hit/damage", 9)
	})
	r.playTo(300, passive).expectHits("dart", 9, first+66)

	r = duel(t, "ME400", 0, 200).playTo(400, passive)
	bodies := len(r.Bodies)
	rename(r, func(c *content.Change) { c.Rename("/units/drone", "wasp") })
	if bodies < 2 || len(r.Bodies) != bodies {
		t.Errorf("%d of %d bodies are left", len(r.Bodies), bodies)
	}
}

func TestDeletingTheLivePhaseIsRefused(t *testing.T) {
	r := duel(t, "BS120", 0, 30).playTo(10, passive)
	before := r.Checksum()
	if err := r.SetFight(prepare(t, edited(remove(phasePath("BS120")))), nil); err == nil || r.Checksum() != before {
		t.Errorf("got %v, want an error and the run as it was", err)
	}
}

// record has the skilled bot play the starter for a time, and returns its inputs and the state after each 10 s.
func record(t *testing.T, seed uint64, ticks int) (inputs []boss.Input, sums []uint64) {
	t.Helper()
	game, err := boss.New(prepare(t, starter()), seed, boss.Setup{At: 280 * content.Second})
	if err != nil {
		t.Fatal(err)
	}
	player := bot.New(mode.Bot{Name: mode.Skilled}, seed)
	for i := range ticks {
		inputs = append(inputs, player.Next(game))
		if game.Step(inputs[i]); i%600 == 599 {
			sums = append(sums, game.Checksum())
		}
	}
	return inputs, sums
}

func TestARunIsItsContentSeedAndInputs(t *testing.T) {
	const ticks = 120 * 60
	inputs, sums := record(t, 1, ticks)
	_, other := record(t, 2, 600)
	equal(t, "another seed is the same", sums[0] == other[0], false)

	// Neither cloning, nor what becomes of the original, nor an empty edit may change anything.
	game := start(t, boss.Setup{At: 280 * content.Second}).Game
	var again []uint64
	for i, in := range inputs {
		if i%97 == 0 {
			original := game
			game = original.Clone()
			for range 20 {
				original.Step(fleeing)
			}
		}
		if i%501 == 0 {
			if err := game.SetFight(game.Fight(), nil); err != nil {
				t.Fatal(err)
			}
		}
		if game.Step(in); i%600 == 599 {
			again = append(again, game.Checksum())
		}
	}
	if !slices.Equal(again, sums) {
		t.Errorf("the states differ:\n%x\n%x", again, sums)
	}
}
