// Package editor is what fills the editor's window: the project tree, a pane for
// what is selected, the running game, Problems and the Console.
package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/eventpane"
	"playbench/editor/internal/panes/taskpane"
	"playbench/editor/internal/playpanel"
	"playbench/editor/internal/playtest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/widgets/controls"
	"playbench/widgets/viewport"
)

// Config is what a workbench is built from.
type Config struct {
	Doc    *document.Document
	File   *document.File
	Tr     *locale.Translator
	Window fyne.Window
	// Preferences remembers the layout and the folder last browsed.
	Preferences fyne.Preferences
	// Kind, unless empty, is the kind of game to open on.
	Kind mode.Name
	// Player is the command line of the child process that plays the game.
	Player []string
	// SaveAs makes a path the project's file, and saves to it.
	SaveAs func(path string) error
	// Post runs a function on the UI thread without waiting for it, as fyne.Do does.
	Post func(func())
}

// Workbench is the editor's panes around one document. Use it on the UI thread.
type Workbench struct {
	config    Config
	env       *pane.Env
	sections  []section
	tree      *projectTree
	lessons   *taskpane.Lessons // nil unless the window is a student's
	strip     *reportStrip
	panel     *playpanel.Panel
	frame     *frame
	heading   *heading
	additions *fyne.Menu // what Edit ▸ Add offers
	panes     map[content.Path]pane.Pane
	shown     pane.Pane
	at        content.Path
	picked    bool      // at was pointed at in the game
	played    mode.Name // the kind of game that was playing when last seen
	endScope  func()
	endLinks  func()

	checking *background.Job
	checker  *replay.Checker
	checked  document.Signal
	slow     slowCheck
}

// New builds a workbench and starts its game.
func New(config Config) *Workbench {
	w := &Workbench{config: config, panes: map[content.Path]pane.Pane{}}
	w.endScope = config.Doc.Scope()
	list := modeList()
	w.checker = replay.NewChecker(list)
	play := playtest.New(playtest.Child{Command: config.Player, Post: config.Post}.Launch, config.Tr.Language(), list[0].Name)
	w.env = &pane.Env{Doc: config.Doc, Tr: config.Tr, Window: config.Window, Shell: w, Post: config.Post, Play: play, Modes: list}
	w.env.Play.Follow(config.Doc)
	if len(config.Player) > 0 {
		w.env.Program = config.Player[0]
	}

	w.sections, w.played = sections(func() mode.Name { return w.tree.kind }), list[0].Name
	w.tree = newProjectTree(w.env, w.sections, w.played, w.Reveal)
	w.additions = fyne.NewMenu("")
	w.listAdditions()
	w.strip = newReportStrip(w.env, func() { w.frame.arrange() })
	w.checking = background.NewJob(config.Post)
	w.slow = slowCheck{job: background.NewJob(config.Post), check: newSlowCheck()}
	w.check()
	w.checkSlowly()
	w.panel = playpanel.New(w.env, modes())
	w.heading = newHeading()
	find := widget.NewButtonWithIcon(config.Tr.T("palette.menu"), theme.SearchIcon(), w.ShowPalette)
	find.Importance, find.Alignment = widget.LowImportance, widget.ButtonAlignLeading
	w.frame = newFrame(config.Preferences, frameParts{
		play: w.panel.Parts(), heading: w.heading.root, tree: container.NewBorder(find, nil, nil, nil, w.tree.list),
		pane: container.NewStack(), below: container.NewStack(), reportTabs: w.strip.tabs, reports: w.strip.root,
	})
	if config.Doc.Project().Student != nil {
		w.arrangeForStudent()
	}
	w.panel.OnPlace, w.panel.OnMode = w.frame.setPlace, w.turnTo
	w.env.Play.OnChange(w.followGame)

	w.endLinks = importing.FollowLinks(w.env)

	config.Doc.Subscribe(w.follow)
	w.openProject()
	if slices.Contains(Kinds(), config.Kind) {
		w.Turn(config.Kind)
	}
	return w
}

// Object is what to put in the window.
func (w *Workbench) Object() fyne.CanvasObject { return w.frame.root }

// Viewport is the widget that shows the game. Benchmarks watch its frames.
func (w *Workbench) Viewport() *viewport.Viewport { return w.panel.Viewport() }

// Pane is the pane in view, for tests that look inside it.
func (w *Workbench) Pane() fyne.CanvasObject { return w.frame.pane }

// Env is what the panes work with. Benchmarks drive the real window through it.
func (w *Workbench) Env() *pane.Env { return w.env }

// Places lists the path of each pane, for tests that visit them all.
func (w *Workbench) Places() []content.Path {
	places := make([]content.Path, len(w.sections))
	for i, s := range w.sections {
		places[i] = s.path
	}
	return places
}

// SetStatus words whether the project is saved.
func (w *Workbench) SetStatus(status string) {
	controls.Change(&w.heading.status.Text, status, func() {
		w.heading.root.Refresh()
		w.frame.arrange()
	})
}

// Close ends the game and lets go of the document.
func (w *Workbench) Close() {
	for _, p := range w.panes {
		if busy, ok := p.(interface{ Close() }); ok {
			busy.Close()
		}
	}
	if w.ForStudent() {
		w.lessons.Close()
	}
	w.panel.Close()
	w.endLinks()
	w.checking.Stop()
	w.slow.job.Stop()
	w.env.Play.Close()
	w.endScope()
}

func (w *Workbench) follow(event document.Event) {
	w.check()
	w.checkSlowly()
	if at := event.Follow(w.at); at != w.at {
		w.at = at
		w.tree.selectPath(at)
	}
	if w.shown != nil {
		w.shown.Changed(event)
	}
	if event.Opened {
		w.openProject()
	} else {
		w.followPlace()
	}
}

// Reveal opens the pane for a path and shows the path in it. If that belongs to another kind of game, it turns to that kind.
func (w *Workbench) Reveal(path content.Path) {
	if w.ForStudent() {
		w.revealToStudent(path)
		return
	}
	w.picked = w.env.Play.Picking()
	w.show(w.withinKind(path))
	w.followPlace()
}

// followPlace turns to the kind of game that the path in view belongs to, as when a map is given another use.
// What was picked in the game leaves that game playing, such as an RPG that stages a boss fight.
func (w *Workbench) followPlace() {
	if kinds := w.kindsOf(w.at); !w.picked && !slices.Contains(kinds, w.tree.kind) {
		w.showKind(kinds[0])
		w.tree.selectPath(w.at)
		w.playKindInView()
	}
}

func (w *Workbench) show(path content.Path) {
	s := sectionOf(w.sections, path)
	if w.panes[s.path] == nil {
		w.panes[s.path] = s.open(w.env)
		if path != s.path {
			w.show(s.path) // Fyne cannot focus a field until its pane has been laid out.
		}
	}
	next := w.panes[s.path]
	turned := next != w.shown
	if turned {
		w.env.Doc.Commit()
		w.env.Play.EndTrial()
		if !w.Viewport().Focused() { // Or typing would go on into a pane that is out of sight.
			w.env.Window.Canvas().Unfocus()
		}
	}
	w.shown, w.at = next, path
	var below fyne.CanvasObject
	if twoPart, ok := next.(pane.TwoPart); ok {
		below = twoPart.Below()
	}
	_, isEvent := eventpane.Edits(w.env.Doc.Project(), path)
	title := s.title(w.env.Doc.Project(), w.env.Tr)
	if w.ForStudent() {
		title = w.env.Tr.Text(w.env.Doc.Project().Title)
	}
	controls.Change(&w.heading.title.Text, title, w.heading.root.Refresh)
	w.tree.selectPath(path)
	w.frame.setPane(next.Content(), below, s.wide && !isEvent)
	w.env.Play.Select(path) // The pane may go on to select a part of it.
	next.Show(path)
	w.frame.arrange()
	if turned {
		w.frame.pane.Refresh()
		w.frame.below.Refresh()
	}
}
