// Package similar finds robots that share much of their code, whatever its names, numbers and layout.
// As JPlag does, it covers one program's tokens greedily with passages of the other's.
package similar

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// gramLength is the fewest tokens in a passage: about three short statements.
	gramLength = 6
	// leastEvidence is more than a first robot of eight statements can give with round numbers.
	leastEvidence = 32
	// leastVerbatim is enough where two files are the same to the letter: about six statements.
	leastVerbatim = 20
	leastShare    = 0.7
	// What more than half of a class has is the lesson's, if that is at least so many students.
	leastCommon = 8
	// mostTries bounds the search for a passage in a program that repeats itself.
	mostTries = 8
)

// Program is one robot's code.
type Program struct {
	Name, Source string
	// Author is who handed it in. One author's programs are not compared. It is empty for a sample or an opponent.
	Author string
}

// Lines is a range of lines, counted from 1, with both ends.
type Lines struct{ First, Last int }

// Pair is two programs that resemble each other.
type Pair struct {
	// Programs are places among those compared. The first has an author.
	Programs [2]int
	// Share is how much of the shorter one's own code is in the other, from 0 to 1.
	Share float64
	// Passages says where each shared passage is in both.
	Passages [][2]Lines
}

// Find returns the pairs, the most alike first. Code that is in one of the given sources, such as a starter, does not count.
func Find(programs []Program, given []string) (pairs []Pair) {
	all, grams := prepare(programs, given)
	t := tiler{first: make([]int32, grams)}
	for a := range all {
		if programs[a].Author == "" {
			continue
		}
		t.load(&all[a])
		for b := range all {
			stock := programs[b].Author == ""
			if !stock && (b <= a || programs[b].Author == programs[a].Author) {
				continue
			}
			if pair, alike := t.compare(&all[b], stock); alike {
				pair.Programs = [2]int{a, b}
				pairs = append(pairs, pair)
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Share, a.Share) })
	return pairs
}

// Names lists, for each program, the names of those that it resembles.
func Names(programs []Program, pairs []Pair) [][]string {
	names := make([][]string, len(programs))
	for _, pair := range pairs {
		for side, i := range pair.Programs {
			if other := programs[pair.Programs[1-side]].Name; !slices.Contains(names[i], other) {
				names[i] = append(names[i], other)
			}
		}
	}
	return names
}

// origin is where a token comes from. A later one says less about its author.
type origin uint8

const (
	own origin = iota
	common
	// ignored is code that was given, or that the program repeats.
	ignored
)

type text struct {
	// letters is the source without its white space.
	letters string
	tokens  []token
	// grams numbers the run of gramLength tokens that starts at each.
	grams   []int32
	origins []origin
	counts  [ignored + 1]int
}

// prepare also returns how many different grams there are.
func prepare(programs []Program, given []string) ([]text, int) {
	numbers := map[[gramLength]kind]int32{}
	for _, source := range given {
		textOf(source, numbers)
	}
	givenGrams, authors := len(numbers), map[string]bool{}
	all := make([]text, len(programs))
	for i, program := range programs {
		all[i] = textOf(program.Source, numbers)
		if program.Author != "" {
			authors[program.Author] = true
		}
	}
	holders := holdersOf(all, programs, len(numbers))
	for i := range all {
		all[i].markOrigins(func(gram int32) origin {
			switch {
			case int(gram) < givenGrams:
				return ignored
			case holders[gram] >= leastCommon && 2*holders[gram] > len(authors):
				return common
			default:
				return own
			}
		})
	}
	return all, len(numbers)
}

func textOf(source string, numbers map[[gramLength]kind]int32) text {
	t := text{letters: strings.Join(strings.Fields(source), ""), tokens: tokensOf(source)}
	for i := range len(t.tokens) - gramLength + 1 {
		var gram [gramLength]kind
		for j := range gram {
			gram[j] = t.tokens[i+j].kind
		}
		if _, known := numbers[gram]; !known {
			numbers[gram] = int32(len(numbers)) //nolint:gosec // Memory would run out first.
		}
		t.grams = append(t.grams, numbers[gram])
	}
	return t
}

// holdersOf counts the authors who have each gram. One whose programs are not listed together counts more than once.
func holdersOf(all []text, programs []Program, grams int) []int {
	holders, last := make([]int, grams), make([]string, grams)
	for i, t := range all {
		for _, gram := range t.grams {
			if author := programs[i].Author; author != "" && last[gram] != author {
				holders[gram]++
				last[gram] = author
			}
		}
	}
	return holders
}

func (t *text) markOrigins(originOf func(gram int32) origin) {
	t.origins = make([]origin, len(t.tokens))
	seen := map[int32]bool{}
	for i, gram := range t.grams {
		from := originOf(gram)
		for j := i; j < i+gramLength; j++ {
			t.origins[j] = max(t.origins[j], from)
		}
		if seen[gram] {
			t.origins[i+gramLength-1] = ignored
		}
		seen[gram] = true
	}
	for _, from := range t.origins {
		t.counts[from]++
	}
}

// tiler compares one text with many.
type tiler struct {
	text *text
	// first is by gram, and next by place: one more than a place in the text at which that gram starts, or 0.
	first, next []int32
	used        []bool
	passages    [][2]Lines
}

func (t *tiler) load(loaded *text) {
	if t.text != nil {
		for _, gram := range t.text.grams {
			t.first[gram] = 0
		}
	}
	t.text, t.next, t.used = loaded, make([]int32, len(loaded.grams)), make([]bool, len(loaded.tokens))
	for i, gram := range slices.Backward(loaded.grams) {
		t.next[i], t.first[gram] = t.first[gram], int32(i+1) //nolint:gosec // It is at most mostTokens.
	}
}

// compare counts what the whole class has only against a stock robot, from which they may all have taken it.
func (t *tiler) compare(other *text, stock bool) (Pair, bool) {
	counted, size := own, min(t.text.counts[own], other.counts[own])
	if stock {
		counted, size = common, min(len(t.text.tokens)-t.text.counts[ignored], len(other.tokens)-other.counts[ignored])
	}
	clear(t.used)
	t.passages = t.passages[:0]
	shared, weight := 0, 0
	for at := 0; at < len(other.grams); {
		from, length := t.longest(other, at)
		if length < gramLength {
			at++
			continue
		}
		before := shared
		for i := range length {
			t.used[from+i] = true
			if t.text.origins[from+i] <= counted && other.origins[at+i] <= counted {
				shared++
				weight += evidence(t.text.tokens[from+i], other.tokens[at+i])
			}
		}
		if shared > before {
			t.passages = append(t.passages, [2]Lines{t.text.lines(from, length), other.lines(at, length)})
		}
		at += length
	}
	enough := weight >= leastEvidence || weight >= leastVerbatim && t.text.letters == other.letters
	if !enough || float64(shared) < leastShare*float64(size) {
		return Pair{}, false
	}
	return Pair{Share: float64(shared) / float64(size), Passages: slices.Clone(t.passages)}, true
}

// longest finds the longest unused passage of the loaded text that another has at a place.
func (t *tiler) longest(other *text, at int) (from, length int) {
	tokens, rest := t.text.tokens, other.tokens[at:]
	for place, tries := t.first[other.grams[at]], 0; place > 0 && tries < mostTries; place, tries = t.next[place-1], tries+1 {
		start, n := int(place-1), 0
		for n < len(rest) && start+n < len(tokens) && !t.used[start+n] && tokens[start+n].kind == rest[n].kind {
			n++
		}
		if n > length {
			from, length = start, n
		}
	}
	return from, length
}

func (t *text) lines(from, length int) Lines {
	return Lines{int(t.tokens[from].line), int(t.tokens[from+length-1].line)}
}
