package markdown

import (
	"strings"

	"fyne.io/fyne/v2"
)

// codePadding is the room on each side of code among words.
const codePadding = 3

// face is how a block's words are written, before their own styles.
type face struct {
	size float32
	bold bool
}

func (f face) lineHeight() float32 { return f.size * 1.6 }

func (f face) style(span Span) fyne.TextStyle {
	return fyne.TextStyle{Bold: !span.Code && (f.bold || span.Bold), Monospace: span.Code}
}

func (f face) width(spans ...Span) (width float32) {
	for _, span := range spans {
		width += fyne.MeasureText(span.Text, f.size, f.style(span)).Width
		if span.Code {
			width += 2 * codePadding
		}
	}
	return width
}

// words splits a text after each space. A word may have several styles, as a bold label with a Korean particle does.
func words(spans Spans) (all []Spans) {
	ended := true
	for _, span := range spans {
		for part := range strings.SplitAfterSeq(span.Text, " ") {
			if part == "" {
				continue
			}
			if ended {
				all = append(all, nil)
			}
			span.Text, ended = part, strings.HasSuffix(part, " ")
			all[len(all)-1] = append(all[len(all)-1], span)
		}
	}
	return all
}

// letters splits a word that no line can hold.
func letters(word Spans) (all []Spans) {
	for _, span := range word {
		for _, letter := range span.Text {
			span.Text = string(letter)
			all = append(all, Spans{span})
		}
	}
	return all
}

// wrap breaks a text into lines of at most a width. There is always one.
func (f face) wrap(spans Spans, width float32) []Spans {
	lines, used := []Spans{nil}, float32(0)
	add := func(word Spans) {
		needs := f.width(word...)
		if used > 0 && used+needs > width {
			lines, used = append(lines, nil), 0
		}
		line := &lines[len(lines)-1]
		continuesCode := word[0].Code && len(*line) > 0 && (*line)[len(*line)-1].Code
		if continuesCode {
			needs -= 2 * codePadding
		}
		for _, span := range word {
			*line = line.with(span)
		}
		used += needs
	}
	for _, word := range words(spans) {
		if f.width(word...) <= width {
			add(word)
			continue
		}
		for _, letter := range letters(word) {
			add(letter)
		}
	}
	return lines
}

// widths returns that of a text's longest word, and that of all of it on one line.
func (f face) widths(spans Spans) (least, most float32) {
	for _, word := range words(spans) {
		width := f.width(word...)
		least, most = max(least, width), most+width
	}
	return least, most
}
