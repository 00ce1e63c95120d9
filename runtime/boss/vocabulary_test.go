package boss_test

import (
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// fields are values in JSON by their path from a skill. "actions/0" is its one action.
type fields map[string]string

// skill gives a caster a skill called "skill", with no wind-up and one action of a kind.
func skill(owner content.Path, kind string, values fields) edit {
	return func(c *content.Change) {
		path := c.Add(owner.Join("skills"))
		c.Set(path.Join("windUp"), 0)
		c.Include(c.Add(path.Join("actions")).Join(kind))
		for field, value := range values {
			c.Set(path+"/"+content.Path(field), jsontext.Value(value))
		}
	}
}

// dummy is a duel with a phase that only stands there and casts a skill.
func dummy(t *testing.T, gap int, edits ...edit) *run {
	t.Helper()
	bare := []edit{unskilled("BS120"), planted("BS120"), set(phasePath("BS120").Join("basic"), nil)}
	return duel(t, "BS120", 0, gap, append(bare, edits...)...)
}

func casts(kind string, values fields) edit { return skill(phasePath("BS120"), kind, values) }

func (r *run) expectHeading(shot int, degrees plane.Angle) {
	r.t.Helper()
	got, want := r.Shots[shot].Velocity.Direction().Times(100*plane.P), (degrees * plane.Degree).Direction().Times(100*plane.P)
	measures(r.t, "a shot's way off its heading", got.Sub(want).Len(), 0)
}

func TestASpiralIsARingThatTurnsBetweenRepeats(t *testing.T) {
	r := dummy(t, 150, casts("projectile", fields{
		"actions/0/repeats": "3", "actions/0/every": "0.1", "actions/0/turn": "15",
		"actions/0/projectile/count": "2", "actions/0/projectile/spread": "360", "actions/0/projectile/speed": "10",
	})).playTo(first+13, passive)
	for shot, degrees := range []plane.Angle{0, 180, 15, 195, 30, 210} {
		r.expectHeading(shot, degrees)
	}
}

func TestABossCanHealFromItsSummonsDeaths(t *testing.T) {
	twoDrones := fields{"actions/0/summon/unit": `"drone"`, "actions/0/summon/count": "2", "cooldown": "60"}
	r := dummy(t, 30, casts("summon", twoDrones),
		casts("touch", fields{"trigger": `"summonDies"`, "actions/0/touch/whom": `"self"`, "actions/0/touch/hit/heal": "45"}))
	r.playTo(600, punching)
	equal(t, "summons killed", r.Summary().Kills, 2)
	equal(t, "health", r.foe().Health, 1000-20*30+2*45)
}

func TestAMinionCanBurstIntoEightShots(t *testing.T) {
	r := start(t, boss.Setup{Minion: "blueprint"}, fatal, skill("/units/blueprint", "projectile", fields{
		"trigger": `"death"`, "aim": `"angle"`, "actions/0/projectile/count": "8", "actions/0/projectile/spread": "360",
	})).playTo(2, punching)
	equal(t, "bodies", len(r.Bodies), 0)
	equal(t, "shots", len(r.Shots), 8)
	for shot := range r.Shots {
		r.expectHeading(shot, 45*plane.Angle(shot))
	}
}

func TestSkillsWaitForTheirConditions(t *testing.T) {
	dummy(t, 100, casts("beam", fields{"beyond": "100"})).playTo(200, passive).expect(boss.EventCast, "")
	dummy(t, 101, casts("beam", fields{"beyond": "100"})).playTo(200, passive).expect(boss.EventCast, "", first)
	// The 17th punch of 30h takes it below half of 1000h.
	dummy(t, 9, casts("beam", fields{"healthBelow": "50"})).playTo(600, punching).expect(boss.EventCast, "", 16*30)
	dummy(t, 9, casts("beam", fields{"trigger": `"spawn"`})).playTo(600, passive).expect(boss.EventCast, "", 0)

	r := start(t, boss.Setup{Minion: "blueprint"}, skill("/units/blueprint", "beam", fields{"trigger": `"mad"`}))
	r.expect(boss.EventBlast, "", r.until(passive, r.happened(boss.EventMad, "")))
}

func TestLeadingAndHomingShotsCatchAHeroWhoWalksAcross(t *testing.T) {
	for aim, c := range map[string]struct {
		values fields
		hits   int
	}{
		"straight": {fields{"actions/0/projectile/speed": "30"}, 0},
		"leading":  {fields{"actions/0/projectile/speed": "30", "aim": `"lead"`}, 1},
		"homing":   {fields{"actions/0/projectile/speed": "30", "actions/0/projectile/homing": "180"}, 1},
	} {
		r := dummy(t, 150, casts("projectile", c.values)).playTo(first-1, passive).playTo(first+80, dodging)
		equal(t, aim+" hits", len(r.events(boss.EventDamage, "skill")), c.hits)
	}
}

func TestAHitCanPushOrSlow(t *testing.T) {
	r := dummy(t, 50, casts("beam", fields{"actions/0/beam/hit/push": `{"distance": 40, "time": 0.5}`})).playTo(first+31, passive)
	measures(t, "the gap", r.gap(), 90)

	r = dummy(t, 50, casts("beam", fields{"actions/0/beam/hit/slow": `{"by": 25, "time": 1}`})).playTo(first+1, passive)
	paced(t, "a slowed hero", r.playTo(first+61, dodging).Hero.Moved, 7.5)
	paced(t, "the hero after it", r.playTo(first+62, dodging).Hero.Moved, 10)
}

func TestACasterCanDash(t *testing.T) {
	r := dummy(t, 100, casts("dash", fields{"actions/0/dash/distance": "-70"})).playTo(first+60, passive)
	measures(t, "the gap", r.gap(), 170)
}

func TestTheHerosSummonsFightForIt(t *testing.T) {
	summons := skill(content.BossHeroPath, "summon", fields{"actions/0/summon/unit": `"drone"`})
	r := dummy(t, 100, set("/bossHero/skills", []int{}), summons)
	r.step(boss.Input{Skills: [4]bool{true}})
	r.until(passive, r.happened(boss.EventDamage, "drone"))
	equal(t, "the boss's health", r.foe().Health, 980)
}
