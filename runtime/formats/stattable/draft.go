package stattable

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// draft is an entry with some values replaced.
type draft struct {
	base     *content.Node
	fresh    bool // the base is only a template, whose texts do not count
	settings []setting
}

// setting holds anything that has the JSON of the field, as [content.Change] takes.
type setting struct {
	keys  []string
	value any
}

func (d *draft) set(keys []string, value any) { d.settings = append(d.settings, setting{keys, value}) }

// text is a text field as drafted so far.
func (d *draft) text(keys []string) content.Text {
	for _, s := range slices.Backward(d.settings) {
		if text, ok := s.value.(content.Text); ok && slices.Equal(s.keys, keys) {
			return text
		}
	}
	n := d.base
	for _, key := range keys {
		n = n.Child(key)
	}
	if text, ok := content.As[content.Text](n); ok && !d.fresh {
		return text
	}
	return content.Text{}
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

// MarshalJSONTo writes the base with the settings in place.
func (d *draft) MarshalJSONTo(out *jsontext.Encoder) error {
	base, err := json.Marshal(d.base)
	if err == nil {
		base, err = patched(base, d.settings)
	}
	if err != nil {
		return err
	}
	return out.WriteValue(base)
}

func patched(value jsontext.Value, settings []setting) (jsontext.Value, error) {
	if last := settings[len(settings)-1]; len(last.keys) == 0 {
		return json.Marshal(last.value)
	}
	var members map[string]jsontext.Value
	err := json.Unmarshal(value, &members)
	inner := map[string][]setting{}
	for _, s := range settings {
		inner[s.keys[0]] = append(inner[s.keys[0]], setting{s.keys[1:], s.value})
	}
	for name, below := range inner {
		if err == nil {
			members[name], err = patched(members[name], below)
		}
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(members, json.Deterministic(true))
}
