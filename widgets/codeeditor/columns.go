package codeeditor

import (
	"golang.org/x/text/width"
)

const tabColumns = 4

// advance is the column after r, if r is drawn at a column. Hangul takes two.
// Nothing takes none, so that an invisible character in code can be found.
func advance(column int, r rune) int {
	if r == '\t' {
		return column + tabColumns - column%tabColumns
	}
	if r >= 'ᄀ' && wide(r) {
		return column + 2
	}
	return column + 1
}

// wide adds the circled numbers, whose width Unicode leaves open and Korean fonts double.
func wide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth || r >= '①' && r <= '⓿'
}

// columnsOf is the width of the start of a line.
func columnsOf(s string) int {
	column := 0
	for _, r := range s {
		column = advance(column, r)
	}
	return column
}

// Column is the column in which p is drawn.
func (b *buffer) Column(p position) int { return columnsOf(b.lines[p.Line][:p.Byte]) }

// Nearest is the place closest to a column of a line. Above the text that is
// its start, and below it its end.
func (b *buffer) Nearest(line int, column float32) position {
	if line < 0 {
		return position{}
	}
	if line >= len(b.lines) {
		return b.End()
	}
	left := 0
	for i, r := range b.lines[line] {
		right := advance(left, r)
		if column <= float32(left+right)/2 {
			return position{line, i}
		}
		left = right
	}
	return b.LineEnd(line)
}
