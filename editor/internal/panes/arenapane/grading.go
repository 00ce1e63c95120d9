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
	// books is the exam's in the project's marks file, and book is the one in view, or nil.
	marksFile marksFile
	books     []*gradebook
	book      *gradebook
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
	g := &grading{env: env, marksFile: marksFileOf(env.ProjectFile()), job: newJob(env)}
	g.classes, g.search = form.NewChooser(), controls.NewTextField()
	g.summary, g.notice = controls.Paragraph(""), controls.Paragraph("")
	g.table = newTable(tr, columns{
		{"arena.column.name", 0.24, false}, {"arena.column.marks", 0.11, true},
		{"arena.column.interval", 0.22, false}, {"arena.column.reason", 0.43, false},
	}, g.openSelected)
	g.report = newReport(env, g.table.step, g.table.unselect)
	g.search.PlaceHolder, g.search.OnChanged = tr.T("grade.search"), g.table.filter
	pick := controls.NewPrimaryButton(tr.T("grade.pick"), theme.FolderOpenIcon(), func() {
		env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "grade.folder"}, g.grade)
	})
	archive := widget.NewButtonWithIcon(tr.T("grade.pick-zip"), theme.FileIcon(), func() {
		env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "grade.zip", Extensions: []string{".zip"}}, g.grade)
	})
	g.again = widget.NewButtonWithIcon(tr.T("grade.again"), theme.ViewRefreshIcon(), func() { g.grade(g.folder) })
	g.csv = widget.NewButtonWithIcon(tr.T("contest.csv"), theme.DocumentSaveIcon(), func() {
		saveCSV(env, className(g.book)+"-"+tr.Text(g.exam.Name), exporter.Marks(), markSheet(tr, g.book.Marks))
	})
	g.earlier = widget.NewButtonWithIcon(tr.T("grade.earlier"), theme.HistoryIcon(), g.findEarlier)
	overTable := container.NewVBox(container.NewGridWithColumns(2, g.classes, g.search), g.summary)
	g.results = container.NewBorder(overTable, nil, nil, nil, g.table.root)
	top := container.NewVBox(container.NewHBox(pick, archive, g.again, g.csv), g.job.root, g.notice, container.NewHBox(g.earlier))
	g.overview = container.NewBorder(top, nil, nil, nil, g.results)
	g.root = container.NewStack(g.overview, g.report.root)
	return g
}

func className(book *gradebook) string { return strings.TrimSuffix(filepath.Base(book.Folder), ".zip") }

func dated(name string, book *gradebook) string {
	return name + " · " + book.When.Format("2006-01-02 15:04")
}

// showExam reads an exam's marks, unless they are in view.
func (g *grading) showExam(exam *content.Exam) {
	was := g.exam
	sat, _ := examOf(g.env, exam) // An exam that is broken has no marks that hold.
	g.exam = exam
	switch {
	case was != nil && was.ID == exam.ID:
	case g.book != nil && g.env.Doc.Project().Exams.Find(g.book.ExamID) == nil && g.book.validFor(sat): // The exam has a new id.
		g.keep()
	default:
		g.job.stop()
		kept, err := g.marksFile.read()
		g.books, g.failure = kept.of(exam.ID), err
		g.choose(0)
	}
}

// reset leaves the marks, when another project is opened.
func (g *grading) reset() {
	g.job.stop()
	g.marksFile, g.exam, g.book = marksFileOf(g.env.ProjectFile()), nil, nil
}

// followFile takes the marks along if the project has been saved under another name.
func (g *grading) followFile() {
	if file := g.env.ProjectFile(); file != g.marksFile.project {
		was := g.marksFile
		g.marksFile = marksFileOf(file)
		g.env.Report(was.copyTo(g.marksFile))
		if g.exam != nil {
			g.refresh()
		}
	}
}

// keep stores the books as those of the exam in view.
func (g *grading) keep() {
	for _, book := range g.books {
		book.ExamID = g.exam.ID
	}
	g.env.Report(g.marksFile.store(g.books))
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
	g.folder, g.failure = folder, err
	if err != nil {
		return
	}
	book := &gradebook{Folder: folder, Exam: exam}
	g.job.start(book.fill, func(err error) {
		g.failure = err
		if err == nil {
			g.books = slices.Insert(slices.DeleteFunc(g.books, func(b *gradebook) bool { return b.Folder == folder }), 0, book)
			g.keep()
			g.choose(0)
		}
		g.refresh()
	})
}

// reasonFor is what went wrong, or else where most points were lost.
func reasonFor(tr *locale.Translator, mark contest.Mark) string {
	return cmp.Or(explain(tr, mark), largestGap(tr, mark))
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
	g.notice.Text, g.notice.Importance = g.noticeText()
	controls.SetVisible(g.notice, g.notice.Text != "")
	if graded {
		g.summary.Text = summarise(g.env.Tr, g.book)
		g.offerClasses()
	}
	g.overview.Refresh()
}

func (g *grading) noticeText() (string, widget.Importance) {
	tr := g.env.Tr
	switch now, _ := examOf(g.env, g.exam); { // An exam that has broken since has changed too.
	case g.failure != nil:
		return tr.Cause(g.failure), widget.DangerImportance
	case g.job.running():
		return g.folder, widget.MediumImportance
	case g.book == nil:
		return tr.T("grade.hint"), widget.MediumImportance
	case !g.book.validFor(now):
		return tr.T("grade.stale"), widget.DangerImportance
	case g.marksFile.project == "":
		return tr.T("grade.untitled"), widget.MediumImportance
	default:
		return "", widget.MediumImportance
	}
}

func (g *grading) offerClasses() {
	var options []form.Option
	for _, b := range g.books {
		options = append(options, form.Option{Value: b.Folder, Label: dated(className(b), b)})
	}
	g.classes.Offer(g.env, options[slices.Index(g.books, g.book)], func() []form.Option { return options }, func(folder string) {
		g.failure = nil
		g.choose(max(0, slices.IndexFunc(g.books, func(b *gradebook) bool { return b.Folder == folder })))
		g.refresh()
	})
}

func summarise(tr *locale.Translator, book *gradebook) string {
	total, troubled := 0.0, 0
	for _, m := range book.Marks {
		total += m.Marks
		if m.Status != contest.OK {
			troubled++
		}
	}
	mean := contest.Points(total / float64(len(book.Marks)))
	return tr.T("grade.summary", locale.Int("Count", len(book.Marks)), locale.String("Mean", mean),
		fullMarks(book.Exam), locale.Int("Troubled", troubled), locale.Int("Skipped", len(book.Skipped)))
}

// openSelected gives the whole page to the selected student, who then sees nobody else's marks.
func (g *grading) openSelected() {
	row := g.table.selected
	open := row != noRow && row < len(g.book.Marks)
	controls.SetVisible(g.overview, !open)
	controls.SetVisible(g.report.root, open)
	if open {
		g.report.show(g.exam.ID, g.book.Exam, g.book.Marks[row])
	}
	g.root.Refresh()
}
