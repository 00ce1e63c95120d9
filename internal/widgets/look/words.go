package look

import (
	"image/color"
	"sort"

	"fyne.io/fyne/v2"
)

// Shorten cuts words of a text size to a width, with an ellipsis. It returns
// nothing if not even one letter fits.
func Shorten(words string, size, width float32) string {
	fits := func(s string) bool { return fyne.MeasureText(s, size, fyne.TextStyle{}).Width <= width }
	if fits(words) {
		return words
	}
	letters := []rune(words)
	kept := sort.Search(len(letters), func(n int) bool { return !fits(string(letters[:n+1]) + "…") })
	if kept == 0 {
		return ""
	}
	return string(letters[:kept]) + "…"
}

// InkOn is the colour, near black or white, that reads best on a background.
func InkOn(background color.Color) color.Color {
	if color.GrayModel.Convert(background).(color.Gray).Y > 128 {
		return color.NRGBA{0x16, 0x17, 0x1b, 0xff}
	}
	return color.White
}
