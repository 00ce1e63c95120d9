package bosstable_test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
)

const exam = "exam-period"

func rowsOf(t *testing.T, p *content.Project) map[string][]string {
	t.Helper()
	data, err := bosstable.CSV(p, exam, locale.New(locale.English))
	text, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	if err != nil || !marked {
		t.Fatalf("got %v, and a byte-order mark: %v", err, marked)
	}
	all, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for _, row := range all {
		rows[row[0]] = row[2:]
	}
	if len(rows) != len(all) {
		t.Error("a key is repeated")
	}
	return rows
}

func TestAUnitStandsApartOnlyInLatinLetters(t *testing.T) {
	for unit, want := range map[locale.ID]string{"unit.seconds": "4초", "unit.hp": "4 HP", "unit.percent": "4%", "": "4"} {
		if got := bosstable.WithUnit("4", unit, locale.New(locale.Korean)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTableHasEveryValueAtThreeStrengths(t *testing.T) {
	rows := rowsOf(t, content.Starter())
	const pull = "boss.phases.MAS101.skills.MAS101.actions.0.touch.hit.pull."
	for key, want := range map[string]string{
		"key":                            "unit scaled 100% 70% 40%",
		"boss.phases.CH102.health":       "HP yes 450 315 180",
		"boss.phases.CH102.basic.damage": "HP no 90 90 90",
		pull + "distance":                "px yes 120 84 48",
		pull + "time":                    "s yes 1 0.7 0.4",
		"boss.phases.ME211.skills.ME211.actions.0.projectile.hit.damage": "HP yes 15 11 6",
		"units.battle-machine.health":                                    "HP no 120 120 120",
		"hero.speed":                                                     "steps/s no 10 10 10",
		"boss.phases.BS120.hitGap":                                       "",
		"units.drone.experience":                                         "",
	} {
		if got := strings.Join(rows[key], " "); got != want {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}

func TestTheTableFollowsTheFloorAndKeepsTextFromBeingAFormula(t *testing.T) {
	rows := rowsOf(t, contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(content.BossPath(exam).Join("floor"), 20)
		c.Set(content.BossPath(exam).Join("name"), locale.Plain("=1+1"))
		c.Include(content.BossPath(exam).Join("growth"))
		c.Add(content.UpgradesPath)
		c.Add("/units")
	}))
	if !slices.Equal(rows["key"][2:], []string{"100%", "60%", "20%"}) || rows["boss.phases.BS120.health"][4] != "200" {
		t.Errorf("got %v and %v", rows["key"], rows["boss.phases.BS120.health"])
	}
	if name := rows["boss.name"][2]; strings.HasPrefix(name, "=") {
		t.Errorf("the name is the formula %q", name)
	}
	if rows["upgrades.upgrade.damage"] == nil || rows["units.unit.health"] != nil {
		t.Error("want the upgrades of a hero who grows, and no unit that the boss never brings")
	}
}

func TestTheJSONIsFlat(t *testing.T) {
	data, err := bosstable.JSON(content.Starter(), exam)
	var members map[string]any
	if err != nil || json.Unmarshal(data, &members) != nil {
		t.Fatalf("got %v and %.100s", err, data)
	}
	for key, value := range members {
		switch value.(type) {
		case string, float64, bool:
		default:
			t.Errorf("%s is %T", key, value)
		}
	}
	for key, want := range map[string]any{
		"boss.phases.ME340.health@40": 40.0, "boss.phases.ME340.speed@70": 8.5,
		"boss.phases.ME340.countsHits": true, "boss.phases.ME340.name.ko": "공학설계",
	} {
		if members[key] != want {
			t.Errorf("%s: got %v, want %v", key, members[key], want)
		}
	}
	if _, err := bosstable.JSON(content.Starter(), "nobody"); err == nil {
		t.Error("an unknown boss was written")
	}
}

func TestADescriptionHasItsScaledNumbersFilledIn(t *testing.T) {
	phase := content.PhasePath(exam, "MAS101")
	for description, want := range map[string]string{
		"Pulls {distance} px in {TIME} s, {nothing}.": "Pulls 84 px in 0.7 s, {nothing}.",
		"Pulls {distance} px.":                        "Pulls 84 px.",
		"":                                            "",
	} {
		describe := func(c *content.Change) { c.Set(phase.Join("description"), locale.Plain(description)) }
		p := contenttest.Edited(content.Starter(), describe)
		if got := bosstable.Describe(p, phase, content.Unscaled*7/10, locale.New(locale.English)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryPhaseOfTheStarterIsDescribedInBothLanguages(t *testing.T) {
	p := content.Starter()
	for _, language := range locale.Languages() {
		for _, phase := range p.Bosses[0].Phases {
			got := bosstable.Describe(p, content.PhasePath(exam, phase.ID), content.Unscaled, locale.New(language))
			if got == "" || strings.Contains(got, "{") {
				t.Errorf("%s in %s: %q", phase.ID, language, got)
			}
		}
	}
}

func TestACardSaysWhatItsRankGives(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(c.Add(content.UpgradesPath).Join("health"), 50)
		c.Set("/bossHero/skills/pencil/upgrade", "upgrade")
	})
	cards := map[int]string{1: "New skill: Pencil throw\nHealth +50", 2: "Pencil throw:\nDamage +20%\nHealth +50"}
	for rank, want := range cards {
		if got := bosstable.DescribeUpgrade(p, "upgrade", rank, locale.New(locale.English)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPatternsRangesPartsAndSequencesAreHandedOver(t *testing.T) {
	phase := content.PhasePath(exam, "BS120")
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(content.PatternsPath, jsontext.Value(`[{"id": "outer", "actions": [{"play": {"pattern": "inner"}}]},
			{"id": "unused"},
			{"id": "inner", "actions": [{"projectile": {"hit": {"damage": {"scaled": 10, "to": 20}}}}]}]`))
		c.Set(phase+"/skills/BS120/actions", jsontext.Value(`[{"play": {"pattern": "outer"}}]`))
		c.Set(phase+"/description", jsontext.Value(`"Hits for {damage}."`))
		c.Set(phase+"/parts", jsontext.Value(`[{"id": "arm", "unit": "drone", "x": 25, "role": "limb"}]`))
		c.Set(phase+"/sequence", jsontext.Value(`{"order": "order", "steps": [{"route": {"points": [{"x": 5, "y": -7}]}}]}`))
	})
	rows := rowsOf(t, p)
	for key, want := range map[string]string{
		"patterns.inner.actions.0.projectile.hit.damage":      "HP yes 10 7 4",
		"patterns.inner.actions.0.projectile.hit.damage.to":   "HP yes 20 14 8",
		"patterns.unused.id":                                  "",
		"boss.phases.BS120.parts.arm.x":                       "px no 25 25 25",
		"boss.phases.BS120.sequence.steps.0.route.points.0.y": "px no -7 -7 -7",
	} {
		if got := strings.Join(rows[key], " "); got != want {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
	if got := bosstable.Describe(p, phase, content.Unscaled/2, locale.New(locale.English)); got != "Hits for 5–10." {
		t.Errorf("it is described as %q", got)
	}
}
