package arenapane

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/locale"
)

const (
	tableRowHeight = 20
	// columnGap parts words from the numbers before them.
	columnGap = 14
	// longestCell, in characters, keeps a script's huge error cheap to draw.
	longestCell = 300
	noRow       = -1
)

// column takes a share of the table's width.
type column struct {
	title   locale.ID
	share   float32
	numeric bool
}

// columns lays out one row.
type columns []column

func (c columns) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, tableRowHeight) }

func (c columns) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	x := float32(0)
	for i, cell := range cells {
		width, height := c[i].share*(size.Width-theme.ScrollBarSize()), cell.MinSize().Height
		gap := float32(0)
		if i > 0 && c[i-1].numeric && !c[i].numeric {
			gap = columnGap
		}
		cell.Move(fyne.NewPos(x+gap, (size.Height-height)/2))
		cell.Resize(fyne.NewSize(width-gap, height))
		x += width
	}
}

// tableRow is a row's cells.
type tableRow struct {
	cells []string
	bold  bool
}

// table shows results. A click selects a row, and one on a heading sorts by it.
type table struct {
	columns columns
	rows    []tableRow
	// order is the rows as they are listed.
	order    []int
	selected int // Into rows, or noRow.
	onSelect func()
	sortedBy int
	reversed bool
	headings []*widget.Button
	list     *widget.List
	root     *fyne.Container
}

func newTable(tr *locale.Translator, layout columns, onSelect func()) *table {
	t := &table{columns: layout, selected: noRow, sortedBy: noRow, onSelect: onSelect}
	top := container.New(layout)
	for i, c := range layout {
		button := widget.NewButton(tr.T(c.title), func() { t.sortBy(i) })
		button.Importance, button.Alignment = widget.LowImportance, widget.ButtonAlignLeading
		if c.numeric {
			button.Alignment = widget.ButtonAlignTrailing
		}
		t.headings = append(t.headings, button)
		top.Add(button)
	}
	t.list = widget.NewList(func() int { return len(t.order) }, func() fyne.CanvasObject { return layout.newRow() },
		func(i widget.ListItemID, item fyne.CanvasObject) { t.rows[t.order[i]].fill(item.(*fyne.Container)) })
	t.list.OnSelected = func(i widget.ListItemID) {
		t.selected = t.order[i]
		onSelect()
	}
	t.root = container.NewBorder(container.NewVBox(top, widget.NewSeparator()), nil, nil, nil, t.list)
	return t
}

func (c columns) newRow() *fyne.Container {
	row := container.New(c)
	for _, column := range c {
		label := &widget.Label{Truncation: fyne.TextTruncateEllipsis}
		if column.numeric {
			label.Alignment = fyne.TextAlignTrailing
		}
		row.Add(label)
	}
	return row
}

func (row tableRow) fill(labels *fyne.Container) {
	for c, cell := range labels.Objects {
		label := cell.(*widget.Label)
		label.TextStyle.Bold = row.bold
		label.SetText(oneLine(row.cells[c]))
	}
}

func oneLine(text string) string {
	if runes := []rune(text); len(runes) > longestCell {
		text = string(runes[:longestCell]) + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

// set replaces the rows, in their own order, and selects none.
func (t *table) set(rows []tableRow) {
	t.rows, t.selected, t.sortedBy = rows, noRow, noRow
	t.reorder()
	t.onSelect()
}

func (t *table) sortBy(c int) {
	t.sortedBy, t.reversed = c, c == t.sortedBy && !t.reversed
	t.reorder()
}

func (t *table) unselect() {
	t.selected = noRow
	t.list.UnselectAll()
	t.onSelect()
}

// compare orders two rows. An empty cell comes last either way.
func (t *table) compare(a, b int) int {
	first, second := t.rows[a].cells[t.sortedBy], t.rows[b].cells[t.sortedBy]
	if first == "" || second == "" {
		return cmp.Compare(len(second), len(first))
	}
	if t.reversed {
		first, second = second, first
	}
	if !t.columns[t.sortedBy].numeric {
		return cmp.Compare(strings.ToLower(first), strings.ToLower(second))
	}
	x, _ := strconv.ParseFloat(first, 64) // A numeric column holds nothing else.
	y, _ := strconv.ParseFloat(second, 64)
	return cmp.Compare(x, y)
}

func (t *table) reorder() {
	t.order = t.order[:0]
	for i := range t.rows {
		t.order = append(t.order, i)
	}
	if t.sortedBy != noRow {
		slices.SortStableFunc(t.order, t.compare)
	}
	for c, button := range t.headings {
		button.Text = strings.TrimRight(button.Text, "↑↓")
		if c == t.sortedBy && t.reversed {
			button.Text += "↓"
		} else if c == t.sortedBy {
			button.Text += "↑"
		}
		button.Refresh()
	}
	t.list.UnselectAll()
	t.list.Refresh()
	if t.selected != noRow {
		t.list.Select(slices.Index(t.order, t.selected))
	}
	t.list.ScrollToTop()
}
