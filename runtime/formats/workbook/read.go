// Package workbook reads and writes tables as .xlsx files. Exported games do not contain it.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// Extension ends the name of a workbook's file.
const Extension = ".xlsx"

// The limits of a workbook. They leave room for the longest list with notes and columns to spare.
const (
	maxUnpackedBytes = 32 << 20
	maxRows          = 20_000
	maxCells         = 2_000_000
)

// Is reports whether a file starts as a workbook does, or as an .xls file or one with a password, which are refused.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
}

// Book is an open .xlsx file. It is all in memory, and need not be closed.
type Book struct{ file *excelize.File }

// Open refuses a workbook that is too large before it unpacks any of it.
func Open(data []byte) (book *Book, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged()
	}
	var unpacked uint64
	for _, file := range archive.File {
		unpacked += min(file.UncompressedSize64, maxUnpackedBytes+1)
	}
	if unpacked > maxUnpackedBytes {
		return nil, locale.M("workbook.too-large", locale.Int("Limit", maxUnpackedBytes>>20))
	}
	defer refuseOnPanic(&err)
	// With both limits alike, nothing is unpacked to disk.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes,
	})
	if err != nil || len(file.GetSheetList()) == 0 {
		return nil, errDamaged()
	}
	return &Book{file}, nil
}

// SheetCount counts hidden sheets too.
func (b *Book) SheetCount() int { return len(b.file.GetSheetList()) }

func errDamaged() error { return locale.M("workbook.damaged") }

// refuseOnPanic keeps a damaged file, on which excelize can panic, from taking the editor with it.
func refuseOnPanic(err *error) {
	if recover() != nil {
		*err = errDamaged()
	}
}

// Sheet is a sheet with a header, of whose headings some are known.
type Sheet struct {
	Name   string
	Header sheet.Row
	Known  int
}

// Sheets lists the visible sheets that have a known heading near their top, from the one with the most.
func (b *Book) Sheets(known func(heading string) bool) ([]Sheet, error) {
	var found []Sheet
	for _, name := range b.file.GetSheetList() {
		if visible, _ := b.file.GetSheetVisible(name); !visible {
			continue
		}
		top, err := b.readRows(name, sheet.HeaderSearch)
		if err != nil {
			return nil, err
		}
		if header, count := sheet.HeaderAmong(top, known); count > 0 {
			found = append(found, Sheet{name, header, count})
		}
	}
	slices.SortStableFunc(found, func(a, b Sheet) int { return cmp.Compare(b.Known, a.Known) })
	return found, nil
}

// Table reads a sheet. A formula gives the result that was saved with it.
func (b *Book) Table(found Sheet) (table *sheet.Table, err error) {
	defer refuseOnPanic(&err)
	rows, err := b.readRows(found.Name, maxRows+1)
	if err != nil {
		return nil, err
	}
	if len(rows) > maxRows {
		return nil, errTooManyCells()
	}
	table = &sheet.Table{Header: found.Header, Typed: true}
	for _, row := range rows {
		if row.Line < found.Header.Line {
			table.Above = append(table.Above, row)
		} else if row.Line > found.Header.Line {
			table.Rows = append(table.Rows, row)
		}
	}
	if err := b.checkFormulas(found.Name, table.Rows); err != nil {
		return nil, err
	}
	if err := b.fillMerged(found.Name, table.Rows); err != nil {
		return nil, err
	}
	table.Rows = slices.DeleteFunc(table.Rows, sheet.Row.IsEmpty)
	return table, nil
}

func errTooManyCells() error {
	return locale.M("workbook.too-many-cells", locale.Int("Rows", maxRows), locale.Int("Cells", maxCells))
}

// readRows reads a sheet's first rows that have a value or a formula.
func (b *Book) readRows(name string, most int) (rows []sheet.Row, err error) {
	defer refuseOnPanic(&err)
	stored, storedErr := b.file.Rows(name)
	shown, shownErr := b.file.Rows(name)
	if cmp.Or(storedErr, shownErr) != nil {
		return nil, errDamaged()
	}
	count := 0
	for line := 1; len(rows) < most && stored.Next() && shown.Next(); line++ {
		cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		formatted, shownErr := shown.Columns()
		if cmp.Or(storedErr, shownErr) != nil || line > excelize.TotalRows {
			return nil, errDamaged()
		}
		count += len(cells)
		if count > maxCells {
			return nil, errTooManyCells()
		}
		for i := range cells {
			cells[i] = valueOf(cells[i], sheet.Row{Cells: formatted}.Cell(i))
		}
		if len(cells) > 0 {
			rows = append(rows, sheet.Row{Line: line, Cells: cells})
		}
	}
	return rows, nil
}

var (
	// noPlainNumber is how a date, a time, a percentage or a truth value is shown, each of which is stored as a number.
	noPlainNumber = regexp.MustCompile(`%|\d[-/:년월]|\pL-\d|\d\. \d|^(TRUE|FALSE)$`)
	// binaryResidue is a number with more digits than a spreadsheet shows, such as 0.30000000000000004 or 1E-3.
	binaryResidue = regexp.MustCompile(`^-?(\d+\.\d{10,}|[\d.]+E-\d+)$`)
)

// valueOf prefers the stored number to the shown one, which may be rounded or have a unit.
func valueOf(stored, shown string) string {
	switch {
	case noPlainNumber.MatchString(shown):
		stored = shown
	case binaryResidue.MatchString(stored):
		n, _ := strconv.ParseFloat(stored, 64)
		n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
		stored = strconv.FormatFloat(n, 'f', -1, 64)
	}
	return norm.NFC.String(strings.TrimSpace(stored))
}

// checkFormulas refuses a formula that was saved with no result, as programs write them. It would pass for an empty cell.
func (b *Book) checkFormulas(name string, rows []sheet.Row) error {
	for _, row := range rows {
		for i, cell := range row.Cells {
			if cell != "" {
				continue
			}
			place, _ := excelize.CoordinatesToCellName(i+1, row.Line)
			formula, err := b.file.GetCellFormula(name, place)
			if err != nil {
				return errDamaged()
			}
			// One that can give an empty text, as IF(A2="","",A2*2) does, has that for its result.
			kind, _ := b.file.GetCellType(name, place)
			value, _ := b.file.GetCellValue(name, place) // A merged cell has its first cell's formula and value.
			givesText := kind == excelize.CellTypeFormula && strings.Contains(formula, `""`)
			if formula != "" && value == "" && !givesText {
				return locale.M("workbook.no-result", locale.String("Cell", place))
			}
		}
	}
	return nil
}

// fillMerged gives a cell that is merged downwards to each of its rows.
func (b *Book) fillMerged(name string, rows []sheet.Row) error {
	merged, err := b.file.GetMergeCells(name, true)
	if err != nil {
		return errDamaged()
	}
	for _, area := range merged {
		column, top, topErr := excelize.CellNameToCoordinates(area.GetStartAxis())
		right, bottom, bottomErr := excelize.CellNameToCoordinates(area.GetEndAxis())
		first, found := slices.BinarySearchFunc(rows, top, func(row sheet.Row, line int) int { return row.Line - line })
		if cmp.Or(topErr, bottomErr) != nil || !found || right != column || rows[first].Cell(column-1) == "" {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].Line <= bottom; i++ {
			rows[i].Cells = append(rows[i].Cells, make([]string, max(0, column-len(rows[i].Cells)))...)
			rows[i].Cells[column-1] = rows[first].Cell(column - 1)
		}
	}
	return nil
}
