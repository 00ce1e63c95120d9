package controls

import (
	"image/color"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/widgettest"
)

// contrast is the ratio that WCAG defines.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			v := float64(channel) / 0xffff
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEveryInkReadsOnEveryGroundInBothShades(t *testing.T) {
	texts := []fyne.ThemeColorName{
		theme.ColorNameForeground, theme.ColorNamePlaceHolder,
		theme.ColorNameSuccess, theme.ColorNameWarning, theme.ColorNameError,
	}
	onGround := map[fyne.ThemeColorName][]fyne.ThemeColorName{
		theme.ColorNameBackground: texts, theme.ColorNameOverlayBackground: texts,
		theme.ColorNameInputBackground: texts, theme.ColorNameButton: texts,
		theme.ColorNamePrimary: {theme.ColorNameForegroundOnPrimary}, theme.ColorNameError: {theme.ColorNameForegroundOnError},
	}
	test.NewTempApp(t)
	for _, shade := range []Shade{LightShade, DarkShade} {
		look := NewTheme(shade)
		for ground, texts := range onGround {
			for _, text := range texts {
				if ratio := contrast(look.Color(text, theme.VariantLight), look.Color(ground, theme.VariantLight)); ratio < 4.5 {
					t.Errorf("%s on %s in the %s shade has a contrast of %.2f", text, ground, shade, ratio)
				}
			}
		}
	}
}

func TestAMenusShortcutsAreNotFaint(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(LightShade))
	menu := widget.NewMenu(fyne.NewMenu("", &fyne.MenuItem{Label: "Copy", Shortcut: &fyne.ShortcutCopy{}}))
	texts := widgettest.All[*canvas.Text](menu)
	if _, _, _, alpha := texts[len(texts)-1].Color.RGBA(); len(texts) < 2 || alpha < 0xb000 {
		t.Errorf("the last of %d texts has an alpha of %#x", len(texts), alpha)
	}
}

func TestWordsAreShortenedToOneLineThatFits(t *testing.T) {
	letters := func(s string) float32 { return float32(utf8.RuneCountInString(s)) }
	for _, c := range []struct {
		words string
		width float32
		want  string
	}{
		{"old mine", 8, "old mine"},
		{"old mine", 7, "old mi…"},
		{"old mine", 5, "old…"},
		{"old\nmine", 8, "old mine"},
		{"잿불 마을", 3, "잿불…"},
		{"old mine", 1, ""},
		{strings.Repeat("a", 1e6), 1e9, strings.Repeat("a", longest) + "…"},
	} {
		if got := ShortenBy(letters, c.words, c.width); got != c.want {
			t.Errorf("%.20q in %v is %.20q, want %.20q", c.words, c.width, got, c.want)
		}
	}
}
