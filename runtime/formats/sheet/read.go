package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playbench/runtime/locale"
)

// MaxBytes is the size of the largest table that is read.
const MaxBytes = 16 << 20

// HeaderSearch is how many rows of titles and notes may stand above the header.
const HeaderSearch = 30

// ErrNoHeader is returned when no row near the top has a known heading.
var ErrNoHeader error = locale.M("sheet.no-header")

// Table is a header and the rows below it that are not empty.
type Table struct {
	Header Row
	Rows   []Row
	// Above is the rows over the header, such as a title.
	Above     []Row
	Separator rune
	// Typed is set if the file stored its numbers as numbers, which then have a decimal point.
	Typed bool
}

// Row is one row's cells, without the spaces around them.
type Row struct {
	Line  int // in the file, from 1
	Cells []string
}

// Cell returns the cell in a column, which is empty past the end of a short row.
func (r Row) Cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// IsEmpty reports whether no cell has anything in it, but for the fence of a block of code.
func (r Row) IsEmpty() bool {
	return !slices.ContainsFunc(r.Cells, func(cell string) bool { return cell != "" && cell != "```" })
}

var separatorLine = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[,;\t]*\n`)

// Read reads a table separated by commas, semicolons or tabs. Its header is
// the row near the top with the most headings that the caller knows, which
// also settles the separator. Whatever stands above the header is skipped.
// Once the header is found, the table is returned even with an error.
func Read(data []byte, known func(heading string) bool) (*Table, error) {
	text, unread := decode(data)
	separators := []rune{',', ';', '\t'}
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		separators, text = []rune(m[1]), "\n"+text[len(m[0]):]
	}
	table, best := &Table{}, 0
	for _, separator := range separators {
		top := topRows(text, separator)
		if header, score := HeaderAmong(top, known); score > best {
			table.Header, table.Separator, best = header, separator, score
			table.Above = slices.DeleteFunc(top, func(row Row) bool { return row.Line >= header.Line })
		}
	}
	if best == 0 {
		return nil, cmp.Or(unread, ErrNoHeader)
	}
	rows, err := rowsBelow(text, table.Separator, table.Header.Line)
	table.Rows = rows
	return table, cmp.Or(unread, err)
}

// ReadClipboard reads cells copied from a spreadsheet as a table with no header.
func ReadClipboard(copied string) (*Table, error) {
	text, err := decode([]byte(copied))
	if err != nil {
		return nil, err
	}
	rows, err := rowsBelow(text, '\t', 0)
	return &Table{Rows: rows, Separator: '\t'}, err
}

func decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", locale.M("sheet.too-large", locale.Int("Limit", MaxBytes>>20))
	}
	text, err := locale.DecodeText(data)
	if bytes.IndexByte(text, 0) >= 0 {
		return "", locale.M("sheet.not-text")
	}
	return norm.NFC.String(string(text)), err // macOS spells Hangul letter by letter.
}

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord = separator, -1
	r.TrimLeadingSpace = separator != '\t' // It would swallow empty cells.
	return r
}

func nextRow(r *csv.Reader) (Row, error) {
	cells, err := r.Read()
	if err != nil {
		return Row{}, err
	}
	for i, cell := range cells {
		cells[i] = unguard(strings.TrimSpace(cell))
	}
	line, _ := r.FieldPos(0)
	return Row{line, cells}, nil
}

// topRows passes over a row that does not parse, which is not the header.
func topRows(text string, separator rune) (rows []Row) {
	r := newReader(text, separator)
	for range HeaderSearch {
		if row, err := nextRow(r); err == nil {
			rows = append(rows, row)
		}
	}
	return rows
}

// HeaderAmong returns the first of the rows with the most known headings, and how many it has.
func HeaderAmong(rows []Row, known func(heading string) bool) (header Row, best int) {
	for _, row := range rows {
		score := 0
		for _, cell := range row.Cells {
			if known(cell) {
				score++
			}
		}
		if score > best {
			header, best = row, score
		}
	}
	return header, best
}

func rowsBelow(text string, separator rune, line int) ([]Row, error) {
	var rows []Row
	for r := newReader(text, separator); ; {
		row, err := nextRow(r)
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok && bad.StartLine > line {
			return nil, locale.M("sheet.bad-quote", locale.Int("Row", bad.StartLine))
		}
		if row.Line > line && !row.IsEmpty() {
			rows = append(rows, row)
		}
	}
}
