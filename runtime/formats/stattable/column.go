// Package stattable lays a list of entries, such as the monsters, out as a
// table with a column for each described field, and exchanges it as CSV or .xlsx.
package stattable

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"playbench/runtime/content"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
)

// The lists that are exchanged as tables: the RPG's monsters, and the boss mode's minions and summons.
const (
	Monsters content.Path = "/monsters"
	Units    content.Path = "/units"
)

// Extensions lists how the names of tables' files end.
func Extensions() []string { return []string{workbook.Extension, ".csv", ".tsv", ".txt"} }

// Column is one single-valued field of an entry, or of a struct inside it.
type Column struct {
	// Fields lead from the entry down to the value.
	Fields []*content.Field
	// Detail is a reference that applies under one option of this choice. People
	// write "Fire", not "Fixed" and "Fire", so the two share the column.
	Detail *content.Field

	language locale.Language // of a text that has a column for each
}

// Columns lists the columns of a struct. Lists have none, and nor have
// the optional parts that are not named.
func Columns(t *content.Type, parts ...string) []Column {
	var columns []Column
	for _, f := range t.Fields {
		sibling, options := f.When()
		unnamedPart := f.Type.Kind == content.KindStruct && f.Optional && !slices.Contains(parts, f.Name)
		switch kind, last := f.Type.Kind, len(columns)-1; {
		case f.Hidden || kind == content.KindList || kind == content.KindOpaque || unnamedPart:
		case kind == content.KindStruct:
			for _, inner := range Columns(f.Type) {
				inner.Fields = append([]*content.Field{f}, inner.Fields...)
				columns = append(columns, inner)
			}
		case kind == content.KindReference && len(options) == 1 && last >= 0 &&
			columns[last].Field().Name == sibling && columns[last].Kind() == content.KindChoice:
			columns[last].Detail = f
		default:
			columns = append(columns, Column{Fields: []*content.Field{f}})
		}
	}
	return columns
}

// fileColumns has a column for each language of a text, so that both survive.
func fileColumns(t *content.Type) []Column {
	var columns []Column
	for _, c := range Columns(t) {
		if c.Kind() != content.KindText {
			columns = append(columns, c)
			continue
		}
		for _, c.language = range locale.Languages() {
			columns = append(columns, c)
		}
	}
	return columns
}

// Field describes the column's value.
func (c Column) Field() *content.Field { return c.Fields[len(c.Fields)-1] }

// Kind is the kind of the column's value.
func (c Column) Kind() content.Kind { return c.Field().Type.Kind }

// Node is the column's value in an entry, or nil if it is in a part that is left out.
func (c Column) Node(entry *content.Node) *content.Node {
	for _, f := range c.Fields {
		entry = entry.Child(f.Name)
	}
	return entry
}

// Shown is the node that stands in the cell: the detail while it applies.
func (c Column) Shown(entry *content.Node) *content.Node {
	n := c.Node(entry)
	if n != nil && c.Detail != nil {
		if detail := n.Parent().Child(c.Detail.Name); detail.Applies() {
			return detail
		}
	}
	return n
}

// DetailOption is the option under which the detail applies.
func (c Column) DetailOption() string {
	_, options := c.Detail.When()
	return options[0]
}

// Leading reports whether the column is the first of its struct, and so goes
// by the struct's own name: "HP" for the base of HP.
func (c Column) Leading() bool {
	return len(c.Fields) > 1 && !c.Fields[0].Optional && c.Fields[len(c.Fields)-2].Type.Fields[0] == c.Field()
}

func (c Column) keys() []string {
	keys := make([]string, len(c.Fields))
	for i, f := range c.Fields {
		keys[i] = f.Name
	}
	return keys
}

func (c Column) isName() bool { return slices.Equal(c.keys(), []string{"name"}) }

// isKey reports whether the column says which entry a row is. Like those below, it is false for a column that is ignored.
func (c Column) isKey() bool { return c.Fields != nil && (c.Kind() == content.KindID || c.isName()) }

func (c Column) isValue() bool { return c.Fields != nil && !c.isKey() }

func (c Column) isNumber() bool { return c.Fields != nil && c.Kind().IsNumber() }

// isWord is true of a value that is no number, such as an element or a picture.
func (c Column) isWord() bool { return c.isValue() && !c.isNumber() }

// Heading names the column.
func (c Column) Heading(tr *locale.Translator) string {
	var words []string
	for _, f := range c.Fields {
		words = append(words, tr.T(f.Label))
	}
	if c.Leading() {
		words = words[:len(words)-1]
	}
	if c.language != "" {
		words = append(words, "("+string(c.language)+")")
	}
	return strings.Join(words, " ")
}

// spellings lists the folded headings that mean the column: in any language,
// by label, by JSON name or by a common other word.
func (c Column) spellings() []string {
	all := []string{""}
	for i, f := range c.Fields {
		words := slices.Concat(locale.InEveryLanguage(f.Label), []string{f.Name}, otherWords(f.Name))
		if i == len(c.Fields)-1 && c.Leading() {
			words = append(words, "")
		}
		all = joinEach(all, words)
	}
	if c.language != "" {
		all = joinEach(all, append(locale.InEveryLanguage(locale.ID("stattable.language."+c.language)), string(c.language)))
	}
	return all
}

// otherWords lists what else people call a field or an option.
func otherWords(name string) []string { return listedIn(locale.ID("stattable.also." + name)) }

// listedIn splits a catalogue entry at its commas, in every language.
func listedIn(id locale.ID) (words []string) {
	for _, list := range locale.InEveryLanguage(id) {
		words = append(words, strings.Split(list, ",")...)
	}
	return words
}

func joinEach(starts, words []string) []string {
	var joined []string
	for _, start := range starts {
		for _, word := range words {
			joined = append(joined, start+foldHeading(word))
		}
	}
	return joined
}

// fold makes names that differ in case, spacing or Unicode form equal.
func fold(s string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(s))), " ")
}

// foldHeading also drops punctuation, so that hp_growth is "HP Growth".
func foldHeading(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, fold(s))
}
