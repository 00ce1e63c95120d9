package codeeditor

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"playbench/widgets/controls"
)

// texts has Hangul syllables that share their first or their last bytes.
func texts() *rapid.Generator[string] {
	return rapid.StringOfN(rapid.SampledFrom([]rune("ab ;\t\n\n가각나😀")), 0, 30, -1)
}

func offsetIn(t *rapid.T, s string) int {
	runes := []rune(s)
	return len(string(runes[:rapid.IntRange(0, len(runes)).Draw(t, "offset")]))
}

func TestEditsAgreeWithAPlainString(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model := texts().Draw(t, "start")
		b := newBuffer(model)
		for range 5 {
			i, j, with := offsetIn(t, model), offsetIn(t, model), texts().Draw(t, "with")
			i, j = min(i, j), max(i, j)
			span := textRange{position{}.After(model[:i]), position{}.After(model[:j])}
			if got := b.Slice(span); got != model[i:j] {
				t.Fatalf("sliced %q, want %q", got, model[i:j])
			}
			change := b.Replace(span, with)
			model = model[:i] + with + model[j:]
			if b.String() != model || b.size != len(model) || b.Slice(change.Inserted) != with {
				t.Fatalf("holds %q of size %d, want %q", b, b.size, model)
			}
		}
	})
}

func TestDifferenceReachesItsTargetWithoutSplittingACharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, target := newBuffer(texts().Draw(t, "start")), texts().Draw(t, "target")
		span, with := b.Difference(target)
		if !utf8.ValidString(with) || !utf8.ValidString(b.Slice(span)) {
			t.Fatalf("replaces %q with %q", b.Slice(span), with)
		}
		lines := len(b.lines)
		change := b.Replace(span, with)
		if b.String() != target {
			t.Fatalf("holds %q, want %q", b, target)
		}
		for line := range lines {
			if now, kept := change.Follow(line); kept && (now < 0 || now >= len(b.lines)) {
				t.Fatalf("line %d went to %d of %d", line, now, len(b.lines))
			}
		}
	})
}

func TestMotionsStayOnCharactersAndUndoEachOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := texts().Draw(t, "text")
		b, p := newBuffer(s), position{}.After(s[:offsetIn(t, s)])
		reached := []position{b.Left(p), b.Right(p), b.WordLeft(p), b.WordRight(p), b.Home(p), b.Run(p).From, b.Run(p).To}
		for _, q := range reached {
			if b.Clamp(q) != q {
				t.Fatalf("%v is not between characters", q)
			}
		}
		if p != b.End() && (b.Left(b.Right(p)) != p || !p.Before(b.WordRight(p))) {
			t.Fatalf("cannot go right from %v and back", p)
		}
		if got := b.Nearest(p.Line, float32(b.Column(p))); got != p {
			t.Fatalf("the column of %v leads to %v", p, got)
		}
	})
}

func TestALineIsFollowedThroughChanges(t *testing.T) {
	for name, c := range map[string]struct {
		after string
		want  int
	}{
		"line added above":     {"a();\nnew();\nshoot(1);\nz();", 2},
		"similar line added":   {"a();\nshoot(2);\nshoot(1);\nz();", 2},
		"line removed above":   {"shoot(1);\nz();", 0},
		"edited":               {"a();\nshoot(3);\nz();", 1},
		"split":                {"a();\nshoot(\n1);\nz();", 1},
		"joined":               {"a();shoot(1);\nz();", 0},
		"changes on each side": {"x;\ny;\n  shoot(1);\nw", 2},
		"deleted":              {"a();\nz();", -1},
	} {
		b := newBuffer("a();\nshoot(1);\nz();")
		got, kept := b.Replace(b.Difference(c.after)).Follow(1)
		if !kept {
			got = -1
		}
		if got != c.want {
			t.Errorf("%s: went to %d, want %d", name, got, c.want)
		}
	}
}

func TestHangulIsTwoColumnsAndTabsReachAStop(t *testing.T) {
	if got := columnsOf("a\t// 한글"); got != 11 {
		t.Errorf("got %d columns, want 11", got)
	}
	got, want := controls.Wrap(columnsOf, "적을 보면 fire at it", 9), []string{"적을 보면", "fire at", "it"}
	if !slices.Equal(got, want) {
		t.Errorf("wrapped as %q, want %q", got, want)
	}
}

func TestCleanMendsLineEndsAndBytes(t *testing.T) {
	if got := normalized("a\r\nb\rc\xff"); got != strings.Join([]string{"a", "b", "c\uFFFD"}, "\n") {
		t.Errorf("got %q", got)
	}
}
