package robotpane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/norm"

	"playbench/editor/document"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// nameDialog is a dialog of entries that stays open, and says why, until what is in them will do.
type nameDialog struct {
	view   *blockView
	fields *fyne.Container
	why    *widget.Label
	dialog *controls.Dialog
	// finish makes the edit, or returns what is in its way.
	finish func() locale.ID
}

func (v *blockView) newNameDialog(title, help locale.ID, below ...fyne.CanvasObject) *nameDialog {
	tr := v.env.Tr
	n := &nameDialog{view: v, fields: container.New(layout.NewFormLayout())}
	n.why = &widget.Label{Importance: widget.DangerImportance}
	body := slices.Concat([]fyne.CanvasObject{controls.DialogText(tr.T(help)), n.fields}, below, []fyne.CanvasObject{n.why})
	n.dialog = controls.NewDialog(v.env.Window, tr.T(title), container.NewVBox(body...))
	n.dialog.SetButtons(nil,
		widget.NewButton(tr.T("shell.cancel"), n.dialog.Close),
		controls.NewPrimaryButton(tr.T("shell.ok"), nil, n.submit))
	// The blocks can change under the dialog, by a shortcut or from the disk.
	n.dialog.OnClosed = v.env.Doc.Subscribe(func(document.Event) { n.dialog.Close() })
	return n
}

func (n *nameDialog) entry(text string) *controls.TextField {
	entry := controls.NewTextField()
	entry.SetText(text)
	entry.OnSubmitted = func(string) { n.submit() }
	return entry
}

func (n *nameDialog) add(label locale.ID, field fyne.CanvasObject) {
	n.fields.Add(widget.NewLabel(n.view.env.Tr.T(label)))
	n.fields.Add(field)
}

func (n *nameDialog) show(first *controls.TextField) {
	n.dialog.Open()
	n.view.env.Window.Canvas().Focus(first)
	first.SelectAll()
}

func (n *nameDialog) submit() {
	if why := n.finish(); why != "" {
		n.why.SetText(n.view.env.Tr.T(why))
	} else {
		n.dialog.Close()
	}
}

// nameIn is what was typed, in the one form in which equal names compare equal.
func nameIn(entry *controls.TextField) string {
	return norm.NFC.String(strings.Join(strings.Fields(entry.Text), " "))
}

func (v *blockView) addVariable() { v.editVariable(len(v.shown.Variables)) }

// editVariable makes a new variable if i is past the last.
func (v *blockView) editVariable(i int) {
	program := v.shown.Clone()
	if i == len(program.Variables) {
		program.Variables = append(program.Variables, blocks.Variable{Start: "0"})
	}
	n, was := v.newNameDialog("blocks.variable.title", "blocks.variable.help"), program.Variables[i]
	name, start := n.entry(was.Name), n.entry(was.Start)
	n.add("blocks.name", name)
	n.add("blocks.variable.start", start)
	n.finish = func() locale.ID {
		if nameIn(name) == "" {
			return "blocks.name.empty"
		}
		other := slices.IndexFunc(program.Variables, func(each blocks.Variable) bool { return each.Name == nameIn(name) })
		if other >= 0 && other != i {
			return "blocks.name.taken"
		}
		v.set("blocks.undo.variable", program.WithVariable(i, nameIn(name), start.Text))
		return ""
	}
	n.show(name)
}

// deleteVariable asks first if blocks use it. They stay, as problems.
func (v *blockView) deleteVariable(i int) {
	name := v.shown.Variables[i].Name
	remove := func() {
		program := v.shown.Clone()
		program.Variables = slices.DeleteFunc(program.Variables, func(each blocks.Variable) bool { return each.Name == name })
		v.set("blocks.undo.delete-variable", program)
	}
	users := slices.DeleteFunc(v.shown.All(), func(b *blocks.Block) bool { return !b.UsesVariable(name) })
	if len(users) == 0 {
		remove()
		return
	}
	v.goTo(users[0])
	question := locale.M("blocks.variable.used", locale.String("Name", name), locale.Int("Got", len(users)))
	confirm(v.env, "blocks.variable.title", question, "blocks.variable.delete", remove)
}

// mostParameters is as many as the dialog has room for.
const mostParameters = 8

// parameterRow is a parameter in the dialog. Was is its place before, or -1.
type parameterRow struct {
	entry *controls.TextField
	was   int
}

// editDefinition makes a new block of the author's own if hat is nil.
func (v *blockView) editDefinition(hat *blocks.Block) {
	program := v.shown.Clone()
	fresh := hat == nil
	if fresh {
		hat = &blocks.Block{Op: blocks.Define}
		program.Stacks = append(program.Stacks, blocks.Stack{Blocks: []*blocks.Block{hat}})
	}
	more := widget.NewButtonWithIcon(v.env.Tr.T("blocks.own.add-input"), theme.ContentAddIcon(), nil)
	n := v.newNameDialog("blocks.own.title", "blocks.own.help", container.NewHBox(more))
	name := n.entry(hat.Name)
	n.add("blocks.name", name)
	var rows []parameterRow
	addRow := func(text string, was int) {
		row := parameterRow{n.entry(text), was}
		rows = append(rows, row)
		n.add("blocks.own.input", container.NewBorder(nil, nil, nil, widget.NewButtonWithIcon("", theme.DeleteIcon(), func() {
			i := slices.Index(rows, row)
			rows, n.fields.Objects = slices.Delete(rows, i, i+1), slices.Delete(n.fields.Objects, 2*i+2, 2*i+4)
			more.Enable()
		}), row.entry))
		if len(rows) >= mostParameters {
			more.Disable()
		}
	}
	for i, parameter := range hat.Parameters {
		addRow(parameter, i)
	}
	more.OnTapped = func() {
		addRow("", -1)
		v.env.Window.Canvas().Focus(rows[len(rows)-1].entry)
	}
	n.finish = func() locale.ID {
		parameters, why := parametersIn(rows)
		switch {
		case nameIn(name) == "":
			return "blocks.name.empty"
		case nameIn(name) != hat.Name && v.drawing.definitions[nameIn(name)] != nil:
			return "blocks.name.taken"
		case why != "":
			return why
		}
		v.set("blocks.undo.definition", program.WithDefinition(hat.Name, nameIn(name), parameters))
		if fresh {
			v.canvas.Reveal(v.drawing.stored)
		}
		return ""
	}
	n.show(name)
}

func parametersIn(rows []parameterRow) (parameters []blocks.Renaming, why locale.ID) {
	for _, row := range rows {
		name := nameIn(row.entry)
		if name == "" {
			return nil, "blocks.name.empty"
		}
		if slices.ContainsFunc(parameters, func(p blocks.Renaming) bool { return p.Name == name }) {
			return nil, "blocks.name.taken"
		}
		parameters = append(parameters, blocks.Renaming{Name: name, Was: row.was})
	}
	return parameters, ""
}
