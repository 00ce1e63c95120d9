package content

import (
	"regexp"
	"strconv"
	"strings"

	"playbench/runtime/locale"
)

// Variable is a whole number that a story remembers.
type Variable struct {
	Entry[Variable]
	Start int `json:"start"`
	Extra
}

// Quest is an entry of the player's quest log.
type Quest struct {
	Entry[Quest]
	Text Text `json:"text" field:"multiline"`
	// BegunBy is empty for a quest that is in the log from the start.
	BegunBy ID[Flag] `json:"begunBy,omitempty" field:"optional"`
	DoneBy  ID[Flag] `json:"doneBy,omitempty" field:"optional"`
	Extra
}

func (q *Quest) check(c *checking, at Path) { c.placeholders(at.Join("text"), q.Text) }

// Values is a game, as a text reads it.
type Values interface {
	Variable(id ID[Variable]) int
	Count(item ID[Item]) int
}

// placeholder is the name or the id of a variable or an item, in braces.
var placeholder = regexp.MustCompile(`\{[^{}\n]+\}`)

// Filled is a text with each placeholder replaced by its variable's value, or by how many of its item the party has.
// One that names neither stays as it is.
func (p *Project) Filled(t Text, values Values) Text {
	if !strings.Contains(t.In(locale.English), "{") && !strings.Contains(t.In(locale.Korean), "{") {
		return t
	}
	in := func(language locale.Language) string {
		return placeholder.ReplaceAllStringFunc(t.In(language), func(written string) string {
			if v := namedBy(p.Variables, written); v != nil {
				return strconv.Itoa(values.Variable(v.ID))
			}
			if item := namedBy(p.Items, written); item != nil {
				return strconv.Itoa(values.Count(item.ID))
			}
			return written
		})
	}
	return locale.Both(in(locale.English), in(locale.Korean))
}

// namedBy finds the entry that a placeholder names, in any language and either letter case.
func namedBy[T any, P interface {
	*T
	keyed
	ShownName() Text
}](list List[T], written string) *T {
	word := strings.TrimSpace(strings.Trim(written, "{}"))
	for _, entry := range list {
		name := P(entry).ShownName()
		for _, known := range [...]string{P(entry).key(), name.In(locale.English), name.In(locale.Korean)} {
			if strings.EqualFold(known, word) {
				return entry
			}
		}
	}
	return nil
}

// placeholders reports the first one that names nothing. Without variables or quests, braces are taken for mere text.
func (c *checking) placeholders(at Path, t Text) {
	p := c.project
	if len(p.Variables) == 0 && len(p.Quests) == 0 {
		return
	}
	for _, written := range placeholder.FindAllString(t.In(locale.English)+"\n"+t.In(locale.Korean), -1) {
		if namedBy(p.Variables, written) == nil && namedBy(p.Items, written) == nil {
			c.warn(at, "event.no-value", locale.String("Got", written))
			return
		}
	}
}
