// Package locale puts the product's messages and the author's texts into a language.
package locale

import (
	"cmp"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"playbench/assets/translations"
)

// Language is a two-letter language code.
type Language string

// The languages of the catalogue.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Languages lists the languages of the catalogue.
func Languages() []Language { return []Language{English, Korean} }

// Other is the language that l is translated to and from.
func (l Language) Other() Language {
	if l == Korean {
		return English
	}
	return Korean
}

// Entries returns the catalogue's wordings in a language, each in its "other" form. They must not be changed.
func Entries(language Language) map[ID]string { return catalogue().entries[language] }

// InEveryLanguage lists the wordings of an entry that takes no arguments. There are none if it does not exist.
func InEveryLanguage(id ID) (wordings []string) {
	for _, language := range Languages() {
		if words := cmp.Or(Entries(language)[id], Entries(English)[id]); words != "" {
			wordings = append(wordings, words)
		}
	}
	return wordings
}

type loadedCatalogue struct {
	bundle  *i18n.Bundle
	entries map[Language]map[ID]string
}

// catalogue is read once and never changed. It is embedded, so a file that
// does not parse is a fault of the build, and panics.
var catalogue = sync.OnceValue(func() loadedCatalogue {
	c := loadedCatalogue{i18n.NewBundle(language.English), map[Language]map[ID]string{English: {}, Korean: {}}}
	names, _ := fs.Glob(translations.Files, "*.json") // The pattern is valid.
	for _, name := range names {
		file, err := c.bundle.LoadMessageFileFS(translations.Files, name)
		if err != nil {
			panic(name + ": " + err.Error())
		}
		entries := c.entries[Language(file.Tag.String())]
		for _, message := range file.Messages {
			entries[ID(message.ID)] = message.Other
		}
	}
	return c
})

// Translator words messages in one language. It is safe for concurrent use.
type Translator struct {
	language  Language
	localizer *i18n.Localizer
}

// New returns a translator into a language.
func New(language Language) *Translator {
	return &Translator{language, i18n.NewLocalizer(catalogue().bundle, string(language))}
}

// Language is the language that t translates into.
func (t *Translator) Language() Language { return t.language }

// T words a catalogue entry. An entry that does not exist shows as its id.
func (t *Translator) T(id ID, args ...Arg) string { return cmp.Or(t.lookUp(id, args), string(id)) }

// Has reports whether the catalogue has an entry.
func (t *Translator) Has(id ID) bool { return t.lookUp(id, nil) != "" }

// Message words a message.
func (t *Translator) Message(m Message) string { return t.T(m.ID, m.Args...) }

// Text picks the wording of an author's text.
func (t *Translator) Text(text Text) string { return text.In(t.language) }

// Cause words an error: a Message is translated, any other keeps its own text.
func (t *Translator) Cause(err error) string { return t.argument(Cause("", err)) }

func (t *Translator) lookUp(id ID, args []Arg) string {
	data := make(map[string]string, len(args))
	for _, arg := range args {
		data[arg.Name] = t.argument(arg)
	}
	if kind, ok := data["Kind"]; ok {
		data["kind"] = strings.ToLower(kind)
	}
	config := i18n.LocalizeConfig{MessageID: string(id), TemplateData: data}
	if count, ok := data["Count"]; ok {
		config.PluralCount = count
	}
	// go-i18n reports an error beside a usable wording when it falls back to
	// English or to the "other" form.
	s, _ := t.localizer.Localize(&config)
	return s
}

func (t *Translator) argument(arg Arg) string {
	if arg.Message != nil {
		return t.Message(*arg.Message)
	}
	return t.Text(arg.Text)
}
