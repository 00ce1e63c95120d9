package blocks

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// NamedComment starts the line above a declaration whose identifiers are not
// the author's names. The names follow it as JSON strings.
const NamedComment = "// Named "

// reserved is JavaScript's own words, and the names that the engine or the generated code relies on.
var reserved = strings.Fields(`await break case catch class const continue debugger default delete do else enum export extends
	false finally for function if implements import in instanceof interface let new null package private protected
	public return static super switch this throw true try typeof var void while with yield async arguments eval
	undefined NaN Infinity globalThis Math Date String Number Boolean Object Error TypeError RangeError
	__proto__ constructor toString valueOf Robot prototype pickRandom shortestTurn began ` + EventName)

// identifiers hands out JavaScript identifiers, each once.
type identifiers struct {
	taken map[string]bool
	// outer reports the identifiers that are taken outside this scope.
	outer func(id string) bool
	// last is the number most recently put after each stem.
	last map[string]int
}

func newIdentifiers(outer func(id string) bool) *identifiers {
	return &identifiers{taken: map[string]bool{}, outer: outer, last: map[string]int{}}
}

func isReserved(id string) bool { return slices.Contains(reserved, id) }

func (ids *identifiers) has(id string) bool { return ids.taken[id] || ids.outer(id) }

// take returns a free identifier that is as like a name as it can be.
func (ids *identifiers) take(name string) string {
	stem := strings.Map(func(r rune) rune {
		letter := unicode.IsLetter(r) && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic,
			unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
		if letter || r == '$' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, name)
	if stem == "" || stem[0] >= '0' && stem[0] <= '9' {
		stem = "_" + stem
	}
	id := stem
	for ids.has(id) {
		ids.last[stem] = max(2, ids.last[stem]+1)
		id = stem + strconv.Itoa(ids.last[stem])
	}
	ids.taken[id] = true
	return id
}

// nameComment writes nothing if every name could serve as its own identifier.
func (c *compiler) nameComment(names, ids []string) {
	if slices.Equal(names, ids) {
		return
	}
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, quote(name))
	}
	c.line(nil, "%s", NamedComment+strings.Join(quoted, ", "))
}
