// Package syntax colours JavaScript one line at a time and matches its brackets.
//
// The lexer is our own because an editor needs two things that the libraries
// do not offer: to start at any line from a small saved state, so that a key
// costs only the lines on screen, and to carry on through half-typed code.
// Chroma lexes from the top of the text with backtracking expressions and
// registers hundreds of languages at start-up; the parsers' lexers cannot start
// inside a comment or a template. Only colours depend on this one.
package syntax

import (
	"strings"
	"unicode/utf8"

	"playbench/widgets/codeeditor/internal/text"
)

// Kind is how a token is coloured.
type Kind uint8

// The kinds of token.
const (
	Plain Kind = iota
	Keyword
	Number // also true, false, null and their like
	String // also templates and regular expressions
	Comment
	Call // a name before "("
	Bracket
	Kinds // the number of kinds
)

// Token is a range of bytes in a line. The tokens of a line cover all of it.
type Token struct {
	From, To int
	Kind     Kind
}

// State is what is still open when a line ends.
type State uint8

// The states. A text starts InCode.
const (
	InCode State = iota
	InComment
	InTemplate
)

// AppendTokens lexes a line that starts in a state, and returns the state after it.
func AppendTokens(tokens []Token, line string, state State) ([]Token, State) {
	afterValue := false // a slash after a value divides; elsewhere it starts a regular expression
	for at := 0; at < len(line); {
		var length int
		var kind Kind
		length, kind, state = next(line[at:], state, afterValue)
		if token := line[at : at+length]; kind != Comment && !text.Blank(token) {
			last, _ := utf8.DecodeLastRuneInString(token)
			afterValue = kind == String || token == "this" || kind != Keyword && (text.InWord(last) || last == ')' || last == ']')
		}
		tokens = append(tokens, Token{at, at + length, kind})
		at += length
	}
	return tokens, state
}

func next(rest string, state State, afterValue bool) (int, Kind, State) {
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case state == InComment:
		return blockComment(rest, 0)
	case state == InTemplate:
		return template(rest, 0)
	case strings.HasPrefix(rest, "//"):
		return len(rest), Comment, InCode
	case strings.HasPrefix(rest, "/*"):
		return blockComment(rest, len("/*"))
	case first == '`':
		return template(rest, 1)
	case first == '"', first == '\'', first == '/' && !afterValue:
		end, _ := closing(rest, 1, rest[0])
		return end, String, InCode
	case first >= '0' && first <= '9':
		return span(rest, func(r rune) bool { return r == '.' || text.InWord(r) }), Number, InCode
	case text.InWord(first):
		end := span(rest, text.InWord)
		return end, wordKind(rest[:end], rest[end:]), InCode
	case strings.ContainsRune(brackets, first):
		return 1, Bracket, InCode
	case first == ' ':
		return len(text.Indentation(rest)), Plain, InCode
	default:
		return size, Plain, InCode
	}
}

func span(s string, belongs func(rune) bool) int {
	return len(s) - len(strings.TrimLeftFunc(s, belongs))
}

func blockComment(rest string, from int) (int, Kind, State) {
	if i := strings.Index(rest[from:], "*/"); i >= 0 {
		return from + i + len("*/"), Comment, InCode
	}
	return len(rest), Comment, InComment
}

func template(rest string, from int) (int, Kind, State) {
	end, closed := closing(rest, from, '`')
	if closed {
		return end, String, InCode
	}
	return end, String, InTemplate
}

// closing finds the end of a literal, past escapes and a regular expression's [classes].
func closing(rest string, from int, quote byte) (end int, closed bool) {
	inClass := false
	for i := from; i < len(rest); i++ {
		switch c := rest[i]; {
		case c == '\\':
			i++
		case quote == '/' && (c == '[' || c == ']'):
			inClass = c == '['
		case c == quote && !inClass:
			return i + 1, true
		}
	}
	return len(rest), false
}

func wordKind(word, after string) Kind {
	switch word {
	case "async", "await", "break", "case", "catch", "class", "const", "continue", "debugger", "default",
		"delete", "do", "else", "extends", "finally", "for", "function", "if", "in", "instanceof", "let",
		"new", "of", "return", "static", "super", "switch", "this", "throw", "try", "typeof", "var",
		"void", "while", "with", "yield":
		return Keyword
	case "true", "false", "null", "undefined", "NaN", "Infinity":
		return Number
	}
	if after = strings.TrimLeft(after, " "); strings.HasPrefix(after, "(") || strings.HasPrefix(after, "= function") {
		return Call
	}
	return Plain
}
