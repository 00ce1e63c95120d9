// Package arenapane has the arena's panes but for the robot's own: the set-up of
// a match, an exam with its practice, the gradebook and the tournament.
package arenapane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// entryEditor edits one match or one exam.
type entryEditor interface {
	// show follows the entry at a path, which exists.
	show(entry content.Path)
	// reveal brings a place in the entry into view.
	reveal(path content.Path)
	Close()
}

// entryPane is the pane of a list, with an editor for the chosen entry.
type entryPane struct {
	entryEditor
	selection   *formpane.Selection
	body, empty fyne.CanvasObject
	root        *fyne.Container
}

func newEntryPane(env *pane.Env, list content.Path, editor entryEditor, body fyne.CanvasObject, empty locale.ID) *entryPane {
	p := &entryPane{entryEditor: editor, selection: formpane.NewSelection(env, list), body: body}
	p.empty = controls.Paragraph(env.Tr.T(empty))
	p.root = container.NewBorder(p.selection.Bar(), nil, nil, nil, body, p.empty)
	return p
}

func (p *entryPane) Content() fyne.CanvasObject { return p.root }

func (p *entryPane) Show(path content.Path) {
	p.selection.Choose(path)
	entry, found := p.selection.Path(), p.refresh()
	if found && path != entry && entry.Contains(path) {
		p.reveal(path)
	}
}

func (p *entryPane) Changed(event document.Event) {
	// The workbench is about to show another pane, and another game.
	if event.Opened {
		return
	}
	p.selection.Follow(event)
	p.refresh()
}

// refresh reports whether there is an entry.
func (p *entryPane) refresh() bool {
	found := p.selection.Entry() != nil
	if found {
		p.show(p.selection.Path())
	}
	controls.SetVisible(p.empty, !found)
	controls.SetVisibleIn(p.root, p.body, found)
	return found
}

// setupFor is the present set-up with something else in the arena.
func setupFor(env *pane.Env, asked arenamode.Setup) mode.Setup {
	setup := env.Play.Setup()
	asked.Breakpoints = arenamode.SetupIn(setup).Breakpoints
	setup.Title = false
	return setup.Playing(asked)
}

// follow puts what is being edited into the viewport, unless it is there, and leaves the keyboard alone.
func follow(env *pane.Env, asked arenamode.Setup) {
	setup := env.Play.Setup()
	was := arenamode.SetupIn(setup)
	samePlace := was.Task == asked.Task && was.Match == asked.Match && was.Exam == asked.Exam
	same := was.Given == nil && samePlace && was.Robot == asked.Robot
	if setup.Mode != arenamode.Name || !same {
		env.Play.Remember(setupFor(env, asked))
		env.Play.Restart()
	}
}

func watch(env *pane.Env, asked arenamode.Setup) {
	env.Doc.Commit()
	env.Play.Start(setupFor(env, asked))
}

// FollowTask puts a robot's attempt at a task into the viewport, unless it is there.
func FollowTask(env *pane.Env, task *content.Task, robot content.ID[content.Robot]) {
	follow(env, arenamode.ForTask(task, robot))
}

// WatchTry plays one try of a task, counted from 0.
func WatchTry(env *pane.Env, task *content.Task, robot content.ID[content.Robot], try int) {
	watch(env, arenamode.ForTask(task, robot))
	env.Play.Command(arenamode.Command{SkipTo: try})
}

// tell says what has been saved, and what to do with it.
func tell(env *pane.Env, title locale.ID, message locale.Message) {
	ok := controls.Choice{Label: env.Tr.T("shell.ok"), Main: true}
	controls.Ask(env.Window, env.Tr.T(title), controls.DialogText(env.Tr.Message(message)), ok)
}

func translate(tr *locale.Translator, ids ...locale.ID) (row []string) {
	for _, id := range ids {
		row = append(row, tr.T(id))
	}
	return row
}
