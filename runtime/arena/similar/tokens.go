package similar

import (
	"math"
	"strconv"
	"strings"
	"sync"
	"text/scanner"
	"unicode"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/robotapi"
)

// mostTokens is where a program is cut off. It is twenty times the longest stock robot.
const mostTokens = 12_000

// kind is what a token counts as: a character, one of the scanner's classes, or a word that cannot be renamed.
type kind int32

type token struct {
	kind kind
	line int32
	// value is that of a number.
	value float64
}

// fixedWords numbers the words that a copier cannot rename, past the last character. Those that only spell a thing are 0.
var fixedWords = sync.OnceValue(func() map[string]kind {
	words := strings.Fields("if else for while do switch case break continue return new typeof try catch throw " +
		"random abs min max sin cos tan asin acos atan atan2 sqrt hypot pow round floor ceil sign PI length push")
	for _, methods := range [][]robotapi.Method{robotapi.OnThis(), robotapi.OnSpotEvent(), robotapi.Handlers()} {
		for _, method := range methods {
			words = append(words, method.Name)
		}
	}
	kinds := map[string]kind{}
	for i, word := range words {
		kinds[word] = kind(unicode.MaxRune + 1 + i) //nolint:gosec // There are few.
	}
	for word := range strings.FieldsSeq("var let const function this prototype Math") {
		kinds[word] = 0
	}
	return kinds
})

// tokensOf leaves out comments, layout and punctuation, and has all names alike, and all numbers, and all strings.
// The code need not parse. JavaScript's tokens are near enough to Go's for this.
func tokensOf(source string) (tokens []token) {
	// A block may bring a function with it, which the student did not write.
	for _, spec := range blocks.Vocabulary() {
		if spec.Function != "" {
			source = strings.Replace(source, spec.Function, strings.Repeat("\n", strings.Count(spec.Function, "\n")), 1)
		}
	}
	var s scanner.Scanner
	s.Init(strings.NewReader(source))
	s.Error = func(*scanner.Scanner, string) {}
	s.IsIdentRune = func(r rune, i int) bool {
		return r == '_' || r == '$' || unicode.IsLetter(r) || i > 0 && unicode.IsDigit(r)
	}
	for r := s.Scan(); r != scanner.EOF && len(tokens) < mostTokens; r = s.Scan() {
		t := token{kind: kind(r), line: int32(s.Line)} //nolint:gosec // A script is at most 1 MiB.
		switch r {
		case ';', ',', '.', '(', ')', '{', '}', '=':
			continue
		case scanner.Ident:
			if fixed, ok := fixedWords()[s.TokenText()]; ok {
				t.kind = fixed
			}
		case scanner.Int, scanner.Float:
			t.kind = scanner.Float
			t.value, _ = strconv.ParseFloat(s.TokenText(), 64) // One that is malformed is 0.
			// Its sign is part of the number.
			if last := len(tokens) - 1; last >= 0 && (tokens[last].kind == '-' || tokens[last].kind == '+') {
				tokens = tokens[:last]
			}
		case scanner.Char, scanner.RawString:
			t.kind = scanner.String
		}
		if t.kind != 0 {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// evidence is how much it says that two programs have these tokens in one passage. Equal numbers say more, and odd ones most.
func evidence(a, b token) int {
	switch whole := a.value == math.Trunc(a.value); {
	case a.kind != scanner.Float || a.value != b.value:
		return 1
	case whole && (a.value <= 3 || math.Mod(a.value, 5) == 0):
		return 2
	default:
		return 4
	}
}
