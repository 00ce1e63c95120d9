package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Clues are the texts that may say whose a file is.
type Clues struct {
	// Number and Name are what the student typed when they handed in.
	Number, Name string
	Path         string
	// Comment is the first comments of the code. A copy has its original's, so it counts only where nothing else does.
	Comment string
}

// Guess is whose a file is: one student if it is sure, and else any whose it may be.
type Guess struct {
	// Students are places in the list.
	Students []int `json:"students,omitempty"`
	Sure     bool  `json:"sure,omitzero"`
}

// Matcher finds the students of a list.
type Matcher struct {
	// numbered is the students by the terms of their numbers and aliases.
	numbered map[string][]int
	// names is each student's name, in words.
	names [][]string
}

// NewMatcher indexes a list.
func NewMatcher(list List) *Matcher {
	m := &Matcher{numbered: map[string][]int{}}
	for i, student := range list {
		for _, number := range append([]string{student.Number}, student.Aliases...) {
			term := strings.Join(partsOf(number), "-")
			if term != "" && !slices.Contains(m.numbered[term], i) {
				m.numbered[term] = append(m.numbered[term], i)
			}
		}
		words := letters.FindAllString(fold(student.Name), -1)
		if isHangul(student.Name) {
			words = []string{strings.Join(words, "")}
		}
		m.names = append(m.names, words)
	}
	return m
}

// Match is sure only if the clues agree.
func (m *Matcher) Match(clues Clues) Guess {
	typed, path := m.search(clues.Number+"/"+clues.Name), m.search(noise.ReplaceAllString(clues.Path, "/"))
	found := typed.join(path)
	if !found.sure && !typed.sure && !path.sure {
		comment := m.search(noise.ReplaceAllString(clues.Comment, "/"))
		if len(found.students) == 0 && !comment.faint || comment.sure && slices.Contains(found.students, comment.students[0]) {
			found = comment
		}
	}
	return Guess{Students: found.students, Sure: found.sure}
}

// finding is what one clue says.
type finding struct {
	students []int
	sure     bool
	// faint is set if it rests only on a part of a name, or on a number that could be anything.
	faint bool
}

func (f finding) join(g finding) finding {
	switch both := common(f.students, g.students); {
	case len(g.students) == 0, f.sure && g.faint:
		return f
	case len(f.students) == 0, g.sure && f.faint:
		return g
	case len(both) == 1 && (f.sure || g.sure):
		return finding{students: both, sure: true}
	default:
		return finding{students: union(f.students, g.students)}
	}
}

func (m *Matcher) search(text string) finding {
	text = fold(text)
	named, alike := m.byName(letters.FindAllString(text, -1))
	numbered, short := m.byNumber(text)
	if both := common(named, numbered); len(both) == 1 && m.namesakes(named) {
		return finding{students: both, sure: true}
	}
	if both := common(named, short); len(both) == 1 && len(numbered) == 0 && m.namesakes(named) {
		return finding{students: both, sure: true}
	}
	if all := union(numbered, named); len(all) > 0 {
		return finding{students: all, sure: len(all) == 1}
	}
	return finding{students: union(common(alike, short), union(alike, short)), faint: true}
}

func (m *Matcher) namesakes(students []int) bool {
	return !slices.ContainsFunc(students, func(i int) bool { return !slices.Equal(m.names[i], m.names[students[0]]) })
}

const (
	// clearNumber is the fewest characters of a number that is unlikely to be anything else.
	clearNumber = 4
	// mostParts is the most runs of letters or digits in a number or a login.
	mostParts = 4
	// clearName is the fewest syllables of a Korean name that counts inside a longer word.
	clearName = 3
)

// byNumber parts the students whose number is clearly in a text from those with a short one, which may be a week or a version.
func (m *Matcher) byNumber(text string) (numbered, short []int) {
	for segment := range strings.SplitSeq(text, "/") {
		for _, parts := range [][]string{partsOf(segment), numbersIn(segment)} {
			for from := range parts {
				for to := from + 1; to <= min(from+mostParts, len(parts)); to++ {
					term := strings.Join(parts[from:to], "-")
					alone := to-from == len(partsOf(strings.TrimSuffix(segment, "번")))
					if len(term) >= clearNumber || alone {
						numbered = union(numbered, m.numbered[term])
					} else {
						short = union(short, m.numbered[term])
					}
				}
			}
		}
	}
	return numbered, short
}

// byName parts the students whose whole name is among some words from those with a part of it there, or a misspelling.
func (m *Matcher) byName(words []string) (named, alike []int) {
	for i, name := range m.names {
		switch {
		case len(name) == 0:
		case holdsName(words, name):
			named = append(named, i)
		case slices.ContainsFunc(words, func(word string) bool { return resembles(word, name) }):
			alike = append(alike, i)
		}
	}
	// 김하늘 is not meant by 김하늘빛, nor Ann Lee by Ann Lee Park.
	all := slices.Clone(named)
	return slices.DeleteFunc(named, func(i int) bool {
		return slices.ContainsFunc(all, func(j int) bool {
			return !slices.Equal(m.names[i], m.names[j]) && holdsName(m.names[j], m.names[i]) &&
				!holdsName(m.names[i], m.names[j])
		})
	}), alike
}

func holdsName(words, name []string) bool {
	joined := strings.Join(name, "")
	last := len(name) - 1
	// A course site runs a name together, with the family name at either end.
	spellings := []string{joined, name[last] + strings.Join(name[:last], ""), strings.Join(name[1:], "") + name[0]}
	for i, word := range words {
		inside := isHangul(joined) && utf8.RuneCountInString(joined) >= clearName && strings.Contains(word, joined)
		if inside || slices.Contains(spellings, word) || i > 0 && words[i-1]+word == joined {
			return true
		}
	}
	return !slices.ContainsFunc(name, func(part string) bool { return !slices.Contains(words, part) })
}

func resembles(word string, name []string) bool {
	joined := strings.Join(name, "")
	if utf8.RuneCountInString(word) < 2 {
		return false
	}
	partOf := slices.Contains(name, word) || isHangul(word) && (strings.HasSuffix(joined, word) || strings.Contains(word, joined))
	return partOf || utf8.RuneCountInString(joined) >= clearName && levenshtein.ComputeDistance(word, joined) == 1
}

var (
	letters = regexp.MustCompile(`\pL+`)
	part    = regexp.MustCompile(`\pL+|\d+`)
	// noise is numbers that are nobody's: a date with any time, a copy's number, Moodle's own, and an extension.
	noise = regexp.MustCompile(
		`(?i)20\d\d[-._]\d\d?[-._]\d\d?([-_ ]\d\d){0,3}|\(\d\d?\)|` +
			`_\d+_assignsubmission_[a-z]+|(\.(js|txt|playbench|json|zip))+\b`)
)

func fold(text string) string { return strings.ToLower(norm.NFKC.String(text)) }

func isHangul(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// partsOf is a text's runs of letters, and its numbers.
func partsOf(text string) []string { return withoutZeros(part.FindAllString(fold(text), -1)) }

func numbersIn(text string) []string { return withoutZeros(digits.FindAllString(fold(text), -1)) }

func withoutZeros(parts []string) []string {
	for i, p := range parts {
		parts[i] = strings.TrimLeft(p[:len(p)-1], "0") + p[len(p)-1:]
	}
	return parts
}

func common(a, b []int) []int {
	return slices.DeleteFunc(slices.Clone(a), func(i int) bool { return !slices.Contains(b, i) })
}

func union(a, b []int) []int {
	return slices.Concat(a, slices.DeleteFunc(slices.Clone(b), func(i int) bool { return slices.Contains(a, i) }))
}
