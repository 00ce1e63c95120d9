package stattable

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playbench/assets/sprites"
	"playbench/runtime/content"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// complete fills in what the row of a new entry implies. A stat that is given
// with no growth has none, a monster given no element has none, and a name that
// has a built-in picture's in it brings that picture.
func (m *merge) complete(row sheet.Row, d *draft, name content.Text) {
	given := func(keys ...string) bool {
		for i, c := range m.columns {
			if row.Cell(i) != "" && slices.Equal(c.keys(), keys) {
				return true
			}
		}
		return false
	}
	for _, f := range m.template.Type.Fields {
		if f.Type == content.TypeOf[content.Stat]() && given(f.Name, "base") && !given(f.Name, "growth") {
			d.set([]string{f.Name, "growth"}, content.Decimal(0))
		}
	}
	if m.list.Path() == Monsters && !given("affinity") {
		d.set([]string{"affinity"}, content.AffinityNone)
	}
	for _, language := range locale.Languages() {
		if sprite := m.creatureIn(fold(name.In(language))); sprite != "" && !given("sprite") {
			d.set([]string{"sprite"}, sprite)
			return
		}
	}
}

// creatureIn finds the picture of a whole name, or else of its last word that has
// one. Korean joins its words, so there the end of a word will do.
func (m *merge) creatureIn(name string) string {
	for _, word := range slices.Backward(append(strings.Fields(name), name)) {
		for i, r := range word {
			startsWord := i == 0 || unicode.Is(unicode.Hangul, r) && utf8.RuneCountInString(word[i:]) > 1
			if sprite := m.creatures[word[i:]]; sprite != "" && startsWord {
				return sprite
			}
		}
	}
	return ""
}

// creaturesByName finds the built-in pictures of monsters and minions by their folded
// names and by other usual words for them, in any language.
func creaturesByName() map[string]string {
	creatures := map[string]string{}
	for _, s := range sprites.All() {
		if s.Group == sprites.Monsters || s.Group == sprites.Minions {
			for _, name := range locale.InEveryLanguage(locale.ID("sprite." + s.Name)) {
				creatures[fold(name)] = s.Name
			}
		}
	}
	for _, s := range sprites.All() {
		for _, name := range listedIn(locale.ID("stattable.like." + s.Name)) {
			creatures[fold(name)] = s.Name
		}
	}
	return creatures
}
