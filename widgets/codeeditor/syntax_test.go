package codeeditor

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// kinds has one letter for each character of a line.
func kinds(r *syntax, line int) string {
	var letters strings.Builder
	for _, token := range r.Tokens(line) {
		for range r.buffer.lines[line][token.From:token.To] {
			letters.WriteByte(".knscfb"[token.Kind])
		}
	}
	return letters.String()
}

func TestColours(t *testing.T) {
	lines := []string{
		`if (a) this.shoot(1.5); // 발사`,
		`kk.b.b.kkkk.fffffbnnnb..ccccc`,
		`x = "a\"//" + 'open`,
		`....sssssss...sssss`,
		`a / b / 2; y = /[/]"/;`,
		`........n......ssssss.`,
		`a /* one`,
		`..cccccc`,
		"if */ null `t",
		`ccccc.nnnn.ss`,
		"(`)",
		`ssb`,
	}
	var code []string
	for pair := range slices.Chunk(lines, 2) {
		code = append(code, pair[0])
	}
	r := newSyntax(newBuffer(strings.Join(code, "\n")))
	for i := range slices.Backward(code) {
		if got := kinds(r, i); got != lines[2*i+1] {
			t.Errorf("\n%s\n%s\n%s wanted", code[i], got, lines[2*i+1])
		}
	}
}

func TestAfterAnEditAReaderAgreesWithAFreshOne(t *testing.T) {
	code := rapid.StringOfN(rapid.SampledFrom([]rune("/*`\"\\[(a1 \t\n\n한")), 0, 40, -1)
	rapid.Check(t, func(t *rapid.T) {
		b := newBuffer(code.Draw(t, "start"))
		r := newSyntax(b)
		r.Tokens(len(b.lines) - 1)
		at := b.LineEnd(rapid.IntRange(0, len(b.lines)-1).Draw(t, "line"))
		b.Replace(between(at, b.Right(at)), code.Draw(t, "typed"))
		r.Changed(at.Line)
		for line := range b.lines {
			got, want := kinds(r, line), kinds(newSyntax(b), line)
			if got != want || len(got) != len([]rune(b.lines[line])) {
				t.Fatalf("%q is %s, want %s", b.lines[line], got, want)
			}
		}
	})
}

func TestBracketsPairAcrossLinesAndPastProse(t *testing.T) {
	r := newSyntax(newBuffer("f({ // }\n  s: '}', t: {}\n}) ("))
	opening, closing := position{Line: 0, Byte: 2}, position{Line: 2}
	if got, _ := r.Partner(opening); got != closing {
		t.Errorf("the opening brace pairs with %v", got)
	}
	if got, _ := r.Partner(closing); got != opening {
		t.Errorf("the closing brace pairs with %v", got)
	}
	for _, lone := range []position{{Line: 0, Byte: 7}, {Line: 2, Byte: 3}} {
		if got, ok := r.Partner(lone); ok {
			t.Errorf("%v pairs with %v", lone, got)
		}
	}
}
