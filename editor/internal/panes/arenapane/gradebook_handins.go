package arenapane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/form"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// handInsPage lists the class's folders and every file in them, to be matched to students by hand.
type handInsPage struct {
	book  *gradebookPane
	lines []handInLine
	list  *controls.RowList
	root  *fyne.Container
}

// handInLine is a row, with what a click on it or on its button does. Either may be nil.
type handInLine struct {
	controls.Row
	open, remove func()
}

func newHandInsPage(book *gradebookPane) *handInsPage {
	p := &handInsPage{book: book}
	p.list = controls.NewRowList(func() int { return len(p.lines) }, func(i int) controls.Row { return p.lines[i].Row })
	p.list.OnTapped = func(i int, part controls.RowPart) {
		if line := p.lines[i]; part == controls.RowButton {
			line.remove()
		} else if line.open != nil {
			line.open()
		}
	}
	p.root = container.NewBorder(controls.Note(book.env.Tr.T("gradebook.hand-ins.hint")), nil, nil, nil, p.list)
	return p
}

func (p *handInsPage) refresh() {
	tr, folders := p.book.env.Tr, p.book.class.Grading.Folders
	p.lines = nil
	for i, folder := range folders {
		p.lines = append(p.lines, p.folderLine(folders, i))
		for _, file := range p.book.sheet.Files {
			if file.Folder == folder.Path {
				p.lines = append(p.lines, p.fileLine(file))
			}
		}
		for _, skipped := range folder.Skipped {
			why := tr.T("grade.skipped", locale.Nested("Cause", skipped.Reason))
			p.lines = append(p.lines, handInLine{Row: controls.Row{Indent: 1, Icon: theme.CancelIcon(), Text: skipped.File,
				Note: why}})
		}
	}
	p.list.Refresh()
}

func (p *handInsPage) folderLine(folders []gradebook.Folder, i int) handInLine {
	book, folder := p.book, folders[i]
	line := handInLine{Row: controls.Row{Icon: theme.FolderIcon(), Text: folder.Name(), Bold: true, Button: theme.DeleteIcon()}}
	var options []form.Option
	for _, task := range book.course {
		if options = append(options, form.Option{Value: string(task.ID), Label: task.Name}); task.ID == folder.Task {
			line.Note = book.env.Tr.T("gradebook.folder.task", locale.String("Task", task.Name))
		}
	}
	line.open = func() {
		form.Search(book.env, book.env.Tr.T("gradebook.folder.ask"), options, func(task string) {
			changed := slices.Clone(folders)
			changed[i].Task = gradebook.TaskID(task)
			book.grade(changed)
		})
	}
	line.remove = func() {
		tr := book.env.Tr
		controls.Ask(book.env.Window, folder.Name(), controls.DialogText(tr.T("gradebook.folder.remove")),
			controls.Choice{Label: tr.T("shell.cancel"), Main: true},
			controls.Choice{Label: tr.T("gradebook.leave-out"), Danger: true, Run: func() {
				book.grade(slices.Delete(slices.Clone(folders), i, i+1))
			}})
	}
	return line
}

func (p *handInsPage) fileLine(file gradebook.File) handInLine {
	tr, rows := p.book.env.Tr, p.book.sheet.Rows
	row := controls.Row{Indent: 1, Icon: theme.QuestionIcon(), Text: locale.Abridge(file.Origin.File, 48), Bold: file.Doubtful}
	switch {
	case file.Row >= 0:
		row.Icon, row.Note = theme.ConfirmIcon(), rows[file.Row].Student.String()
	case !file.Doubtful:
		row.Icon, row.Note = theme.CancelIcon(), tr.T("gradebook.file.nobody")
	case len(file.Guess.Students) == 0:
		row.Note = tr.T("gradebook.file.unknown")
	default:
		var names []string
		for _, i := range file.Guess.Students {
			names = append(names, rows[i].Student.String())
		}
		row.Note = tr.T("gradebook.file.perhaps", locale.String("Students", strings.Join(names, ", ")))
	}
	return handInLine{Row: row, open: func() { p.offerStudents(file) }}
}

// offerStudents has the likely ones first, and then those who have handed nothing in.
func (p *handInsPage) offerStudents(file gradebook.File) {
	book, tr := p.book, p.book.env.Tr
	var likely, absent, others []form.Option
	for i, row := range book.sheet.Rows {
		option := form.Option{Value: string(gradebook.IDOf(row.Student)), Label: row.Student.String()}
		handedIn := slices.ContainsFunc(row.Cells, gradebook.Cell.HasRobot)
		if !handedIn {
			option.Note = tr.T("gradebook.nothing")
		}
		switch {
		case slices.Contains(file.Guess.Students, i):
			likely = append(likely, option)
		case handedIn:
			others = append(others, option)
		default:
			absent = append(absent, option)
		}
	}
	nobody := []form.Option{{Value: string(gradebook.Nobody), Label: tr.T("gradebook.file.nobody")}}
	if book.class.Owners[file.ID()] != "" {
		nobody = append(nobody, form.Option{Label: tr.T("gradebook.file.guess")})
	}
	signed := strings.TrimSpace(file.Origin.Signed.Number + " " + file.Origin.Signed.Name)
	question := tr.T("gradebook.file.ask", locale.String("File", strings.TrimSuffix(file.Origin.Name+" · "+signed, " · ")))
	form.Search(book.env, question, slices.Concat(likely, nobody, absent, others), func(student string) {
		book.edit("gradebook.undo.owner", func(c *gradebook.Class) { c.SetOwner(file.ID(), gradebook.StudentID(student)) })
		book.similar.search()
	})
}
