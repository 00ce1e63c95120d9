package stattable

import (
	"iter"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/sheet"
)

// Export returns a list as a CSV file with headings in the translator's language.
func Export(p *content.Project, list content.Path, tr *locale.Translator) []byte {
	n, _ := p.At(list)
	return sheet.Encode(rows(n.Type.Element, n.Children(), tr))
}

// Copy returns one entry, under its headings, as text for a spreadsheet.
func Copy(entry *content.Node, tr *locale.Translator) string {
	return sheet.Clipboard(rows(entry.Type, slices.Values([]*content.Node{entry}), tr))
}

func rows(t *content.Type, entries iter.Seq[*content.Node], tr *locale.Translator) [][]string {
	columns := fileColumns(t)
	row := func(cell func(Column) string) []string {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = cell(c)
		}
		return cells
	}
	all := [][]string{row(func(c Column) string { return c.Heading(tr) })}
	for entry := range entries {
		all = append(all, row(func(c Column) string { return c.written(entry) }))
	}
	return all
}

// written is an entry's cell in a file.
func (c Column) written(entry *content.Node) string {
	n := c.Shown(entry)
	if text, ok := content.As[content.Text](n); ok {
		return text.Only(c.language)
	}
	if n.Field == c.Detail && slices.Contains(c.Field().Type.Options, fold(n.String())) {
		return c.DetailOption() + ":" + n.String() // An element whose id is "none".
	}
	return n.String()
}
