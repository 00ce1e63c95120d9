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

// headerSearch is how many rows of titles and notes may stand above the header.
const headerSearch = 30

// ErrNoHeader is returned when no row near the top has a known heading.
var ErrNoHeader error = locale.M("sheet.no-header")

// Table is a header and the rows below it that are not empty.
type Table struct {
	Header    Row
	Rows      []Row
	Separator rune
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
		if header, score := findHeader(text, separator, known); score > best {
			table.Header, table.Separator, best = header, separator, score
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

func findHeader(text string, separator rune, known func(string) bool) (header Row, best int) {
	r := newReader(text, separator)
	for range headerSearch {
		row, _ := nextRow(r) // A row that does not parse has no cells, so is not the header.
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
		if row.Line > line && slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" && cell != "```" }) {
			rows = append(rows, row)
		}
	}
}
