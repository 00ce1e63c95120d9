package stattable

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// draft is an entry with some values replaced.
type draft struct {
	change *content.Change
	// entry is base itself until a value is set.
	base, entry *content.Node
	fresh       bool // the base is only a template, whose texts do not count
}

// set takes anything that has the JSON of the field, as [content.Change] does.
func (d *draft) set(keys []string, value any) { d.entry = d.change.Draft(d.entry, keys, value) }

// text is a text field as drafted so far.
func (d *draft) text(keys []string) content.Text {
	text, _ := content.As[content.Text](d.entry.Below(keys...))
	return text
}

// setWording changes one language of a text. A text that reads the same in
// both is kept as one string.
func (d *draft) setWording(keys []string, language locale.Language, wording string) {
	was := d.text(keys)
	text := content.RewordedApart(was, language, wording)
	// A table may only carry stock wordings along: a whole name, or the half that an old export brings back.
	unowned := text.Marked(text.Stale(), false)
	if !was.Own() && (!d.fresh || content.Outdated(unowned) == "") {
		text = unowned
	}
	if text.Only(locale.English) == text.Only(locale.Korean) {
		text = locale.Plain(wording)
	}
	d.set(keys, text)
}
