package textmap

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// spelling is how a line keeps its cells apart.
type spelling int

const (
	packed    spelling = iota // ERM
	spaced                    // E R M
	delimited                 // E,R,M, in which a field can be blank
)

const (
	delimiters = "\t,;|│"
	// wrapping is what spreadsheets and programs put round a letter.
	wrapping = "\"'[]{} \t\u00a0\u200b\ufeff"
)

var (
	ruleLine = regexp.MustCompile(`^[-=+:|\x{2500}-\x{257F}\s]*[-=\x{2500}\x{2501}\x{2550}][-=+:|\x{2500}-\x{257F}\s]*$`)
	sizeNote = regexp.MustCompile(`^\d+\s*[xX×*]\s*\d+$`)
)

// span is a run of columns or of lines, without its end.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from }

// line is one line of the file, split as if it were a row.
type line struct {
	number   int
	text     string
	spelling spelling
	fields   []string
	// used runs from the first field that is not blank to the last.
	used span
	// rule marks a drawn line, such as ---- or ├──┼──┤.
	rule bool
	// Of the fields that are not blank: all, those of one character, and those that could be cells.
	filled, single, cellLike int
}

func parseLine(number int, raw string) line {
	l := line{number: number, text: strings.TrimSpace(raw)}
	l.rule = ruleLine.MatchString(l.text)
	if l.rule {
		return l
	}
	l.fields, l.spelling = split(raw)
	for i, field := range l.fields {
		if field == "" {
			continue
		}
		l.filled++
		if l.filled == 1 {
			l.used.from = i
		}
		l.used.to = i + 1
		if utf8.RuneCountInString(field) == 1 {
			l.single++
		}
		if isCellLike(field) {
			l.cellLike++
		}
	}
	return l
}

// isCellLike counts the dot, which is not a letter of ours but is how many people draw floor.
func isCellLike(field string) bool {
	_, known := cellOf(field)
	return known || field == "."
}

func isNoCell(field string) bool { return !isCellLike(field) }

func split(raw string) ([]string, spelling) {
	if i := strings.IndexAny(raw, delimiters); i >= 0 {
		delimiter, _ := utf8.DecodeRuneInString(raw[i:])
		fields := unwrap(strings.Split(raw, string(delimiter)))
		filled := slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return f == "" })
		wholeRowInOneField := len(filled) == 1 && utf8.RuneCountInString(filled[0]) > 1
		severalCells := func(field string) bool { return strings.ContainsFunc(field, separates) }
		if !wholeRowInOneField && !slices.ContainsFunc(filled, severalCells) {
			return fields, delimited
		}
	}
	words := slices.DeleteFunc(unwrap(strings.FieldsFunc(raw, separates)), func(f string) bool { return f == "" })
	if len(words) == 1 {
		return strings.Split(words[0], ""), packed
	}
	return words, spaced
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters, r) }

func unwrap(fields []string) []string {
	for i, field := range fields {
		if !isCellLike(field) {
			fields[i] = strings.Trim(field, wrapping)
		}
	}
	return fields
}

func (l line) blank() bool { return l.filled == 0 }

func (l line) width() int { return l.used.length() }

// isRow reports whether the line looks like a row on its own, whatever is next to it.
func (l line) isRow() bool {
	if l.spelling == packed {
		return l.cellLike*2 > l.filled && !l.isWord()
	}
	// A row with a remark after it must not pass for a note.
	const tellingRun = 3
	first := l.fields[l.used.from:l.used.to]
	startsAsRow := len(first) >= tellingRun && !slices.ContainsFunc(first[:tellingRun], isNoCell)
	return l.cellLike*2 > l.filled || startsAsRow || l.spelling == spaced && l.allCellLetters()
}

// allCellLetters also holds for a row with a space missing.
func (l line) allCellLetters() bool {
	return !l.blank() && !slices.ContainsFunc(strings.Split(strings.Join(l.fields, ""), ""), isNoCell)
}

// isWord tells a title such as "Monsters" from a row with a typing mistake.
func (l line) isWord() bool {
	mixedCase := strings.ContainsFunc(l.text, unicode.IsUpper) && strings.ContainsFunc(l.text, unicode.IsLower)
	return strings.HasSuffix(l.text, ":") || l.cellLike < l.filled && mixedCase || strings.Trim(l.text, ".") == ""
}

// isCaption reports whether the line gives the grid's size, or numbers or letters its columns.
func (l line) isCaption() bool {
	text, rulers := strings.ToUpper(strings.Join(l.fields, "")), []string{"0123456789", "12345678910", "ABCDEFGHIJ"}
	return sizeNote.MatchString(l.text) || l.filled > 2 && slices.ContainsFunc(rulers, func(ruler string) bool {
		return strings.HasPrefix(ruler, text) || strings.HasPrefix(text, ruler)
	})
}

// continues reports whether a line that is not plainly a row has the shape of the row next to it.
func (l line) continues(row line) bool {
	if l.blank() || l.spelling != row.spelling || l.isCaption() {
		return false
	}
	switch l.spelling {
	case packed:
		return l.width() == row.width() && (l.cellLike == l.filled || l.cellLike > 0 && !l.isWord())
	case delimited:
		return l.hasFieldsOf(row)
	case spaced:
	}
	return l.width() == row.width() && l.single == l.filled
}

// hasFieldsOf reports whether the line has as many fields as a row, and no word in any.
func (l line) hasFieldsOf(row line) bool {
	return len(l.fields) == len(row.fields) && l.single == l.filled
}

// field returns the line's x-th cell in a grid that takes up the given columns.
func (l line) field(columns span, x int) string {
	if l.spelling == delimited {
		x += columns.from
	}
	return l.fields[x]
}
