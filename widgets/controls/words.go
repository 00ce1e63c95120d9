package controls

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
)

// longest, in letters, is more than any window can show in a line. It bounds the cost of measuring.
const longest = 400

// Shorten puts plain words of a text size on one line, and cuts them to a width
// with an ellipsis. It returns nothing if not even one letter fits.
func Shorten(words string, size, width float32) string {
	return ShortenBy(measurer(size, fyne.TextStyle{}), words, width)
}

// ShortenBy is [Shorten] for words whose width is measured in another way.
func ShortenBy[W float32 | float64](measure func(string) W, words string, width W) string {
	words = strings.ReplaceAll(words, "\n", " ")
	letters := []rune(words)
	if len(letters) <= longest && measure(words) <= width {
		return words
	}
	kept := sort.Search(min(len(letters), longest), func(n int) bool { return measure(string(letters[:n+1])+"…") > width })
	if kept == 0 {
		return ""
	}
	return strings.TrimRight(string(letters[:kept]), " ") + "…"
}

// measurer returns what gives the width of words in a size and a style.
func measurer(size float32, style fyne.TextStyle) func(string) float32 {
	return func(words string) float32 { return fyne.MeasureText(words, size, style).Width }
}

// Wrap breaks a text between words into lines of at most a width, unless a word is wider.
func Wrap[W int | float32](measure func(string) W, text string, width W) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && measure(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
