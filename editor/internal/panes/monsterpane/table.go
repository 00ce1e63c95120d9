package monsterpane

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
	"playbench/widgets/datagrid"
)

// measuredRows keeps an edit quick in a table of thousands.
const measuredRows = 100

// The least widths of columns.
const (
	nameWidth   = 124
	wordWidth   = 82
	numberWidth = 44
	growthWidth = 34
)

// table is the model of the grid: which entries are listed, in what order, and their cells.
type table struct {
	env     *pane.Env
	path    content.Path
	list    *content.Node
	columns []stattable.Column
	// rows holds positions in the list.
	rows []int
	// sorted is the column sorted by. The direction is 1, -1, or 0 for the project's order.
	sorted, direction int
	// faulty holds the paths of problems, and of the entries that they are in.
	faulty map[content.Path]bool
	below  func(datagrid.Place) fyne.Position
	// bots, unless nil, fills the column after the name, which is no field and stands in columns as a zero value.
	bots *meetings
}

// turnsColumn is that column.
const turnsColumn = 1

func (t *table) isTurns(column int) bool { return t.bots != nil && column == turnsColumn }

func (t *table) addTurns(bots *meetings) {
	t.bots, t.columns = bots, slices.Insert(t.columns, turnsColumn, stattable.Column{})
}

// fields lists the columns from one up to but not including another, without the turns.
func (t *table) fields(from, to int) []stattable.Column {
	return slices.DeleteFunc(slices.Clone(t.columns[from:to]), func(c stattable.Column) bool { return c.Fields == nil })
}

func newTable(env *pane.Env, list content.Path, parts []string) *table {
	t := &table{env: env, path: list}
	t.read()
	t.columns = stattable.Columns(t.list.Type.Element, parts...)
	// The id is left to the form, and the numbers come before the looks.
	t.columns = slices.DeleteFunc(t.columns, func(c stattable.Column) bool { return c.Kind() == content.KindID })
	looks := func(c stattable.Column) int {
		return 1 + slices.Index([]content.Kind{content.KindSprite, content.KindColor}, c.Kind())
	}
	slices.SortStableFunc(t.columns, func(a, b stattable.Column) int { return looks(a) - looks(b) })
	return t
}

func (t *table) read() { t.list, _ = t.env.Doc.Project().At(t.path) }

func (t *table) entry(row int) *content.Node { return t.list.Element(t.rows[row]) }

// rowOf is -1 for an entry that is not listed, and for nil.
func (t *table) rowOf(entry *content.Node) int {
	if entry == nil {
		return -1
	}
	return slices.Index(t.rows, entry.Position())
}

// sortBy goes from ascending to descending, and then back to the project's order.
func (t *table) sortBy(column int) {
	switch {
	case column != t.sorted || t.direction == 0:
		t.sorted, t.direction = column, 1
	case t.direction > 0:
		t.direction = -1
	default:
		t.direction = 0
	}
}

// arrange lists the entries that have every word of the filter, in order.
func (t *table) arrange(filter string) {
	t.read()
	t.rows = t.rows[:0]
	words, wordings := strings.Fields(strings.ToLower(filter)), wordings{t.env, map[wordingKey]string{}}
	for entry := range t.list.Children() {
		if len(words) == 0 || t.matches(entry, words, wordings) {
			t.rows = append(t.rows, entry.Position())
		}
	}
	if t.direction == 0 {
		return
	}
	numbers, texts := make([]content.Decimal, t.list.Len()), make([]string, t.list.Len())
	for _, position := range t.rows {
		switch n := t.columns[t.sorted].Shown(t.list.Element(position)); {
		case t.isTurns(t.sorted):
			_, fight, _ := t.bots.forecast(t.list.Element(position))
			numbers[position] = content.Decimal(fight.BlowsToKill)
		case n == nil:
		case n.Type.Kind.IsNumber():
			numbers[position] = n.Number()
		default:
			texts[position] = wordings.of(n)
		}
	}
	slices.SortStableFunc(t.rows, func(a, b int) int {
		return t.direction * cmp.Or(cmp.Compare(numbers[a], numbers[b]), strings.Compare(texts[a], texts[b]))
	})
}

// matches looks in the id, in the name in each language, and in the choices such as the element.
func (t *table) matches(entry *content.Node, words []string, wordings wordings) bool {
	name, _ := content.As[content.Text](entry.Child("name"))
	texts := []string{entry.Key(), name.Only(locale.English), name.Only(locale.Korean)}
	for _, c := range t.columns {
		if c.Fields != nil && c.Kind() == content.KindChoice {
			texts = append(texts, wordings.of(c.Shown(entry)))
		}
	}
	all := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
}

type wordingKey struct {
	field *content.Field
	value string
}

// wordings words values in lower case, translating each distinct one only once.
type wordings struct {
	env   *pane.Env
	known map[wordingKey]string
}

func (w wordings) of(n *content.Node) string {
	if n == nil {
		return ""
	}
	key := wordingKey{n.Field, n.String()}
	if _, ok := w.known[key]; !ok || n.Type.Kind == content.KindText {
		text, _ := form.Describe(w.env, n)
		w.known[key] = strings.ToLower(text)
	}
	return w.known[key]
}

// markProblems reports whether the marks have changed.
func (t *table) markProblems() bool {
	was := t.faulty
	t.faulty = map[content.Path]bool{}
	for _, problem := range t.env.Problems() {
		if t.path.Contains(problem.Path) {
			t.faulty[problem.Path], t.faulty[problem.Path.Head(2)] = true, true
		}
	}
	return !maps.Equal(was, t.faulty)
}

func (t *table) Rows() int { return len(t.rows) }

func (t *table) Columns() []datagrid.Column {
	columns := make([]datagrid.Column, len(t.columns))
	for i, c := range t.columns {
		heading := t.heading(i, c)
		if i == t.sorted {
			heading.Text += [...]string{"▼", "", "▲"}[t.direction+1]
		}
		if heading.Number {
			heading.Width = max(heading.Width, t.widestNumber(i))
		}
		heading.Width = max(heading.Width, datagrid.WidthFor(heading.Text))
		columns[i] = heading
	}
	return columns
}

func (t *table) heading(i int, c stattable.Column) datagrid.Column {
	if t.isTurns(i) {
		return datagrid.Column{Cell: datagrid.Cell{Text: t.env.Tr.T("monsters.turns"), Number: true}, Width: numberWidth}
	}
	heading := datagrid.Column{Width: wordWidth}
	heading.Text, heading.Number = t.env.Tr.T(c.Field().Label), c.Kind().IsNumber()
	if c.Leading() {
		heading.Text = c.Heading(t.env.Tr)
	}
	switch {
	case i == 0:
		heading.Width = nameWidth
	case isGrowth(c):
		heading.Text, heading.Color, heading.Width = t.env.Tr.T("monsters.growth"), theme.ColorNamePlaceHolder, growthWidth
	case heading.Number:
		heading.Width = numberWidth
	}
	return heading
}

// widestNumber is the width that a column needs, since a number cut short says nothing.
func (t *table) widestNumber(column int) float32 {
	var longest string
	for row := range min(len(t.rows), measuredRows) {
		if text := t.Cell(datagrid.Place{Row: row, Column: column}).Text; len(text) > len(longest) {
			longest = text
		}
	}
	return datagrid.WidthFor(strings.ReplaceAll(longest, "1", "0")) // A 1 is narrower than the other digits.
}

func isGrowth(c stattable.Column) bool { return c.Field().Unit == "unit.per-cell" }

func (t *table) Cell(at datagrid.Place) datagrid.Cell {
	entry, column := t.entry(at.Row), t.columns[at.Column]
	if t.isTurns(at.Column) {
		return t.bots.cell(entry)
	}
	n := column.Shown(entry)
	if n == nil {
		return datagrid.Cell{Text: "–", Number: true, Color: theme.ColorNamePlaceHolder}
	}
	cell := datagrid.Cell{Number: n.Type.Kind.IsNumber()}
	cell.Text, cell.Picture = form.Describe(t.env, n)
	if isGrowth(column) {
		cell.Color = theme.ColorNamePlaceHolder
	}
	if at.Column == 0 {
		option := form.EntryOption(t.env, entry)
		cell.Text, cell.Picture, n = option.Label, option.Picture, entry
	}
	if len(t.faulty) > 0 && t.faulty[n.Path()] {
		cell.Text, cell.Color = "! "+cell.Text, theme.ColorNameError
	}
	return cell
}
