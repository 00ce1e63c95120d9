package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Left is the place one character back, across line ends.
func (b *Buffer) Left(p Place) Place {
	if p.Byte == 0 && p.Line > 0 {
		return b.LineEnd(p.Line - 1)
	}
	_, size := utf8.DecodeLastRuneInString(b.lines[p.Line][:p.Byte])
	return Place{p.Line, p.Byte - size}
}

// Right is the place one character on, across line ends.
func (b *Buffer) Right(p Place) Place {
	if p == b.LineEnd(p.Line) && p != b.End() {
		return Place{p.Line + 1, 0}
	}
	_, size := utf8.DecodeRuneInString(b.lines[p.Line][p.Byte:])
	return Place{p.Line, p.Byte + size}
}

// InWord reports whether r can be part of a name.
func InWord(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// like matches what forms a run with r: name characters, white space or punctuation.
func like(r rune) func(rune) bool {
	return func(other rune) bool {
		return InWord(r) == InWord(other) && unicode.IsSpace(r) == unicode.IsSpace(other)
	}
}

// WordLeft is the start of the word, or the run of punctuation, before p.
func (b *Buffer) WordLeft(p Place) Place {
	if p.Byte == 0 {
		return b.Left(p)
	}
	head := strings.TrimRightFunc(b.lines[p.Line][:p.Byte], unicode.IsSpace)
	last, _ := utf8.DecodeLastRuneInString(head)
	return Place{p.Line, len(strings.TrimRightFunc(head, like(last)))}
}

// WordRight is the end of the word, or the run of punctuation, after p.
func (b *Buffer) WordRight(p Place) Place {
	line := b.lines[p.Line]
	if p.Byte == len(line) {
		return b.Right(p)
	}
	tail := strings.TrimLeftFunc(line[p.Byte:], unicode.IsSpace)
	first, _ := utf8.DecodeRuneInString(tail)
	return Place{p.Line, len(line) - len(strings.TrimLeftFunc(tail, like(first)))}
}

// Word is the name that touches p, and is empty if there is none.
func (b *Buffer) Word(p Place) Span { return b.run(p, InWord) }

// Run is what a double click at p selects: a name, or else spaces or punctuation.
func (b *Buffer) Run(p Place) Span {
	if word := b.Word(p); !word.Empty() {
		return word
	}
	next, _ := utf8.DecodeRuneInString(b.lines[p.Line][p.Byte:])
	return b.run(p, like(next))
}

func (b *Buffer) run(p Place, belongs func(rune) bool) Span {
	line := b.lines[p.Line]
	return Span{
		Place{p.Line, len(strings.TrimRightFunc(line[:p.Byte], belongs))},
		Place{p.Line, len(line) - len(strings.TrimLeftFunc(line[p.Byte:], belongs))},
	}
}

// WholeLine is a line with its end.
func (b *Buffer) WholeLine(i int) Span { return Span{Place{i, 0}, b.Right(b.LineEnd(i))} }

// Home is the start of the line's code, or the start of the line if p is there already.
func (b *Buffer) Home(p Place) Place {
	if code := (Place{p.Line, len(Indentation(b.lines[p.Line]))}); code != p {
		return code
	}
	return Place{p.Line, 0}
}
