package fonts_test

import (
	"bytes"
	"testing"

	"github.com/go-text/typesetting/font"

	"playbench/assets/fonts"
)

// parse uses the parser that both Fyne and Ebitengine use.
func parse(t *testing.T, data []byte) *font.Face {
	t.Helper()
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

func TestEveryFontDrawsEveryHangulSyllable(t *testing.T) {
	for name, data := range map[string][]byte{"regular": fonts.Regular(), "bold": fonts.Bold(), "monospace": fonts.Monospace()} {
		face := parse(t, data)
		for syllable := '가'; syllable <= '힣'; syllable++ {
			glyph, found := face.NominalGlyph(syllable)
			if outline, _ := face.GlyphData(glyph).(font.GlyphOutline); !found || len(outline.Segments) == 0 {
				t.Fatalf("%s cannot draw %c", name, syllable)
			}
		}
	}
}

func TestMonospaceHangulIsTwoColumnsWide(t *testing.T) {
	face := parse(t, fonts.Monospace())
	width := func(r rune) float32 {
		glyph, _ := face.NominalGlyph(r)
		return face.HorizontalAdvance(glyph)
	}
	if width('i') != width('W') || width('한') != 2*width('W') {
		t.Errorf("i, W and 한 are %v, %v and %v wide", width('i'), width('W'), width('한'))
	}
}
