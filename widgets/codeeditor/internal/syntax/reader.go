package syntax

import (
	"slices"
	"strings"

	"playbench/widgets/codeeditor/internal/text"
)

// brackets holds each opening bracket, then its partner.
const brackets = "()[]{}"

// searchLines bounds the search for a bracket's partner, which runs at every key.
const searchLines = 400

// Reader lexes the lines of a buffer on demand. It remembers the state at the
// start of each line that it has passed.
type Reader struct {
	buffer *text.Buffer
	states []State
	tokens []Token
}

// NewReader returns a reader of a buffer.
func NewReader(buffer *text.Buffer) *Reader { return &Reader{buffer: buffer, states: []State{InCode}} }

// Changed must be told the first line of every change to the buffer.
func (r *Reader) Changed(line int) { r.states = r.states[:min(len(r.states), line+1)] }

// Tokens lexes a line. The result is valid until the reader's next use.
func (r *Reader) Tokens(line int) []Token {
	for i := min(line, len(r.states)-1); i <= line; i++ {
		var after State
		r.tokens, after = AppendTokens(r.tokens[:0], r.buffer.Line(i), r.states[i])
		if i == len(r.states)-1 {
			r.states = append(r.states, after)
		}
	}
	return r.tokens
}

// InProse reports whether the character before p is in a comment or a string.
func (r *Reader) InProse(p text.Place) bool {
	return slices.ContainsFunc(r.Tokens(p.Line), func(t Token) bool {
		return t.From < p.Byte && p.Byte <= t.To && (t.Kind == Comment || t.Kind == String)
	})
}

// Opens reports whether the last code before p on its line is an opening bracket.
func (r *Reader) Opens(p text.Place) bool {
	line := r.buffer.Line(p.Line)
	for _, t := range slices.Backward(r.Tokens(p.Line)) {
		if t.From < p.Byte && t.Kind != Comment && !text.Blank(line[t.From:t.To]) {
			return t.Kind == Bracket && strings.IndexByte(brackets, line[t.From])%2 == 0
		}
	}
	return false
}

// Partner finds the bracket that pairs with the one that starts at p.
func (r *Reader) Partner(p text.Place) (text.Place, bool) {
	if !slices.Contains(r.Tokens(p.Line), Token{p.Byte, p.Byte + 1, Bracket}) {
		return p, false
	}
	i := strings.IndexByte(brackets, r.buffer.Line(p.Line)[p.Byte])
	return r.unpaired(p, brackets[i^1], brackets[i], i%2 == 0)
}

// InBlock reports whether p lies inside braces.
func (r *Reader) InBlock(p text.Place) bool {
	_, found := r.unpaired(p, '{', '}', false)
	return found
}

// unpaired finds the nearest wanted bracket on one side of p that no other bracket on the way pairs with.
func (r *Reader) unpaired(p text.Place, wanted, other byte, forwards bool) (text.Place, bool) {
	step, depth := 1, 0
	if !forwards {
		step = -1
	}
	for line := p.Line; line >= 0 && line < r.buffer.Lines() && (line-p.Line)*step <= searchLines; line += step {
		tokens := r.Tokens(line)
		if !forwards {
			slices.Reverse(tokens)
		}
		for _, t := range tokens {
			if t.Kind != Bracket || line == p.Line && (t.From-p.Byte)*step <= 0 {
				continue
			}
			switch r.buffer.Line(line)[t.From] {
			case other:
				depth++
			case wanted:
				if depth--; depth < 0 {
					return text.Place{Line: line, Byte: t.From}, true
				}
			}
		}
	}
	return p, false
}
