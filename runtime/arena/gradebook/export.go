package gradebook

import (
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/disk"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
)

// Table has a row for each student, in the list's order: number, name, each task, total, comments and remarks.
func (s *Sheet) Table(tr *locale.Translator) [][]string {
	header := []string{tr.T("gradebook.column.number"), tr.T("arena.column.name")}
	for _, column := range s.Columns {
		header = append(header, column.Name+" ("+Figure(column.Terms.FullMarks())+")")
	}
	table := [][]string{append(header, tr.T(totalHeading), tr.T("gradebook.comment"), tr.T(remarksHeading))}
	for _, row := range s.Rows {
		cells := []string{row.Student.Number, row.Student.Name}
		var comments, remarks []string
		if row.Comment != "" {
			comments = append(comments, row.Comment)
		}
		for i, cell := range row.Cells {
			column, marks := s.Columns[i], ""
			if cell.Note.Comment != "" {
				comments = append(comments, column.Name+": "+cell.Note.Comment)
			}
			if column.Begun {
				marks = Figure(cell.Marks)
			}
			if column.Begun && cell.Problem(tr)+cell.Adjustment(tr) != "" {
				remarks = append(remarks, column.Name+": "+cell.Remark(tr, column))
			}
			cells = append(cells, marks)
		}
		table = append(table, append(cells, Figure(row.Total), strings.Join(comments, "; "), strings.Join(remarks, "; ")))
	}
	return table
}

const (
	totalHeading   locale.ID = "gradebook.column.total"
	remarksHeading locale.ID = "gradebook.column.remarks"
)

// Export writes the table as a workbook if the file is named as one, and else as CSV.
func (s *Sheet) Export(file string, tr *locale.Translator) (err error) {
	data := sheet.Encode(s.Table(tr))
	if strings.EqualFold(filepath.Ext(file), workbook.Extension) {
		const first = 2 // A student's number is text, which keeps its zeros.
		isMark := func(column int) bool { return column >= first && column <= first+len(s.Columns) }
		if data, err = workbook.Encode(tr.T("gradebook.tree"), s.Table(tr), isMark); err != nil {
			return err
		}
	}
	return disk.Kind{Name: "export.kind.marks", Is: isExport}.Write(file, data)
}

// isExport keeps an export from replacing the class list, or a workbook to which the teacher has added sheets.
func isExport(data []byte) bool {
	headings := append(locale.InEveryLanguage(totalHeading), locale.InEveryLanguage(remarksHeading)...)
	known := func(cell string) bool { return slices.Contains(headings, cell) }
	count := 0
	if table, _ := sheet.Read(data, known); table != nil {
		_, count = sheet.HeaderAmong([]sheet.Row{table.Header}, known)
	} else if book, err := workbook.Open(data); err == nil && book.SheetCount() == 1 {
		if found, _ := book.Sheets(known); len(found) > 0 {
			count = found[0].Known
		}
	}
	return count == 2
}
