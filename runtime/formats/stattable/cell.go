package stattable

import (
	"strings"

	"playbench/assets/sprites"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// readCell puts a cell that is not empty into a draft, if it changes anything.
func (m *merge) readCell(d *draft, c Column, cell string) error {
	switch kind := c.Kind(); {
	case kind == content.KindID:
	case c.Node(d.base) == nil:
		return locale.M("stattable.part-left-out", locale.Nested("Part", locale.M(c.Fields[0].Label)))
	case kind == content.KindText:
		readText(d, c, cell)
	case cell == c.written(d.base): // What was exported comes back, even with a problem.
	case kind.IsNumber():
		return m.readNumber(d, c, cell)
	case kind == content.KindString || kind == content.KindColor:
		d.set(c.keys(), cell)
	default:
		return m.readWord(d, c, cell)
	}
	return nil
}

// readText leaves a wording that the table only repeats to the rule for the other language.
func readText(d *draft, c Column, cell string) {
	stored, _ := content.As[content.Text](c.Node(d.base))
	repeats := func(language locale.Language) bool {
		return !d.fresh && strings.TrimSpace(stored.Only(language)) == cell
	}
	switch was := d.text(c.keys()); {
	case c.language != "":
		if !repeats(c.language) {
			d.setWording(c.keys(), c.language, cell)
		}
	case !repeats(locale.English) && !repeats(locale.Korean):
		d.set(c.keys(), content.Reworded(was, locale.LanguageOf(cell), cell))
	}
}

func (m *merge) readNumber(d *draft, c Column, cell string) error {
	notation := m.notation
	if c.Kind() == content.KindInt || c.Field().Whole {
		notation = notation.Whole()
	}
	plain, err := notation.Plain(cell)
	if err != nil {
		return err
	}
	number, err := c.Field().ParseNumber(plain)
	if n := c.Node(d.base); err == nil && number != n.Number() {
		was, _ := content.As[content.Scalable](n)
		d.set(c.keys(), content.Scalable{Value: number, Scaled: was.Scaled})
	}
	return err
}

func (m *merge) readWord(d *draft, c Column, cell string) error {
	n := c.Node(d.base)
	words, ok := m.words[c.Field()]
	if !ok {
		words = m.vocabularyOf(c, n)
		m.words[c.Field()] = words
	}
	meant, ok := words.meaningOf(cell)
	if !ok {
		return words.refusal(c, cell)
	}
	if c.Kind() == content.KindBool && meant.value != n.String() {
		d.set(c.keys(), meant.value == "true")
	} else if meant.value != n.String() {
		d.set(c.keys(), meant.value)
	}
	if meant.detail != "" && meant.detail != n.Parent().Child(c.Detail.Name).String() {
		keys := c.keys()
		keys[len(keys)-1] = c.Detail.Name
		d.set(keys, meant.detail)
	}
	return nil
}

// meaning is the value of a column, and of its detail.
type meaning struct{ value, detail string }

// vocabulary is what may stand in a column of choices, references or sprites:
// ids, and names in any language.
type vocabulary struct {
	meanings map[string]meaning
	examples []string
}

// vocabularyOf is for a column of switches, sprites, references or choices.
func (m *merge) vocabularyOf(c Column, n *content.Node) vocabulary {
	v := vocabulary{meanings: map[string]meaning{}}
	if c.Kind() == content.KindBool {
		v.add(meaning{value: "true"}, "true", "yes", "1", "예")
		v.add(meaning{value: "false"}, "false", "no", "0", "아니요")
	}
	if c.Kind() == content.KindSprite {
		for _, s := range sprites.All() {
			v.add(meaning{value: s.Name}, s.Name, locale.InEveryLanguage(locale.ID("sprite."+s.Name))...)
		}
		for _, picture := range m.change.Project().Pictures {
			id := string(content.SpriteOf(picture.ID))
			v.add(meaning{value: id}, id)
		}
	}
	if c.Kind() == content.KindReference {
		v.addTargets(n, func(id string) meaning { return meaning{value: id} })
	}
	if c.Detail != nil {
		detail := n.Parent().Child(c.Detail.Name)
		v.addTargets(detail, func(id string) meaning { return meaning{c.DetailOption(), id} })
		for target := range detail.Targets().Children() {
			v.meanings[c.DetailOption()+":"+target.Key()] = meaning{c.DetailOption(), target.Key()}
		}
	}
	for _, option := range n.Type.Options {
		if c.Detail == nil || option != c.DetailOption() {
			names := append(locale.InEveryLanguage(n.Type.OptionLabel(option)), otherWords(option)...)
			v.add(meaning{value: option}, option, names...)
		}
	}
	return v
}

func (v *vocabulary) meaningOf(cell string) (meaning, bool) {
	meant, ok := v.meanings[cell]
	if !ok {
		meant, ok = v.meanings[fold(cell)]
	}
	return meant, ok
}

func (v *vocabulary) addTargets(reference *content.Node, mean func(id string) meaning) {
	for target := range reference.Targets().Children() {
		name, _ := content.As[content.Text](target.Child("name"))
		v.add(mean(target.Key()), target.Key(), name.In(locale.English), name.In(locale.Korean))
	}
}

// add lets an id win over another's name that is spelt the same.
func (v *vocabulary) add(m meaning, id string, names ...string) {
	v.meanings[id], v.examples = m, append(v.examples, id)
	for _, name := range append(names, id) {
		if _, taken := v.meanings[fold(name)]; !taken {
			v.meanings[fold(name)] = m
		}
	}
}

func (v *vocabulary) refusal(c Column, cell string) error {
	const listed = 12
	if c.Kind() == content.KindSprite {
		return locale.M("stattable.no-sprite", locale.String("Got", cell))
	}
	want := strings.Join(v.examples[:min(len(v.examples), listed)], ", ")
	if len(v.examples) > listed {
		want += ", …"
	}
	return locale.M("content.bad-choice", locale.String("Got", cell), locale.String("Want", want))
}
