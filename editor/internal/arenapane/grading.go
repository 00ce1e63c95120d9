package arenapane

import (
	"cmp"
	"context"
	"path/filepath"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/robotpane"
	"playbench/internal/runtime/wire"
	"playbench/internal/widgets/update"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// grading is the teacher's page: a folder of submissions, and their marks.
type grading struct {
	env    *pane.Env
	exam   *content.Exam
	folder string
	job    *job
	result gradebook
	// failure is why the last grading gave no marks.
	failure error

	table                    *table
	card                     *scorecard
	summary, detail          *widget.Label
	again, csv, watch, adopt *widget.Button
	results, root            *fyne.Container
}

// gradebook is one finished grading. Its table has the marks, then what was skipped.
type gradebook struct {
	id      content.ID[content.Exam]
	exam    arena.Exam
	marks   []contest.Mark
	skipped []robotfile.Skipped
}

func newGrading(env *pane.Env) *grading {
	tr := env.Tr
	g := &grading{env: env, job: newJob(env), card: newScorecard(tr), summary: paragraph(""), detail: paragraph("")}
	g.table = newTable(tr, columns{
		{"arena.column.name", 0.32, false}, {"arena.column.marks", 0.11, true}, {"arena.column.total", 0.13, true}, {"arena.column.reason", 0.44, false},
	}, g.explain)
	pick := &widget.Button{Text: tr.T("grade.pick"), Icon: theme.FolderOpenIcon(), Importance: widget.HighImportance, OnTapped: func() {
		env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "grade.folder"}, g.grade)
	}}
	g.again = widget.NewButtonWithIcon(tr.T("grade.again"), theme.ViewRefreshIcon(), func() { g.grade(g.folder) })
	g.csv = widget.NewButtonWithIcon(tr.T("contest.csv"), theme.DocumentSaveIcon(), func() {
		saveCSV(env, filepath.Base(g.folder)+"-"+string(g.result.id), contest.MarkRows(g.result.marks, tr))
	})
	g.watch = widget.NewButtonWithIcon(tr.T("contest.watch"), theme.MediaPlayIcon(), g.watchSelected)
	g.adopt = widget.NewButtonWithIcon(tr.T("grade.adopt"), theme.DocumentCreateIcon(), g.adoptSelected)
	g.results = container.NewBorder(nil, container.NewVBox(widget.NewSeparator(), g.card.root,
		container.NewBorder(nil, nil, nil, container.NewVBox(g.watch, g.adopt), container.NewVScroll(g.detail))), nil, nil, g.table.root)
	g.root = container.NewBorder(container.NewVBox(container.NewHBox(pick, g.again, g.csv), g.job.root, g.summary), nil, nil, nil, g.results)
	return g
}

func (g *grading) show(exam *content.Exam) {
	g.exam = exam
	g.refresh()
}

// forget drops the marks, when another project is opened.
func (g *grading) forget() {
	g.job.stop()
	g.folder, g.result, g.failure = "", gradebook{}, nil
}

func (g *grading) grade(folder string) {
	g.env.Doc.Commit()
	exam, err := examOf(g.env, g.exam)
	g.job.stop()
	g.folder, g.result, g.failure = folder, gradebook{}, err
	defer g.refresh()
	if err != nil {
		return
	}
	book := gradebook{id: g.exam.ID, exam: exam}
	g.job.start(func(ctx context.Context, options contest.Options) error { return book.fill(ctx, folder, options) }, func(err error) {
		if g.failure = err; err == nil {
			g.result = book
			g.table.set(book.rows(g.env.Tr))
		}
		g.refresh()
	})
}

func (b *gradebook) fill(ctx context.Context, path string, options contest.Options) error {
	folder, err := robotfile.Scan(path)
	if err != nil {
		return err
	}
	if len(folder.Submissions) == 0 {
		return locale.At(path, locale.M("arena.grade.empty"))
	}
	b.skipped = folder.Skipped
	return contest.Grade(ctx, b.exam, folder.Submissions, options, func(mark contest.Mark) { b.marks = append(b.marks, mark) })
}

func (b *gradebook) rows(tr *locale.Translator) []tableRow {
	var rows []tableRow
	for _, m := range b.marks {
		reason := cmp.Or(briefly(tr, m.Trouble), m.Explain(tr))
		rows = append(rows, tableRow{[]string{m.Name, contest.Points(m.Marks), contest.Points(m.Total), reason}, m.Status != contest.Sound})
	}
	for _, s := range b.skipped {
		rows = append(rows, tableRow{cells: []string{s.File, "", "", tr.T("grade.skipped", locale.Nested("Cause", s.Reason))}})
	}
	return rows
}

func (g *grading) refresh() {
	graded := len(g.result.marks) > 0
	update.Visible(g.results, graded)
	update.Enabled(g.csv, graded)
	update.Enabled(g.again, g.folder != "" && !g.job.running())
	g.summary.Text, g.summary.Importance = g.sumUp()
	g.root.Refresh()
}

func (g *grading) sumUp() (string, widget.Importance) {
	tr, marks := g.env.Tr, g.result.marks
	switch now, _ := examOf(g.env, g.exam); { // An exam that has broken since has changed too.
	case g.failure != nil:
		return tr.Cause(g.failure), widget.DangerImportance
	case g.job.running():
		return g.folder, widget.MediumImportance
	case len(marks) == 0:
		return tr.T("grade.hint"), widget.MediumImportance
	case !reflect.DeepEqual(now, g.result.exam):
		return tr.T("grade.stale"), widget.DangerImportance
	}
	total, troubled := 0.0, 0
	for _, m := range marks {
		if total += m.Marks; m.Status != contest.Sound {
			troubled++
		}
	}
	return tr.T("grade.summary", locale.String("Folder", filepath.Base(g.folder)), locale.Int("Count", len(marks)),
		locale.String("Mean", contest.Points(total/float64(len(marks)))), locale.String("Full", g.exam.Marks.String()),
		locale.Int("Troubled", troubled), locale.Int("Skipped", len(g.result.skipped))), widget.MediumImportance
}

// explain words the selected row in full.
func (g *grading) explain() {
	tr, row := g.env.Tr, g.table.selected
	var mark *contest.Mark
	if row != noRow && row < len(g.result.marks) {
		mark = &g.result.marks[row]
	}
	readable := mark != nil && mark.Status != contest.Unreadable
	update.Enabled(g.watch, readable)
	update.Enabled(g.adopt, readable)
	g.card.show(mark)
	switch {
	case row == noRow:
		g.detail.SetText(tr.T("grade.select"))
	case mark == nil:
		skipped := g.result.skipped[row-len(g.result.marks)]
		g.detail.SetText(tr.T("arena.grade.skipped", locale.String("File", skipped.File), locale.Nested("Cause", skipped.Reason)))
	case mark.Reason != nil:
		g.detail.SetText(tr.T(mark.Status.Label()) + " · " + oneLine(mark.Explain(tr)))
	default:
		g.detail.SetText(mark.Name + ": " + working(tr, g.result.exam, *mark))
	}
	g.results.Refresh()
}

func (g *grading) watchSelected() {
	student, err := g.result.marks[g.table.selected].Entrant()
	if g.env.Report(err); err == nil {
		watch(g.env, wire.ArenaSetup{Given: new(g.result.exam.Match(student))})
	}
}

// adoptSelected opens a copy of the submission in the debugger, sitting the exam.
func (g *grading) adoptSelected() {
	g.env.Play.Remember(setupFor(g.env, wire.ArenaSetup{Exam: g.result.id}))
	robotpane.Import(g.env, g.result.marks[g.table.selected].Path)
}
