package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func encodedText(t *testing.T, p *content.Project) string {
	t.Helper()
	data, err := p.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWhatIsPublicHoldsNoPathOfTheAuthor(t *testing.T) {
	const folder = "/home/kim/"
	before := content.Starter()
	c := before.Change()
	robot, picture := c.Add("/robots"), c.Add("/pictures")
	c.Set(robot.Join("link"), folder+"robot.js")
	c.Set(picture.Join("link"), folder+"hero.png")
	c.Move(picture, len(before.Pictures)+1)
	first := content.Root.Join("maps", string(before.Maps[0].ID))
	c.Set(first.Join("source"), content.MapSource{File: folder + "old.tmx", Cells: before.Maps[0].Cells})
	c.Set(first.Join("source", "file"), folder+"cave.tmx")
	c.Move(first, len(before.Maps))
	c.Insert("/robots", 0, jsontext.Value(`{"id": "linked", "link": "/home/kim/linked.js", "was": "/home/kim/earlier.js"}`))
	c.Set(c.Add(content.StartsPath).Join("moment"), folder)
	c.Set("/title", locale.Plain("Changed"))
	after, edits, err := c.Result()
	if err != nil {
		t.Fatal(err)
	}
	whole := encodedText(t, after)

	public := encodedText(t, after.Public())
	if strings.Contains(public, folder) {
		t.Error("the public project holds a path")
	}
	if encodedText(t, after) != whole {
		t.Error("the author's project has changed")
	}
	if encodedText(t, before.Public()) != encodedText(t, before) {
		t.Error("a project with nothing private has lost something")
	}

	edits, err = content.PublicEdits(edits)
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(fmt.Sprint(edits), folder) {
		t.Error("the public edits hold a path")
	}
	edited, err := before.Public().Apply(edits...)
	if err != nil {
		t.Fatal(err)
	}
	if encodedText(t, edited) != public {
		t.Error("the public edits do not lead to the public project")
	}
}

// A path can only be in a plain string, so each new one must be tagged private or listed here.
func TestEveryPlainStringIsPrivateOrKnownToHoldNoPath(t *testing.T) {
	harmless := []locale.ID{"field.Game.saveName", "field.Layer.source", "field.Layer.checksum", "field.Picture.excerpt"}
	harmless = append(harmless, "field.Task.blocks", "field.Task.deadline", "field.Theme.fontName")
	seen := map[*content.Type]bool{}
	var visit func(holder *content.Field, of *content.Type)
	visit = func(holder *content.Field, of *content.Type) {
		if of.Kind == content.KindString && !slices.Contains(harmless, holder.Label) {
			t.Errorf("%s is not tagged private", holder.Label)
		}
		if of.Element != nil {
			visit(holder, of.Element)
		}
		if seen[of] {
			return
		}
		seen[of] = true
		for _, f := range of.Fields {
			if !f.Private {
				visit(f, f.Type)
			}
		}
	}
	visit(nil, content.TypeOf[content.Project]())
}
