package taskpane

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/arenapane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// tasksInARow is how many numbered buttons fit the column.
const tasksInARow = 7

// Lessons is the student's column: the tasks, the one in hand with its hints and verdict, and Hand in.
type Lessons struct {
	// Root is the column, and Student the button that says whose the file is.
	Root    *fyne.Container
	Student *widget.Button

	env *pane.Env
	// saveAs makes a path the project's file, and saves to it.
	saveAs   func(path string) error
	checker  *checker
	estimate *arenapane.Estimate
	current  int
	// opened is how many hints have been asked for, by task.
	opened map[content.ID[content.Task]]int

	numbers, body           *fyne.Container
	scroll                  *container.Scroll
	title, text, due, hints *widget.Label
	verdict                 *widget.Label
	hint, watch, next       *widget.Button
}

// NewLessons returns the column of a class's copy. Call [Lessons.Open] once its robots can be revealed.
func NewLessons(env *pane.Env, saveAs func(path string) error) *Lessons {
	tr := env.Tr
	l := &Lessons{
		env: env, saveAs: saveAs, estimate: arenapane.NewEstimate(env), opened: map[content.ID[content.Task]]int{},
		title: controls.Paragraph(""), text: controls.Paragraph(""), due: controls.Note(""), hints: controls.Paragraph(""),
		verdict: controls.Paragraph(""), numbers: container.NewGridWithColumns(tasksInARow),
	}
	l.checker = newChecker(env, l.showFindings)
	l.title.TextStyle.Bold, l.title.SizeName, l.verdict.TextStyle.Bold = true, theme.SizeNameSubHeadingText, true
	l.Student = widget.NewButtonWithIcon("", theme.AccountIcon(), func() { l.askName(func() {}) })
	l.Student.Importance, l.Student.Alignment = widget.LowImportance, widget.ButtonAlignLeading
	l.hint = widget.NewButtonWithIcon("", theme.HelpIcon(), l.openHint)
	l.watch = widget.NewButtonWithIcon("", theme.MediaPlayIcon(), l.watchMissed)
	l.next = widget.NewButtonWithIcon(tr.T("student.next"), theme.NavigateNextIcon(), func() { l.goTo(l.current + 1) })
	l.next.Importance = widget.SuccessImportance
	handIn := controls.NewPrimaryButton(tr.T("exam.hand-in"), theme.UploadIcon(), l.handIn)
	l.body = container.New(layout.NewCustomPaddedVBoxLayout(0), l.title, l.due, l.text, l.estimate.Brief(), l.hints,
		container.NewPadded(l.hint))
	l.scroll = container.NewVScroll(l.body)
	foot := container.NewVBox(widget.NewSeparator(), l.verdict, l.watch, l.next, handIn)
	l.Root = container.NewBorder(container.NewPadded(l.numbers), container.NewPadded(foot), nil, nil, l.scroll)
	env.Doc.Subscribe(func(event document.Event) {
		if !event.Opened {
			l.refresh()
		}
	})
	return l
}

// Open turns to the last task that has been worked on, and asks whose the file is unless it says.
func (l *Lessons) Open() {
	project, last := l.env.Doc.Project(), 0
	clear(l.opened)
	for i, task := range project.Tasks {
		if answer := project.AnswerTo(task.ID); answer != nil && answer.Code() != project.StarterFor(task).Code() {
			last = i
		}
	}
	l.goTo(last)
	l.env.Post(func() { // A dialog needs the window to have its content.
		if student := l.env.Doc.Project().Student; student != nil && student.Name == "" {
			l.askName(func() {})
		}
	})
}

// Close ends the checks.
func (l *Lessons) Close() {
	l.checker.close()
	l.estimate.Stop()
}

// Follow turns to the task that a robot answers, if it does. It reports whether the student may open the robot:
// a change to a task's own robots would give a verdict that the teacher's copy does not.
func (l *Lessons) Follow(robot content.ID[content.Robot]) bool {
	tasks := l.env.Doc.Project().Tasks
	if i := slices.IndexFunc(tasks, func(t *content.Task) bool { return t.Answer == robot }); i >= 0 {
		controls.Change(&l.current, i, l.scroll.ScrollToTop)
		l.refresh()
		return true
	}
	return !slices.ContainsFunc(tasks, func(t *content.Task) bool { return t.Starter == robot || t.Opposes(robot) })
}

func (l *Lessons) goTo(task int) {
	l.env.Doc.Commit()
	l.current = task
	l.refresh()
	if task := l.task(); task != nil {
		l.scroll.ScrollToTop()
		l.env.Play.SetPaused(false)
		l.env.Reveal(robotPath(task.Answer))
	}
}

// task is nil only in a damaged file.
func (l *Lessons) task() *content.Task {
	if tasks := l.env.Doc.Project().Tasks; l.current < len(tasks) {
		return tasks[l.current]
	}
	return nil
}

func (l *Lessons) refresh() {
	tr, project, task := l.env.Tr, l.env.Doc.Project(), l.task()
	if task == nil || project.Student == nil {
		return
	}
	controls.Change(&l.Student.Text, studentLabel(tr, project.Student), l.Student.Refresh)
	controls.SetText(l.title, strconv.Itoa(l.current+1)+". "+tr.Text(task.ShownName()))
	controls.SetText(l.text, tr.Text(task.Text))
	controls.SetText(l.due, tr.T("student.due", locale.String("Deadline", string(task.Deadline))))
	controls.SetVisible(l.text, l.text.Text != "")
	controls.SetVisible(l.due, task.Deadline != "")
	l.showHints(task)

	attempts := make([]attempt, len(project.Tasks))
	for i, each := range project.Tasks {
		if each.Kind == content.TaskGoals {
			attempts[i] = attempt{each, project.AnswerTo(each.ID)}
		}
	}
	l.checker.check(attempts)
	exam := project.ExamOf(task)
	controls.SetVisible(l.estimate.Brief(), exam != nil)
	if exam != nil {
		l.estimate.Show(exam, task.Answer)
	} else {
		l.estimate.Stop()
	}
	l.showFindings()
}

func (l *Lessons) showHints(task *content.Task) {
	tr, opened, words := l.env.Tr, min(l.opened[task.ID], len(task.Hints)), ""
	for i, hint := range task.Hints[:opened] {
		if i > 0 {
			words += "\n\n"
		}
		words += tr.T("student.hint", locale.Int("Number", i+1), locale.Wording("Hint", hint.Text))
	}
	controls.SetText(l.hints, words)
	controls.SetVisible(l.hints, opened > 0)
	l.hint.Text = tr.T("student.hint.open", locale.Int("Number", opened+1), locale.Int("Hints", len(task.Hints)))
	controls.SetVisible(l.hint, opened < len(task.Hints))
}

func (l *Lessons) openHint() {
	l.opened[l.task().ID]++
	l.refresh()
	l.scroll.ScrollToBottom()
}

// showFindings colours the tasks that are passed, and gives the verdict on the one in hand.
func (l *Lessons) showFindings() {
	tr, task, findings := l.env.Tr, l.task(), l.checker.findings
	if task == nil || l.current >= len(findings) {
		return
	}
	l.numbers.Objects = l.numbers.Objects[:min(len(l.numbers.Objects), len(findings))]
	for i, f := range findings {
		if i == len(l.numbers.Objects) {
			l.numbers.Objects = append(l.numbers.Objects, widget.NewButton(strconv.Itoa(i+1), func() { l.goTo(i) }))
		}
		button, _ := l.numbers.Objects[i].(*widget.Button)
		switch {
		case i == l.current:
			button.Importance = widget.HighImportance
		case f.passed():
			button.Importance = widget.SuccessImportance
		default:
			button.Importance = widget.MediumImportance
		}
	}
	f, words, importance := findings[l.current], locale.M("task.checking"), widget.MediumImportance
	switch {
	case f.err != nil:
		words, importance = locale.M("task.cannot-check", locale.Cause("Cause", f.err)), widget.DangerImportance
	case f.passed():
		words, importance = locale.M("student.passed"), widget.SuccessImportance
	case f.verdict != nil:
		words = shortfall(task, f)
	}
	controls.SetMessage(l.verdict, tr.Message(words), importance)
	controls.SetVisible(l.verdict, task.Kind == content.TaskGoals)
	controls.SetVisible(l.next, f.passed() && l.current+1 < len(findings))
	// The first try is the one that the game shows anyway.
	missedLater := f.verdict != nil && len(f.verdict.Missed) > 0 && f.verdict.Missed[0] > 0
	if controls.SetVisible(l.watch, missedLater); missedLater {
		l.watch.Text = tr.T("student.watch-missed", locale.Int("Try", f.verdict.Missed[0]+1))
	}
	l.Root.Refresh()
}

// watchMissed plays the first try in which a goal was not met.
func (l *Lessons) watchMissed() {
	task := l.task()
	if verdict := l.checker.findings[l.current].verdict; verdict != nil && len(verdict.Missed) > 0 {
		arenapane.WatchTry(l.env, task, task.Answer, verdict.Missed[0])
	}
}
