package content_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestARenameIsOneEditThatCrossesThePipeAndUndoesExactly(t *testing.T) {
	// The map refers to itself, and a reference to its new id dangles beforehand.
	before := contenttest.Story("EE", "E", func(c *content.Change) {
		steps := []content.Step{contenttest.Teleport("classic", 0), contenttest.Teleport("field", 0)}
		c.Insert("/maps/classic/events", 0, contenttest.Event(content.OnTalk, 1, steps...))
	})
	c := before.Change()
	c.Rename("/maps/classic", "field")
	renamed, made, err := c.Result()
	if err != nil || len(made) != 1 || !made[0].Touches("/defaults/map") || made[0].Touches("/hero") {
		t.Fatalf("got %v, %v", made, err)
	}
	var edits []content.Edit
	sent, _ := json.Marshal(made)
	if err := json.Unmarshal(sent, &edits); err != nil {
		t.Fatal(err)
	}
	after, err := before.Apply(edits...)
	if err != nil || encodedText(t, after) != encodedText(t, renamed) ||
		after.Maps[0].Events[0].Steps[0].Teleport.Map != "field" {
		t.Fatalf("%s leads elsewhere: %v", sent, err)
	}
	if got := content.Renames(edits).Follow("/maps/classic/events/at1"); got != "/maps/field/events/at1" {
		t.Errorf("followed to %s", got)
	}
	back, err := after.Apply(content.Inverse(edits)...)
	if err != nil || encodedText(t, back) != encodedText(t, before) {
		t.Errorf("%s was not undone: %v", sent, err)
	}
}

func TestAnEntryThatTakesAnothersPlaceIsNoRename(t *testing.T) {
	c := content.Starter().Change()
	c.Remove("/monsters/wild")
	c.Insert("/monsters", 0, content.Monster{Entry: content.Entry[content.Monster]{ID: "slime"}})
	_, edits, err := c.Result()
	if got := content.Renames(edits).Follow("/monsters/wild"); err != nil || got != "/monsters/wild" {
		t.Errorf("followed to %s: %v", got, err)
	}
}

func TestARenameMadeElsewhereIsFoundByItsPlace(t *testing.T) {
	before := contenttest.Story("EE", "E", func(c *content.Change) {
		c.Insert("/maps/classic/events", 0, contenttest.Event(content.OnTalk, 1))
	})
	after := contenttest.Edited(before, func(c *content.Change) {
		c.Rename(c.Rename("/maps/classic", "field").Join("events", "at1"), "guard")
	})
	c := before.Change()
	c.Become(after)
	_, edits, _ := c.Result()
	for _, renames := range []content.Renames{edits, content.InferRenames(before, after)} {
		if got := renames.Follow("/maps/classic/events/at1"); got != "/maps/field/events/guard" {
			t.Errorf("%v lead to %s", renames, got)
		}
	}
}
