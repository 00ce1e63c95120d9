package taskpane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/content"
	"playbench/widgets/controls"
)

// offer is the list in which a teacher ticks the blocks on offer in a task.
type offer struct {
	env  *pane.Env
	path content.Path
	task *content.Task
	rows []offerRow

	list   *controls.RowList
	solved *widget.Button
	root   *fyne.Container
}

// offerRow is one block, or a category with all of its own.
type offerRow struct {
	text     string
	ops      []blocks.Op
	category bool
}

func newOffer(env *pane.Env) *offer {
	tr, o := env.Tr, &offer{env: env, task: &content.Task{}}
	for _, category := range blocks.Categories() {
		heading := len(o.rows)
		o.rows = append(o.rows, offerRow{text: tr.T(category.Label()), category: true})
		for _, spec := range blocks.Vocabulary() {
			if spec.Category != category {
				continue
			}
			o.rows[heading].ops = append(o.rows[heading].ops, spec.Op)
			if category != blocks.Variables && category != blocks.Own { // Their blocks are of no use one by one.
				o.rows = append(o.rows, offerRow{text: tr.Message(spec.Name()), ops: []blocks.Op{spec.Op}})
			}
		}
	}
	o.list = controls.NewRowList(func() int { return len(o.rows) }, func(i int) controls.Row {
		row := controls.Row{Text: o.rows[i].text, Bold: o.rows[i].category, Icon: controls.TickIcon(o.ticked(o.rows[i]))}
		if !o.rows[i].category {
			row.Indent = 2
		}
		return row
	})
	o.list.OnTapped = func(i int, _ controls.RowPart) { o.toggle(o.rows[i]) }
	o.solved = widget.NewButton(tr.T("task.offer.solution"), func() { o.set(o.usedBySolution()) })
	all := widget.NewButton(tr.T("task.offer.all"), func() { o.set(nil) })
	top := container.NewBorder(nil, nil, nil, container.NewHBox(o.solved, all), controls.Heading(tr.T("field.Task.blocks")))
	o.root = container.NewBorder(top, nil, nil, nil, o.list)
	return o
}

func (o *offer) show(path content.Path, task *content.Task) {
	o.path, o.task = path, task
	controls.SetEnabled(o.solved, len(o.usedBySolution()) > 0)
	o.list.Refresh()
}

func (o *offer) ticked(row offerRow) bool { return slices.ContainsFunc(row.ops, o.task.Offers) }

func (o *offer) toggle(row offerRow) {
	was := o.ticked(row)
	ops := opsWhere(func(op blocks.Op) bool {
		if slices.Contains(row.ops, op) {
			return !was
		}
		return o.task.Offers(op)
	})
	if len(ops) > 0 { // An empty list would offer them all.
		o.set(ops)
	}
}

// usedBySolution is empty if the task has no solution that blocks can say.
func (o *offer) usedBySolution() []blocks.Op {
	robot := o.env.Doc.Project().Robots.Find(o.task.Solution)
	if robot == nil {
		return nil
	}
	program, _, err := fromscript.Read(string(robot.Code()))
	if err != nil {
		return nil
	}
	used := program.All()
	return opsWhere(func(op blocks.Op) bool {
		return slices.ContainsFunc(used, func(b *blocks.Block) bool { return b.Op == op })
	})
}

func opsWhere(wanted func(blocks.Op) bool) (ops []blocks.Op) {
	for _, spec := range blocks.Vocabulary() {
		if wanted(spec.Op) {
			ops = append(ops, spec.Op)
		}
	}
	return ops
}

func (o *offer) set(ops []blocks.Op) {
	if len(ops) == len(blocks.Vocabulary()) {
		ops = nil
	}
	o.env.Edit(pane.FieldEdit("field.Task.blocks"), func(c *content.Change) { c.Set(o.path.Join("blocks"), ops) })
}
