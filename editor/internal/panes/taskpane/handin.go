package taskpane

import (
	"strings"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const studentPath content.Path = "/student"

// longestLabel keeps a long name from widening the column.
const longestLabel = 24

func studentLabel(tr *locale.Translator, student *content.Student) string {
	if student.Name == "" {
		return tr.T("student.unnamed")
	}
	return locale.Abridge(strings.TrimSpace(student.Number+" "+student.Name), longestLabel)
}

// askName calls named once the file has a name and a number.
func (l *Lessons) askName(named func()) {
	env, tr, student := l.env, l.env.Tr, l.env.Doc.Project().Student
	number, name := controls.NewTextField(), controls.NewTextField()
	number.SetText(student.Number)
	name.SetText(student.Name)
	fields := container.New(layout.NewFormLayout(),
		widget.NewLabel(tr.T("field.Student.number")), number, widget.NewLabel(tr.T("field.Student.name")), name)
	body := container.NewVBox(controls.DialogText(tr.T("student.ask")), fields)
	d := controls.NewDialog(env.Window, tr.T("student.ask.title"), body)
	accept := controls.NewPrimaryButton(tr.T("shell.ok"), nil, func() {
		d.Close()
		done := env.Do("student.undo.name", func(c *content.Change) {
			c.Set(studentPath.Join("number"), strings.TrimSpace(number.Text))
			c.Set(studentPath.Join("name"), strings.TrimSpace(name.Text))
		})
		if done {
			named()
		}
	})
	typed := func(string) {
		controls.SetEnabled(accept, strings.TrimSpace(number.Text) != "" && strings.TrimSpace(name.Text) != "")
	}
	typed("")
	number.OnChanged, name.OnChanged = typed, typed
	number.OnSubmitted = func(string) { env.Window.Canvas().Focus(name) }
	name.OnSubmitted = func(string) {
		if !accept.Disabled() {
			accept.OnTapped()
		}
	}
	d.SetButtons(nil, widget.NewButton(tr.T("student.later"), d.Close), accept)
	d.Open()
	env.Window.Canvas().Focus(number)
}

// handIn saves all the work under the student's number and name. They go on working in that file.
func (l *Lessons) handIn() {
	env := l.env
	env.Doc.Commit()
	student := env.Doc.Project().Student
	if student.Name == "" {
		l.askName(l.handIn)
		return
	}
	name := content.IDFrom(student.Number+"_"+student.Name, func(string) bool { return false })
	env.PickToSave("student.hand-in.title", name, content.Extension, func(file string) {
		now := time.Now().Format(time.RFC3339)
		if !env.Do("student.undo.hand-in", func(c *content.Change) { c.Set(studentPath.Join("handedIn"), now) }) {
			return
		}
		if err := l.saveAs(file); err != nil {
			env.Report(err)
			return
		}
		env.Tell("exam.hand-in.done", env.Tr.T("student.handed-in", locale.String("File", file)))
	})
}
