package lab_test

import (
	"slices"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/mode"
)

const (
	phases     content.Path = "/bosses/exam-period/phases"
	slowDamage content.Path = "/patterns/slow/actions/0/projectile/hit/damage"
)

// twoPhases has an idle hero face a pattern whose shot outlasts its phase, then a zone and a part.
// Both skills have the id of the part's unit.
func twoPhases() lab.Job {
	const skill = `"id": "gun", "trigger": "spawn", "mood": "any", "aim": "cast"`
	job := bossJob(2)
	job.Project = contenttest.Edited(starter(), func(c *content.Change) {
		c.Set("/bosses/exam-period/waves", jsontext.Value(`[]`))
		c.Set("/units", jsontext.Value(`[{"id": "gun", "skills": [{`+skill+`, "actions": [{"beam": {"hit": {"damage": 7}}}]}]}]`))
		c.Set(content.PatternsPath, jsontext.Value(`[{"id": "slow", "actions": [
			{"projectile": {"speed": 2, "hit": {"damage": {"from": 100, "to": 110}}}}]}]`))
		c.Set(phases, jsontext.Value(`[
			{"id": "first", "speed": 0, "lasts": 1, "skills": [{`+skill+`, "actions": [{"play": {"pattern": "slow"}}]}]},
			{"id": "second", "speed": 0, "lasts": 20, "parts": [{"id": "arm", "unit": "gun", "role": "limb"}],
				"skills": [{`+skill+`, "actions": [{"zone": {"duration": 0.5, "hit": {"damage": 30}}}]}]}]`))
	})
	job.Bot.Name, job.Setup.Parts = mode.Idle, mode.Pack(bossmode.Setup{Phase: "first", Distance: new(150 * content.One)})
	return job
}

func TestHarmIsBlamedOnTheSkillOrThePartThatDidIt(t *testing.T) {
	var blamed []content.Path
	for _, cause := range do(t, twoPhases()).Report.Causes {
		blamed = append(blamed, cause.Path)
	}
	want := []content.Path{phases + "/first/skills/gun", phases + "/second/skills/gun", "/units/gun"}
	if !slices.Equal(blamed, want) {
		t.Errorf("got %v, want %v", blamed, want)
	}
}

func TestTheNumbersOfAPatternAreVariedAndKeepTheirRanges(t *testing.T) {
	job := twoPhases()
	if !slices.ContainsFunc(job.Numbers(), func(n *content.Node) bool { return n.Path() == slowDamage }) {
		t.Error("the pattern's damage is not listed")
	}
	for _, number := range []content.Path{slowDamage, bossmode.AllDamage} {
		varied, err := job.With([]lab.Range{span(number, 1, 300)}, []content.Decimal{content.Whole(200)})
		got, _ := content.Get[content.Scalable](varied.Project, slowDamage)
		if err != nil || got != (content.Scalable{Value: content.Whole(200), Above: content.Whole(10)}) {
			t.Errorf("%s gave %+v, %v", number, got, err)
		}
	}
	job.Sweep = &lab.Sweep{Range: span(slowDamage, 100, 2000), Points: 2}
	points := do(t, job).Swept
	if points[0].WinRate.Value != 1 || points[1].WinRate.Value != 0 {
		t.Errorf("the sweep gave %+v", points)
	}
}
