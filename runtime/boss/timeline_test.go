package boss_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

func setJSON(path content.Path, value string) edit { return set(path, jsontext.Value(value)) }

// acting gives the dummy a skill of some actions in JSON. It is cast once, in the first tick.
func acting(actions string) edit {
	return casts("projectile", fields{"trigger": `"spawn"`, "recovery": "0", "actions": actions})
}

// flying is an action that fires one shot from the centre at 1p a tick, straight down, with a timeline.
func flying(timeline string) string {
	return `[{"aim": {"from": "right", "angle": 90}, "projectile":
		{"speed": 6, "range": 5000, "fromCentre": true, "hit": {}, "actions": ` + timeline + `}}]`
}

// shotAt checks where a shot is, counted from the boss.
func (r *run) shotAt(shot int, x, y float64) {
	r.t.Helper()
	at := r.Shots[shot].Box.Centre.Sub(r.foe().Box.Centre).Pixels()
	if dx, dy := at.X-x, at.Y-y; dx*dx+dy*dy > 0.25 {
		r.t.Errorf("tick %d: shot %d is at %.2f, want %v, %v", r.Tick, shot, at, x, y)
	}
}

func TestAShotSlowsStopsAimsAgainAndGoesOn(t *testing.T) {
	r := dummy(t, 150, acting(flying(`[
		{"at": 0.5, "speedChange": {"speed": 0, "over": 0.5}},
		{"at": 1.5, "steer": {}}, {"at": 1.5, "speedChange": {"speed": 12, "over": 0}}]`)))
	// 31 ticks at 1p, then 29/30, 28/30 and so on.
	r.playTo(62, passive).shotAt(0, 0, 31+14.5)
	r.playTo(91, passive).shotAt(0, 0, 45.5)
	// The hero is 177.5p to the right, so 183.2p away, less the two halves.
	r.playTo(200, passive).expectHits("skill", 50, 91+85)
}

func TestAStandingShotEndsTenSecondsAfterItsTimeline(t *testing.T) {
	for timeline, stopped := range map[string]int{
		`[{"speedChange": {"over": 0}}]`:                                         0,
		`[{"speedChange": {"over": 0}}, {"at": 12, "speedChange": {"over": 0}}]`: 12 * 60,
	} {
		r := dummy(t, 200, acting(flying(timeline)))
		equal(t, "shots before the time", len(r.playTo(stopped+595, passive).Shots), 1)
		equal(t, "shots after it", len(r.playTo(stopped+605, passive).Shots), 0)
	}
}

func TestAStandingShotEndsWithItsPhaseAndAFlyingOneDoesNot(t *testing.T) {
	r := dummy(t, 200, set(volleyPhase+"/lasts", 1), acting(`[
		{"projectile": {"speed": 0, "actions": [{"at": 60, "vanish": {}}]}},
		{"projectile": {"speed": 1, "atWall": "pass"}}]`))
	equal(t, "shots in the phase", len(r.playTo(55, passive).Shots), 2)
	equal(t, "shots after it", len(r.playTo(65, passive).Shots), 1)
	equal(t, "that one flies", r.Shots[0].Velocity != plane.Vec{}, true)
}

func TestACurveIsACircle(t *testing.T) {
	r := dummy(t, 200, acting(flying(`[{"curve": {"rate": -180, "duration": 0}}]`)))
	const diameter = 120 / 3.14159
	r.playTo(62, passive).shotAt(0, diameter, 0)
	r.playTo(122, passive).shotAt(0, 0, 1)
	r.playTo(1+120*10+1, passive).shotAt(0, 0, 1)
}

func TestAnOrbitFollowsItsCaster(t *testing.T) {
	orbit := acting(flying(`[{"at": 0.5, "speedChange": {"over": 0}},
		{"at": 0.5, "curve": {"rate": 90, "duration": 0, "orbits": true}}]`))
	r := dummy(t, 200, orbit)
	r.playTo(32, passive).shotAt(0, 0, 30)
	r.edit(unskilled("BS120"), set(phasePath("BS120").Join("basic"), nil), orbit)
	r.playTo(92, passive).shotAt(0, -30, 0)
	equal(t, "the boss walks", r.bossWalks(), true)
}

func TestDriftIsGravity(t *testing.T) {
	r := dummy(t, 200, acting(flying(`[{"drift": {"x": 6, "y": -12, "over": 1}}]`)))
	r.playTo(62, passive).shotAt(0, 30.5, 0)
}

func TestAShotSplitsAndEnds(t *testing.T) {
	r := dummy(t, 200, acting(flying(`[
		{"at": 1, "projectile": {"count": 2, "spread": 180, "speed": 6, "speedBase": "own"}}, {"at": 1, "vanish": {}}]`)))
	r.playTo(72, passive)
	equal(t, "shots", len(r.Shots), 2)
	r.shotAt(0, 20, 60)
	r.shotAt(1, -20, 60)
	equal(t, "what made them", r.Shots[0].Path, phasePath("BS120")+"/skills/skill/actions/0/projectile/actions/0")
}

func TestAShotBouncesOrPassesOverAWall(t *testing.T) {
	for atWall, want := range map[string]int{"end": 0, "bounce": 1, "pass": 0} {
		r := dummy(t, 200, acting(`[{"aim": {"from": "right", "angle": 90},
			"projectile": {"speed": 12, "range": 400, "fromCentre": true, "atWall": "`+atWall+`"}}]`))
		r.playTo(115, passive)
		equal(t, atWall+": over the wall", len(r.Shots) == 1 && r.Shots[0].Velocity.Y > 0, atWall == "pass")
		equal(t, atWall, len(r.playTo(150, passive).Shots), want)
		equal(t, atWall+": past its range", len(r.playTo(202, passive).Shots), 0)
	}
}

func TestGroupsRepeatAndTurnAsOne(t *testing.T) {
	r := dummy(t, 200, acting(`[{"repeats": 2, "every": 0.1, "turn": 90, "group": {"actions": [
		{"repeats": 2, "every": 0.2, "turn": 10, "projectile": {"speed": 12}},
		{"repeats": 2, "every": 0, "aim": {"from": "last", "angle": 1}, "at": 0.5, "projectile": {"speed": 12}}]}}]`))
	r.playTo(40, passive)
	// The second group's own turn adds to each step from the last shot.
	for shot, degrees := range []plane.Angle{0, 90, 10, 100, 101, 102, 193, 284} {
		r.expectHeading(shot, degrees)
	}
}

func TestAPatternMayFireShotsThatPlayItAgainUpToTheCap(t *testing.T) {
	r := dummy(t, 200, setJSON("/patterns", `[{"id": "twins", "actions": [{"projectile":
		{"count": 2, "spread": 360, "speed": 0, "actions": [{"at": 0.1, "play": {"pattern": "twins"}}]}}]}]`),
		acting(`[{"play": {"pattern": "twins"}}]`))
	equal(t, "shots of three generations", len(r.playTo(16, passive).Shots), 2+4+8)
	equal(t, "what made them", r.Shots[5].Path, "/patterns/twins/actions/0")
	equal(t, "shots in the end", len(r.playTo(120, passive).Shots), boss.MaxHazards)
	equal(t, "the notice", r.Notices(), boss.HazardsCapped)
}

func TestNoTimelineHangsATick(t *testing.T) {
	const again = `{"repeats": 1000, "every": 0, "group": {"actions": [%s]}}`
	deep := fmt.Sprintf(again, fmt.Sprintf(again, fmt.Sprintf(again, fmt.Sprintf(again, `{"steer": {}}`))))
	selfPlaying := setJSON("/patterns", `[{"id": "self", "actions": [{"play": {"pattern": "self"}}, {"projectile": {}}]}]`)
	r := dummy(t, 200, selfPlaying, acting(`[{"play": {"pattern": "self"}}, `+deep+`]`)).playTo(2, passive)
	equal(t, "shots", len(r.Shots), 1)
	equal(t, "the notice", r.Notices(), boss.HazardsCapped)
	problems := r.Fight().Project.Check()
	equal(t, "the problem", len(problems) > 0 && problems[0].Message.ID == "boss.plays-itself", true)
}

func TestAnyNumberOfASkillMayBeARange(t *testing.T) {
	r := dummy(t, 200, casts("projectile", fields{
		"cooldown": `{"from": 1, "to": 2}`, "actions/0/projectile/count": `{"from": 2, "to": 4}`,
		"actions/0/projectile/speed": `{"from": 6, "to": 12}`,
		"actions/0/aim":              `{"angle": {"from": 170, "to": 190}, "from": "target"}`,
	}))
	counts, speeds, gaps, last := map[int]bool{}, []plane.Length{}, []int{}, 0
	for range 40 {
		var newest boss.Serial
		for _, shot := range r.Shots {
			newest = max(newest, shot.Serial)
		}
		tick := r.until(passive, r.happened(boss.EventCast, ""))
		fresh := slices.DeleteFunc(slices.Clone(r.Shots), func(s boss.Shot) bool { return s.Serial <= newest })
		counts[len(fresh)], gaps, last = true, append(gaps, tick-last), tick
		for _, shot := range fresh {
			speeds = append(speeds, shot.Velocity.Len())
			equal(t, "it flies left", -shot.Heading.X > plane.Unit*98/100, true)
		}
	}
	equal(t, "counts", fmt.Sprint(counts), "map[2:true 3:true 4:true]")
	within := func(what string, low, high, least, most int) {
		t.Helper()
		if near := (most - least) / 8; low < least || low > least+near || high > most || high < most-near {
			t.Errorf("%s from %d to %d, want about %d to %d", what, low, high, least, most)
		}
	}
	within("cooldowns", slices.Min(gaps), slices.Max(gaps), 60, 120)
	within("speeds", int(slices.Min(speeds)), int(slices.Max(speeds)), int(plane.P)-2, int(2*plane.P))
}

func TestAnEditReachesAShotThatIsCurving(t *testing.T) {
	curving := func(rate string) edit { return acting(flying(`[{"curve": {"duration": 0, "rate": ` + rate + `}}]`)) }
	r := dummy(t, 200, curving("0")).playTo(31, passive)
	r.edit(unskilled("BS120"), planted("BS120"), curving("90"))
	r.playTo(91, passive).expectHeading(0, 180)
}

func TestSteeringInASkillMovesItsCasterUntilTheSkillEnds(t *testing.T) {
	r := dummy(t, 200, acting(`[{"speedChange": {"speed": 6, "over": 0}, "stand": 1}]`))
	from := r.playTo(1, passive).foe().Box.Centre
	moved := r.playTo(200, passive).foe().Box.Centre.Sub(from)
	measures(t, "across", moved.X, 0)
	measures(t, "down", moved.Y, 59)
}

func TestASweepingBeamHitsOnceAsItPasses(t *testing.T) {
	r := dummy(t, 100, acting(`[{"beam": {"width": 20, "lasting": {"duration": 2, "sweep": 90}, "hit": {"damage": 120}}}]`))
	r.playTo(1, passive)
	equal(t, "it begins on one side", r.Warnings[0].Shape.Heading.Angle(), -45*plane.Degree)
	equal(t, "it has yet to turn", r.Warnings[0].Sweep, 90*plane.Degree)
	equal(t, "damage", r.playTo(130, passive).Summary().Taken, 120)
	equal(t, "beams", len(r.Warnings), 0)
}

func TestASafeZoneShrinksAndHurtsThoseOutside(t *testing.T) {
	r := dummy(t, 100, casts("zone", fields{
		"trigger": `"spawn"`, "aim": `"place"`, "offsetX": "-107.5",
		"actions/0/zone": `{"safe": true, "radius": 200, "duration": 0,
			"resize": {"radius": 0, "over": 2}, "hit": {"damage": 9}}`,
	}))
	r.playTo(200, passive).expectHits("skill", 9, 61, 121, 181)
}

func TestAZoneMovesByItsTimelineAndEndsWithItsPhase(t *testing.T) {
	r := dummy(t, 30, set(phasePath("BS120").Join("lasts"), 2),
		acting(`[{"zone": {"duration": 60, "actions": [{"speedChange": {"speed": 6, "over": 0}}]}}]`))
	measures(t, "its way", r.playTo(61, passive).Warnings[0].Shape.Origin.Centre.Sub(r.Hero.Box.Centre).X, 60)
	equal(t, "the time left", r.Standing().TimeLeft, 59)
	r.playTo(125, passive).expect(boss.EventPhase, "", 0, 120)
	equal(t, "zones", len(r.Warnings), 0)
}

func TestWarningsReachIntoGroupsAndCanBeSwitchedOff(t *testing.T) {
	for style, want := range map[string]int{"filled": 3, "none": 0} {
		r := dummy(t, 100, casts("group", fields{
			"windUp": "1", "warning": `"` + style + `"`, "actions/0/repeats": "5",
			"actions/0/group/actions": `[{"projectile": {"count": 2, "spread": 30}}, {"at": 0.1, "beam": {}}]`,
		}))
		equal(t, style, len(r.playTo(first+5, passive).Warnings), want)
	}
}
