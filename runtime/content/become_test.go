package content_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestAProjectBecomesAnyOtherAndBack(t *testing.T) {
	start := contenttest.Decorate(content.Starter(), "classic")
	rapid.Check(t, func(r *rapid.T) {
		other := start
		for range rapid.IntRange(0, 12).Draw(r, "edits") {
			c := other.Change()
			contenttest.RandomEdit(r, c)
			other = c.Project()
		}
		shuffled := *other
		shuffled.Monsters = rapid.Permutation(other.Monsters).Draw(r, "order")

		c := start.Change()
		c.Become(&shuffled)
		became, edits, err := c.Result()
		if err != nil || encodedText(t, became) != encodedText(t, &shuffled) {
			r.Fatalf("the edits %v lead elsewhere: %v", edits, err)
		}
		back, err := became.Apply(content.Inverse(edits)...)
		if err != nil || encodedText(t, back) != encodedText(t, start) {
			r.Fatalf("the edits %v cannot be undone: %v", edits, err)
		}
	})
}

func reworded(t *testing.T, p *content.Project, old, with string) *content.Project {
	t.Helper()
	text := encodedText(t, p)
	edited, err := content.Decode([]byte(strings.Replace(text, old, with, 1)))
	if err != nil || !strings.Contains(text, old) {
		t.Fatalf("%s was not replaced: %v", old, err)
	}
	return edited
}

func TestBecomingSharesAllThatIsUnchanged(t *testing.T) {
	before := contenttest.Decorate(content.Starter(), "classic")
	other := reworded(t, before, `"title":`, `"writtenAt": 5, "title":`)
	other.Hero.Gold++
	other.Monsters = append(slices.Clone(other.Monsters[1:]), other.Monsters[0])
	other = contenttest.Edited(other, func(c *content.Change) {
		wall, _ := content.ParseCells("#")
		c.Paint("classic", other.Maps[0].Cells.Size().Div(2), wall.Grid)
	})

	c := before.Change()
	c.Become(other)
	after, edits, err := c.Result()
	if err != nil || encodedText(t, after) != encodedText(t, other) {
		t.Fatalf("it became something else: %v", err)
	}
	listsShared := slices.Equal(after.Pictures, before.Pictures) && slices.Equal(after.Bosses, before.Bosses)
	if !listsShared || after.Maps[0].Art != before.Maps[0].Art {
		t.Error("the pictures, the bosses or a map's art were copied")
	}
	if last := len(before.Monsters) - 1; last > 1 && !slices.Equal(after.Monsters[:last], before.Monsters[1:]) {
		t.Error("the monsters that did not move were copied")
	}
	if len(edits) != 5 || !slices.ContainsFunc(edits, func(e content.Edit) bool { return string(e.New) == `["#"]` }) {
		t.Errorf("got the edits %v", edits)
	}
	public, err := content.PublicEdits(edits)
	if err != nil || slices.ContainsFunc(public, func(e content.Edit) bool {
		return bytes.Contains(e.New, []byte("writtenAt"))
	}) {
		t.Errorf("an unknown field is public: %v", err)
	}
}
