package locale

import (
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Text is an author's own wording: one string, or a string for each language.
// A Text is never changed; With returns a new one. The zero value is empty.
type Text struct {
	plain      string
	byLanguage map[Language]string
}

// Plain is a text that reads the same in every language.
func Plain(s string) Text { return Text{plain: s} }

// Both is a text in English and in Korean.
func Both(english, korean string) Text {
	return Text{byLanguage: map[Language]string{English: english, Korean: korean}}
}

// InBoth is an entry of the catalogue as a text of the content.
func InBoth(id ID) Text { return Both(New(English).T(id), New(Korean).T(id)) }

// Translated reports whether t has a string for each language.
func (t Text) Translated() bool { return len(t.byLanguage) > 0 }

// In returns the wording in a language, or else in English, or else in any.
func (t Text) In(language Language) string {
	if !t.Translated() {
		return t.plain
	}
	if s := t.byLanguage[language]; s != "" {
		return s
	}
	if s := t.byLanguage[English]; s != "" {
		return s
	}
	for _, other := range slices.Sorted(maps.Keys(t.byLanguage)) {
		if s := t.byLanguage[other]; s != "" {
			return s
		}
	}
	return ""
}

// Only returns the wording in a language, without standing in for a missing one.
func (t Text) Only(language Language) string {
	if !t.Translated() {
		return t.plain
	}
	return t.byLanguage[language]
}

// With replaces the wording in one language. A plain text stays plain.
func (t Text) With(language Language, s string) Text {
	if !t.Translated() {
		return Plain(s)
	}
	changed := maps.Clone(t.byLanguage)
	changed[language] = s
	return Text{byLanguage: changed}
}

// MarshalJSONTo writes a string, or an object keyed by language.
func (t Text) MarshalJSONTo(out *jsontext.Encoder) error {
	if !t.Translated() {
		return out.WriteToken(jsontext.String(t.plain))
	}
	return json.MarshalEncode(out, t.byLanguage, json.Deterministic(true))
}

// UnmarshalJSONFrom reads either form.
func (t *Text) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	*t = Text{}
	if in.PeekKind() == '{' {
		return json.UnmarshalDecode(in, &t.byLanguage)
	}
	return json.UnmarshalDecode(in, &t.plain)
}
