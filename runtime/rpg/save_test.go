package rpg_test

import (
	"image"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

// resumed goes through the save's JSON, as a player's does.
func resumed(t failer, g *rpg.Game, p *content.Project) *rpg.Game {
	var save rpg.Save
	data, err := json.Marshal(g.Save())
	if err != nil || json.Unmarshal(data, &save) != nil {
		t.Fatalf("saving: %v", err)
	}
	return begin(t, p, 99, rpg.Setup{Save: &save})
}

func TestASaveGivesTheSameRunBackAllThroughTheCampaign(t *testing.T) {
	p := campaign(t)
	g, bot := begin(t, p, 1, rpg.Setup{}), rpg.NewBot(mode.Skilled)
	for i := 0; ; i++ {
		if i%7 == 0 && g.Screen() == rpg.MapScreen && resumed(t, g, p).Checksum() != g.Checksum() {
			t.Fatalf("the run differs at step %d, in %s", i, where(g))
		}
		in, ok := bot.Next(g)
		if !ok {
			break
		}
		step(t, g, in)
	}
}

func TestASaveLoadsInAChangedGame(t *testing.T) {
	p := tale("ERE", story.Event(content.OnStep, 2, story.Raise("a"), story.Teleport("cave", 1)))
	p = inCave(t, p, content.NewChest(image.Pt(2, 0), "gem", 30))
	g := played(t, with(t, p, "/rules/wasteItems", true), "right right use:mp-potion right right")

	again := resumed(
		t,
		g,
		with(
			t,
			p,
			"/hero/attack",
			20,
			"/hero/gold",
			500,
			"/hero/items/1/count",
			5,
			"/maps/cave/cells",
			[]string{"EEEEE"},
			"/maps/cave/start/x",
			1,
		),
	)
	equal(t, "with a column added on the left", where(again), "cave(3,0)")
	equal(t, "the new balance", again.Hero().Attack, 20)
	equal(
		t,
		"what was earned and used",
		[4]any{again.Hero().Gold, again.Count("gem"), again.Count("mp-potion"), again.Flag("a")},
		[4]any{g.Hero().Gold, 1, 0, true},
	)
	equal(t, "the chest", again.Figure(image.Pt(2, 0)), "chest-open")

	equal(t, "under a new wall", where(resumed(t, g, with(t, p, "/maps/cave/cells", []string{"EE#E"}))), "cave(0,0)")
	again = resumed(t, g, change(t, p, func(c *content.Change) { c.Remove("/maps/cave"); c.Remove("/items/gem") }))
	equal(t, "with the map deleted", where(again)+seen(again, 1, 0), "classic(0,0)E")
	equal(t, "it says so", again.Events()[0].Kind, rpg.Relocated)
}

func TestTheCampaignPlaysOnAndLoadsAfterAnyEdits(t *testing.T) {
	original := campaign(t)
	rapid.Check(t, func(t *rapid.T) {
		g, p := begin(t, original, 1, rpg.Setup{}), original
		save := played(t, original, "next next next next next right").Save()
		for range 3 {
			bot := rpg.NewBot(mode.Skilled)
			for range rapid.IntRange(0, 60).Draw(t, "steps") {
				if in, ok := bot.Next(g); ok {
					step(t, g, in)
				}
			}
			c := p.Change()
			story.RandomEdit(t, c)
			if edited, edits, err := c.Result(); err == nil && g.SetProject(edited, edits) == nil {
				p = edited
			}
			g.Talk()
			g.StepPath()
		}
		if _, err := rpg.New(p, 1, rpg.Setup{}); err == nil {
			begin(t, p, 1, rpg.Setup{Save: save})
		}
	})
}
