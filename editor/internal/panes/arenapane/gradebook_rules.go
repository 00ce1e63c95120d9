package arenapane

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena/gradebook"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
)

// The columns of the rules page.
const (
	taskColumn = iota
	weightColumn
	deadlineColumn
)

// rulesPage has the class's late rule, over each task's weight and deadline, which are the project's.
type rulesPage struct {
	book *gradebookPane
	// typed edits a task to what is being typed, or is nil.
	typed func(*content.Change)

	grid          *datagrid.Grid
	perDay, floor *controls.NumberField
	root          *fyne.Container
}

func newRulesPage(book *gradebookPane) *rulesPage {
	tr := book.env.Tr
	p := &rulesPage{book: book}
	p.grid = datagrid.New(p)
	p.grid.OnRefused, p.grid.OnCursor = book.env.Report, func(datagrid.Place) {}
	p.perDay = p.percentField("late per day", func(rule *gradebook.LateRule, percent float64) { rule.PerDay = percent })
	p.floor = p.percentField("late floor", func(rule *gradebook.LateRule, percent float64) { rule.Floor = percent })
	boxed := func(field *controls.NumberField) fyne.CanvasObject {
		return container.NewGridWrap(fyne.NewSize(80, field.MinSize().Height), field)
	}
	late := container.NewHBox(widget.NewLabel(tr.T("gradebook.late.per-day")), boxed(p.perDay),
		widget.NewLabel(tr.T("gradebook.late.floor")), boxed(p.floor))
	p.root = container.NewBorder(container.NewVBox(late, controls.Note(tr.T("gradebook.rules.hint"))), nil, nil, nil,
		p.grid.Scroller())
	return p
}

func (p *rulesPage) percentField(gesture string, set func(*gradebook.LateRule, float64)) *controls.NumberField {
	parse := func(typed string) (float64, error) {
		number, err := parseUpTo(strings.TrimSuffix(typed, "%"), 100)
		return number.Float(), err
	}
	field := controls.NewNumberField(controls.NumberOptions{Max: 100, Step: 5, Unit: "%", Parse: parse})
	field.OnValue = func(percent float64) {
		p.book.editMerged(gesture, "gradebook.undo.late", func(class *gradebook.Class) { set(&class.Late, percent) })
	}
	seal := p.book.env.Doc.Seal
	field.OnDragEnd, field.OnFocus, field.OnSubmitted = seal, func(bool) { seal() }, func(string) { seal() }
	return field
}

func parseUpTo(typed string, most float64) (content.Decimal, error) {
	number, err := content.ParseDecimal(strings.TrimSpace(typed))
	if err != nil || number < 0 || number.Float() > most {
		return 0, locale.M("gradebook.bad-number", locale.String("Most", controls.FormatNumber(most)))
	}
	return number, nil
}

func (p *rulesPage) refresh() {
	p.perDay.SetValue(p.book.class.Late.PerDay)
	p.floor.SetValue(p.book.class.Late.Floor)
	p.grid.Refresh()
}

func (p *rulesPage) tasks() content.List[content.Task] { return p.book.env.Doc.Project().Course() }

func (p *rulesPage) Rows() int { return len(p.tasks()) }

func (p *rulesPage) Columns() []datagrid.Column {
	tr := p.book.env.Tr
	return []datagrid.Column{
		{Cell: datagrid.Cell{Text: tr.T("gradebook.column.task")}, Width: 300},
		{Cell: datagrid.Cell{Text: tr.T("field.Task.weight"), Number: true}, Width: 90},
		{Cell: datagrid.Cell{Text: tr.T("field.Task.deadline")}, Width: 170},
	}
}

func (p *rulesPage) Cell(at datagrid.Place) datagrid.Cell {
	switch task := p.tasks()[at.Row]; at.Column {
	case weightColumn:
		return datagrid.Cell{Text: task.Weight.String(), Number: true}
	case deadlineColumn:
		return datagrid.Cell{Text: string(task.Deadline)}
	default:
		return datagrid.Cell{Text: strconv.Itoa(at.Row+1) + ". " + p.book.env.Tr.Text(task.Name)}
	}
}

func (p *rulesPage) Open(at datagrid.Place) (text string, typed bool) {
	return p.Cell(at).Text, at.Column != taskColumn
}

func (*rulesPage) Number(datagrid.Place) (controls.NumberOptions, bool) {
	return controls.NumberOptions{}, false
}

func (p *rulesPage) Enter(at datagrid.Place, text string) error {
	const heaviest = 1000
	p.typed = nil
	task := content.Root.Join("tasks", string(p.tasks()[at.Row].ID))
	if at.Column == weightColumn {
		weight, err := parseUpTo(text, heaviest)
		if err == nil {
			p.typed = func(c *content.Change) { c.Set(task.Join("weight"), weight) }
		}
		return err
	}
	deadline := content.Deadline(strings.TrimSpace(text))
	if _, ok := deadline.In(time.Local); !ok && deadline != "" {
		return locale.M("task.problem.deadline", locale.String("Got", text))
	}
	p.typed = func(c *content.Change) { c.Set(task.Join("deadline"), deadline) }
	return nil
}

// Finish first makes tasks of the exams, if these only stand for them.
func (p *rulesPage) Finish(keep bool) {
	edit, env := p.typed, p.book.env
	if p.typed = nil; !keep || edit == nil {
		return
	}
	env.Report(env.Doc.Do(locale.M("gradebook.rules.edit"), func(c *content.Change) {
		if project := env.Doc.Project(); len(project.Tasks) == 0 {
			for i, task := range project.Course() {
				c.Insert(content.Root.Join("tasks"), i, task)
			}
		}
		edit(c)
	}))
}

func (p *rulesPage) Explain(_ datagrid.Place, err error) string { return p.book.env.Tr.Cause(err) }
