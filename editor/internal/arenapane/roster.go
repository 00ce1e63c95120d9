package arenapane

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/robotpane"
	"playbench/internal/widgets/update"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// roster edits a list of robots, the seats of a match or the opponents of an exam, within its limits.
type roster struct {
	env         *pane.Env
	label       locale.ID
	least, most int
	path        content.Path
	rows        []rosterRow
	add         *widget.Button
	list, root  *fyne.Container
}

type rosterRow struct {
	robot  *form.Form
	remove *widget.Button
}

func newRoster(env *pane.Env, label locale.ID, least, most int) *roster {
	r := &roster{env: env, label: label, least: least, most: most, list: container.NewVBox()}
	r.add = widget.NewButtonWithIcon(env.Tr.T("match.add-robot"), theme.ContentAddIcon(), r.offer)
	r.root = container.NewVBox(container.NewBorder(nil, nil, nil, r.add, heading(env.Tr.T(label))), r.list)
	return r
}

func (r *roster) show(path content.Path, count int) {
	// One row past the limit lets a list that came too long be cut down.
	r.path, count = path, min(count, r.most+1)
	for i := len(r.rows); i < count; i++ {
		row := rosterRow{form.NewField(r.env, path.Index(i).Join("robot")), &widget.Button{Icon: theme.CancelIcon(), Importance: widget.LowImportance}}
		row.remove.OnTapped = func() { edit(r.env, r.label, func(c *content.Change) { c.Remove(r.path.Index(i)) }) }
		r.rows = append(r.rows, row)
		r.list.Add(container.NewBorder(nil, nil, widget.NewLabel(strconv.Itoa(i+1)), row.remove, row.robot))
	}
	r.rows, r.list.Objects = r.rows[:count], r.list.Objects[:count]
	for i, row := range r.rows {
		row.robot.SetPath(path.Index(i).Join("robot"))
		update.Enabled(row.remove, count > r.least)
	}
	update.Enabled(r.add, count < r.most)
}

func (r *roster) offer() {
	form.Choose(r.env, form.Below(r.add), append(optionsOf(r.env, "/robots"), robotpane.Samples(r.env)...), "", func(robot string) {
		edit(r.env, r.label, func(c *content.Change) {
			c.IncludeRobot(content.ID[content.Robot](robot))
			c.Set(c.Add(r.path).Join("robot"), robot)
		})
	})
}

// optionsOf offers the entries of a list.
func optionsOf(env *pane.Env, list content.Path) []form.Option {
	var options []form.Option
	if entries, ok := env.Doc.Project().At(list); ok {
		for entry := range entries.Children() {
			options = append(options, form.EntryOption(env, entry))
		}
	}
	return options
}
