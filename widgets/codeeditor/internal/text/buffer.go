// Package text is the code editor's buffer: lines, places in them, and how a
// change moves what is attached to a line. It knows nothing of screens.
package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Place lies between two characters. Line counts from 0, and Byte is an offset
// into that line.
type Place struct{ Line, Byte int }

// Before reports whether p comes earlier in the text than q.
func (p Place) Before(q Place) bool { return p.Line < q.Line || p.Line == q.Line && p.Byte < q.Byte }

// Span is the text from one place up to another that is not before it.
type Span struct{ From, To Place }

// Between is the span between two places, given in either order.
func Between(a, b Place) Span {
	if b.Before(a) {
		return Span{b, a}
	}
	return Span{a, b}
}

// Empty reports whether s holds no text.
func (s Span) Empty() bool { return s.From == s.To }

// Clean makes s valid UTF-8 whose lines end in "\n", as a Buffer requires.
func Clean(s string) string {
	s = strings.ToValidUTF8(s, string(utf8.RuneError))
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// Buffer is a text of at least one line. An edit within a line costs only that line.
type Buffer struct {
	lines []string
	size  int
}

// New returns a buffer that holds s, which must be Clean.
func New(s string) *Buffer { return &Buffer{strings.Split(s, "\n"), len(s)} }

// String is the whole text.
func (b *Buffer) String() string { return strings.Join(b.lines, "\n") }

// Size is the length of the text in bytes.
func (b *Buffer) Size() int { return b.size }

// Lines is the number of lines.
func (b *Buffer) Lines() int { return len(b.lines) }

// Line is one line without its end.
func (b *Buffer) Line(i int) string { return b.lines[i] }

// LineEnd is the place after the last character of a line.
func (b *Buffer) LineEnd(i int) Place { return Place{i, len(b.lines[i])} }

// End is the place after the last character.
func (b *Buffer) End() Place { return b.LineEnd(len(b.lines) - 1) }

// Hold is the nearest place to p that exists and splits no character.
func (b *Buffer) Hold(p Place) Place {
	if p.Line >= len(b.lines) {
		return b.End()
	}
	line := b.lines[p.Line]
	p.Byte = min(p.Byte, len(line))
	for p.Byte < len(line) && !utf8.RuneStart(line[p.Byte]) {
		p.Byte--
	}
	return p
}

// Slice is the text of a span.
func (b *Buffer) Slice(s Span) string {
	if s.From.Line == s.To.Line {
		return b.lines[s.From.Line][s.From.Byte:s.To.Byte]
	}
	lines := slices.Clone(b.lines[s.From.Line : s.To.Line+1])
	lines[0] = lines[0][s.From.Byte:]
	lines[len(lines)-1] = lines[len(lines)-1][:s.To.Byte]
	return strings.Join(lines, "\n")
}

// Replace puts a Clean text in the place of a span.
func (b *Buffer) Replace(s Span, with string) Change {
	head, tail := b.lines[s.From.Line][:s.From.Byte], b.lines[s.To.Line][s.To.Byte:]
	change := Change{
		Inserted:  Span{s.From, s.From.After(with)},
		old:       slices.Clone(b.lines[s.From.Line : s.To.Line+1]),
		fresh:     strings.Split(head+with+tail, "\n"),
		keepsHead: !Blank(head),
		keepsTail: !Blank(tail),
	}
	b.size += len(with) - len(b.Slice(s))
	b.lines = slices.Replace(b.lines, s.From.Line, s.To.Line+1, change.fresh...)
	return change
}

// Difference finds the shortest replacement that turns the buffer into a Clean text.
func (b *Buffer) Difference(target string) (s Span, with string) {
	now := b.String()
	shared := min(len(now), len(target))
	prefix, suffix := 0, 0
	for prefix < shared && now[prefix] == target[prefix] {
		prefix++
	}
	for prefix < len(now) && !utf8.RuneStart(now[prefix]) {
		prefix--
	}
	for suffix < shared-prefix && now[len(now)-1-suffix] == target[len(target)-1-suffix] {
		suffix++
	}
	for suffix > 0 && !utf8.RuneStart(now[len(now)-suffix]) {
		suffix--
	}
	from := Place{}.After(now[:prefix])
	return Span{from, from.After(now[prefix : len(now)-suffix])}, target[prefix : len(target)-suffix]
}

// After is where s ends if it starts at p.
func (p Place) After(s string) Place {
	if last := strings.LastIndexByte(s, '\n'); last >= 0 {
		return Place{p.Line + strings.Count(s, "\n"), len(s) - last - 1}
	}
	return Place{p.Line, p.Byte + len(s)}
}

// Blank reports whether s is only white space.
func Blank(s string) bool { return strings.TrimSpace(s) == "" }

// Indentation is the spaces and tabs that a line starts with.
func Indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }
