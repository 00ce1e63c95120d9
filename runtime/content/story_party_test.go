package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
)

func TestTheCheckFollowsVariablesCompanionsDropsAndBattleEvents(t *testing.T) {
	const (
		count  = `{"variable": {"variable": "n", "change": "add", "amount": 2}}`
		three  = `"test": "variable", "variable": "n", "amount": 3`
		potion = `{"test": "item", "item": "hp-potion"}`
		relic  = `"test": "item", "item": "exp-up"`
		friend = `"test": "companion", "companion": "mage"`
	)
	for name, test := range map[string]struct {
		before, test, want string
		edits              []any
	}{
		"too low":      {count, three, "event.variable-too-low event.no-ending", nil},
		"high enough":  {count + "," + count, three, "", nil},
		"its opposite": {count, three + `, "not": true`, "", nil},
		"and":          {count, three + `, "more": [` + potion + `]`, "event.variable-too-low event.no-ending", nil},
		"or":           {count, three + `, "join": "any", "more": [` + potion + `]`, "", nil},
		"never joins":  {count, friend, "event.never-joins event.no-ending", nil},
		"joins":        {`{"party": {"companion": "mage"}}`, friend, "", nil},
		"not dropped":  {`{"battle": {"monster": "wild"}}`, relic, "event.key-unreachable event.no-ending", nil},
		"dropped": {`{"battle": {"monster": "wild"}}`, relic, "", []any{
			"/monsters/wild/drops", jsontext.Value(`[{"item": "exp-up"}]`),
		}},
		"no such value":  {`{"say": {"text": "{m} of 3"}}`, `"test": "level"`, "event.no-value", nil},
		"only in battle": {`{"summon": {"monster": "wild"}}`, `"test": "level"`, "event.only-in-battle", nil},
		"by a battle's event": {`{"battle": {"monster": "wild"}}`, three, "", []any{
			"/monsters/wild/events", jsontext.Value(`[{"id": "e", "trigger": "death", "steps": [` + count + `]}]`),
		}},
	} {
		events := fmt.Sprintf(`[{"id": "e", "trigger": "enter", "once": true,
			"steps": [%s, {"if": {%s, "then": [{"ending": {}}]}}]}]`,
			test.before, test.test)
		p := contenttest.With(content.Starter(), "/maps/classic/cells", []string{"EE"},
			"/maps/classic/events", jsontext.Value(events),
			"/variables", jsontext.Value(`[{"id": "n"}]`), "/items/exp-up/instant", false)
		p = contenttest.Edited(p, func(c *content.Change) {
			c.Set(c.Rename(c.Add("/companions"), "mage").Join("fromStart"), false)
		})
		var got []string
		for _, problem := range contenttest.With(p, test.edits...).Check() {
			got = append(got, string(problem.Message.ID))
		}
		want := strings.Fields(test.want)
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestTheFixedEffectsOfFormat2BecomeStatesOfTheSameStrength(t *testing.T) {
	p, _, err := disk.ReadProject("testdata/format-2/campaign.playbench.json")
	if err != nil {
		t.Fatal(err)
	}
	bramble, daybreak := p.Attacks.Find("bramble").Effects[0], p.Attacks.Find("daybreak").Effects[0]
	poison := bramble.Strength * content.Decimal(p.States.Find(bramble.State).Damage)
	strength := daybreak.Strength * content.Decimal(p.States.Find(daybreak.State).Attack)
	if len(p.States) != 3 || poison != content.Whole(8) || strength != content.Whole(30) {
		t.Errorf("%d states, poison of %s, strength of %s", len(p.States), poison, strength)
	}
}
