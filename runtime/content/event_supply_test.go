package content_test

import (
	"testing"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
)

func giveGems(count int) content.Step {
	return content.Step{Give: &content.GiveStep{Carried: content.Carried{Item: "gem", Count: count}}}
}

func once(steps ...content.Step) content.Event {
	e := story.Event(content.OnStep, 1, steps...)
	e.Once = true
	return e
}

// shortage is the first problem that says how much can be had, or "".
func shortage(p *content.Project) string {
	for _, problem := range p.Check() {
		if id := problem.Message.ID; id == "event.too-few-items" || id == "event.too-little-gold" {
			return problem.Message.Error()
		}
	}
	return ""
}

func TestAQuestForMoreThanCanBeHadIsReported(t *testing.T) {
	const short = "this needs 3 of “gem”, but the hero can get only 1"
	again := func(steps ...content.Step) content.Event { return story.Event(content.OnStep, 1, steps...) }
	run := content.Step{Run: &content.RunStep{Event: "gift"}}
	loop := content.Step{Run: &content.RunStep{Event: "loop"}}
	firstTime := content.Step{If: &content.IfStep{
		Condition: content.Condition{Test: content.TestFlag, Flag: "a"}, Else: []content.Step{giveGems(1), story.Raise("a")},
	}}
	lower := content.Step{SetFlag: &content.FlagStep{Flag: "a"}}
	hidden := again(giveGems(1), story.Raise("a"))
	hidden.HiddenBy = "a"
	shop := func(id content.ID[content.Shop]) content.Step { return content.Step{Shop: &content.ShopStep{Shop: id}} }
	type events = []content.Event
	for name, test := range map[string]struct {
		events events
		want   string
	}{
		"one chest":                  {events{once(giveGems(1))}, short},
		"three in two chests":        {events{once(giveGems(1)), once(giveGems(2))}, ""},
		"a bush that grows again":    {events{again(giveGems(1))}, ""},
		"a bush that is removed":     {events{again(giveGems(1), content.Step{Erase: &content.EraseStep{}})}, short},
		"a bush that a flag hides":   {events{hidden}, short},
		"a gift at first meeting":    {events{again(firstTime)}, short},
		"its flag is turned off":     {events{again(firstTime), again(lower)}, ""},
		"one of three answers":       {events{once(story.Ask("?", giveGems(1), giveGems(1), giveGems(1)))}, short},
		"a shared gift, once":        {events{once(run)}, short},
		"a shared gift, three times": {events{once(run, run), once(run)}, ""},
		"a shared event that loops":  {events{once(loop)}, ""},
		"a shop with one":            {events{again(shop("few"))}, short},
		"a shop with no limit":       {events{again(shop("many"))}, ""},
	} {
		p := story.Story("EEEB", "E", func(c *content.Change) {
			giveAndAsk := []content.Step{giveGems(1), story.Ask("More?", loop)}
			c.Set("/sharedEvents", []content.SharedEvent{
				{Entry: content.Entry[content.SharedEvent]{ID: "gift"}, Steps: []content.Step{giveGems(1)}},
				{Entry: content.Entry[content.SharedEvent]{ID: "loop"}, Steps: giveAndAsk},
			})
			for id, limited := range map[content.ID[content.Shop]]bool{"few": true, "many": false} {
				goods := []content.Good{{Item: "gem", Limited: limited, Stock: 1}}
				c.Insert("/shops", 0, content.Shop{Entry: content.Entry[content.Shop]{ID: id}, Goods: goods})
			}
			// Its reward does not count towards what it asks for.
			threeGems := content.Condition{Test: content.TestItem, Item: "gem", Amount: 3}
			quest := &content.IfStep{Condition: threeGems, Then: []content.Step{giveGems(5)}}
			for _, e := range append(test.events, story.Event(content.OnStep, 2, content.Step{If: quest})) {
				c.AddEvent("classic", e)
			}
		})
		if got := shortage(p); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestATollOfMoreGoldThanCanBeHadIsReported(t *testing.T) {
	// The chest has 50, the monster two cells from the start 120, and the random cell at best 100.
	world := func(toll int, repeat bool) *content.Project {
		return story.Story("EEMRE", "M", func(c *content.Change) {
			c.Set("/rules/cellsRepeat", repeat)
			c.Set("/maps/classic/encounters", "")
			c.AddEvent("classic", once(content.Step{Gold: &content.GoldStep{Amount: 50}}))
			test := &content.IfStep{Condition: content.Condition{Test: content.TestGold, Amount: toll}}
			c.AddEvent("classic", story.Event(content.OnTalk, 4, content.Step{If: test}))
		})
	}
	if got, want := shortage(world(271, false)), "this needs 271 gold, but the hero can get at most 270"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := shortage(world(270, false)) + shortage(world(99999, true)); got != "" {
		t.Errorf("a false alarm: %s", got)
	}
}
