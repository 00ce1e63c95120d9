package arenapane

import (
	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const examsPath content.Path = "/exams"

// The pages of an exam.
const (
	settingsPage = iota
	practicePage
)

// examEditor is an exam as a student sits it, and as a teacher sets it.
type examEditor struct {
	env      *pane.Env
	path     content.Path
	pages    *controls.Pages
	practice *practice
	settings *settings
	// visited is set once a page has been chosen for the project.
	visited bool
	// notified is the project as of the last event, and shown is the one last shown. The
	// workbench is told first, so it may show a project that this pane does not yet know is another.
	notified, shown *content.Project
}

// NewExam returns the pane for the project's exams.
func NewExam(env *pane.Env) pane.Pane {
	e := &examEditor{env: env, settings: newSettings(env), practice: newPractice(env)}
	e.pages = controls.NewPages(translate(env.Tr, "exam.settings", "exam.practice"), func() {
		env.Doc.Commit()
		e.show(e.path)
	}, e.settings.root, e.practice.root)
	e.notified = env.Doc.Project()
	env.Doc.Subscribe(e.onChange)
	p := newEntryPane(env, examsPath, e, e.pages.Root, "exam.none")
	p.selection.Reveal = func(inExam content.Path) { env.Reveal(settingsOf(inExam)) }
	return p
}

func (e *examEditor) onChange(event document.Event) {
	e.notified = e.env.Doc.Project()
	if event.Opened {
		e.visited = false
		if e.shown == e.notified {
			e.show(e.path)
		}
	}
}

// AddExam adds an exam, and returns a path that opens it as a teacher needs it.
func AddExam(c *content.Change) content.Path { return settingsOf(c.Add(examsPath)) }

// settingsOf is a place on an exam's settings page, from any path in the exam. Its own path opens the page last used.
func settingsOf(inExam content.Path) content.Path { return inExam.Head(2).Join("name") }

func (e *examEditor) show(entry content.Path) {
	e.path, e.shown = entry, e.env.Doc.Project()
	exam := e.env.Doc.Project().Exams.Find(content.ID[content.Exam](entry.Last()))
	// A class's copy is only for practice: changing it would give marks that the teacher's does not.
	if exam.Handout != nil || !e.visited {
		e.pages.Choose(practicePage)
	}
	e.visited = true
	controls.SetVisible(e.pages.Strip, exam.Handout == nil)
	switch e.pages.Strip.Selected() {
	case practicePage:
		e.practice.show(exam)
	case settingsPage:
		e.settings.show(entry, exam)
		follow(e.env, e.practice.sitting(exam))
	}
}

func (e *examEditor) reveal(path content.Path) {
	e.pages.Choose(settingsPage)
	e.show(e.path)
	if e.pages.Strip.Selected() == settingsPage {
		e.settings.focus(path)
	}
}

func (e *examEditor) Close() {
	e.practice.estimate.Stop()
	e.settings.job.stop()
	e.settings.handingOut.stop()
}

// examOf refuses an exam that has an error: marks must not rest on a guess.
func examOf(env *pane.Env, exam *content.Exam) (arena.Exam, error) {
	// Checking all of a large project would slow every edit.
	project := &content.Project{Robots: env.Doc.Project().Robots, Exams: content.List[content.Exam]{exam}}
	for _, problem := range project.Check() {
		if problem.Severity == content.Error && examsPath.Contains(problem.Path) {
			return arena.Exam{}, locale.At(project.Place(problem.Path, env.Tr), problem.Message)
		}
	}
	return arena.ExamOf(project, exam, env.Tr.Language())
}
