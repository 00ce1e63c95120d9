package codeeditor

import (
	"slices"
	"strings"
)

// brackets holds each opening bracket, then its partner.
const brackets = "()[]{}"

// searchLines bounds the search for a bracket's partner, which runs at every key.
const searchLines = 400

// syntax lexes the lines of a buffer on demand. It remembers the state at the
// start of each line that it has passed.
type syntax struct {
	buffer *buffer
	states []lexerState
	tokens []token
}

// newSyntax returns the syntax of a buffer.
func newSyntax(buffer *buffer) *syntax { return &syntax{buffer: buffer, states: []lexerState{inCode}} }

// Changed must be told the first line of every change to the buffer.
func (r *syntax) Changed(line int) { r.states = r.states[:min(len(r.states), line+1)] }

// Tokens lexes a line. The result is valid until the next call.
func (r *syntax) Tokens(line int) []token {
	for i := min(line, len(r.states)-1); i <= line; i++ {
		var after lexerState
		r.tokens, after = appendTokens(r.tokens[:0], r.buffer.lines[i], r.states[i])
		if i == len(r.states)-1 {
			r.states = append(r.states, after)
		}
	}
	return r.tokens
}

// InCommentOrString reports whether the character before p is in a comment or a string.
func (r *syntax) InCommentOrString(p position) bool {
	return slices.ContainsFunc(r.Tokens(p.Line), func(t token) bool {
		return t.From < p.Byte && p.Byte <= t.To && (t.Kind == commentToken || t.Kind == stringToken)
	})
}

// Opens reports whether the last code before p on its line is an opening bracket.
func (r *syntax) Opens(p position) bool {
	line := r.buffer.lines[p.Line]
	for _, t := range slices.Backward(r.Tokens(p.Line)) {
		if t.From < p.Byte && t.Kind != commentToken && !isBlank(line[t.From:t.To]) {
			return t.Kind == bracketToken && strings.IndexByte(brackets, line[t.From])%2 == 0
		}
	}
	return false
}

// Partner finds the bracket that pairs with the one that starts at p.
func (r *syntax) Partner(p position) (position, bool) {
	if !slices.Contains(r.Tokens(p.Line), token{p.Byte, p.Byte + 1, bracketToken}) {
		return p, false
	}
	i := strings.IndexByte(brackets, r.buffer.lines[p.Line][p.Byte])
	return r.unpaired(p, brackets[i^1], brackets[i], i%2 == 0)
}

// InBlock reports whether p lies inside braces.
func (r *syntax) InBlock(p position) bool {
	_, found := r.unpaired(p, '{', '}', false)
	return found
}

// unpaired finds the nearest wanted bracket on one side of p that no other bracket on the way pairs with.
func (r *syntax) unpaired(p position, wanted, other byte, forwards bool) (position, bool) {
	step, depth := 1, 0
	if !forwards {
		step = -1
	}
	for line := p.Line; line >= 0 && line < len(r.buffer.lines) && (line-p.Line)*step <= searchLines; line += step {
		tokens := r.Tokens(line)
		if !forwards {
			slices.Reverse(tokens)
		}
		for _, t := range tokens {
			if t.Kind != bracketToken || line == p.Line && (t.From-p.Byte)*step <= 0 {
				continue
			}
			switch r.buffer.lines[line][t.From] {
			case other:
				depth++
			case wanted:
				depth--
				if depth < 0 {
					return position{Line: line, Byte: t.From}, true
				}
			}
		}
	}
	return p, false
}
