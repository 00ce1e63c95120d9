package stattable

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
)

// ExportTo returns a list as a workbook if a file's name is that of one, and else as CSV.
// The headings are in the translator's language.
func ExportTo(file string, p *content.Project, list content.Path, tr *locale.Translator) ([]byte, error) {
	n, _ := p.At(list)
	columns := fileColumns(n.Type.Element)
	cells := rows(columns, n.Children(), tr)
	if strings.EqualFold(filepath.Ext(file), workbook.Extension) {
		return workbook.Encode(tr.T(n.Field.Label), cells, func(i int) bool { return columns[i].isNumber() })
	}
	return sheet.Encode(cells), nil
}

// Copy returns one or more entries, under their headings, as text for a spreadsheet.
func Copy(entries []*content.Node, tr *locale.Translator) string {
	return sheet.Clipboard(rows(fileColumns(entries[0].Type), slices.Values(entries), tr))
}

// CopyCells returns some columns of entries, with no headings, as text for a spreadsheet.
func CopyCells(entries []*content.Node, columns []Column, tr *locale.Translator) string {
	return sheet.Clipboard(rows(columns, slices.Values(entries), tr)[1:])
}

func rows(columns []Column, entries iter.Seq[*content.Node], tr *locale.Translator) [][]string {
	row := func(cell func(Column) string) []string {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = cell(c)
		}
		return cells
	}
	all := [][]string{row(func(c Column) string { return c.Heading(tr) })}
	for entry := range entries {
		all = append(all, row(func(c Column) string {
			if c.isName() && c.language == "" {
				return entry.Title(tr)
			}
			return c.written(entry)
		}))
	}
	return all
}

// written is an entry's cell in a file.
func (c Column) written(entry *content.Node) string {
	n := c.Shown(entry)
	if n == nil {
		return ""
	}
	if text, ok := content.As[content.Text](n); ok {
		return text.Only(c.language)
	}
	if n.Field == c.Detail && slices.Contains(c.Field().Type.Options, fold(n.String())) {
		return c.DetailOption() + ":" + n.String() // An element whose id is "none".
	}
	return n.String()
}
