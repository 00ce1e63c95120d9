package content_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"

	"playbench/assets/examples"
	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

const en, ko = locale.English, locale.Korean

func wantStock(t *testing.T, name string, p *content.Project) {
	t.Helper()
	root, _ := p.At(content.Root)
	root.Walk(func(n *content.Node) bool {
		text, _ := content.As[content.Text](n)
		for _, language := range locale.Languages() {
			if got := content.Reworded(text, language, "mine").In(language.Other()); got != "mine" {
				t.Errorf("%s: %s: %q outlives an edit; see examples.OtherTexts", name, n.Path(), got)
			}
		}
		return n.Path() != content.PicturesPath // A copy of a tileset is the author's own.
	})
}

func TestNoTextOfTheProgramOutlivesAnEdit(t *testing.T) {
	for _, id := range examples.All() {
		p, err := content.Example(id)
		if err != nil {
			t.Fatal(err)
		}
		wantStock(t, string(id), p)
	}
	for _, name := range []string{"starter", "campaign", "survivor"} {
		data, err := os.ReadFile(filepath.Join("testdata", "format-1", name+content.Extension))
		if err != nil {
			t.Fatal(err)
		}
		p, err := content.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		wantStock(t, "format 1 "+name, p)
	}
	wantStock(t, "new entries", story.Story("EE", "E", func(c *content.Change) {
		root, _ := c.Project().At(content.Root)
		for list := range root.Children() {
			if list.Type.Kind == content.KindList {
				c.Duplicate(c.Add(list.Path()))
			}
		}
		c.Add("/monsters/wild/attacks")
		c.Include(c.Add("/sharedEvents/shared-event/steps").Join("choice"))
		at := image.Pt(1, 0)
		c.AddEvent("classic", content.NewCharacter(at))
		c.AddEvent("classic", content.NewDoor(at, c.AddKey()))
		c.AddEvent("classic", content.NewVictory(at))
	}))
}

func TestRewordingKeepsOnlyWhatTheAuthorWrote(t *testing.T) {
	const own, stock = `{"en":"Begone","ko":"썩 물러가라"}`, `{"en":"Villager 2","ko":"마을 사람 2"}`
	const halfStock = `{"en":"Bob","ko":"마을 사람"}`
	for _, test := range []struct {
		before      string
		language    locale.Language
		typed, want string
		outdated    locale.Language
	}{
		{stock, en, "Bob", `"Bob"`, ""},
		{stock, ko, "철수", `"철수"`, ""},
		{stock, en, "", `""`, ""},
		{halfStock, en, "Bob", halfStock, ko},
		{halfStock, en, "Bill", `"Bill"`, ""},
		{halfStock, ko, "밥", `{"en":"Bob","ko":"밥"}`, ""},
		{own, en, "Come in", `{"stale":"ko","en":"Come in","ko":"썩 물러가라"}`, ko},
		{own, ko, "들어와", `{"stale":"en","en":"Begone","ko":"들어와"}`, en},
		{`{"stale":"ko","en":"Come in","ko":"썩 물러가라"}`, ko, "들어와", `{"en":"Come in","ko":"들어와"}`, ""},
		{`{"en":"Bob"}`, ko, "마을 사람", `{"own":true,"en":"Bob","ko":"마을 사람"}`, ""},
		{`{"own":true,"en":"Bob","ko":"마을 사람"}`, en, "Bill", `{"stale":"ko","own":true,"en":"Bill","ko":"마을 사람"}`, ko},
		{`{"en":"Kim","ko":"Kim"}`, en, "Ann", `"Ann"`, ""},
	} {
		var before content.Text
		if err := json.Unmarshal([]byte(test.before), &before); err != nil {
			t.Fatal(err)
		}
		after := content.Reworded(before, test.language, test.typed)
		got, err := json.Marshal(after)
		if err != nil || string(got) != test.want || content.Outdated(after) != test.outdated {
			t.Errorf("%+v: got %s, outdated in %q (%v)", test, got, content.Outdated(after), err)
		}
		if content.Outdated(content.Approved(after)) != "" {
			t.Errorf("%+v: approving leaves it outdated", test)
		}
	}
}

func renamed(p *content.Project, name content.Path, to string) *content.Project {
	n, _ := p.At(name)
	return story.Edited(p, func(c *content.Change) { c.SetName(c.Project(), name, locale.Plain(to), n.Speakers()) })
}

func speakersOf(p *content.Project) (speakers []string) {
	root, _ := p.At("/maps")
	root.Walk(func(n *content.Node) bool {
		if text, ok := content.As[content.Text](n); ok && n.Key() == "speaker" {
			speakers = append(speakers, text.In(ko))
		}
		return true
	})
	return speakers
}

func TestARenamedCharacterSpeaksUnderItsNewName(t *testing.T) {
	p := story.Story("EEBE", "E", func(c *content.Change) {
		c.Duplicate(c.AddEvent("classic", content.NewCharacter(image.Pt(3, 0))))
	})
	p = renamed(p, "/maps/classic/events/character-2/name", "Bob")
	if got := speakersOf(p); !slices.Equal(got, []string{"마을 사람", "Bob"}) || len(p.Check()) > 0 {
		t.Errorf("got %q and %v", got, p.Check())
	}
	missed := story.Edited(p, func(c *content.Change) { c.Set("/maps/classic/events/character/name", "Ann") })
	if problems := missed.Check(); len(problems) != 1 || problems[0].Message.ID != "event.stock-speaker" {
		t.Errorf("a speaker that was left behind: got %v", problems)
	}

	campaign, err := content.Example("campaign")
	if err != nil {
		t.Fatal(err)
	}
	speakers := speakersOf(renamed(campaign, "/hero/name", "Ann"))
	if slices.Contains(speakers, "하루") || !slices.Contains(speakers, "Ann") {
		t.Errorf("the hero's lines: got %q", speakers)
	}
}
