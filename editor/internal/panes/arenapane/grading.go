package arenapane

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// grading is the teacher's page: the marks of each class that has sat the exam, or one student's report.
type grading struct {
	env  *pane.Env
	exam *content.Exam
	job  *job
	// books is the exam's on the project's shelf, and book is the one in view, or nil.
	shelf shelf
	books []*gradebook
	book  *gradebook
	// folder is what Grade again grades, and failure is why that last gave no marks.
	folder  string
	failure error

	table                   *table
	report                  *report
	classes                 *form.Chooser
	search                  *controls.TextField
	summary, notice         *widget.Label
	again, csv, earlier     *widget.Button
	results, overview, root *fyne.Container
}

func newGrading(env *pane.Env) *grading {
	tr := env.Tr
	g := &grading{env: env, shelf: shelfOf(env.ProjectFile()), job: newJob(env), classes: form.NewChooser(), search: controls.NewTextField(), summary: paragraph(""), notice: paragraph("")}
	g.table = newTable(tr, columns{
		{"arena.column.name", 0.24, false}, {"arena.column.marks", 0.11, true},
		{"arena.column.interval", 0.22, false}, {"arena.column.reason", 0.43, false},
	}, g.openSelected)
	g.report = newReport(env, g.table.step, g.table.unselect)
	g.search.PlaceHolder, g.search.OnChanged = tr.T("grade.search"), g.table.narrow
	pick := &widget.Button{Text: tr.T("grade.pick"), Icon: theme.FolderOpenIcon(), Importance: widget.HighImportance, OnTapped: func() {
		env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "grade.folder"}, g.grade)
	}}
	archive := widget.NewButtonWithIcon(tr.T("grade.pick-zip"), theme.FileIcon(), func() {
		env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "grade.zip", Extensions: []string{".zip"}}, g.grade)
	})
	g.again = widget.NewButtonWithIcon(tr.T("grade.again"), theme.ViewRefreshIcon(), func() { g.grade(g.folder) })
	g.csv = widget.NewButtonWithIcon(tr.T("contest.csv"), theme.DocumentSaveIcon(), func() {
		saveCSV(env, className(g.book)+"-"+tr.Text(g.exam.Name), exporter.Marks(), markSheet(tr, g.book.Marks))
	})
	g.earlier = widget.NewButtonWithIcon(tr.T("grade.earlier"), theme.HistoryIcon(), g.findEarlier)
	g.results = container.NewBorder(container.NewVBox(container.NewGridWithColumns(2, g.classes, g.search), g.summary), nil, nil, nil, g.table.root)
	g.overview = container.NewBorder(container.NewVBox(container.NewHBox(pick, archive, g.again, g.csv), g.job.root, g.notice, container.NewHBox(g.earlier)), nil, nil, nil, g.results)
	g.root = container.NewStack(g.overview, g.report.root)
	return g
}

func className(book *gradebook) string { return strings.TrimSuffix(filepath.Base(book.Folder), ".zip") }

func dated(name string, book *gradebook) string {
	return name + " · " + book.When.Format("2006-01-02 15:04")
}

// turnTo takes an exam's marks from the shelf, unless they are in view.
func (g *grading) turnTo(exam *content.Exam) {
	was := g.exam
	sat, _ := examOf(g.env, exam) // An exam that is broken has no marks that hold.
	switch g.exam = exam; {
	case was != nil && was.ID == exam.ID:
	case g.book != nil && g.env.Doc.Project().Exams.Find(g.book.ExamID) == nil && g.book.holdsFor(sat): // The exam has a new id.
		g.keep()
	default:
		g.job.stop()
		kept, err := g.shelf.read()
		g.books, g.failure = kept.of(exam.ID), err
		g.choose(0)
	}
}

// forget leaves the marks, when another project is opened.
func (g *grading) forget() {
	g.job.stop()
	g.shelf, g.exam, g.book = shelfOf(g.env.ProjectFile()), nil, nil
}

// followFile takes the marks along if the project has been saved under another name.
func (g *grading) followFile() {
	if file := g.env.ProjectFile(); file != g.shelf.project {
		was := g.shelf
		g.shelf = shelfOf(file)
		if g.env.Report(was.carryTo(g.shelf)); g.exam != nil {
			g.refresh()
		}
	}
}

// keep shelves the books as those of the exam in view.
func (g *grading) keep() {
	for _, book := range g.books {
		book.ExamID = g.exam.ID
	}
	g.env.Report(g.shelf.store(g.books))
}

// choose puts one of the books in view, if there is any.
func (g *grading) choose(book int) {
	g.book, g.folder = nil, ""
	var rows []tableRow
	if book < len(g.books) {
		g.book = g.books[book]
		g.folder, rows = g.book.Folder, markRows(g.env.Tr, g.book)
	}
	g.table.set(rows)
	g.search.SetText("")
}

func (g *grading) grade(folder string) {
	g.env.Doc.Commit()
	g.job.stop()
	defer g.refresh()
	exam, err := examOf(g.env, g.exam)
	if g.folder, g.failure = folder, err; err != nil {
		return
	}
	book := &gradebook{Folder: folder, Exam: keptExam(exam)}
	g.job.start(book.fill, func(err error) {
		if g.failure = err; err == nil {
			g.books = slices.Insert(slices.DeleteFunc(g.books, func(b *gradebook) bool { return b.Folder == folder }), 0, book)
			g.keep()
			g.choose(0)
		}
		g.refresh()
	})
}

// reasonFor is what went wrong, or else where most points were lost.
func reasonFor(tr *locale.Translator, mark contest.Mark) string {
	return cmp.Or(explain(tr, mark), shortfall(tr, mark))
}

// markRows has the marks, then what was skipped.
func markRows(tr *locale.Translator, book *gradebook) []tableRow {
	var rows []tableRow
	for _, m := range book.Marks {
		cells := []string{m.Submission.Name, contest.Points(m.Marks), m.Interval.String(), reasonFor(tr, m)}
		rows = append(rows, tableRow{cells, m.Status != contest.OK})
	}
	for _, s := range book.Skipped {
		reason := tr.T("grade.skipped", locale.Nested("Cause", s.Reason))
		if folder := path.Dir(s.File); folder != "." {
			reason += " · " + folder
		}
		rows = append(rows, tableRow{cells: []string{path.Base(s.File), "", "", reason}})
	}
	return rows
}

func (g *grading) refresh() {
	graded := g.book != nil && !g.job.running()
	controls.SetVisible(g.results, graded)
	controls.SetVisible(g.earlier, g.book == nil && !g.job.running())
	controls.SetEnabled(g.csv, graded)
	controls.SetEnabled(g.again, g.folder != "" && !g.job.running())
	g.notice.Text, g.notice.Importance = g.news()
	if controls.SetVisible(g.notice, g.notice.Text != ""); graded {
		g.summary.Text = summarise(g.env.Tr, g.book)
		g.offerClasses()
	}
	g.overview.Refresh()
}

func (g *grading) news() (string, widget.Importance) {
	tr := g.env.Tr
	switch now, _ := examOf(g.env, g.exam); { // An exam that has broken since has changed too.
	case g.failure != nil:
		return tr.Cause(g.failure), widget.DangerImportance
	case g.job.running():
		return g.folder, widget.MediumImportance
	case g.book == nil:
		return tr.T("grade.hint"), widget.MediumImportance
	case !g.book.holdsFor(now):
		return tr.T("grade.stale"), widget.DangerImportance
	case g.shelf.project == "":
		return tr.T("grade.untitled"), widget.MediumImportance
	default:
		return "", widget.MediumImportance
	}
}

func (g *grading) offerClasses() {
	label := func(b *gradebook) string { return dated(className(b), b) }
	g.classes.Display(label(g.book), nil, func() {
		var options []form.Option
		for _, b := range g.books {
			options = append(options, form.Option{Value: b.Folder, Label: label(b)})
		}
		form.Choose(g.env, form.Below(g.classes), options, g.book.Folder, func(folder string) {
			g.failure = nil
			g.choose(max(0, slices.IndexFunc(g.books, func(b *gradebook) bool { return b.Folder == folder })))
			g.refresh()
		})
	})
}

func summarise(tr *locale.Translator, book *gradebook) string {
	total, troubled := 0.0, 0
	for _, m := range book.Marks {
		if total += m.Marks; m.Status != contest.OK {
			troubled++
		}
	}
	return tr.T("grade.summary", locale.Int("Count", len(book.Marks)), locale.String("Mean", contest.Points(total/float64(len(book.Marks)))),
		fullMarks(book.exam()), locale.Int("Troubled", troubled), locale.Int("Skipped", len(book.Skipped)))
}

// openSelected gives the whole page to the selected student, who then sees nobody else's marks.
func (g *grading) openSelected() {
	row := g.table.selected
	open := row != noRow && row < len(g.book.Marks)
	controls.SetVisible(g.overview, !open)
	if controls.SetVisible(g.report.root, open); open {
		g.report.show(g.exam.ID, g.book.exam(), g.book.Marks[row])
	}
	g.root.Refresh()
}
