package content

import (
	"bytes"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/assets/examples"
	"playbench/runtime/locale"
)

// stockEntries begin the ids of the catalogue's entries that the program puts into projects.
var stockEntries = []string{"type.", "event.", "template.", "choice.MapUse.", "robot.practice", "exam.my-robot"}

type wording struct {
	language locale.Language
	words    string
}

// stockWordings holds all that the program itself writes into projects, without the numbers of new entries.
// Knowing them by their words needs no mark in the file, and so serves the projects of every format.
var stockWordings = sync.OnceValue(func() map[wording]bool {
	stock := map[wording]bool{}
	add := func(language locale.Language, words string) { stock[wording{language, unnumbered(words)}] = true }
	for _, language := range locale.Languages() {
		for id, words := range locale.Entries(language) {
			for _, prefix := range stockEntries {
				if strings.HasPrefix(string(id), prefix) {
					add(language, words)
				}
			}
		}
	}
	readWordings(examples.OtherTexts, add)
	for _, id := range examples.All() {
		data, _ := examples.Bundle(id) // It is embedded.
		readWordings(data, add)
	}
	return stock
})

// readWordings finds the wordings of the translated texts in some JSON.
func readWordings(data []byte, found func(locale.Language, string)) {
	in := jsontext.NewDecoder(bytes.NewReader(data))
	var previous locale.Language
	for {
		token, err := in.ReadToken()
		if err != nil {
			return
		}
		if token.Kind() != '"' {
			previous = ""
			continue
		}
		if previous == locale.English || previous == locale.Korean {
			found(previous, token.String())
		}
		previous = locale.Language(token.String())
		// A tileset names many everyday things, which authors name too.
		if (previous == "stamps" || previous == "terrains") && in.PeekKind() == '[' && in.SkipValue() != nil {
			return
		}
	}
}

// unnumbered drops the number that a new entry or a copy gets.
func unnumbered(words string) string {
	if strings.TrimRight(words, "0123456789") == words { // A check asks for every text, and few have one.
		return words
	}
	return trailingNumber.ReplaceAllString(words, "")
}

// isStock reports whether the program, and not the author, wrote one wording of a text.
func isStock(t Text, language locale.Language) bool {
	return t.Translated() && !t.Own() && stockWordings()[wording{language, unnumbered(t.Only(language))}]
}

// Stock reports whether the program wrote a text, and the author has left it so.
func Stock(t Text) bool { return isStock(t, locale.English) && isStock(t, locale.Korean) }

// Outdated returns the language whose wording was left as it was when the other was rewritten, or "" for none.
func Outdated(t Text) locale.Language {
	if !t.Translated() || t.Only(locale.English) == "" || t.Only(locale.Korean) == "" {
		return ""
	}
	if t.Stale() != "" {
		return t.Stale()
	}
	// Format 1 kept a stock wording beside the author's.
	for _, language := range locale.Languages() {
		if isStock(t, language) && !isStock(t, language.Other()) {
			return language
		}
	}
	return ""
}

// Approved returns a text whose wordings all count as the author's own, and as up to date.
func Approved(t Text) Text {
	t = t.Marked("", false)
	return t.Marked("", isStock(t, locale.English) || isStock(t, locale.Korean))
}

// Reworded returns a text after the author has written one of its wordings. A stock wording in
// the other language goes. One of the author's stays, and is stale unless this edit translates it.
func Reworded(t Text, language locale.Language, words string) Text {
	other := language.Other()
	was, kept := t.Only(language), t.Only(other)
	switch {
	case words == was:
		return t
	case !t.Translated() || kept == "" || kept == was:
		return locale.Plain(words)
	case was == "" || Outdated(t) == language:
		return Approved(t.With(language, words))
	case isStock(t, other):
		return locale.Plain(words)
	default:
		t = Approved(t.With(language, words))
		return t.Marked(other, t.Own())
	}
}

// Split returns a text with its languages apart. A plain one is taken to be in the language of its letters.
func Split(t Text) Text {
	if t.Translated() {
		return t
	}
	words := t.In(locale.English)
	return locale.InOne(locale.LanguageOf(words), words)
}

// RewordedApart is [Reworded] where each language has a field or a column of its own, so that a plain text can be translated.
func RewordedApart(t Text, language locale.Language, words string) Text {
	t = Reworded(Split(t), language, words)
	if !t.Translated() && words != "" && locale.LanguageOf(words) != language {
		return locale.InOne(language, words)
	}
	return t
}

// outdatedText reports a translation that has gone stale.
func (c *checking) outdatedText(n *Node) {
	text, _ := As[Text](n)
	if language := Outdated(text); language != "" {
		c.warn(n.Path(), locale.ID("content.stale."+language), locale.String("Text", text.Only(language)))
	}
	if name, left := n.MissedName(); left {
		c.warn(n.Path(), "event.stock-speaker", locale.Wording("Speaker", text), locale.Wording("Name", name))
	}
}
