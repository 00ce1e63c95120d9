package arenapane

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// seatWidth has room for any seat's number, so that the robots line up.
const seatWidth = 26

// roster edits a list of robots, the seats of a match or the opponents of an exam, within its limits.
type roster struct {
	env         *pane.Env
	label       locale.ID
	least, most int
	// hides gives each robot a tick box for being hidden, as an exam's opponents have.
	hides      bool
	path       content.Path
	rows       []rosterRow
	add        *widget.Button
	list, root *fyne.Container
}

type rosterRow struct {
	robot  *form.Chooser
	hidden *widget.Check
	remove *widget.Button
}

func newRoster(env *pane.Env, label locale.ID, least, most int) *roster {
	r := &roster{env: env, label: label, least: least, most: most, list: container.NewVBox()}
	r.add = widget.NewButtonWithIcon(env.Tr.T("match.add-robot"), theme.ContentAddIcon(), func() {
		r.offer(r.add, "", func(c *content.Change) content.Path { return c.Add(r.path) })
	})
	r.root = container.NewVBox(container.NewBorder(nil, nil, nil, r.add, controls.Heading(env.Tr.T(label))), r.list)
	return r
}

func (r *roster) show(path content.Path, count int) {
	// One row past the limit lets a list that came too long be cut down.
	r.path, count = path, min(count, r.most+1)
	for i := len(r.rows); i < count; i++ {
		row := rosterRow{
			robot: form.NewChooser(),
			hidden: widget.NewCheck(r.env.Tr.T("field.Opponent.hidden"), func(hidden bool) {
				edit(r.env, r.label, func(c *content.Change) { c.Set(r.path.Index(i).Join("hidden"), hidden) })
			}),
			remove: &widget.Button{Icon: theme.CancelIcon(), Importance: widget.LowImportance},
		}
		row.hidden.Hidden = !r.hides
		row.remove.OnTapped = func() { edit(r.env, r.label, func(c *content.Change) { c.Remove(r.path.Index(i)) }) }
		r.rows = append(r.rows, row)
		number := container.NewGridWrap(fyne.NewSize(seatWidth, row.robot.MinSize().Height), widget.NewLabel(strconv.Itoa(i+1)))
		r.list.Add(container.NewBorder(nil, nil, number, container.NewHBox(row.hidden, row.remove), row.robot))
	}
	r.rows, r.list.Objects = r.rows[:count], r.list.Objects[:count]
	for i, row := range r.rows {
		r.showRobot(row.robot, path.Index(i))
		hidden, _ := content.Get[bool](r.env.Doc.Project(), path.Index(i).Join("hidden"))
		controls.SetChecked(row.hidden, hidden)
		controls.SetEnabled(row.remove, count > r.least)
	}
	controls.SetEnabled(r.add, count < r.most)
}

func (r *roster) showRobot(chooser *form.Chooser, seat content.Path) {
	if reference, ok := r.env.Doc.Project().At(seat.Join("robot")); ok {
		id := reference.String()
		label, picture := form.Describe(r.env, reference)
		chooser.Display(label, picture, func() { r.offer(chooser, id, func(*content.Change) content.Path { return seat }) })
	}
}

// offer asks for a robot of the project or a sample, and puts it in a seat.
func (r *roster) offer(under fyne.CanvasObject, current string, seat func(*content.Change) content.Path) {
	options := append(robotpane.Options(r.env, r.env.Doc.Project().Robots), robotpane.Samples(r.env)...)
	form.Choose(r.env, form.Below(under), options, current, func(robot string) {
		edit(r.env, r.label, func(c *content.Change) {
			c.IncludeRobot(content.ID[content.Robot](robot))
			c.Set(seat(c).Join("robot"), robot)
		})
	})
}
