package eventpane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/controls"
)

// outlineShare is the part of the height that the outline starts with.
const outlineShare = 0.54

// editor is the outline of one event, with a bar above it and the chosen row's form below.
type editor struct {
	env   *pane.Env
	event content.Path
	rows  []row
	// chosen is an index into rows, unless there are none.
	chosen int
	// running is the step that the game waits at.
	running content.Path
	// problems holds the first of each row's.
	problems map[int]content.Problem
	copied   *content.Step

	bar     *bar
	list    *controls.RowList
	about   *widget.Label
	extra   *widget.Button
	heading *fyne.Container
	form    *form.Form
	root    *fyne.Container
}

func newEditor(env *pane.Env) *editor {
	e := &editor{env: env, about: controls.Note(""), extra: &widget.Button{}}
	e.form = form.New(env, nowhere, form.Options{Without: []string{"id", "steps", "answers", "then", "else", "won", "lost"}})
	e.list = controls.NewRowList(func() int { return len(e.rows) }, e.describe)
	e.list.OnTapped, e.list.OnMenu = e.tap, e.showMenu
	e.bar = newBar(e)
	e.heading = container.NewBorder(nil, nil, nil, container.NewCenter(e.extra), e.about)
	split := container.NewVSplit(e.list, container.NewBorder(e.heading, nil, nil, nil, form.NewScroll(e.form)))
	split.Offset = outlineShare
	e.root = container.NewBorder(e.bar.object, nil, nil, nil, split)
	env.Play.OnStatus(e.followGame)
	env.OnProblems(e.refresh)
	return e
}

// nowhere leaves a form empty.
const nowhere content.Path = "/@"

// show opens an event, or with an empty path none, at the row and the field of a path.
func (e *editor) show(event, path content.Path) {
	e.event, e.rows = event, nil
	if event == "" {
		return
	}
	e.rows = outline(e.env.Doc.Project(), event)
	e.choose(rowOf(e.rows, path))
	if path != e.form.Path() && e.form.Path().Contains(path) {
		e.form.Focus(path)
	}
}

// follow takes in an edit, after which the event is at a path. An undo goes to the row that it changed.
func (e *editor) follow(event content.Path, change document.Event) {
	if event != e.event {
		e.show(event, event)
		return
	}
	e.rows = outline(e.env.Doc.Project(), event)
	last := len(change.Edits) - 1
	if change.FromHistory && last >= 0 && event.Contains(change.Edits[last].Path) {
		e.choose(rowOf(e.rows, change.Edits[last].Path))
		return
	}
	e.refresh()
}

func (e *editor) choose(i int) {
	e.chosen = i
	e.refresh()
	e.form.Scroll.ScrollToTop()
	e.scrollTo(i)
}

func (e *editor) scrollTo(i int) {
	if e.list.Size().Height > 0 {
		e.list.ScrollTo(i)
	}
}

func (e *editor) refresh() {
	if len(e.rows) == 0 {
		return
	}
	// The checks also report while the pane is out of view, and so behind the project.
	e.rows = outline(e.env.Doc.Project(), e.event)
	if len(e.rows) == 0 {
		return
	}
	e.chosen, e.problems = min(e.chosen, len(e.rows)-1), map[int]content.Problem{}
	for _, problem := range slices.Backward(e.env.Problems()) {
		if e.event.Contains(problem.Path) {
			e.problems[rowOf(e.rows, problem.Path)] = problem
		}
	}
	r, edited := e.rows[e.chosen], nowhere
	if n := r.edited(); n != nil {
		edited = n.Path()
	}
	e.form.SetPath(edited)
	e.list.Refresh()
	e.bar.refresh(r)
	controls.SetText(e.about, e.explain(r))
	e.offerExtra(r)
}

func (e *editor) explain(r row) string {
	tr := e.env.Tr
	switch n := r.edited(); {
	case r.role == branchRow:
		return tr.T(r.node.Field.Help)
	case r.role == headRow:
		return tr.T("story.about.event")
	case r.role == answerRow:
		return tr.T("story.about.answer")
	case n != nil:
		return tr.T(n.Field.Label) + " · " + tr.T(n.Field.Help)
	default:
		return ""
	}
}

func (e *editor) describe(i int) controls.Row {
	r, tr := e.rows[i], e.env.Tr
	shown := controls.Row{Selected: i == e.chosen, Indent: 2*r.depth + 1}
	switch r.role {
	case headRow:
		option := optionOf(e.env, r.node)
		notes := append([]string{option.Note}, conditions(e.env, r.node)...)
		shown.Text, shown.Note, shown.Picture = option.Label, strings.Join(notes, " · "), option.Picture
		shown.Bold, shown.Indent = true, 0
	case stepRow:
		shown.Text, shown.Picture = wordStep(e.env, r.node)
	case answerRow:
		words, _ := form.Describe(e.env, r.node.Child("text"))
		shown.Text, shown.Bold = tr.T("story.answer", locale.String("Text", oneLine(words))), true
		shown.Note = strings.Join(conditions(e.env, r.node), " · ")
	case branchRow:
		shown.Text, shown.Bold = r.node.Title(tr), true
	case addRow:
		shown.Note = tr.T("story.add-here")
	}
	if problem, ok := e.problems[i]; ok {
		shown.Note, shown.Button = tr.Message(problem.Message), theme.WarningIcon()
	}
	if r.role == stepRow && r.path == e.running {
		shown.Bold, shown.Button = true, theme.MediaPlayIcon()
	}
	return shown
}

func (e *editor) tap(i int, _ controls.RowPart) {
	e.env.Doc.Commit()
	e.choose(i)
	if e.rows[i].role == addRow {
		e.offerSteps()
	}
}

// followGame marks the running step, and keeps it in view.
func (e *editor) followGame(status mode.Payload) {
	var running content.Path
	if live := rpgmode.StatusIn(status); live != nil {
		running = live.Event
	}
	if running == e.running {
		return
	}
	e.running = running
	if len(e.rows) > 0 {
		e.list.Refresh()
		if e.event.Contains(running) {
			e.scrollTo(rowOf(e.rows, running))
		}
	}
}
