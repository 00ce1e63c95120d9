package content_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

// holdings is a game in which every variable is 2, and the party has 7 gems or stones.
type holdings struct{}

func (holdings) Variable(content.ID[content.Variable]) int { return 2 }

func (holdings) Count(item content.ID[content.Item]) int {
	return map[content.ID[content.Item]]int{"gem": 7, "stone": 7}[item]
}

// saying is a project with an item "gem" called Ruby, in which someone says some words.
func saying(words string) *content.Project {
	return contenttest.Story("EE", "E", func(c *content.Change) {
		c.Set("/items/gem/name", locale.Both("Ruby", "루비"))
		c.Insert("/maps/classic/events", 0, contenttest.Event(content.OnTalk, 1, contenttest.Say(words)))
	})
}

func said(p *content.Project) (written, shown string) {
	text := p.Maps[0].Events[0].Steps[0].Say.Text
	return text.In(locale.English), p.Filled(text, holdings{}).In(locale.English)
}

func TestPlaceholdersShowTheSameAfterARename(t *testing.T) {
	const shown = "7 7 7 2 {Ruby} {Opal}"
	p := contenttest.Edited(saying("{gem} {ruby} {루비} {herbs} {{Ruby}} {Opal}"), func(c *content.Change) {
		herbs := content.Entry[content.Variable]{ID: "herbs", Name: locale.Plain("Found")}
		c.Insert("/variables", 0, content.Variable{Entry: herbs})
	})
	name := func(name string) func(*content.Change) {
		return func(c *content.Change) { c.SetName(c.Project(), "/items/gem/name", locale.Plain(name), nil) }
	}
	for written, edit := range map[string]func(*content.Change){
		"{gem} {ruby} {루비} {herbs}":     func(*content.Change) {},
		"{stone} {ruby} {루비} {herbs}":   func(c *content.Change) { c.Rename("/items/gem", "stone") },
		"{gem} {ruby} {루비} {plants}":    func(c *content.Change) { c.Rename("/variables/herbs", "plants") },
		"{gem} {Jewel} {Jewel} {herbs}": name("Jewel"),
		"{gem} {gem} {gem} {herbs}":     name("Found"), // The variable has that name.
	} {
		edited := contenttest.Edited(p, edit)
		gotWritten, gotShown := said(edited)
		if gotWritten != written+" {{Ruby}} {Opal}" || gotShown[:7] != shown[:7] {
			t.Errorf("%q shows as %q, want %q", gotWritten, gotShown, written)
		}
	}
	if _, got := said(p); got != shown {
		t.Errorf("it shows %q", got)
	}
}

func TestAVariableThatTakesAnItemsNameLeavesItItsPlaceholders(t *testing.T) {
	p := contenttest.Edited(saying("{Ruby}"), func(c *content.Change) {
		c.Insert("/variables", 0, content.Variable{Entry: content.Entry[content.Variable]{ID: "found"}})
		c.SetName(c.Project(), "/variables/found/name", locale.Plain("Ruby"), nil)
	})
	if written, shown := said(p); written != "{gem}" || shown != "7" {
		t.Errorf("%q shows as %q", written, shown)
	}
}

func TestBracesInAnOlderProjectStayText(t *testing.T) {
	const words = "Take the {Ruby}, the {{gem}} and the {Opal} {{Opal}}."
	if _, shown := said(saying(words).Migrated(2)); shown != words {
		t.Errorf("it shows %q", shown)
	}
}
