package textmap

import (
	"slices"
	"strings"

	"playbench/runtime/locale"
)

// block is a run of rows with no line between them.
type block []line

func (b block) first() line { return b[0] }
func (b block) last() line  { return b[len(b)-1] }

func (b block) weight() (cells int) {
	for _, l := range b {
		cells += l.cellLike
	}
	return cells
}

func (b block) hasBoss() bool {
	return slices.ContainsFunc(b, func(l line) bool { return strings.ContainsAny(l.text, "Bb") })
}

// findGrid returns the lines that are the map's rows.
func (r *reading) findGrid() ([]line, error) {
	blocks := r.blocks()
	if len(blocks) == 0 {
		return nil, locale.M("textmap.no-grid")
	}
	main := slices.MaxFunc(blocks, func(a, b block) int { return a.weight() - b.weight() })
	model := main[len(main)/2]
	var parts []block
	for _, b := range blocks {
		l := b.first()
		alike := l.spelling == model.spelling
		substantial := len(b) > 1 && b.weight() > len(b)
		if l.number == main.first().number || substantial || alike && l.fits(model) {
			parts = append(parts, b)
		}
	}
	rows, err := r.join(parts)
	if err != nil {
		return nil, err
	}
	isOther := func(l line) bool { return !l.blank() && l.number != model.number }
	if len(rows) == 1 && model.spelling == packed && slices.ContainsFunc(r.lines, isOther) {
		return nil, locale.M("textmap.no-grid") // One word among others is prose.
	}
	r.warnOfDoubtfulNotes(rows, model)
	return rows, nil
}

// fits reports whether a row is as wide as another.
func (l line) fits(row line) bool {
	return l.width() == row.width() || l.spelling == delimited && row.spelling == delimited && l.hasFieldsOf(row)
}

// blocks grows each plain row into the run of rows around it.
func (r *reading) blocks() []block {
	var blocks []block
	floor := 0
	for i := 0; i < len(r.lines); i++ {
		if !r.isPlainRow(i) {
			continue
		}
		rows := span{i, i + 1}
		for rows.from > floor && r.lines[rows.from-1].continues(r.lines[rows.from]) {
			rows.from--
		}
		for rows.to < len(r.lines) && r.extendsBlock(rows.to) {
			rows.to++
		}
		blocks = append(blocks, r.lines[rows.from:rows.to])
		floor, i = rows.to, rows.to-1
	}
	return blocks
}

// isPlainRow reports whether a line is a row, and not a title such as BOSS that touches a row with separators.
func (r *reading) isPlainRow(i int) bool {
	l, around := r.lines[i], r.lines[max(i-1, 0):min(i+2, len(r.lines))]
	separated := func(n line) bool { return n.spelling != packed && n.isRow() }
	isTitle := l.spelling == packed && l.cellLike < l.filled && slices.ContainsFunc(around, separated)
	return l.isRow() && !isTitle
}

func (r *reading) extendsBlock(i int) bool {
	return r.isPlainRow(i) || r.lines[i].continues(r.lines[i-1]) || r.isBetweenRows(i)
}

// isBetweenRows reports whether a line of unknown letters fills a row's place inside the grid.
func (r *reading) isBetweenRows(i int) bool {
	l, above := r.lines[i], r.lines[i-1]
	return i+1 < len(r.lines) && r.lines[i+1].isRow() && l.spelling == above.spelling && l.width() == above.width() &&
		l.single*2 >= l.filled && (l.spelling != packed || !l.isWord())
}

// join makes one grid of blocks that only empty lines keep apart.
func (r *reading) join(parts []block) ([]line, error) {
	doubleSpaced := !slices.ContainsFunc(parts, func(b block) bool { return len(b) > 1 })
	drawnWithBlanks := slices.ContainsFunc(slices.Concat(parts...), func(l line) bool { return l.filled < l.width() })
	rows := slices.Clone(parts[0])
	for i, next := range parts[1:] {
		previous := parts[i]
		gap := r.lines[previous.last().number : next.first().number-1]
		switch {
		case slices.ContainsFunc(gap, func(l line) bool { return !l.blank() }), !next.first().fits(previous.last()),
			len(previous) > 1 && len(next) > 1 && previous.hasBoss() && next.hasBoss():
			return nil, locale.M("textmap.two-grids",
				locale.Int("First", previous.first().number), locale.Int("Second", next.first().number))
		case drawnWithBlanks && !slices.ContainsFunc(gap, func(l line) bool { return l.spelling != delimited }):
			rows = append(rows, gap...)
		case !doubleSpaced && !gap[0].rule:
			r.warn("textmap.gap", locale.Int("Line", gap[0].number))
		}
		rows = append(rows, next...)
	}
	return rows, nil
}

// warnOfDoubtfulNotes names the lines left out of the grid that may have been meant as rows.
func (r *reading) warnOfDoubtfulNotes(rows block, model line) {
	for _, l := range r.lines {
		inGrid := l.number >= rows.first().number && l.number <= rows.last().number
		if l.blank() || inGrid || l.isCaption() {
			continue
		}
		touches := l.number == rows.first().number-1 || l.number == rows.last().number+1
		alike, asWide := l.spelling == model.spelling, l.width() == model.width()
		lettered := l.spelling != packed && l.single*2 > l.filled
		strayRow := l.isRow() && (alike || asWide || lettered)
		shapedAsRow := touches && (asWide && l.single*2 >= l.filled || lettered) || asWide && lettered
		if strayRow || alike && shapedAsRow {
			quote := locale.String("Text", locale.Abridge(l.text, longestQuote))
			r.warn("textmap.doubtful-note", locale.Int("Line", l.number), quote)
		}
	}
}

// columnsOf returns the columns that the grid takes up, or says which row does not fit.
func columnsOf(rows []line) (span, error) {
	// A spreadsheet's rows are as wide as its widest, since any cell may be blank.
	var table span
	for _, l := range rows {
		if l.spelling == delimited && !l.blank() {
			if table.length() == 0 {
				table = l.used
			}
			table = span{min(table.from, l.used.from), max(table.to, l.used.to)}
		}
	}
	widthOf := func(l line) int {
		if l.spelling == delimited {
			return min(len(l.fields), table.to) - table.from
		}
		return l.width()
	}
	// Blame the odd row, not those after it.
	votes, usual := map[int]int{}, rows[0]
	for _, l := range rows {
		votes[widthOf(l)]++
		if votes[widthOf(l)] > votes[widthOf(usual)] {
			usual = l
		}
	}
	for y, l := range rows {
		if widthOf(l) != widthOf(usual) {
			return span{}, locale.M("textmap.ragged", locale.Int("Row", y+1), locale.Int("Line", l.number),
				locale.Int("Got", widthOf(l)), locale.Int("Want", widthOf(usual)))
		}
		if (l.spelling == packed) != (usual.spelling == packed) && l.width() > 1 {
			return span{}, locale.M("textmap.mixed", locale.Int("Line", l.number), locale.Int("Other", usual.number))
		}
	}
	return span{table.from, table.from + widthOf(usual)}, nil
}
