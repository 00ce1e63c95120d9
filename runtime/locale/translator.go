// Package locale puts the product's messages and the author's texts into a language.
package locale

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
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

// Entries returns the catalogue's wordings in a language, apart from those with plural forms.
func Entries(language Language) map[ID]string {
	all := map[ID]string{}
	names, _ := fs.Glob(translations.Files, "*."+string(language)+".json") // The pattern is valid.
	for _, name := range names {
		data, _ := translations.Files.ReadFile(name) // It is embedded.
		var file map[ID]any
		if err := json.Unmarshal(data, &file); err != nil {
			panic(name + ": " + err.Error())
		}
		for id, entry := range file {
			if words, plain := entry.(string); plain {
				all[id] = words
			}
		}
	}
	return all
}

// catalogue is read once and never changed. It is embedded, so a file that
// does not parse is a fault of the build, and panics.
var catalogue = sync.OnceValue(func() *i18n.Bundle {
	bundle := i18n.NewBundle(language.English)
	names, err := fs.Glob(translations.Files, "*.json")
	if err != nil {
		panic(err)
	}
	for _, name := range names {
		if _, err := bundle.LoadMessageFileFS(translations.Files, name); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	return bundle
})

// Translator words messages in one language. It is safe for concurrent use.
type Translator struct {
	language  Language
	localizer *i18n.Localizer
}

// New returns a translator into a language.
func New(language Language) *Translator {
	return &Translator{language, i18n.NewLocalizer(catalogue(), string(language))}
}

// Language is the language that t translates into.
func (t *Translator) Language() Language { return t.language }

// T words a catalogue entry. An entry that does not exist shows as its id.
func (t *Translator) T(id ID, args ...Arg) string {
	if s, ok := t.lookUp(id, args); ok {
		return s
	}
	return string(id)
}

// Has reports whether the catalogue has an entry.
func (t *Translator) Has(id ID) bool {
	_, ok := t.lookUp(id, nil)
	return ok
}

// Message words a message.
func (t *Translator) Message(m Message) string { return t.T(m.ID, m.Args...) }

// Text picks the wording of an author's text.
func (t *Translator) Text(text Text) string { return text.In(t.language) }

// Cause words an error: a Message is translated, any other keeps its own text.
func (t *Translator) Cause(err error) string { return t.argument(Cause("", err)) }

func (t *Translator) lookUp(id ID, args []Arg) (string, bool) {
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
	return s, s != ""
}

func (t *Translator) argument(arg Arg) string {
	if arg.Message != nil {
		return t.Message(*arg.Message)
	}
	return t.Text(arg.Text)
}
