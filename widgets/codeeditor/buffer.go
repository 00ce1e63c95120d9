package codeeditor

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// position lies between two characters. Line counts from 0, and Byte is an offset
// into that line.
type position struct{ Line, Byte int }

// Before reports whether p comes earlier in the text than q.
func (p position) Before(q position) bool {
	return p.Line < q.Line || p.Line == q.Line && p.Byte < q.Byte
}

// textRange is the text from one place up to another that is not before it.
type textRange struct{ From, To position }

// between is the span between two places, given in either order.
func between(a, b position) textRange {
	if b.Before(a) {
		return textRange{b, a}
	}
	return textRange{a, b}
}

// Empty reports whether s holds no text.
func (s textRange) Empty() bool { return s.From == s.To }

// normalized makes s valid UTF-8 whose lines end in "\n", as a buffer requires.
func normalized(s string) string {
	s = strings.ToValidUTF8(s, string(utf8.RuneError))
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// buffer is a text of at least one line. An edit within a line costs only that line.
type buffer struct {
	lines []string
	size  int
}

// newBuffer returns a buffer that holds s, which must be normalized.
func newBuffer(s string) *buffer { return &buffer{strings.Split(s, "\n"), len(s)} }

// String is the whole text.
func (b *buffer) String() string { return strings.Join(b.lines, "\n") }

// LineEnd is the place after the last character of a line.
func (b *buffer) LineEnd(i int) position { return position{i, len(b.lines[i])} }

// End is the place after the last character.
func (b *buffer) End() position { return b.LineEnd(len(b.lines) - 1) }

// Clamp is the nearest place to p that exists and splits no character.
func (b *buffer) Clamp(p position) position {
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
func (b *buffer) Slice(s textRange) string {
	if s.From.Line == s.To.Line {
		return b.lines[s.From.Line][s.From.Byte:s.To.Byte]
	}
	lines := slices.Clone(b.lines[s.From.Line : s.To.Line+1])
	lines[0] = lines[0][s.From.Byte:]
	lines[len(lines)-1] = lines[len(lines)-1][:s.To.Byte]
	return strings.Join(lines, "\n")
}

// Replace puts a normalized text in the place of a span.
func (b *buffer) Replace(s textRange, with string) change {
	head, tail := b.lines[s.From.Line][:s.From.Byte], b.lines[s.To.Line][s.To.Byte:]
	made := change{
		Inserted:  textRange{s.From, s.From.After(with)},
		old:       slices.Clone(b.lines[s.From.Line : s.To.Line+1]),
		fresh:     strings.Split(head+with+tail, "\n"),
		keepsHead: !isBlank(head),
		keepsTail: !isBlank(tail),
	}
	b.size += len(with) - len(b.Slice(s))
	b.lines = slices.Replace(b.lines, s.From.Line, s.To.Line+1, made.fresh...)
	return made
}

// Difference finds the shortest replacement that turns the buffer into a normalized text.
func (b *buffer) Difference(target string) (s textRange, with string) {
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
	from := position{}.After(now[:prefix])
	return textRange{from, from.After(now[prefix : len(now)-suffix])}, target[prefix : len(target)-suffix]
}

// After is where s ends if it starts at p.
func (p position) After(s string) position {
	if last := strings.LastIndexByte(s, '\n'); last >= 0 {
		return position{p.Line + strings.Count(s, "\n"), len(s) - last - 1}
	}
	return position{p.Line, p.Byte + len(s)}
}

// isBlank reports whether s is only white space.
func isBlank(s string) bool { return strings.TrimSpace(s) == "" }

// indentation is the spaces and tabs that a line starts with.
func indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }
