package foreignmap

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Words is a list of words in lower case, with spaces between them. One that ends in * may have any ending.
type Words string

// The words that tell whether a thing blocks the way.
const (
	// CollisionWords say that it does, whatever else its name says.
	CollisionWords Words = "collis* collid* colis* kollis* solid blocked blocking blocker impass* unwalk* unpass* nowalk 충돌"
	// WallWords name what usually does, but may only be its picture.
	WallWords Words = "wall obstac* obstruct* block barrier 벽 장애물"
	// DecorWords say that a thing is only to look at.
	DecorWords Words = "shadow decor decoration deco detail background bg 그림자 장식 배경"
	// NegatingWords turn the rest of a name round.
	NegatingWords Words = "no not non fake secret"

	walkingWords Words = "walkable passable traversable"
)

// wordPattern splits "PlayerStart", "wall_tops" and "NPC2" alike.
var wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+`)

func wordsOf(name string) []string { return wordPattern.FindAllString(norm.NFC.String(name), -1) }

// has takes plurals too. Korean joins its words, so any of two syllables may be a part.
func (w Words) has(said string) bool {
	said = strings.ToLower(said)
	for word := range strings.FieldsSeq(string(w)) {
		word, anyEnding := strings.CutSuffix(word, "*")
		joins := word[0] >= utf8.RuneSelf && utf8.RuneCountInString(word) > 1
		same := said == word || said == word+"s"
		partly := anyEnding && strings.HasPrefix(said, word) || joins && strings.Contains(said, word)
		if same || partly {
			return true
		}
	}
	return false
}

// In reports whether a name has one of the words.
func (w Words) In(name string) bool { return slices.ContainsFunc(wordsOf(name), w.has) }

// End reports whether a name ends in one of the words. That word says what the thing is: a spider web is no spider.
func (w Words) End(name string) bool {
	said := wordsOf(name)
	return len(said) > 0 && w.has(said[len(said)-1])
}

// Only reports whether a name has words, and none but these.
func (w Words) Only(name string) bool {
	said := wordsOf(name)
	return len(said) > 0 && !slices.ContainsFunc(said, func(word string) bool { return !w.has(word) })
}

// Passage is what a name says about walking through a thing.
type Passage int

// The passages.
const (
	Unsaid Passage = iota
	Blocks
	Passable
)

// offSuffix ends the mark of a property that is off.
const offSuffix = "=false"

// IsOff reports whether one of [Marks] is that of a property that is off.
func IsOff(mark string) bool { return strings.HasSuffix(mark, offSuffix) }

// PassageOf reads a name or a mark.
func PassageOf(name string) Passage {
	name, off := strings.CutSuffix(name, offSuffix)
	solid := CollisionWords.In(name) || WallWords.End(name) && !DecorWords.In(name)
	if !solid && !walkingWords.In(name) && !Words("walk").End(name) {
		return Unsaid
	}
	if negated := off != NegatingWords.In(name); solid == negated {
		return Passable
	}
	return Blocks
}

// Marks turns properties into names to go by, in order. One that is true gives its name.
// Games spell walls in more ways: solid=1, walkable=false, type=wall, or "blocked" with no value at all.
func Marks(properties map[string]string) []string {
	var marks []string
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if mark := MarkOf(name, properties[name]); mark != "" {
			marks = append(marks, mark)
		}
	}
	return marks
}

// MarkOf is the mark of one property. It is empty if there is none.
func MarkOf(name, value string) string {
	lower := strings.ToLower(value)
	switch {
	case lower == "true":
		return name
	case Words("type class kind").End(name) && PassageOf(value) != Unsaid:
		return value
	case PassageOf(name) == Unsaid:
		return ""
	case slices.Contains([]string{"false", "0", "no", "none"}, lower):
		return name + offSuffix
	case slices.Contains([]string{"", "1", "yes", "full", "solid"}, lower):
		return name
	}
	return ""
}
