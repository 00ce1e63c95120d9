package content_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
)

func TestAStorysProblemsAreFoundAtTheirPlaces(t *testing.T) {
	door, ending := content.NewDoor(image.Pt(2, 0), "key"), story.Event(content.OnStep, 4, story.Ending("End"))
	chest := func(x int) content.Event { return content.NewChest(image.Pt(x, 0), "key", 0) }
	portal := content.NewPortal(image.Pt(0, 0), "cave", nil)
	hidden := story.Event(content.OnTalk, 2)
	hidden.HiddenBy = "a"
	const noEnding, noKey = "/maps/classic event.no-ending", "/maps/classic/events/door/steps/0/if/item event.key-unreachable"
	type events = []content.Event
	for name, test := range map[string]struct {
		row           string
		classic, cave []content.Event
		want          []string
	}{
		"the key is before the door": {classic: events{chest(1), door, ending}},
		"the key is behind it":       {classic: events{chest(3), door, ending}, want: []string{noEnding, noKey}},
		"the key is through a portal": {
			classic: events{content.NewPortal(image.Pt(1, 0), "cave", nil), door, ending},
			cave:    events{chest(1)},
		},
		"one key for two doors": {
			classic: events{chest(1), door, content.NewDoor(image.Pt(3, 0), "key"), ending},
			want:    []string{"/maps/classic/events/door-2/steps/0/if/item event.too-few-keys"},
		},
		"a key for each door": {
			classic: events{chest(1), door, content.NewDoor(image.Pt(3, 0), "key"), ending, portal},
			cave:    events{chest(1)},
		},
		"no portal leads to the key": {
			classic: events{door, ending}, cave: events{chest(1)}, want: []string{noEnding, noKey},
		},
		"a flag is never set": {
			classic: events{hidden, ending},
			want:    []string{noEnding, "/maps/classic/events/at2/hiddenBy event.flag-never-set"},
		},
		"a flag clears the way": {
			classic: events{story.Event(content.OnStep, 1, story.Raise("a")), hidden, ending},
		},
		"the flag is set only behind it": {
			classic: events{story.Event(content.OnStep, 3, story.Raise("a")), hidden, ending}, want: []string{noEnding},
		},
		"a boss ends the game": {row: "EEB", classic: events{chest(1)}},
		"the boss runs an event instead": {
			row: "EEB", classic: events{story.Event(content.OnVictory, 2)}, want: []string{noEnding},
		},
		"a teleport leads off the map": {
			classic: events{story.Event(content.OnStep, 1, story.Teleport("cave", 9)), ending},
			want:    []string{"/maps/classic/events/at1/steps/0/teleport event.no-footing"},
		},
	} {
		if test.row == "" {
			test.row = "EEEEE"
		}
		p := story.Story(test.row, "EE", func(c *content.Change) {
			for _, e := range test.classic {
				c.AddEvent("classic", e)
			}
			for _, e := range test.cave {
				c.AddEvent("cave", e)
			}
		})
		var got []string
		for _, problem := range p.Check() {
			got = append(got, string(problem.Path)+" "+string(problem.Message.ID))
		}
		if strings.Join(got, "\n") != strings.Join(test.want, "\n") {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestLinksFollowSharedEventsEvenInALoop(t *testing.T) {
	again := content.Step{Run: &content.RunStep{Event: "go"}}
	p := story.Story("EE", "EEE", func(c *content.Change) {
		c.Insert(
			"/sharedEvents",
			0,
			content.SharedEvent{
				Entry: content.Entry[content.SharedEvent]{ID: "go"},
				Steps: []content.Step{story.Teleport("cave", 2), again},
			},
		)
		c.AddEvent("classic", story.Event(content.OnTalk, 1, story.Ask("Go?", again)))
	})
	if links := p.Links(); len(links) != 1 || links[0].From.ID != "classic" || links[0].To.ID != "cave" ||
		links[0].Arrival != image.Pt(2, 0) {
		t.Errorf("got %+v", links)
	}
}

// BenchmarkWorld measures a project of 100 maps and 2,000 events.
func BenchmarkWorld(b *testing.B) {
	p := story.World()
	if problems := p.Check(); len(problems) > 0 {
		b.Fatal(problems[0])
	}
	file := encode(b, p)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			if _, err := content.Decode(file); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			story.Edited(p, func(c *content.Change) { c.Set("/maps/map-50/events/chest-0/steps/1/gold/amount", 11) })
		}
	})
	b.Run("check", func(b *testing.B) {
		for b.Loop() {
			p.Check()
		}
	})
}

func TestABossThatEndsTheGameOnTheWayToAnotherIsReported(t *testing.T) {
	p := story.Story(
		"EEB",
		"EB",
		func(c *content.Change) { c.AddEvent("classic", content.NewPortal(image.Pt(1, 0), "cave", nil)) },
	)
	early := func(p *content.Project) bool {
		return slices.ContainsFunc(
			p.Check(),
			func(problem content.Problem) bool { return problem.Message.ID == "event.early-end" },
		)
	}
	if !early(p) || early(story.Edited(p, func(c *content.Change) { c.AddEvent("classic", story.Event(content.OnVictory, 2)) })) {
		t.Error("want a warning only while the first boss has no victory event")
	}
}
