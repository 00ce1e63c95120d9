package stattable

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
)

// Report says what an import did.
type Report struct {
	Added, Changed, Unchanged int
	Warnings                  []locale.Message
	// UnknownElements, if an import failed, lists the elements that it named and the
	// project lacks. After [AddElements] it may be tried again.
	UnknownElements []string
}

// Summary words the counts.
func (r Report) Summary() locale.Message {
	return locale.M("stattable.summary",
		locale.Int("Added", r.Added), locale.Int("Changed", r.Changed), locale.Int("Unchanged", r.Unchanged))
}

// Import merges a CSV file or a workbook into a list. A row changes the entry with its id
// or, if it has no id, with its name; any other row is added. An empty cell or
// a missing column keeps the present value. Any error fails the whole change.
func Import(c *content.Change, list content.Path, data []byte) Report {
	m := newMerge(c, list)
	table, err := m.read(data)
	if errors.Is(err, sheet.ErrNoHeader) {
		err = errNoKeyColumn
	}
	if err == nil {
		err = m.headed(table)
	}
	return m.finish(err)
}

// read takes a workbook's sheet with the most known headings, and warns of any other that has a header.
func (m *merge) read(data []byte) (*sheet.Table, error) {
	if !workbook.Is(data) {
		return sheet.Read(data, m.known)
	}
	book, err := workbook.Open(data)
	if err != nil {
		return nil, err
	}
	found, err := book.Sheets(m.known)
	if len(found) == 0 {
		return nil, cmp.Or(err, sheet.ErrNoHeader)
	}
	for _, other := range found[1:] {
		if other.Known >= fewestHeadings {
			m.warn("stattable.other-sheet", locale.String("Read", found[0].Name), locale.String("Other", other.Name))
		}
	}
	return book.Table(found[0])
}

// ListOf returns the list whose columns a file's header names most of. It is
// empty for a file with no such header, such as a map.
func ListOf(data []byte) (list content.Path) {
	most := fewestHeadings - 1
	for _, candidate := range []content.Path{Monsters, Units} {
		h := headingsOf(candidate)
		if count := h.count(h.headerIn(data)); count > most {
			list, most = candidate, count
		}
	}
	return list
}

// IsTable reports whether a file is a workbook, or a text whose header names the columns of a list.
func IsTable(data []byte) bool { return workbook.Is(data) || ListOf(data) != "" }

// IsTableOf reports whether a file is a table of a list and no more, so that an export may
// replace it. A roll of ids and names is not, and nor is a workbook with other sheets.
func IsTableOf(list content.Path, data []byte) bool {
	if book, err := workbook.Open(data); err == nil && book.SheetCount() > 1 {
		return false
	}
	h := headingsOf(list)
	return ListOf(data) == list && slices.ContainsFunc(h.headerIn(data).Cells, func(heading string) bool {
		c, known := h.column(heading)
		return known && c.isValue()
	})
}

// headerIn has no cells for a file that has no header or cannot be read.
func (h headings) headerIn(data []byte) sheet.Row {
	if !workbook.Is(data) {
		if table, _ := sheet.Read(data, h.known); table != nil {
			return table.Header
		}
	} else if book, err := workbook.Open(data); err == nil {
		if found, _ := book.Sheets(h.known); len(found) > 0 {
			return found[0].Header
		}
	}
	return sheet.Row{}
}

// Block is the place in a displayed table at which cells are pasted.
type Block struct {
	Columns []Column // from the chosen one rightwards
	Rows    []int    // positions in the list, from the chosen one downwards
}

// Paste merges cells copied from a spreadsheet into a list. Cells under their
// headings, whole rows of an exported file, and rows that start with a name are
// merged as [Import] does. Any others overwrite the block, and add entries
// past its end.
func Paste(c *content.Change, list content.Path, copied string, at Block) Report {
	m := newMerge(c, list)
	if table, err := sheet.Read([]byte(copied), m.known); table != nil && m.count(table.Header) >= fewestHeadings {
		if err == nil {
			err = m.headed(table)
		}
		return m.finish(err)
	}
	table, err := sheet.ReadClipboard(copied)
	switch whole := fileColumns(m.list.Type.Element); {
	case err != nil:
	case len(table.Rows) == 0:
		err = locale.M("stattable.nothing-copied")
	case len(table.Rows[0].Cells) == len(whole):
		err = m.rows(table, whole, m.match)
	case at.Columns[0].isName() && len(table.Rows[0].Cells) > 1:
		err = m.rows(table, at.Columns, m.match)
	default:
		err = m.rows(table, at.Columns, func(row sheet.Row) (int, error) {
			// By line, since an empty row of the copy skips a row of the table.
			if row.Line <= len(at.Rows) {
				return at.Rows[row.Line-1], nil
			}
			return unmatched, nil
		})
	}
	return m.finish(err)
}

// headings finds columns by folded heading.
type headings map[string]Column

func headingsOf(list content.Path) headings {
	h, t := headings{}, content.TypeOf[content.Project]().Field(list.Last()).Type.Element
	for _, c := range append(fileColumns(t), Columns(t)...) {
		for _, spelling := range c.spellings() {
			h[spelling] = c
		}
	}
	return h
}

// column also finds a heading that says the same twice, as "체력 (HP)" does.
func (h headings) column(heading string) (Column, bool) {
	if c, ok := h[foldHeading(heading)]; ok {
		return c, true
	}
	before, within, _ := strings.Cut(fold(heading), "(")
	c, ok := h[foldHeading(before)]
	return c, ok && slices.Equal(c.Fields, h[foldHeading(within)].Fields)
}

func (h headings) known(heading string) bool {
	_, ok := h.column(heading)
	return ok
}

// fewestHeadings make a header. One will not do, since a monster may well be called "Gold".
const fewestHeadings = 2

func (h headings) count(row sheet.Row) int {
	return len(slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return !h.known(cell) }))
}

var errNoKeyColumn error = locale.M("stattable.no-key-column")

// headed merges a table whose header names its columns.
func (m *merge) headed(table *sheet.Table) error {
	columns := make([]Column, len(table.Header.Cells))
	for i, heading := range table.Header.Cells {
		c, ok := m.column(heading)
		if !ok {
			if slices.ContainsFunc(table.Rows, func(row sheet.Row) bool { return row.Cell(i) != "" }) {
				m.warn("stattable.unknown-column", columnArg(table, i))
			}
			continue
		}
		same := func(other Column) bool { return slices.Equal(other.Fields, c.Fields) && other.language == c.language }
		if slices.ContainsFunc(columns, same) {
			return errAt(table, table.Header, i, locale.M("stattable.column-twice"))
		}
		columns[i] = c
	}
	if !slices.ContainsFunc(columns, Column.isKey) {
		return errNoKeyColumn
	}
	return m.rows(table, columns, m.match)
}

func columnArg(table *sheet.Table, column int) locale.Arg {
	name := strconv.Itoa(column + 1)
	if heading := table.Header.Cell(column); heading != "" {
		name += " (" + heading + ")"
	}
	return locale.String("Column", name)
}

func errAt(table *sheet.Table, row sheet.Row, column int, cause error) error {
	return locale.M("stattable.at-cell", locale.Int("Row", row.Line), columnArg(table, column), locale.Cause("Cause", cause))
}
