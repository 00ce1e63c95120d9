package codeeditor

import "testing"

func FuzzTokensCoverTheLine(f *testing.F) {
	f.Add("let a = /[/]x/g; // 한글", uint8(inCode))
	f.Add("end */ f(`a${b}`, 'c\\", uint8(inComment))
	f.Add("x\\` + 0x1f", uint8(inTemplate))
	f.Fuzz(func(t *testing.T, line string, state uint8) {
		tokens, _ := appendTokens(nil, line, lexerState(state)%(inTemplate+1))
		at := 0
		for _, token := range tokens {
			if token.From != at || token.To <= at {
				t.Fatalf("after byte %d comes %+v", at, token)
			}
			at = token.To
		}
		if at != len(line) {
			t.Errorf("the tokens end at byte %d of %d", at, len(line))
		}
	})
}
