// Package taskpane is a course's tasks: as a teacher sets them, and as a student works through them.
package taskpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/arenapane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Path is the list of tasks.
const Path content.Path = "/tasks"

// pageFields is what each of a task's pages has. The last also has the blocks on offer.
func pageFields() [][]string {
	return [][]string{
		{"name", "text", "kind", "exam", "hints", "weight", "deadline"},
		{"goals", "seconds", "tries"},
		{"start", "opponents", "seed", "rules"},
		{"starter", "solution"},
	}
}

// editor is the pane in which a teacher sets a task, beside its solution playing it.
type editor struct {
	env       *pane.Env
	selection *formpane.Selection
	checker   *checker
	handOut   *arenapane.CourseHandOut
	offer     *offer

	forms      []*form.Form
	pages      *controls.Pages
	summary    *widget.Label
	solve      *widget.Button
	body, root *fyne.Container
	empty      *widget.Label
}

// New returns the pane for the project's tasks.
func New(env *pane.Env) pane.Pane {
	tr := env.Tr
	e := &editor{
		env: env, selection: formpane.NewSelection(env, Path), handOut: arenapane.NewCourseHandOut(env), offer: newOffer(env),
		summary: controls.Paragraph(""), empty: controls.Paragraph(tr.T("task.none")),
	}
	e.checker = newChecker(env, e.summarise)
	e.solve = widget.NewButtonWithIcon("", theme.DocumentCreateIcon(), e.openSolution)
	var pages []fyne.CanvasObject
	for _, fields := range pageFields() {
		page := form.New(env, Path.Join(""), form.Options{Only: fields})
		e.forms, pages = append(e.forms, page), append(pages, form.NewScroll(page))
	}
	last := len(pages) - 1
	e.forms[last].Scroll, pages[last] = nil, container.NewBorder(e.forms[last], nil, nil, nil, e.offer.root)
	titles := []string{tr.T("task.page.text"), tr.T("field.Task.goals"), tr.T("task.page.field"), tr.T("task.page.robots")}
	e.pages = controls.NewPages(titles, env.Doc.Commit, pages...)
	top := container.NewBorder(nil, e.handOut.Progress, nil, container.NewCenter(e.solve), e.summary)
	e.body = container.NewBorder(top, nil, nil, nil, e.pages.Root)
	bar := container.NewBorder(nil, nil, nil, e.handOut.Button, e.selection.Bar())
	e.root = container.NewBorder(bar, nil, nil, nil, e.body, e.empty)
	return e
}

func (e *editor) Content() fyne.CanvasObject { return e.root }

func (e *editor) Show(path content.Path) {
	e.selection.Choose(path)
	e.refresh()
	if e.task() == nil || path == e.selection.Path() || !e.selection.Path().Contains(path) {
		return
	}
	for page, fields := range pageFields() {
		for _, field := range fields {
			if e.selection.Path().Join(field).Contains(path) {
				e.pages.Choose(page)
				e.forms[page].Focus(path)
			}
		}
	}
}

func (e *editor) Changed(event document.Event) {
	if !event.Opened { // The workbench is about to show another pane, and another game.
		e.selection.Follow(event)
		e.refresh()
	}
}

func (e *editor) Close() {
	e.checker.close()
	e.handOut.Stop()
}

func (e *editor) task() *content.Task {
	return e.env.Doc.Project().Tasks.Find(content.ID[content.Task](e.selection.Path().Last()))
}

func (e *editor) refresh() {
	project, task := e.env.Doc.Project(), e.task()
	controls.SetVisible(e.empty, task == nil)
	controls.SetVisible(e.handOut.Button, task != nil)
	controls.SetVisibleIn(e.root, e.body, task != nil)
	if task == nil {
		e.checker.check(nil)
		return
	}
	for _, page := range e.forms {
		page.SetPath(e.selection.Path())
	}
	e.offer.show(e.selection.Path(), task)
	robot, attempts := task.Solution, []attempt{{task, project.Robots.Find(task.Solution)}, {task, project.StarterFor(task)}}
	if exam := project.ExamOf(task); exam != nil && robot == "" {
		robot = exam.Starter
	}
	if task.Kind == content.TaskExam {
		attempts = nil
	}
	arenapane.FollowTask(e.env, task, robot)
	e.checker.check(attempts)
	e.summarise()
}

// summarise says whether the task can be passed, and whether that takes any work.
func (e *editor) summarise() {
	tr, task := e.env.Tr, e.task()
	if task == nil {
		return
	}
	words, importance, action := locale.M("task.summary.exam"), widget.MediumImportance, locale.ID("task.solution.open")
	if task.Solution == "" {
		action = "task.solution.new"
	}
	if len(e.checker.findings) > 0 {
		words, importance = summary(task, e.checker.findings[0], e.checker.findings[1])
	}
	controls.SetMessage(e.summary, tr.Message(words), importance)
	controls.Change(&e.solve.Text, tr.T(action), e.body.Refresh)
}

func summary(task *content.Task, solution, starter finding) (locale.Message, widget.Importance) {
	for _, f := range []finding{solution, starter} {
		if f.err != nil {
			return locale.M("task.cannot-check", locale.Cause("Cause", f.err)), widget.DangerImportance
		}
	}
	switch {
	case starter.passed():
		return locale.M("task.summary.too-easy"), widget.WarningImportance
	case task.Solution == "":
		return locale.M("task.summary.unsolved"), widget.MediumImportance
	case solution.pending() || starter.pending():
		return locale.M("task.checking"), widget.MediumImportance
	case solution.passed():
		return locale.M("task.summary.solved"), widget.SuccessImportance
	default:
		return locale.M("task.summary.fails", locale.Nested("Cause", shortfall(task, solution))), widget.WarningImportance
	}
}

// shortfall names the first goal that a verdict finds unmet, or what kept the robot from running.
func shortfall(task *content.Task, f finding) locale.Message {
	if trouble := f.verdict.Trouble; trouble.Disqualifies() {
		return trouble.Message
	}
	for goal, met := range f.verdict.Met[:min(len(f.verdict.Met), len(task.Goals))] {
		if met == f.verdict.Tries {
			continue
		}
		wording := locale.Nested("Goal", task.Wording(goal))
		if met == 0 {
			return locale.M("task.unmet", wording)
		}
		return locale.M("task.sometimes-met", wording, locale.Int("Met", met), locale.Int("Tries", f.verdict.Tries))
	}
	return locale.M("task.problem.no-goals")
}

// openSolution begins one from the starter, if the task has none.
func (e *editor) openSolution() {
	e.env.Doc.Commit()
	project, task := e.env.Doc.Project(), e.task()
	if project.Robots.Find(task.Solution) != nil {
		e.env.Reveal(robotPath(task.Solution))
		return
	}
	robot := project.StarterFor(task)
	robot.ID = project.Robots.FreeID(string(task.ID) + "-solution")
	robot.Name = locale.Plain(e.env.Tr.T("task.solution.name", locale.Wording("Task", task.ShownName())))
	e.env.EditAndShow(locale.M("task.solution.new"), e.env.Reveal, func(c *content.Change) content.Path {
		added := c.Insert("/robots", len(project.Robots), robot)
		c.Set(e.selection.Path().Join("solution"), robot.ID)
		return added
	})
}

func robotPath(id content.ID[content.Robot]) content.Path {
	return content.Root.Join("robots", string(id))
}
