package arenapane

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/content"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// GradebookPath is the gradebook's place in the tree.
const GradebookPath content.Path = "/@gradebook"

// gradebookPane is the teacher's: one class's marks for the whole course, or one student's report.
type gradebookPane struct {
	env *pane.Env
	job *job
	// classes is those in the project's marks file, and class is the one in view. That may be new, and not among them.
	marksFile marksFile
	classes   []*gradebook.Class
	class     *gradebook.Class
	course    gradebook.Course
	sheet     *gradebook.Sheet
	// failure is why the last thing asked for was not done, and news is what was.
	failure error
	news    string
	// opened is the project as of the last event. The workbench is told first, so
	// it may show a project that this pane does not yet know is another.
	opened *content.Project
	closed bool

	marks    *marksPage
	handIns  *handInsPage
	similar  *similarPage
	mistakes *mistakesPage
	rules    *rulesPage
	pages    *controls.Pages
	report   *report

	chooser                      *form.Chooser
	notice, summary              *widget.Label
	add, again, export, feedback *widget.Button
	overview, root               *fyne.Container
}

// NewGradebook returns the pane for grading classes.
func NewGradebook(env *pane.Env) pane.Pane {
	tr := env.Tr
	p := &gradebookPane{env: env, job: newJob(env), sheet: &gradebook.Sheet{}, opened: env.Doc.Project()}
	p.chooser, p.notice = form.NewChooser(), controls.Paragraph("")
	p.summary = &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	p.marks, p.handIns, p.similar = newMarksPage(p), newHandInsPage(p), newSimilarPage(p)
	p.mistakes, p.rules = newMistakesPage(p), newRulesPage(p)
	p.report = newReport(env, p.stepReport, p.closeReport)
	p.pages = controls.NewPages(p.titles(), env.Doc.Commit, p.marks.root, p.handIns.root, p.similar.root, p.mistakes.root,
		p.rules.root)

	list := widget.NewButtonWithIcon(tr.T("gradebook.list"), theme.AccountIcon(), func() {
		env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "gradebook.list.title", Extensions: classlist.Extensions()},
			p.readList)
	})
	p.add = form.NewMenuButton(tr.T("gradebook.add"), theme.MenuDropDownIcon(), p.offerFolders)
	p.again = widget.NewButtonWithIcon(tr.T("grade.again"), theme.ViewRefreshIcon(), func() { p.grade(p.class.Grading.Folders) })
	p.export = form.NewMenuButton(tr.T("gradebook.export"), theme.MenuDropDownIcon(), func(at fyne.Position) {
		env.ShowMenu(at, p.exportItem("gradebook.export.workbook", workbook.Extension),
			p.exportItem("gradebook.export.csv", ".csv"))
	})
	p.feedback = widget.NewButtonWithIcon(tr.T("gradebook.feedback"), theme.MailSendIcon(), func() {
		env.Doc.Commit()
		env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "gradebook.feedback.title", NewFolderToo: true},
			p.writeFeedback)
	})
	top := container.NewVBox(container.NewHBox(list, p.add, p.again, p.export, p.feedback),
		container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSize(230, p.add.MinSize().Height), p.chooser), nil,
			p.summary),
		p.job.root, p.notice)
	p.overview = container.NewBorder(top, nil, nil, nil, p.pages.Root)
	p.root = container.NewStack(p.overview, p.report.root)

	p.open()
	env.Doc.Subscribe(func(event document.Event) {
		p.opened = env.Doc.Project()
		if event.Opened && !p.closed {
			p.open()
		}
	})
	// Saving begins with a commit, and is over when the window is next idle.
	env.Doc.OnCommit(func() {
		p.marks.commit()
		p.rules.grid.Commit()
		env.Post(p.followFile)
	})
	return p
}

func (p *gradebookPane) Content() fyne.CanvasObject { return p.root }
func (p *gradebookPane) Show(content.Path)          { p.followCourse() }
func (p *gradebookPane) Changed(document.Event)     { p.followCourse() }

func (p *gradebookPane) Close() {
	p.marks.commit()
	p.rules.grid.Commit()
	p.followFile()
	p.closed = true
	p.env.Doc.ForgetOutside()
	p.job.stop()
	p.similar.job.Stop()
	p.report.job.stop()
}

// open reads the marks of the project that is now open.
func (p *gradebookPane) open() {
	p.marks.commit()
	p.env.Doc.ForgetOutside()
	p.marksFile = marksFileOf(p.env.ProjectFile())
	kept, err := p.marksFile.read()
	p.classes, p.course = kept.Classes, gradebook.CourseOf(p.env.Doc.Project(), p.env.Tr)
	p.choose(p.firstClass())
	p.failure = err
	p.refreshHeader()
}

func (p *gradebookPane) followCourse() {
	if p.opened == p.env.Doc.Project() || p.env.ProjectFile() == p.marksFile.project {
		p.course = gradebook.CourseOf(p.env.Doc.Project(), p.env.Tr)
		p.refresh()
		p.similar.search()
	}
}

// followFile takes the marks along if the project has been saved under another name.
func (p *gradebookPane) followFile() {
	if file := p.env.ProjectFile(); file != p.marksFile.project && p.opened == p.env.Doc.Project() && !p.closed {
		was := p.marksFile
		p.marksFile = marksFileOf(file)
		p.env.Report(was.copyTo(p.marksFile))
		p.refreshHeader()
	}
}

func (p *gradebookPane) refresh() {
	if p.opened == p.env.Doc.Project() {
		p.class.Follow(p.course)
	}
	p.sheet = p.class.Sheet(p.course)
	p.marks.refresh()
	p.handIns.refresh()
	p.mistakes.refresh()
	p.rules.refresh()
	p.refreshHeader()
}

func (p *gradebookPane) titles() []string {
	counted := func(id locale.ID, count int) string {
		if count == 0 {
			return p.env.Tr.T(id)
		}
		return p.env.Tr.T("gradebook.page.count", locale.Nested("Page", locale.M(id)), locale.Int("Count", count))
	}
	return []string{
		counted("gradebook.page.marks", 0), counted("gradebook.page.hand-ins", len(p.sheet.Doubtful())),
		counted("gradebook.page.similar", len(p.similar.found)), counted("gradebook.page.mistakes", 0),
		counted("gradebook.page.rules", 0),
	}
}

func (p *gradebookPane) refreshHeader() {
	idle, students := !p.job.running(), len(p.sheet.Rows)
	controls.SetEnabled(p.add, idle && len(p.course) > 0)
	controls.SetPrimary(p.add, len(p.class.Grading.Folders) == 0)
	controls.SetEnabled(p.again, idle && len(p.class.Grading.Folders) > 0)
	controls.SetEnabled(p.export, students > 0)
	controls.SetEnabled(p.feedback, idle && students > 0)
	summary := ""
	if students > 0 {
		summary = p.env.Tr.T("gradebook.summary", locale.Int("Students", students),
			locale.String("Mean", gradebook.Figure(p.sheet.Mean())))
	}
	controls.SetText(p.summary, summary)
	text, importance := p.noticeText()
	controls.SetMessage(p.notice, text, importance)
	controls.SetVisible(p.notice, text != "")
	p.offerClasses()
	p.pages.Strip.SetTabs(p.titles(), p.pages.Strip.Selected())
	p.overview.Refresh()
}

func (p *gradebookPane) noticeText() (string, widget.Importance) {
	tr := p.env.Tr
	stale := slices.IndexFunc(p.sheet.Columns, func(c gradebook.Column) bool { return c.Stale })
	switch doubtful := len(p.sheet.Doubtful()); {
	case p.failure != nil:
		return tr.Cause(p.failure), widget.DangerImportance
	case p.job.running():
		return "", widget.MediumImportance
	case len(p.course) == 0:
		return tr.T("gradebook.no-tasks"), widget.MediumImportance
	case stale >= 0:
		return tr.T("gradebook.stale", locale.String("Task", p.sheet.Columns[stale].Name)), widget.DangerImportance
	case doubtful > 0:
		return tr.T("gradebook.doubtful", locale.Int("Files", doubtful)), widget.DangerImportance
	case p.marksFile.project == "" && len(p.sheet.Rows) > 0:
		return p.news + " " + tr.T("grade.untitled"), widget.MediumImportance
	default:
		return p.news, widget.MediumImportance
	}
}

// start runs a job on the class in view, and calls done if it succeeds.
func (p *gradebookPane) start(work func(context.Context, contest.Options) error, done func()) {
	p.failure, p.news = nil, ""
	p.job.start(work, func(err error) {
		if p.failure = err; err == nil {
			done()
		}
		p.refreshHeader()
	})
	p.refreshHeader()
}

// openReport gives the whole page to one student, who then sees nobody else's marks.
func (p *gradebookPane) openReport(at gradebook.Place) {
	p.marks.moveTo(at)
	p.overview.Hide()
	p.report.root.Show()
	p.report.show(p.sheet.Rows[at.Row], p.sheet.Columns[at.Column], p.sheet.Rows[at.Row].Cells[at.Column])
	p.root.Refresh()
}

func (p *gradebookPane) stepReport(by int) {
	if at, ok := p.marks.neighbour(by); ok {
		p.openReport(at)
	}
}

func (p *gradebookPane) closeReport() {
	p.report.root.Hide()
	p.overview.Show()
	p.root.Refresh()
}
