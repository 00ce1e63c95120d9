package boss_test

import (
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

var volleyPhase = phasePath("BS120")

// choreographed is a dummy with the skills a, b and c, which take 30 ticks each, and a sequence.
func choreographed(t *testing.T, sequence string) *run {
	t.Helper()
	const rest = `", "trigger": "sequence", "mood": "any", "aim": "cast",
		"windUp": 0.2, "recovery": 0.3, "actions": [{"projectile": {}}]}`
	skills := `[{"id": "a` + rest + `, {"id": "b` + rest + `, {"id": "c` + rest + `]`
	return dummy(t, 100, setJSON(volleyPhase+"/skills", skills), setJSON(volleyPhase+"/sequence", sequence))
}

func (r *run) bossAt(x, y float64) {
	r.t.Helper()
	at := r.foe().Box.Centre.Sub(r.Fight().Centre())
	measures(r.t, "the boss across", at.X, x)
	measures(r.t, "the boss down", at.Y, y)
}

func TestASequenceGoesInOrderAndBeginsAgain(t *testing.T) {
	r := choreographed(t, `{"order": "order", "steps": [
		{"cast": {"skill": "a"}, "times": 2}, {"wait": {"time": 1}}, {"cast": {"skill": "b"}}]}`).playTo(200, passive)
	r.expect(boss.EventCast, "a", 0, 30, 150, 180)
	r.expect(boss.EventCast, "b", 120)
	equal(t, "the step under way", r.StepsPlaying()[0], boss.Playhead{Skill: volleyPhase + "/sequence/steps/0", Elapsed: 20})
}

func TestASequencePicksByWeight(t *testing.T) {
	r := choreographed(t, `{"order": "weight", "steps": [
		{"cast": {"skill": "a"}, "weight": 3}, {"cast": {"skill": "b"}}, {"cast": {"skill": "c"}, "weight": 0}]}`)
	r.playTo(30*400, passive)
	a, b := len(r.events(boss.EventCast, "a")), len(r.events(boss.EventCast, "b"))
	if a+b != 400 || a < 275 || a > 325 {
		t.Errorf("a was cast %d times and b %d, want about 300 and 100", a, b)
	}
}

func TestAPathRunsBesideAttacksThatLoop(t *testing.T) {
	r := choreographed(t, `{"order": "order", "steps": [
		{"teleport": {"x": -100, "y": -100, "delay": 0}},
		{"sequence": {"order": "together", "steps": [
			{"times": 0, "cast": {"skill": "a"}},
			{"route": {"time": 2, "smooth": false, "points": [{"x": -100, "y": -100}, {"x": 100, "y": -100}]}}]}},
		{"cast": {"skill": "b"}}]}`)
	r.playTo(30, passive).bossAt(0, -100)
	r.playTo(60, passive).bossAt(100, -100)
	r.playTo(130, passive).bossAt(-100, -100)
	r.expect(boss.EventCast, "a", 0, 30, 60, 90)
	r.expect(boss.EventCast, "b", 120)
}

func TestABossCirclesAtItsDistance(t *testing.T) {
	r := choreographed(t, `{"order": "order", "steps": [{"keepAway": {"distance": 60, "speed": 12, "circles": "clockwise"}}]}`)
	r.until(passive, func() bool { return r.foe().Box.Centre.X > r.Hero.Box.Centre.X })
	if gap := r.gap().Pixels(); gap < 58 || gap > 62 || r.foe().Box.Centre.Y > r.Hero.Box.Centre.Y {
		t.Errorf("the boss should pass above the hero at 60p, and is %vp away at %v", gap, r.foe().Box.Centre.Pixels())
	}
}

func TestStepsThatTakeNoTimeDoNotHang(t *testing.T) {
	r := choreographed(t, `{"order": "order", "steps": [{"times": 0, "sequence": {"order": "together", "steps": []}}]}`)
	equal(t, "ticks", r.playTo(10, passive).Tick, 10)
}

func TestReorderedStepsBeginAgain(t *testing.T) {
	const wait, teleport = `{"wait": {"time": 1}}`, `{"teleport": {"x": -100, "y": -100, "delay": 0.5}}`
	r := choreographed(t, `{"order": "order", "steps": [`+teleport+`, `+wait+`]}`)
	want := r.playTo(40, passive).foe().Box.Centre

	r = choreographed(t, `{"order": "order", "steps": [`+wait+`, `+teleport+`]}`).playTo(20, passive)
	r.amend(setJSON(volleyPhase+"/sequence/steps", `[`+teleport+`, `+wait+`]`))
	equal(t, "where the boss appears", r.playTo(60, passive).foe().Box.Centre, want)
}

func TestSoloLoopsOneSkillAndMuteSkipsOne(t *testing.T) {
	r := choreographed(t, `{"order": "order", "steps": [{"cast": {"skill": "a"}}, {"cast": {"skill": "b"}}]}`)
	r.SetAids(boss.Aids{Muted: []content.Path{volleyPhase + "/skills/a"}})
	r.playTo(60, passive).SetAids(boss.Aids{Solo: volleyPhase + "/skills/c"})
	r.playTo(200, passive)
	r.expect(boss.EventCast, "a")
	r.expect(boss.EventCast, "b", 0, 30)
	r.expect(boss.EventCast, "c", 60, 150)
}

func TestAnEndlessBossOutlastsItsHealthAndItsTime(t *testing.T) {
	r := dummy(t, 10, set(volleyPhase+"/health", 50), set(volleyPhase+"/lasts", 1))
	r.SetAids(boss.Aids{Endless: true})
	r.playTo(300, punching).expect(boss.EventPhase, "", 0)
	equal(t, "punches", len(r.events(boss.EventDamage, "punch")), 10)
}

func TestAPhaseEnragesByItsClock(t *testing.T) {
	r := dummy(t, 100, setJSON(volleyPhase+"/mad", `{"after": 3, "timer": "spawn", "damage": 200}`),
		casts("beam", fields{"cooldown": "1"}))
	equal(t, "the clock", r.playTo(60, passive).foe().CalmLeft, 120)
	equal(t, "damage", r.playTo(190, passive).Summary().Taken, 50+50+100)
	equal(t, "the phase", r.Standing().Place, 0)
}

// withParts gives the dummy parts that are drones of 60 HP which do nothing, with the hero in reach of them all.
func withParts(t *testing.T, parts string, edits ...edit) *run {
	t.Helper()
	still := []edit{set("/units/drone/basic", nil), set("/units/drone/health", 60), setJSON(volleyPhase+"/parts", parts)}
	return dummy(t, 10, append(still, edits...)...)
}

func TestAShieldLastsWhileItsPartLives(t *testing.T) {
	r := withParts(t, `[{"id": "arm", "unit": "drone", "x": 20, "y": -20, "role": "shield", "staggers": 1}]`,
		casts("projectile", fields{"trigger": `"partBreaks"`}))
	r.playTo(20, punching)
	equal(t, "shielded", r.foe().Shielded, true)
	equal(t, "its place", r.newest().Box.Centre.Sub(r.foe().Box.Centre), plane.Vec{X: 20 * plane.P, Y: -20 * plane.P})
	r.playTo(100, punching)
	r.expect(boss.EventBlocked, "", 0, 30)
	r.expect(boss.EventStagger, "", 30)
	r.expect(boss.EventCast, "skill", 91)
	equal(t, "health", r.foe().Health, 1000-2*30)
}

func TestAStaggerOpensAWeakPoint(t *testing.T) {
	r := withParts(t, `[{"id": "core", "unit": "drone", "x": 20, "role": "weak", "damage": 300, "onlyStaggered": true}]`,
		setJSON(volleyPhase+"/stagger", `{"after": 60, "time": 0.75}`))
	equal(t, "closed", r.playTo(10, punching).newest().Closed, true)
	// The second punch staggers, and finds the weak point open, as the third does.
	r.playTo(100, punching).expect(boss.EventStagger, "", 30)
	equal(t, "health", r.foe().Health, 1000-4*30-2*90)
	equal(t, "closed again", r.newest().Closed, true)
}

func TestPartsFollowEditsAndEndWithTheirPhase(t *testing.T) {
	r := withParts(t, `[]`).playTo(5, passive)
	r.edit(set(volleyPhase+"/lasts", 1),
		setJSON(volleyPhase+"/parts", `[{"id": "a", "unit": "drone", "role": "limb", "x": -50}]`))
	measures(t, "a part that is added", r.newest().Box.Centre.Sub(r.foe().Box.Centre).X, -50)
	equal(t, "bodies after the phase", len(r.playTo(70, passive).Bodies), 1)
	equal(t, "kills", r.Summary().Kills, 0)
}

func TestPartsKeepTheirStateWhenTheirListIsEdited(t *testing.T) {
	const near = `{"id": "near", "unit": "drone", "role": "limb", "x": 20}`
	const far = `{"id": "far", "unit": "drone", "role": "shield", "x": -100}`
	for name, change := range map[string]edit{
		"swapped":                setJSON(volleyPhase+"/parts", `[`+far+`, `+near+`]`),
		"the broken one deleted": setJSON(volleyPhase+"/parts", `[`+far+`]`),
		"renamed":                func(c *content.Change) { c.Rename(volleyPhase+"/parts/far", "right") },
	} {
		r := withParts(t, `[`+near+`, `+far+`]`).playTo(40, punching)
		equal(t, name+": bodies once a part has broken", len(r.Bodies), 2)
		living := r.newest().Serial
		r.amend(change)
		equal(t, name+": bodies", len(r.playTo(45, passive).Bodies), 2)
		equal(t, name+": the living part", r.newest().Serial, living)
		equal(t, name+": shielded", r.foe().Shielded, true)
	}
}

func TestTheHeroIsSafeAfterAHitAndHasASmallHitBox(t *testing.T) {
	laser := acting(`[{"repeats": 16, "every": 0.033, "beam": {"hit": {"damage": 120}}}]`)
	r := dummy(t, 100, laser, setJSON(exam+"/safety", `{"time": 0.4}`)).playTo(60, passive)
	r.expectHits("skill", 120, 0, 24)

	grazing := acting(`[{"aim": {"from": "target", "angle": 6}, "projectile": {"hit": {}}}]`)
	equal(t, "damage to the whole body", dummy(t, 100, grazing).playTo(90, passive).Summary().Taken, 50)
	small := dummy(t, 100, grazing, setJSON("/bossHero/hitBox", `{}`))
	equal(t, "damage to the hit box", small.playTo(90, passive).Summary().Taken, 0)
}

func TestFocusWalksSlowly(t *testing.T) {
	focused := fleeing
	focused.Focus = true
	paced(t, "without a focus move", dummy(t, 100).playTo(2, focused).Hero.Moved, 10)
	paced(t, "with one", dummy(t, 100, setJSON("/bossHero/focus", `{"speed": 40}`)).playTo(2, focused).Hero.Moved, 4)
}

func TestANewBossGivesAMomentOfSafetyAndAStoredOneDoesNot(t *testing.T) {
	p := edited(func(c *content.Change) { c.Add("/bosses") })
	equal(t, "stored", p.Bosses[0].Safety == nil, true)
	equal(t, "new", p.Bosses[1].Safety.Time, 600)
}
