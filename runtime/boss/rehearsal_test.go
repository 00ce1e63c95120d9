package boss_test

import (
	"math"
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const theSkill = exam + "/phases/BS120/skills/skill"

func rehearse(subject content.Path, edits ...edit) *boss.Rehearsal {
	p := edited(append([]edit{unskilled("BS120")}, edits...)...)
	return boss.Rehearse(p, p.Bosses[0], subject)
}

// hitsIn plays some seconds, and counts the hits on the target and the rounds begun.
func hitsIn(r *boss.Rehearsal, seconds content.Ticks) (hits, rounds int) {
	for range seconds * content.Second {
		r.Step()
		if r.Elapsed() == 1 {
			rounds++
		}
		for _, e := range r.Events() {
			if e.Kind == boss.EventDamage && e.Friendly {
				hits++
			}
		}
	}
	return hits, rounds
}

func TestARehearsalLoopsASkillWhateverItsConditions(t *testing.T) {
	// A round is half a second of wind-up, 51 ticks of flight and half a second of rest.
	r := rehearse(theSkill, casts("projectile", fields{
		"trigger": `"death"`, "mood": `"mad"`, "healthBelow": "1", "windUp": "0.5", "actions/0/projectile/hit/damage": "9999",
	}))
	hits, rounds := hitsIn(r, 11)
	equal(t, "rounds", rounds, 6)
	equal(t, "hits", hits, 6)
	var scene boss.Scene
	equal(t, "allocations", testing.AllocsPerRun(500, func() { r.Step(); r.Look(&scene) }), 0)
}

func TestPatternsPhasesAndTheSkillsOfAllCastersCanBeRehearsed(t *testing.T) {
	edits := []edit{
		setJSON("/patterns", `[{"id": "one", "actions": [{"projectile": {"hit": {}}}]}]`),
		set("/bossHero/skills", []int{}), skill(content.BossHeroPath, "beam", nil),
		skill("/units/blueprint", "selfDestruct", fields{"actions/0/selfDestruct/radius": "200"}),
	}
	for _, subject := range []content.Path{
		"/patterns/one", "/bossHero/skills/skill", "/units/blueprint/skills/skill", phasePath("BS120"),
	} {
		hits, _ := hitsIn(rehearse(subject, edits...), 10)
		equal(t, string(subject)+" hits more than once", hits > 1, true)
	}
	equal(t, "a unit has no rehearsal", rehearse("/units/blueprint") == nil, true)
}

// ways returns the lines of a diagram that stand out, each from the caster's centre.
func ways(actions string, chosen content.Path) (all [][]plane.Point, d *boss.Diagram) {
	p := edited(unskilled("BS120"), acting(actions))
	d = boss.SkillDiagram(p, p.Bosses[0], theSkill, theSkill+chosen)
	from := d.Bodies[0].Box.Centre.Pixels()
	for _, mark := range d.Marks[2:] {
		if open := mark.Points[0] != mark.Points[len(mark.Points)-1]; open && mark.Stroke > 0.4 {
			way := slices.Clone(mark.Points)
			for i, at := range way {
				way[i] = plane.Point{X: math.Round(at.X - from.X), Y: math.Round(at.Y - from.Y)}
			}
			all = append(all, way)
		}
	}
	return all, d
}

func TestADiagramDrawsTheWaysThatShotsTake(t *testing.T) {
	const splitting = `[{"at": 1, "steer": {}, "aim": {"from": "right"}}, {"at": 2, "vanish": {}},
		{"at": 2, "projectile": {"count": 2, "spread": 180, "speed": 6, "range": 31}}]`
	all, _ := ways(flying(splitting), "")
	equal(t, "the shot and its two halves", len(all), 3)
	equal(t, "its corners", slices.Equal(all[0], []plane.Point{{}, {Y: 60}, {X: 60, Y: 60}}), true)

	all, d := ways(flying(splitting), "/actions/0/projectile/actions/2/projectile/count")
	equal(t, "ways of the chosen action", len(all), 2)
	equal(t, "the end of one", all[0][1], plane.Point{X: 60, Y: 30})
	equal(t, "its range is measured", len(d.Measures) == 1 && d.Measures[0].Length.Value == 31*content.One, true)

	all, _ = ways(flying(splitting), "/actions/0/projectile/actions/0")
	equal(t, "ways that the chosen action steers", len(all), 1)
}

func TestADiagramShowsAGlideAndStaysSmall(t *testing.T) {
	all, _ := ways(`[{"speedChange": {"speed": 6, "over": 0}, "stand": 1}]`, "")
	equal(t, "the caster's way", slices.Equal(all[0], []plane.Point{{}, {Y: 60}}), true)
	_, d := ways(`[{"repeats": 1000, "every": 0.02, "turn": 7, "projectile": {"count": 360, "spread": 360}}]`, "")
	equal(t, "marks are capped", len(d.Marks) < 2000, true)
}
