package stattable

import (
	"slices"

	"playbench/assets/sprites"
	"playbench/internal/runtime/sheet"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// complete fills in what the row of a new entry implies. A stat that is given
// with no growth has none, and a name that a built-in picture bears brings that picture.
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
	for _, language := range locale.Languages() {
		if sprite, ok := m.creatures[fold(name.In(language))]; ok && !given("sprite") {
			d.set([]string{"sprite"}, sprite)
			return
		}
	}
}

// creaturesByName finds the built-in pictures of monsters and minions by their folded names, in any language.
func creaturesByName() map[string]string {
	creatures := map[string]string{}
	for _, s := range sprites.All() {
		if s.Group == sprites.Monsters || s.Group == sprites.Minions {
			for _, name := range inEveryLanguage(locale.ID("sprite." + s.Name)) {
				creatures[fold(name)] = s.Name
			}
		}
	}
	return creatures
}
