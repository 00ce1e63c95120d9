package boss_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

const (
	fourSkills content.Path = "/bosses/boss/phases/phase/skills"
	skillOrder content.Path = "/bosses/boss/skillOrder"
)

// storedFourSkills opens a format-1 project whose first two skills fill all the time, with some text replaced.
func storedFourSkills(t *testing.T, replacements ...string) *content.Project {
	t.Helper()
	data, err := os.ReadFile("../content/testdata/format-1/starved-skills.playbench.json")
	if err != nil {
		t.Fatal(err)
	}
	replacements = append(replacements, "페이즈 1", "느긋한 8자") // Its stock Korean name is a problem of its own.
	p, err := content.Decode([]byte(strings.NewReplacer(replacements...).Replace(string(data))))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// happenings plays against a passive hero, and returns the events of a kind.
func happenings(t *testing.T, p *content.Project, seconds content.Ticks, kind boss.EventKind) (events []boss.Event) {
	t.Helper()
	g, err := boss.New(prepare(t, p), 1, boss.Setup{Aids: boss.Aids{Invincible: true}})
	if err != nil {
		t.Fatal(err)
	}
	for range seconds * content.Second {
		g.Step(passive)
		for _, e := range g.Events() {
			if e.Kind == kind {
				events = append(events, e)
			}
		}
	}
	return events
}

func castsOf(t *testing.T, p *content.Project) string {
	var skills []string
	for _, e := range happenings(t, p, 11, boss.EventCast) {
		skills = append(skills, string(e.Skill))
	}
	return strings.Join(skills, " ")
}

func starvedIn(p *content.Project) (problems []string) {
	for _, problem := range p.Check() {
		if problem.Message.ID == "boss.starved" {
			problems = append(problems, problem.Message.Error())
		}
	}
	return problems
}

func TestAStoredBossThatStarvedItsSkillsTakesTurns(t *testing.T) {
	p := storedFourSkills(t)
	if got := castsOf(t, p); got != "ring fan seekers leap ring fan seekers" || len(p.Check()) > 0 {
		t.Errorf("it casts %s, with the problems %v", got, p.Check())
	}
	listed := contenttest.Edited(p, set(skillOrder, content.SkillsAsListed))
	if got, problems := castsOf(t, listed), starvedIn(listed); got != "ring fan ring fan ring fan" || len(problems) != 2 {
		t.Errorf("in the listed order it casts %s, with the problems %q", got, problems)
	}
}

func TestAStoredBossThatGaveEverySkillATurnKeepsItsOrder(t *testing.T) {
	p := storedFourSkills(t, `"cooldown": 3,`, `"cooldown": 6,`)
	if order := p.Bosses[0].SkillOrder; order != content.SkillsAsListed || len(p.Check()) > 0 {
		t.Errorf("the order is %s, with the problems %v", order, p.Check())
	}
}

// summoning is a skill that brings the unit of its own id, so that its casts show among the events.
func summoning(id, more string) string {
	return fmt.Sprintf(`{"id": %q, "name": %[1]q, "trigger": "auto", "mood": "any", "aim": "cast", %s
		"actions": [{"summon": {"unit": %[1]q}}]}`, id, more)
}

func withMarkerUnits(t *testing.T, ids ...string) *content.Project {
	var units []string
	for _, id := range ids {
		units = append(units, fmt.Sprintf(`{"id": %q, "name": %[1]q, "lifetime": 0.05}`, id))
	}
	return contenttest.Edited(storedFourSkills(t), func(c *content.Change) {
		c.Set("/units", jsontext.Value("["+strings.Join(units, ",")+"]"))
		c.Set(fourSkills, []string{})
	})
}

func TestTheSkillsOfMinionsAndSummonsTakeTurns(t *testing.T) {
	greedy := jsontext.Value("[" + summoning("a", `"cooldown": 0.5,`) + "," + summoning("b", "") + "]")
	for name, bring := range map[string]edit{
		"minion": set("/bosses/boss/waves", jsontext.Value(`[{"unit": "caster", "until": 1}]`)),
		"summon": set(fourSkills, jsontext.Value("["+summoning("caster", `"cooldown": 600,`)+"]")),
	} {
		for order, starved := range map[content.SkillOrder]int{content.SkillsTakeTurns: 0, content.SkillsAsListed: 1} {
			p := contenttest.Edited(withMarkerUnits(t, "caster", "a", "b"), func(c *content.Change) {
				c.Set("/units/caster/lifetime", 0)
				c.Set("/units/caster/skills", greedy)
				c.Set(skillOrder, order)
				bring(c)
			})
			cast := slices.ContainsFunc(happenings(t, p, 20, boss.EventSummon), func(e boss.Event) bool { return e.Unit == "b" })
			if cast != (starved == 0) || len(starvedIn(p)) != starved {
				t.Errorf("%s, %s: the second skill is cast: %t; the problems are %q", name, order, cast, starvedIn(p))
			}
		}
	}
}

func TestASkillThatGetsItsTurnInSomeSituationIsNoProblem(t *testing.T) {
	conditions := []string{`"within": 40,`, `"beyond": 40,`, `"healthBelow": 50,`, `"quiet": 2,`, `"mayAttack": true,`}
	for _, condition := range conditions {
		p := contenttest.Edited(withMarkerUnits(t, "a", "b"), func(c *content.Change) {
			c.Set(fourSkills, jsontext.Value("["+summoning("a", `"cooldown": 0.5,`+condition)+","+summoning("b", "")+"]"))
			c.Set(skillOrder, content.SkillsAsListed)
		})
		if problems := starvedIn(p); len(problems) > 0 {
			t.Errorf("with %s got %q", condition, problems)
		}
	}
}

func TestNoSkillStarvesInTurnsAndProblemsNamesThoseThatDoAsListed(t *testing.T) {
	ids := []string{"a", "b", "c", "d"}
	base := contenttest.Edited(withMarkerUnits(t, ids...), set("/bosses/boss/phases/phase/basic/range", 0))
	rapid.Check(t, func(r *rapid.T) {
		var skills []string
		for _, id := range ids {
			cooldown, windUp := rapid.IntRange(1, 6).Draw(r, "cooldown"), rapid.IntRange(0, 2).Draw(r, "windUp")
			times := fmt.Sprintf(`"cooldown": %d, "windUp": %d, "recovery": 0.5,`, cooldown, windUp)
			skills = append(skills, summoning(id, times))
		}
		p := contenttest.Edited(base, set(fourSkills, jsontext.Value("["+strings.Join(skills, ",")+"]")))
		for _, order := range content.SkillsAsListed.Options() {
			p = contenttest.Edited(p, set(skillOrder, order))
			idle := slices.Clone(ids)
			for _, e := range happenings(t, p, 120, boss.EventCast) {
				if e.Tick > 60*content.Second {
					idle = slices.DeleteFunc(idle, func(id string) bool { return id == string(e.Skill) })
				}
			}
			if problems := starvedIn(p); len(idle) != len(problems) {
				r.Fatalf("%s: %q get no turn, and the problems are %q", order, idle, problems)
			}
		}
	})
}
