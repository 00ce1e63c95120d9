package codeeditor

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Left is the place one character back, across line ends.
func (b *buffer) Left(p position) position {
	if p.Byte == 0 && p.Line > 0 {
		return b.LineEnd(p.Line - 1)
	}
	_, size := utf8.DecodeLastRuneInString(b.lines[p.Line][:p.Byte])
	return position{p.Line, p.Byte - size}
}

// Right is the place one character on, across line ends.
func (b *buffer) Right(p position) position {
	if p == b.LineEnd(p.Line) && p != b.End() {
		return position{p.Line + 1, 0}
	}
	_, size := utf8.DecodeRuneInString(b.lines[p.Line][p.Byte:])
	return position{p.Line, p.Byte + size}
}

// inWord reports whether r can be part of a name.
func inWord(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// sameClass matches what forms a run with r: name characters, white space or punctuation.
func sameClass(r rune) func(rune) bool {
	return func(other rune) bool {
		return inWord(r) == inWord(other) && unicode.IsSpace(r) == unicode.IsSpace(other)
	}
}

// WordLeft is the start of the word, or the run of punctuation, before p.
func (b *buffer) WordLeft(p position) position {
	if p.Byte == 0 {
		return b.Left(p)
	}
	head := strings.TrimRightFunc(b.lines[p.Line][:p.Byte], unicode.IsSpace)
	last, _ := utf8.DecodeLastRuneInString(head)
	return position{p.Line, len(strings.TrimRightFunc(head, sameClass(last)))}
}

// WordRight is the end of the word, or the run of punctuation, after p.
func (b *buffer) WordRight(p position) position {
	line := b.lines[p.Line]
	if p.Byte == len(line) {
		return b.Right(p)
	}
	tail := strings.TrimLeftFunc(line[p.Byte:], unicode.IsSpace)
	first, _ := utf8.DecodeRuneInString(tail)
	return position{p.Line, len(line) - len(strings.TrimLeftFunc(tail, sameClass(first)))}
}

// Word is the name that touches p, and is empty if there is none.
func (b *buffer) Word(p position) textRange { return b.run(p, inWord) }

// Run is what a double click at p selects: a name, or else spaces or punctuation.
func (b *buffer) Run(p position) textRange {
	if word := b.Word(p); !word.Empty() {
		return word
	}
	next, _ := utf8.DecodeRuneInString(b.lines[p.Line][p.Byte:])
	return b.run(p, sameClass(next))
}

func (b *buffer) run(p position, belongs func(rune) bool) textRange {
	line := b.lines[p.Line]
	return textRange{
		position{p.Line, len(strings.TrimRightFunc(line[:p.Byte], belongs))},
		position{p.Line, len(line) - len(strings.TrimLeftFunc(line[p.Byte:], belongs))},
	}
}

// WholeLine is a line with its end.
func (b *buffer) WholeLine(i int) textRange { return textRange{position{i, 0}, b.Right(b.LineEnd(i))} }

// Home is the start of the line's code, or the start of the line if p is there already.
func (b *buffer) Home(p position) position {
	if code := (position{p.Line, len(indentation(b.lines[p.Line]))}); code != p {
		return code
	}
	return position{p.Line, 0}
}
