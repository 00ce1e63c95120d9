package boss_test

import (
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// offWay is how far a point lies from a line.
func offWay(way []plane.Vec, at plane.Vec) plane.Length {
	least := at.Sub(way[0]).Len()
	for i := 1; i < len(way); i++ {
		piece := way[i].Sub(way[i-1])
		along := min(max(piece.Direction().Along(at.Sub(way[i-1])), 0), piece.Len())
		least = min(least, way[i-1].Add(piece.Direction().Times(along)).Sub(at).Len())
	}
	return least
}

func TestAWarningShowsTheWayThatAShotThenTakes(t *testing.T) {
	for name, shot := range map[string]string{
		"a curve":        `"count": 3, "spread": 60, "actions": [{"curve": {"rate": 70}}]`,
		"a random curve": `"count": 3, "spread": 60, "actions": [{"curve": {"rate": {"from": 40, "to": 200}}}]`,
		"a second aim":   `"actions": [{"at": 0.5, "steer": {}}]`,
		"a bounce":       `"atWall": "bounce", "range": 350`,
		"a seeker":       `"homing": 120`,
	} {
		r := dummy(t, 100, casts("projectile", fields{
			"windUp":  "1",
			"actions": `[{"aim": {"from": "right", "angle": 80}, "projectile": {"hit": {}, "piercing": true, ` + shot + `}}]`,
		})).playTo(first+10, passive)
		sum, warned := r.Checksum(), r.Scene.Clone()
		equal(t, name+": allocations", testing.AllocsPerRun(5, func() { r.Look(&r.Scene) }), 0)
		equal(t, name+": a look changes the run", r.Checksum(), sum)
		r.until(passive, func() bool { return len(r.Shots) > 0 })
		equal(t, name+": warnings", len(warned.Warnings), len(r.Shots))
		launched, hurt := r.Shots[0].Serial, r.happened(boss.EventDamage, "")
		for ; len(r.Shots) > 0 && !hurt(); r.step(passive) {
			for _, s := range r.Shots {
				way := warned.Warnings[s.Serial-launched].Way
				if len(way) < 3 || offWay(way, s.Box.Centre) > plane.P {
					t.Fatalf("%s: at tick %d a shot is at %v, off the way %v", name, r.Tick, s.Box.Centre, way)
				}
			}
		}
	}
}

func TestTheWarningOfAShotEndsWhereItSplitsAndHurtsNobody(t *testing.T) {
	r := dummy(t, 10, casts("projectile", fields{"windUp": "1", "actions": flying(`[
		{"at": 1, "projectile": {"count": 8}}, {"at": 1, "summon": {"unit": "drone"}},
		{"at": 1, "selfDestruct": {"radius": 500, "hit": {}}}]`)})).playTo(first+30, passive)
	equal(t, "it is a plain strip", len(r.Warnings) == 1 && r.Warnings[0].Way == nil, true)
	measures(t, "its length", r.Warnings[0].Shape.Reach, 60)
	equal(t, "shots and summons", len(r.Shots)+len(r.Bodies), 1)
	equal(t, "damage", r.Summary().Taken, 0)
}

func TestALookAfterTheNearestEnemyHasGoneFindsAnother(t *testing.T) {
	seeking := skill(content.BossHeroPath, "projectile", fields{
		"trigger": `"auto"`, "windUp": "5", "aim": `"release"`, "mayAttack": "true", "actions/0/projectile/homing": "90",
	})
	r := start(t, boss.Setup{Minion: "blueprint"}, fatal, seeking).playTo(200, punching)
	equal(t, "kills", r.Summary().Kills > 0, true)
}
