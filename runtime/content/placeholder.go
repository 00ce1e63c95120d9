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
func (p *Project) counted(written string) (list Path, entry countable) {
	if entry = namedBy(p.Variables, written); entry != nil {
		return variablesPath, entry
	}
	return itemsPath, namedBy(p.Items, written)
}

// namedBy finds the entry that a placeholder names, in any language and either letter case.
func namedBy[P countable](list []P, written string) countable {
	word := strings.TrimSpace(strings.Trim(written, "{}"))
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

// names reports whether a placeholder shows the entry at a path.
func (p *Project) names(written string, path Path) bool {
	list, entry := p.counted(written)
	return entry != nil && list.Join(entry.key()) == path && !doubled(written) && placeholder.FindString(written) == written
}

// keepPlaceholders rewrites those that showed an entry before its name or its id changed, so that they still do.
func (c *Change) keepPlaceholders(before *Project, was, now Path) {
	if was.Parent() != variablesPath && was.Parent() != itemsPath {
		return
	}
	name, _ := Get[Text](c.project, now.Join("name"))
	c.rewritePlaceholders(func(language locale.Language, written string) string {
		if !before.names(written, was) || c.project.names(written, now) {
			return written
		}
		if byName := "{" + name.In(language) + "}"; was == now && c.project.names(byName, now) {
			return byName
		}
		return "{" + now.Last() + "}"
	})
}

// rewritePlaceholders edits the texts that a game fills in: what events say, and the quest log.
func (c *Change) rewritePlaceholders(replace func(language locale.Language, written string) string) {
	root := c.project.root()
	var paths []Path
	for _, owner := range slices.AppendSeq(root.everyEvent(), root.Child("quests").Children()) {
		owner.Walk(func(n *Node) bool {
			if text, ok := As[Text](n); ok && n.Key() == "text" && !replacePlaceholders(text, replace).Equal(text) {
				paths = append(paths, n.Path())
			}
			return true
		})
	}
	slices.Sort(paths)
	// Events that share an id share their paths, which lead into one of them.
	for _, path := range slices.Compact(paths) {
		if text, ok := Get[Text](c.project, path); ok {
			c.Set(path, replacePlaceholders(text, replace))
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
