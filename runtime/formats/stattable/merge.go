package stattable

import (
	"cmp"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// unmatched is the position of a row that adds an entry.
const unmatched = -1

// merge is one import. It drafts the entries and replaces the list in
// one edit, since an edit for each cell would copy the list each time.
type merge struct {
	headings
	change   *content.Change
	list     *content.Node
	template *content.Node // a new entry
	drafts   []*content.Node
	byID     map[string]int
	byName   map[string][]int
	claimed  map[int]int // the line that set the entry at a position
	report   Report
	leftOut  int // the rows that are no entries

	creatures map[string]string // the pictures that a new entry may be named after

	table    *sheet.Table
	columns  []Column // with no fields where a column is ignored
	notation sheet.Notation
	words    map[*content.Field]vocabulary
}

func newMerge(c *content.Change, list content.Path) *merge {
	n, _ := c.Project().At(list)
	m := &merge{
		headings: headingsOf(list), change: c, list: n, template: n.NewElement(), creatures: creaturesByName(),
		byID: map[string]int{}, byName: map[string][]int{}, claimed: map[int]int{}, words: map[*content.Field]vocabulary{},
	}
	for entry := range n.Children() {
		name, _ := content.As[content.Text](entry.Child("name"))
		m.append(entry, name)
	}
	return m
}

func (m *merge) append(entry *content.Node, name content.Text) {
	position := len(m.drafts)
	m.drafts, m.byID[entry.Key()] = append(m.drafts, entry), position
	for _, language := range locale.Languages() {
		if key := fold(name.Only(language)); key != "" && !slices.Contains(m.byName[key], position) {
			m.byName[key] = append(m.byName[key], position)
		}
	}
}

func (m *merge) warn(id locale.ID, args ...locale.Arg) {
	m.report.Warnings = append(m.report.Warnings, locale.M(id, args...))
}

func (m *merge) finish(err error) Report {
	if err != nil {
		m.change.Fail(err)
		return Report{UnknownElements: m.report.UnknownElements}
	}
	if m.report.Added+m.report.Changed > 0 {
		m.change.Set(m.list.Path(), m.drafts)
	}
	return m.report
}

// rows merges each row into the entry that locate picks for it.
func (m *merge) rows(table *sheet.Table, columns []Column, locate func(sheet.Row) (int, error)) error {
	var numeric []int
	for i, c := range columns {
		if c.isNumber() {
			numeric = append(numeric, i)
		}
	}
	m.table, m.columns, m.notation = table, columns, table.Notation(numeric)
	table.Rows = m.entryRows(locate)
	m.findNewElements()
	for _, row := range table.Rows {
		for i := len(columns); i < len(row.Cells); i++ {
			if row.Cells[i] != "" {
				return errAt(table, row, i, locale.M("stattable.extra-cell", locale.String("Got", row.Cells[i])))
			}
		}
		position, err := locate(row)
		if err == nil {
			err = m.row(row, position)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// id is a row's id cell and its column.
func (m *merge) id(row sheet.Row) (id string, column int) {
	column = slices.IndexFunc(m.columns, func(c Column) bool { return c.Fields != nil && c.Kind() == content.KindID })
	if column < 0 {
		return "", 0
	}
	return row.Cell(column), column
}

// match finds a row's entry by id or else by name.
func (m *merge) match(row sheet.Row) (int, error) {
	if id, _ := m.id(row); id != "" {
		for _, spelling := range []string{id, fold(id)} { // Spreadsheets capitalise as one types.
			if position, ok := m.byID[spelling]; ok {
				return position, nil
			}
		}
		return unmatched, nil
	}
	named := false
	for i, c := range m.columns {
		if name := row.Cell(i); c.isName() && name != "" {
			named = true
			if found := m.byName[fold(name)]; len(found) > 1 {
				return 0, errAt(m.table, row, i, locale.M("stattable.name-shared", locale.String("Got", name)))
			} else if len(found) == 1 {
				return found[0], nil
			}
		}
	}
	if !named {
		return 0, locale.M("stattable.no-key", locale.Int("Row", row.Line))
	}
	return unmatched, nil
}

func (m *merge) row(row sheet.Row, position int) error {
	if line, twice := m.claimed[position]; twice {
		return locale.M("stattable.row-twice", locale.Int("Row", row.Line), locale.Int("Other", line))
	}
	d := &draft{change: m.change, base: m.template, entry: m.template, fresh: position == unmatched}
	if d.fresh {
		d.set([]string{"name"}, content.Text{})
	} else {
		d.base = m.list.Element(position)
		d.entry = d.base
	}
	for i, c := range m.columns {
		if cell := row.Cell(i); c.Fields != nil && cell != "" {
			if err := m.readCell(d, c, cell); err != nil {
				return errAt(m.table, row, i, err)
			}
		}
	}
	switch {
	case position == unmatched:
		position = len(m.drafts)
		if err := m.add(row, d); err != nil {
			return err
		}
	case d.entry != d.base:
		m.drafts[position] = d.entry
		m.report.Changed++
	default:
		m.report.Unchanged++
	}
	m.claimed[position] = row.Line
	return nil
}

func (m *merge) add(row sheet.Row, d *draft) error {
	if len(m.drafts) >= content.MaxListEntries {
		return locale.M("stattable.at-row", locale.Int("Row", row.Line),
			locale.Nested("Cause", locale.M("content.list-too-long", locale.Int("Limit", content.MaxListEntries))))
	}
	id, column := m.id(row)
	name := d.text([]string{"name"})
	taken := func(id string) bool { _, ok := m.byID[id]; return ok }
	if id == "" {
		id = content.IDFrom(cmp.Or(name.In(locale.English), m.template.Key()), taken)
	} else if err := content.CheckID(id); err != nil {
		return errAt(m.table, row, column, err)
	} else if taken(id) {
		return errAt(m.table, row, column, locale.M("content.id-taken", locale.String("ID", id)))
	}
	if name.In(locale.English) == "" {
		d.set([]string{"name"}, locale.Plain(id))
	}
	d.set([]string{"id"}, id)
	m.complete(row, d, name)
	m.append(d.entry, name)
	m.report.Added++
	return nil
}
