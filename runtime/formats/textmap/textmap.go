// Package textmap reads and writes maps as text: a row to a line and a letter
// to a cell.
//
// Reading finds the grid among whatever notes surround it. Where a line could
// be either, or a file could mean two maps, it warns or refuses; it never
// guesses in silence.
package textmap

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// The limits of a file. Both leave room for the largest map in any spelling.
const (
	maxBytes = 16 << 20
	maxLines = 10_000
)

// listedLetters caps the warnings about unknown letters.
const listedLetters = 50

// longestQuote is how much of a file's text a warning shows, in characters.
const longestQuote = 24

const startLetter = '@'

// Map is what a text map holds.
type Map struct {
	Cells content.Cells
	Start image.Point
}

// Read finds the one grid in a file. The warnings say what it had to assume.
func Read(data []byte) (Map, []locale.Message, error) {
	var r reading
	m, err := r.read(data)
	if err != nil {
		return Map{}, nil, err
	}
	return m, r.warnings, nil
}

// Is reports whether a file is a text map, and not a table or a page of notes in which [Read] finds a grid too.
// If reading it takes a guess, it must be mostly grid, with no word in a cell.
func Is(data []byte) bool {
	var r reading
	m, err := r.read(data)
	written := slices.DeleteFunc(r.lines, line.blank)
	mostlyGrid := 2*m.Cells.Size().Y >= len(written)
	return err == nil && (len(r.warnings) == 0 || mostlyGrid && !r.wordInCell)
}

func (r *reading) read(data []byte) (Map, error) {
	if len(data) > maxBytes {
		return Map{}, locale.M("textmap.too-large", locale.Int("Limit", maxBytes>>20))
	}
	data, _ = locale.DecodeText(data) // What cannot be read is harmless in a note, and refused in the grid.
	text := width.Fold.String(string(data))
	if strings.ContainsRune(text, 0) {
		return Map{}, locale.M("textmap.not-text")
	}
	if strings.Count(text, "\n") > maxLines {
		return Map{}, locale.M("textmap.too-many-lines", locale.Int("Limit", maxLines), locale.Int("Side", content.MaxMapSide))
	}
	for raw := range strings.SplitSeq(text, "\n") {
		r.lines = append(r.lines, parseLine(len(r.lines)+1, raw))
	}
	rows, err := r.findGrid()
	if err != nil {
		return Map{}, err
	}
	return r.convert(rows)
}

// reading is one file being read.
type reading struct {
	lines      []line
	warnings   []locale.Message
	wordInCell bool
}

func (r *reading) warn(id locale.ID, args ...locale.Arg) {
	r.warnings = append(r.warnings, locale.M(id, args...))
}

// convert turns the grid's rows into cells.
func (r *reading) convert(rows []line) (Map, error) {
	columns, err := columnsOf(rows)
	if err != nil {
		return Map{}, err
	}
	size := image.Pt(columns.length(), len(rows))
	if err := content.CheckMapSize(size); err != nil {
		return Map{}, err
	}
	place := func(p image.Point) locale.Message {
		line := locale.Int("Line", rows[p.Y].number)
		return locale.M("textmap.place", locale.Int("Row", p.Y+1), locale.Int("Column", p.X+1), line)
	}
	field := func(p image.Point) string { return rows[p.Y].field(columns, p.X) }
	var starts, blanks, unknown []image.Point
	m := Map{Cells: content.Cells{Grid: content.NewGrid(size, func(p image.Point) content.Cell {
		cell, known := cellOf(field(p))
		switch {
		case field(p) == string(startLetter):
			starts = append(starts, p)
		case field(p) == "":
			blanks = append(blanks, p)
		case !known:
			unknown = append(unknown, p)
		}
		return cell
	})}}
	if len(starts) > 1 {
		first, second := place(starts[0]), place(starts[1])
		return Map{}, locale.M("textmap.two-starts", locale.Nested("First", first), locale.Nested("Second", second))
	}
	for i, p := range unknown {
		if strings.ContainsRune(field(p), utf8.RuneError) {
			return Map{}, locale.M("textmap.not-utf8", locale.Nested("Place", place(p)))
		}
		r.wordInCell = r.wordInCell || utf8.RuneCountInString(field(p)) > 1
		if i < listedLetters {
			got := locale.String("Got", locale.Abridge(field(p), longestQuote))
			r.warn("textmap.unknown", locale.Nested("Place", place(p)), got)
		}
	}
	if more := len(unknown) - listedLetters; more > 0 {
		r.warn("textmap.more-unknown", locale.Int("Count", more))
	}
	if len(blanks) > 0 {
		r.warn("textmap.blanks", locale.Nested("Place", place(blanks[0])), locale.Int("Count", len(blanks)))
	}
	if len(starts) == 1 {
		m.Start = starts[0]
	}
	return m, nil
}

// cellOf reads one field. The start stands on an empty cell.
func cellOf(field string) (cell content.Cell, known bool) {
	if len(field) != 1 {
		return content.CellEmpty, false
	}
	cell, known = content.CellOf(unicode.ToUpper(rune(field[0])))
	return cell, known || field[0] == startLetter
}
