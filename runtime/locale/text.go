package locale

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Text is an author's own wording: one string, or a string for each language.
// A Text is never changed; With returns a new one. The zero value is empty.
type Text struct {
	plain      string
	byLanguage map[Language]string
	stale      Language
	own        bool
}

// writtenText is how a text with a string for each language is written.
type writtenText struct {
	Stale    Language            `json:"stale,omitzero"`
	Own      bool                `json:"own,omitzero"`
	Wordings map[Language]string `json:",embed"`
}

// Plain is a text that reads the same in every language.
func Plain(s string) Text { return Text{plain: s} }

// Both is a text in English and in Korean.
func Both(english, korean string) Text {
	return Text{byLanguage: map[Language]string{English: english, Korean: korean}}
}

// InOne is a text that has yet to be translated from a language.
func InOne(language Language, s string) Text {
	return Text{byLanguage: map[Language]string{language: s}}
}

// LanguageOf tells Korean from English by its letters.
func LanguageOf(s string) Language {
	if strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		return Korean
	}
	return English
}

// InBoth is an entry of the catalogue as a text of the content.
func InBoth(id ID) Text { return Both(New(English).T(id), New(Korean).T(id)) }

// Translated reports whether t has a string for each language.
func (t Text) Translated() bool { return len(t.byLanguage) > 0 }

// UnknownLanguages lists those of the text's languages that the program does not speak.
func (t Text) UnknownLanguages() (unknown []Language) {
	for language := range t.byLanguage {
		if !slices.Contains(Languages(), language) {
			unknown = append(unknown, language)
		}
	}
	slices.Sort(unknown)
	return unknown
}

// In returns the wording in a language, or else in English, or else in any.
func (t Text) In(language Language) string {
	if !t.Translated() {
		return t.plain
	}
	if s := cmp.Or(t.byLanguage[language], t.byLanguage[English]); s != "" {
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
	t.byLanguage = maps.Clone(t.byLanguage)
	t.byLanguage[language] = s
	return t
}

// Stale is the language whose wording has not followed a change to the other, or "" for none.
func (t Text) Stale() Language { return t.stale }

// Own reports that the author wrote or approved the wordings, even those that the program also uses.
func (t Text) Own() bool { return t.own }

// Marked sets what [Text.Stale] and [Text.Own] report. A plain text has no marks.
func (t Text) Marked(stale Language, own bool) Text {
	if t.Translated() {
		t.stale, t.own = stale, own
	}
	return t
}

// Equal reports whether two texts have the same wordings and marks.
func (t Text) Equal(u Text) bool {
	return t.plain == u.plain && t.stale == u.stale && t.own == u.own && maps.Equal(t.byLanguage, u.byLanguage)
}

// MarshalJSONTo writes a string, or an object keyed by language.
func (t Text) MarshalJSONTo(out *jsontext.Encoder) error {
	if !t.Translated() {
		return out.WriteToken(jsontext.String(t.plain))
	}
	return json.MarshalEncode(out, writtenText{t.stale, t.own, t.byLanguage}, json.Deterministic(true))
}

// UnmarshalJSONFrom reads either form.
func (t *Text) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	*t = Text{}
	if in.PeekKind() == '{' {
		var read writtenText
		err := json.UnmarshalDecode(in, &read)
		*t = Text{byLanguage: read.Wordings, stale: read.Stale, own: read.Own}
		return err
	}
	return json.UnmarshalDecode(in, &t.plain)
}
