package stattable

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playbench/runtime/content"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// rowFilter tells a table's entries from the notes, headings and totals that people put among them.
type rowFilter struct {
	*merge
	// totals name a row wherever it stands. Labels do only under the table, since a monster may be called Max.
	totals, labels []string
	// valued is set if any row has more than a name.
	valued bool
	// end is the line of the last row that has numbers, and neither kind of name.
	end int
	// sums is by column, over the rows that were kept.
	sums []float64
	kept []sheet.Row
}

// entryRows returns the rows that are entries, and warns of each other one. A row that locate finds an entry for always is.
func (m *merge) entryRows(locate func(sheet.Row) (int, error)) []sheet.Row {
	if !slices.ContainsFunc(m.columns, Column.isKey) {
		return m.table.Rows
	}
	s := rowFilter{merge: m, totals: wordsOf("stattable.totals"), labels: wordsOf("stattable.labels")}
	s.sums = make([]float64, len(m.columns))
	s.valued = slices.ContainsFunc(m.table.Rows, func(row sheet.Row) bool { return s.count(row, Column.isValue) > 0 })
	for _, row := range slices.Backward(m.table.Rows) {
		if s.numbers(row) > 0 && !s.isCalled(row, s.totals) && !s.isCalled(row, s.labels) {
			s.end = row.Line
			break
		}
	}
	for _, row := range m.table.Above {
		if s.count(row, Column.isKey) > 0 && s.numbers(row) > 0 {
			m.warnOf(row, "stattable.above-header")
		}
	}
	for _, row := range m.table.Rows {
		if position, err := locate(row); err == nil && position != unmatched {
			s.keep(row)
		} else if why := s.whyLeftOut(row); why != "" {
			m.warnOf(row, why)
		} else {
			s.keep(row)
		}
	}
	return s.kept
}

func (m *merge) warnOf(row sheet.Row, why locale.ID) {
	const mostWarnings, longestText = 50, 30
	text := locale.Abridge(strings.Join(strings.Fields(strings.Join(row.Cells, " ")), " "), longestText)
	m.leftOut++
	if m.leftOut <= mostWarnings {
		m.warn(why, locale.Int("Row", row.Line), locale.String("Got", text))
		return
	}
	more := locale.M("stattable.more-left-out", locale.Int("Count", m.leftOut-mostWarnings+1))
	m.report.Warnings[len(m.report.Warnings)-1] = more
}

func (s *rowFilter) keep(row sheet.Row) {
	s.kept = append(s.kept, row)
	for i := range s.sums {
		n, _ := s.number(row, i)
		s.sums[i] += n
	}
}

// whyLeftOut is empty for a row that adds an entry.
func (s *rowFilter) whyLeftOut(row sheet.Row) locale.ID {
	filled := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
	switch {
	case s.repeatsHeader(row):
		return "stattable.header-row"
	case s.hasIDAndName(row):
		return ""
	case s.isCalled(row, s.totals), s.addsUp(row):
		return "stattable.total-row"
	case s.isCalled(row, s.labels) && s.standsApart(row):
		return "stattable.note-row"
	case s.numbers(row) > 0:
		return ""
	case s.count(row, Column.isKey) == 0, remark.MatchString(filled[0]) && s.count(row, Column.isWord) == 0:
		return "stattable.note-row"
	case len(filled) == 1 && s.valued:
		return "stattable.name-only"
	default:
		return ""
	}
}

var (
	// remark starts with a mark, has a label and a colon, or ends as a sentence does.
	remark = regexp.MustCompile(`^([※*#(†]|//|- )|[:：](\s|$)|\s.*\.$`)
	// trimming is what stands around a row's label, as in "Total (5):".
	trimming = regexp.MustCompile(`\(.+\)|\P{L}+`)
	// figure is a number in any notation, which may yet be refused.
	figure = regexp.MustCompile(`^[-+−]?[\d.,'’ ]*\d$`)
)

func (s *rowFilter) repeatsHeader(row sheet.Row) bool {
	repeated := false
	for i, c := range s.columns {
		if cell := row.Cell(i); c.Fields != nil && cell != "" {
			heading, _ := s.column(cell)
			if !slices.Equal(heading.Fields, c.Fields) {
				return false
			}
			repeated = true
		}
	}
	return repeated
}

// hasIDAndName holds for every row of an exported table, whatever its entry is called, but not for "Total, 5 monsters".
func (s *rowFilter) hasIDAndName(row sheet.Row) bool {
	id, _ := s.id(row)
	if content.CheckID(id) != nil || s.count(row, Column.isName) == 0 {
		return false
	}
	return s.count(row, Column.isWord) > 0 || !s.isCalled(row, s.totals)
}

// isCalled reports whether a row's first cell or its name is one of some words, or ends in one, as "Forest total" does.
func (s *rowFilter) isCalled(row sheet.Row, words []string) bool {
	first := slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })
	for i, c := range s.columns {
		if i != first && !c.isName() {
			continue
		}
		label := strings.Fields(trimming.ReplaceAllString(fold(row.Cell(i)), " "))
		if len(label) > 0 && (slices.Contains(words, strings.Join(label, "")) || slices.Contains(words, label[len(label)-1])) {
			return true
		}
	}
	return false
}

// standsApart reports whether a row is under the table, and parted from it by an empty row or one that was left out.
func (s *rowFilter) standsApart(row sheet.Row) bool {
	return row.Line > s.end && len(s.kept) > 0 && row.Line > s.kept[len(s.kept)-1].Line+1
}

// addsUp knows a total under any name. Fewer rows or columns than it asks for may well add up by chance.
func (s *rowFilter) addsUp(row sheet.Row) bool {
	const fewestRows, fewestColumns, tolerance = 3, 2, 1e-6
	columns := 0
	for i, sum := range s.sums {
		n, ok := s.number(row, i)
		if ok && math.Abs(n-sum) > tolerance {
			return false
		}
		if n != 0 {
			columns++
		}
	}
	return len(s.kept) >= fewestRows && columns >= fewestColumns && s.count(row, Column.isWord) == 0
}

func (s *rowFilter) number(row sheet.Row, column int) (n float64, ok bool) {
	if !s.columns[column].isNumber() {
		return 0, false
	}
	plain, _ := s.notation.Whole().Plain(row.Cell(column))
	n, err := strconv.ParseFloat(plain, 64)
	return n, err == nil
}

// numbers counts the columns of numbers in which a row has one.
func (s *rowFilter) numbers(row sheet.Row) (count int) {
	for i, c := range s.columns {
		if c.isNumber() && figure.MatchString(fold(row.Cell(i))) {
			count++
		}
	}
	return count
}

// count is the number of a row's cells that are filled, among the columns of some kind.
func (s *rowFilter) count(row sheet.Row, kind func(Column) bool) (count int) {
	for i, c := range s.columns {
		if kind(c) && row.Cell(i) != "" {
			count++
		}
	}
	return count
}

// wordsOf lists a catalogue entry's words in every language, without spaces.
func wordsOf(id locale.ID) []string {
	joined := strings.Join(locale.InEveryLanguage(id), ",")
	return strings.Split(strings.Join(strings.FieldsFunc(joined, unicode.IsSpace), ""), ",")
}
