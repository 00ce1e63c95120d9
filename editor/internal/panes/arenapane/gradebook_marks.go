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

	"playbench/editor/internal/form"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
)

// The columns of the marks page. The tasks follow.
const (
	studentColumn = iota
	totalColumn
	firstTaskColumn
)

// marksPage is the table of students by tasks, over what is known of the selected cell. A number typed in a cell overrides it.
type marksPage struct {
	book *gradebookPane
	// order is the sheet's rows that are listed.
	order    []int
	sortedBy int
	reversed bool
	// typed stores the override being typed, and commented the comment. Each is nil while nothing is.
	typed, commented func()

	grid            *datagrid.Grid
	search, comment *controls.TextField
	heading, remark *widget.Label
	handIn          *form.Chooser
	excused         *widget.Check
	why, reset      *widget.Button
	hint            fyne.CanvasObject
	table, root     *fyne.Container
}

func newMarksPage(book *gradebookPane) *marksPage {
	tr := book.env.Tr
	p := &marksPage{book: book, search: controls.NewTextField(), comment: controls.NewTextField(), handIn: form.NewChooser()}
	p.heading, p.remark = controls.Heading(""), &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	p.grid = datagrid.New(p)
	p.grid.OnRefused, p.grid.OnHeading = book.env.Report, p.sortBy
	p.grid.OnCursor = func(datagrid.Place) {
		p.commitComment()
		p.showCell()
	}
	p.search.PlaceHolder = tr.T("grade.search")
	p.search.OnChanged = func(string) {
		p.commit()
		p.refresh()
	}
	p.comment.PlaceHolder, p.comment.OnChanged = tr.T("gradebook.comment.hint"), p.typeComment
	p.comment.OnFocus = func(bool) { p.commitComment() }
	p.comment.OnSubmitted = func(string) { p.commitComment() }
	p.excused = widget.NewCheck(tr.T("gradebook.excuse"), func(on bool) {
		p.change("gradebook.excuse", func(n *gradebook.Note) { n.Excused = on })
	})
	p.reset = widget.NewButtonWithIcon(tr.T("gradebook.reset"), theme.ContentUndoIcon(), func() {
		p.change("gradebook.undo.mark", func(n *gradebook.Note) { n.Override = nil })
	})
	p.why = widget.NewButtonWithIcon(tr.T("gradebook.why"), theme.MediaPlayIcon(), func() {
		if at, ok := p.neighbour(0); ok {
			book.openReport(at)
		}
	})
	searchBox := container.NewGridWrap(fyne.NewSize(130, p.search.MinSize().Height), p.search)
	detail := container.NewVBox(container.NewBorder(nil, nil, nil, searchBox, p.heading), p.remark,
		container.NewBorder(nil, nil, nil, container.NewHBox(p.excused, p.reset, p.why), p.handIn), p.comment)
	p.table, p.hint = container.NewBorder(nil, detail, nil, nil, p.grid.Scroller()), controls.Paragraph(tr.T("gradebook.hint"))
	p.root = container.NewStack(p.table, p.hint)
	return p
}

func (p *marksPage) refresh() {
	sheet, wanted := p.book.sheet, strings.ToLower(strings.TrimSpace(p.search.Text))
	p.order = nil
	for i, row := range sheet.Rows {
		if strings.Contains(strings.ToLower(row.Student.String()), wanted) {
			p.order = append(p.order, i)
		}
	}
	if p.sortedBy != studentColumn && p.sortedBy < firstTaskColumn+len(sheet.Columns) {
		slices.SortStableFunc(p.order, func(a, b int) int { return cmp.Compare(p.sortKey(b), p.sortKey(a)) })
	}
	if p.reversed {
		slices.Reverse(p.order)
	}
	controls.SetVisible(p.hint, len(sheet.Rows) == 0)
	controls.SetVisibleIn(p.root, p.table, len(sheet.Rows) > 0)
	p.grid.Refresh()
	p.showCell()
}

func (p *marksPage) sortKey(row int) float64 {
	if p.sortedBy == totalColumn {
		return p.book.sheet.Rows[row].Total
	}
	return p.book.sheet.Rows[row].Cells[p.sortedBy-firstTaskColumn].Marks
}

func (p *marksPage) sortBy(column int) {
	p.commit()
	p.sortedBy, p.reversed = column, column == p.sortedBy && !p.reversed
	p.refresh()
}

// neighbour is the cell so many rows below the cursor. From a student's name or total it is one of their last task.
func (p *marksPage) neighbour(rows int) (gradebook.Place, bool) {
	at, columns := p.grid.At(), p.book.sheet.Columns
	column := at.Column - firstTaskColumn
	for i := len(columns) - 1; column < 0 && i >= 0; i-- {
		if columns[i].Begun || i == 0 {
			column = i
		}
	}
	if at.Row += rows; at.Row < 0 || at.Row >= len(p.order) || column < 0 {
		return gradebook.Place{}, false
	}
	return gradebook.Place{Row: p.order[at.Row], Column: column}, true
}

func (p *marksPage) moveTo(at gradebook.Place) {
	p.commit()
	if !slices.Contains(p.order, at.Row) {
		p.search.SetText("")
	}
	p.grid.SetCursor(datagrid.Place{Row: slices.Index(p.order, at.Row), Column: firstTaskColumn + at.Column})
	p.showCell()
}

// noteAt returns what changes the note of a place, wherever the cursor and the rows are by the time that it is called.
func (p *marksPage) noteAt(at datagrid.Place, label locale.ID) func(change func(*gradebook.Note)) {
	student, task := gradebook.IDOf(p.rowAt(at).Student), gradebook.WholeCourse
	if at.Column >= firstTaskColumn {
		task = p.book.sheet.Columns[at.Column-firstTaskColumn].ID
	}
	return func(change func(*gradebook.Note)) {
		p.book.edit(label, func(class *gradebook.Class) {
			note := class.Notes[student][task]
			change(&note)
			class.SetNote(student, task, note)
		})
	}
}

func (p *marksPage) change(label locale.ID, change func(*gradebook.Note)) {
	p.commit()
	p.noteAt(p.grid.At(), label)(change)
}

func (p *marksPage) typeComment(text string) {
	edit := p.noteAt(p.grid.At(), "gradebook.undo.comment")
	p.commented = func() { edit(func(n *gradebook.Note) { n.Comment = strings.TrimSpace(text) }) }
}

func (p *marksPage) commitComment() {
	if store := p.commented; store != nil {
		p.commented = nil
		store()
	}
}

// commit stores whatever is being typed.
func (p *marksPage) commit() {
	p.grid.Commit()
	p.commitComment()
}

func (p *marksPage) showCell() {
	tr, at := p.book.env.Tr, p.grid.At()
	controls.SetEnabled(p.comment, len(p.order) > 0)
	controls.SetEnabled(p.why, len(p.order) > 0 && len(p.book.sheet.Columns) > 0)
	var cell gradebook.Cell
	heading, remark := "", tr.T("gradebook.cell.hint")
	if len(p.order) > 0 {
		row := p.rowAt(at)
		heading, cell.Note.Comment = row.Student.String(), row.Comment
		if i := at.Column - firstTaskColumn; i >= 0 {
			column := p.book.sheet.Columns[i]
			cell = row.Cells[i]
			marks := tr.T("grade.mark", locale.String("Marks", gradebook.Figure(cell.Marks)), fullMarksOf(column))
			heading, remark = heading+" · "+column.Name+" · "+marks, cell.Remark(tr, column)
		}
	}
	controls.SetText(p.heading, heading)
	controls.SetText(p.remark, remark)
	if p.commented == nil {
		p.comment.Display(cell.Note.Comment)
	}
	controls.SetChecked(p.excused, cell.Note.Excused)
	controls.SetVisible(p.excused, cell.DaysLate > 0)
	controls.SetVisible(p.reset, cell.Note.Override != nil)
	controls.SetVisible(p.handIn, cell.Answer != nil)
	if cell.Answer != nil {
		p.offerHandIns(cell)
	}
	p.table.Refresh()
}

func fullMarksOf(column gradebook.Column) locale.Arg {
	return locale.String("Full", gradebook.Figure(column.Terms.FullMarks()))
}

// offerHandIns lets another than the latest count. To choose the latest is to follow whichever that becomes.
func (p *marksPage) offerHandIns(cell gradebook.Cell) {
	var options []form.Option
	var shown form.Option
	for i, answer := range cell.Answers {
		option := form.Option{Label: dated(answer.HandIn.Origin.Name, answer.HandIn.Origin.When),
			Note: gradebook.Figure(answer.Mark.Marks)}
		if i > 0 {
			option.Value = string(answer.HandIn.ID())
		}
		if options = append(options, option); answer.Work == cell.Work {
			shown = option
		}
	}
	if len(options) > 1 {
		shown.Label = p.book.env.Tr.T("gradebook.one-of", locale.Int("Files", len(options)), locale.String("File", shown.Label))
	}
	p.handIn.Offer(p.book.env, shown, func() []form.Option { return options }, func(file string) {
		p.change("gradebook.undo.pick", func(n *gradebook.Note) { n.Pick = gradebook.FileID(file) })
		p.book.similar.search()
	})
}

func (p *marksPage) rowAt(at datagrid.Place) gradebook.Row { return p.book.sheet.Rows[p.order[at.Row]] }

func (p *marksPage) Rows() int { return len(p.order) }

// mostNamed is how many tasks have room for their names and decimals.
const mostNamed = 4

func (p *marksPage) Columns() []datagrid.Column {
	tr, tasks := p.book.env.Tr, p.book.sheet.Columns
	columns := []datagrid.Column{
		{Cell: datagrid.Cell{Text: tr.T("gradebook.column.student")}, Width: 120},
		{Cell: datagrid.Cell{Text: tr.T("gradebook.column.total"), Number: true}, Width: 54},
	}
	for i, task := range tasks {
		column := datagrid.Column{Cell: datagrid.Cell{Text: task.Name, Number: true}, Width: 110}
		if len(tasks) > mostNamed {
			column.Text, column.Width = strconv.Itoa(i+1), 38
		}
		columns = append(columns, column)
	}
	return columns
}

func (p *marksPage) Cell(at datagrid.Place) datagrid.Cell {
	switch row := p.rowAt(at); {
	case at.Column == studentColumn:
		return datagrid.Cell{Text: row.Student.String()}
	case at.Column == totalColumn:
		return datagrid.Cell{Text: contest.Points(row.Total), Number: true}
	case !p.book.sheet.Columns[at.Column-firstTaskColumn].Begun:
		return datagrid.Cell{}
	default:
		return markCell(row.Cells[at.Column-firstTaskColumn], len(p.book.sheet.Columns) > mostNamed)
	}
}

// markCell has no decimals if it is narrow.
func markCell(cell gradebook.Cell, narrow bool) datagrid.Cell {
	shown := datagrid.Cell{Text: contest.Points(cell.Marks), Number: true}
	if narrow {
		shown.Text = strconv.Itoa(int(cell.Marks))
	}
	switch {
	case cell.Note.Override != nil:
		shown.Color = theme.ColorNameSuccess
	case cell.Status() == contest.Missing:
		shown.Text, shown.Color = "–", theme.ColorNameError
	case cell.Status() != contest.OK:
		shown.Color = theme.ColorNameError
	case cell.DaysLate > 0 && !cell.Note.Excused:
		shown.Color = theme.ColorNameWarning
	}
	return shown
}

func (p *marksPage) Open(at datagrid.Place) (text string, typed bool) {
	if at.Column < firstTaskColumn {
		return "", false
	}
	return gradebook.Figure(p.rowAt(at).Cells[at.Column-firstTaskColumn].Marks), true
}

func (*marksPage) Number(datagrid.Place) (controls.NumberOptions, bool) {
	return controls.NumberOptions{}, false
}

// Enter takes an empty cell to mean the mark as earned.
func (p *marksPage) Enter(at datagrid.Place, text string) error {
	p.typed = nil
	var override *float64
	if text = strings.TrimSpace(text); text != "" {
		marks, err := parseUpTo(text, p.book.sheet.Columns[at.Column-firstTaskColumn].Terms.FullMarks())
		if err != nil {
			return err
		}
		override = new(marks.Float())
	}
	edit := p.noteAt(at, "gradebook.undo.mark")
	p.typed = func() { edit(func(n *gradebook.Note) { n.Override = override }) }
	return nil
}

func (p *marksPage) Finish(keep bool) {
	store := p.typed
	if p.typed = nil; keep && store != nil {
		store()
	}
}

func (p *marksPage) Explain(_ datagrid.Place, err error) string { return p.book.env.Tr.Cause(err) }
