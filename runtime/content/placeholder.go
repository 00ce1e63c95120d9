package content

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/locale"
)

// Values is a game, as a text reads it.
type Values interface {
	Variable(id ID[Variable]) int
	Count(item ID[Item]) int
}

// placeholder is the name or the id of a variable or an item, in braces. In doubled braces it stands for itself.
var placeholder = regexp.MustCompile(`\{\{[^{}\n]+\}\}|\{[^{}\n]+\}`)

func doubled(written string) bool { return strings.HasPrefix(written, "{{") }

// Filled is a text with each placeholder replaced by its variable's value, or by how many of its item the party has.
// One that names neither stays as it is.
func (p *Project) Filled(t Text, values Values) Text {
	return replacePlaceholders(t, func(_ locale.Language, written string) string {
		list, entry := p.counted(written)
		switch {
		case entry == nil:
			return written
		case doubled(written):
			return written[1 : len(written)-1]
		case list == variablesPath:
			return strconv.Itoa(values.Variable(ID[Variable](entry.key())))
		default:
			return strconv.Itoa(values.Count(ID[Item](entry.key())))
		}
	})
}

func replacePlaceholders(t Text, replace func(language locale.Language, written string) string) Text {
	replaced := t
	for _, language := range locale.Languages() {
		if words := t.Only(language); strings.Contains(words, "{") {
			in := func(written string) string { return replace(locale.LanguageOf(words), written) }
			replaced = replaced.With(language, placeholder.ReplaceAllStringFunc(words, in))
		}
	}
	return replaced
}

// The lists whose entries a placeholder can name.
const (
	variablesPath Path = "/variables"
	itemsPath     Path = "/items"
)

type countable interface {
	keyed
	ShownName() Text
}

// counted finds the entry that a placeholder names, or nil, and its list.
// An exact id comes first, so that an entry can be shown even when another has its name.
func (p *Project) counted(written string) (list Path, entry countable) {
	word := strings.TrimSpace(strings.Trim(written, "{}"))
	if variable := p.Variables.Find(ID[Variable](word)); variable != nil {
		return variablesPath, variable
	}
	if item := p.Items.Find(ID[Item](word)); item != nil {
		return itemsPath, item
	}
	if entry = namedBy(p.Variables, word); entry != nil {
		return variablesPath, entry
	}
	return itemsPath, namedBy(p.Items, word)
}

// namedBy finds the entry that a word names, in any language and either letter case.
func namedBy[P countable](list []P, word string) countable {
	for _, entry := range list {
		name := entry.ShownName()
		for _, known := range [...]string{entry.key(), name.In(locale.English), name.In(locale.Korean)} {
			if strings.EqualFold(known, word) {
				return entry
			}
		}
	}
	return nil
}

// shownBy is the path of the entry whose number a placeholder shows, or empty.
func (p *Project) shownBy(written string) Path {
	list, entry := p.counted(written)
	if entry == nil || doubled(written) || placeholder.FindString(written) != written {
		return ""
	}
	return list.Join(entry.key())
}

// keepPlaceholders makes each one show what it did before an entry's name or id changed. The entry may
// have lost the name by which a text knew it, or have taken the one by which a text knew another.
func (c *Change) keepPlaceholders(before *Project, was, now Path) {
	if was.Parent() != variablesPath && was.Parent() != itemsPath {
		return
	}
	c.rewritePlaceholders(before, func(language locale.Language, written string) string {
		entry := before.shownBy(written)
		if entry == was {
			entry = now
		}
		if entry == "" || c.project.shownBy(written) == entry {
			return written
		}
		name, _ := Get[Text](c.project, entry.Join("name"))
		byID, byName := "{"+entry.Last()+"}", "{"+name.In(language)+"}"
		idChanged := was != now && entry == now
		if c.project.shownBy(byName) == entry && (!idChanged || c.project.shownBy(byID) != entry) {
			return byName
		}
		return byID
	})
}

// rewritePlaceholders sets the texts that a game fills in, which are what events say and the quest log,
// to those of an earlier version of the project, with their placeholders replaced.
func (c *Change) rewritePlaceholders(earlier *Project, replace func(language locale.Language, written string) string) {
	root := earlier.root()
	var paths []Path
	for _, owner := range slices.AppendSeq(root.everyEvent(), root.Child("quests").Children()) {
		owner.Walk(func(n *Node) bool {
			text, ok := As[Text](n)
			if ok && n.Key() == "text" && strings.Contains(text.In(locale.English)+text.In(locale.Korean), "{") {
				paths = append(paths, n.Path())
			}
			return true
		})
	}
	slices.Sort(paths)
	// Events that share an id share their paths, which lead into one of them.
	for _, path := range slices.Compact(paths) {
		text, _ := Get[Text](earlier, path)
		present, ok := Get[Text](c.project, path)
		if replaced := replacePlaceholders(text, replace); ok && !replaced.Equal(present) {
			c.Set(path, replaced)
		}
	}
}

// placeholders reports the first one that names nothing. Without variables or quests, braces are taken for mere text.
func (c *checking) placeholders(at Path, t Text) {
	p := c.project
	if len(p.Variables) == 0 && len(p.Quests) == 0 {
		return
	}
	for _, written := range placeholder.FindAllString(t.In(locale.English)+"\n"+t.In(locale.Korean), -1) {
		if _, entry := p.counted(written); entry == nil && !doubled(written) {
			c.warn(at, "event.no-value", locale.String("Got", written))
			return
		}
	}
}
