package codeeditor

import (
	"strings"
	"unicode/utf8"
)

// tokenKind is how a token is coloured.
type tokenKind uint8

// The kinds of token.
const (
	plainToken tokenKind = iota
	keywordToken
	numberToken // also true, false, null and their like
	stringToken // also templates and regular expressions
	commentToken
	callToken // a name before "("
	bracketToken
	tokenKinds // the number of kinds
)

// token is a range of bytes in a line. The tokens of a line cover all of it.
type token struct {
	From, To int
	Kind     tokenKind
}

// lexerState is what is still open when a line ends.
type lexerState uint8

// The states. A text starts inCode.
const (
	inCode lexerState = iota
	inComment
	inTemplate
)

// appendTokens lexes a line that starts in a state, and returns the state after it.
//
// The lexer is our own because an editor needs two things that the libraries
// do not offer: to start at any line from a small saved state, so that a key
// costs only the lines on screen, and to carry on cheaply through half-typed code.
// Only colours, brackets and indentation depend on it.
func appendTokens(tokens []token, line string, state lexerState) ([]token, lexerState) {
	afterValue := false // a slash after a value divides; elsewhere it starts a regular expression
	for at := 0; at < len(line); {
		var length int
		var kind tokenKind
		length, kind, state = nextToken(line[at:], state, afterValue)
		text := line[at : at+length]
		if kind != commentToken && !isBlank(text) {
			last, _ := utf8.DecodeLastRuneInString(text)
			endsValue := inWord(last) || last == ')' || last == ']'
			afterValue = kind == stringToken || text == "this" || kind != keywordToken && endsValue
		}
		tokens = append(tokens, token{at, at + length, kind})
		at += length
	}
	return tokens, state
}

func nextToken(rest string, state lexerState, afterValue bool) (int, tokenKind, lexerState) {
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case state == inComment:
		return blockComment(rest, 0)
	case state == inTemplate:
		return template(rest, 0)
	case strings.HasPrefix(rest, "//"):
		return len(rest), commentToken, inCode
	case strings.HasPrefix(rest, "/*"):
		return blockComment(rest, len("/*"))
	case first == '`':
		return template(rest, 1)
	case first == '"', first == '\'', first == '/' && !afterValue:
		end, _ := literalEnd(rest, 1, rest[0])
		return end, stringToken, inCode
	case first >= '0' && first <= '9':
		return runLength(rest, func(r rune) bool { return r == '.' || inWord(r) }), numberToken, inCode
	case inWord(first):
		end := runLength(rest, inWord)
		return end, wordKind(rest[:end], rest[end:]), inCode
	case strings.ContainsRune(brackets, first):
		return 1, bracketToken, inCode
	case first == ' ':
		return len(indentation(rest)), plainToken, inCode
	default:
		return size, plainToken, inCode
	}
}

func runLength(s string, belongs func(rune) bool) int {
	return len(s) - len(strings.TrimLeftFunc(s, belongs))
}

func blockComment(rest string, from int) (int, tokenKind, lexerState) {
	if i := strings.Index(rest[from:], "*/"); i >= 0 {
		return from + i + len("*/"), commentToken, inCode
	}
	return len(rest), commentToken, inComment
}

func template(rest string, from int) (int, tokenKind, lexerState) {
	end, closed := literalEnd(rest, from, '`')
	if closed {
		return end, stringToken, inCode
	}
	return end, stringToken, inTemplate
}

// literalEnd finds the end of a literal, past escapes and a regular expression's [classes].
func literalEnd(rest string, from int, quote byte) (end int, closed bool) {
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

func wordKind(word, after string) tokenKind {
	switch word {
	case "async", "await", "break", "case", "catch", "class", "const", "continue", "debugger", "default",
		"delete", "do", "else", "extends", "finally", "for", "function", "if", "in", "instanceof", "let",
		"new", "of", "return", "static", "super", "switch", "this", "throw", "try", "typeof", "var",
		"void", "while", "with", "yield":
		return keywordToken
	case "true", "false", "null", "undefined", "NaN", "Infinity":
		return numberToken
	}
	after = strings.TrimLeft(after, " ")
	if strings.HasPrefix(after, "(") || strings.HasPrefix(after, "= function") {
		return callToken
	}
	return plainToken
}
