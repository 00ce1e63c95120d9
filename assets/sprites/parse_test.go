package sprites

import (
	"bytes"
	"strings"
	"testing"
)

func testPalette() palette { return mustRead("palette", parsePalette) }

func TestOptionsDeriveWhatCouldBeDrawn(t *testing.T) {
	for derived, drawn := range map[string]string{
		"= a outline\nr.\n.g":      "= a\n.k..\nkrk.\n.kgk\n..k.",
		"= a bob\nr\ng\nb\ny":      "= a\nr .\ng r\nb g\ny y",
		"= a float\nr\ng\n.":       "= a\nr .\ng r\n. g",
		"= a flip\nrg.":            "= a\nrg. .gr",
		"= a march\nrr\ngg\nbb":    "= a\nrr rr rr rr\ngg bg gg gb\nbb .b bb b.",
		"= a spin\nr.\n..":         "= a\nr. .r .. ..\n.. .. .r r.",
		"# note\r\n\r\n= a\r\nr\r": "= a\nr",
	} {
		sheet, err := testPalette().parseSheet(derived + "\n" + drawn)
		if err != nil {
			t.Fatal(err)
		}
		got, want := sheet[0].Frames, sheet[1].Frames
		if len(got) != len(want) {
			t.Fatalf("%q has %d frames, want %d", derived, len(got), len(want))
		}
		for i := range want {
			if !bytes.Equal(got[i].Pix, want[i].Pix) {
				t.Errorf("frame %d of %q is not that of %q", i, derived, drawn)
			}
		}
	}
}

func TestAMistakeInAGridIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"rr":             "line 1",
		"\n= a":          "a at line 2: no grid",
		"= a\nrr\nr":     "row 2: got 1 pixels, want 2",
		"= a\nr r\nr":    "row 2: got 1 frames, want 2",
		"= a\nr!":        "'!' is not in the palette",
		"= a wobble\nrr": `no option is named "wobble"`,
	} {
		if _, err := testPalette().parseSheet(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func FuzzEverySpriteThatIsReadHasFramesOfOneSize(f *testing.F) {
	f.Add("= a outline bob\nr. gg\n.g bb\n= b spin march\nrg\n= c flip float\ny")
	colours := testPalette()
	f.Fuzz(func(t *testing.T, text string) {
		sheet, _ := colours.parseSheet(text)
		for _, sprite := range sheet {
			for _, frame := range sprite.Frames {
				if frame.Rect != sprite.Frames[0].Rect || frame.Rect.Empty() {
					t.Fatalf("%s has frames of %v and %v", sprite.Name, sprite.Frames[0].Rect, frame.Rect)
				}
			}
		}
	})
}
