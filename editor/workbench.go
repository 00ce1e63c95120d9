// Package editor is what fills the editor's window: the project tree, a pane for
// what is selected, the running game, Problems and the Console.
package editor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/picturepane"
	"playbench/editor/internal/playpanel"
	"playbench/editor/internal/playtest"
	"playbench/editor/internal/projecttree"
	"playbench/editor/internal/reports"
	"playbench/editor/internal/robotpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/viewport"
)

// consoleDelay gathers a flood of console lines into one repaint.
const consoleDelay = 100 * time.Millisecond

// Config is what a workbench is built from.
type Config struct {
	Doc    *document.Document
	File   *document.File
	Tr     *locale.Translator
	Window fyne.Window
	// Preferences remembers the layout and the folder last browsed.
	Preferences fyne.Preferences
	// Player is the command line of the child process that plays the game.
	Player []string
	// Post runs a function on the UI thread without waiting for it, as fyne.Do does.
	Post func(func())
}

// Workbench is the editor's panes around one document. Use it on the UI thread.
type Workbench struct {
	config                    Config
	env                       *pane.Env
	sections                  []section
	tree                      *projecttree.Tree
	strip                     *reports.Strip
	panel                     *playpanel.Panel
	checker                   *checker
	frame                     *frame
	host                      *fyne.Container // holds the pane in view
	panes                     map[content.Path]pane.Pane
	shown                     pane.Pane
	at                        content.Path
	endScope                  func()
	endLinks, endPictureLinks func()
}

// New builds a workbench and starts its game.
func New(config Config) *Workbench {
	return newWorkbench(config, playtest.Child{Command: config.Player, Post: config.Post}.Launch)
}

func newWorkbench(config Config, launch playtest.Launcher) *Workbench {
	w := &Workbench{config: config, sections: sections(), panes: map[content.Path]pane.Pane{}, host: container.NewStack(), endScope: config.Doc.Scope()}
	w.env = &pane.Env{Doc: config.Doc, Tr: config.Tr, Window: config.Window, Shell: w, Post: config.Post, Play: playtest.New(launch, config.Tr.Language())}
	w.env.Play.Follow(config.Doc)
	if len(config.Player) > 0 {
		w.env.Program = config.Player[0]
	}

	rows := make([]projecttree.Section, len(w.sections))
	for i, s := range w.sections {
		rows[i] = s.Section
	}
	w.tree = projecttree.New(w.env, rows, w.choose)
	w.strip = reports.New(w.env, func(f func()) { time.AfterFunc(consoleDelay, func() { config.Post(f) }) })
	w.checker = newChecker(config.Doc, config.Post)
	w.OnProblems(func() { w.strip.SetProblems(w.Problems()) })
	w.panel = playpanel.New(w.env)
	w.frame = newFrame(config.Preferences, w.tree.Object(), w.host, w.panel.Object(), w.strip.Object())
	w.panel.OnFill = w.frame.fill

	w.endLinks, w.endPictureLinks = robotpane.FollowLinks(w.env), picturepane.FollowLinks(w.env)

	config.Doc.Subscribe(w.follow)
	w.goHome()
	return w
}

// Object is what to put in the window.
func (w *Workbench) Object() fyne.CanvasObject { return w.frame.root }

// Viewport is the widget that shows the game. Benchmarks watch its frames.
func (w *Workbench) Viewport() *viewport.Viewport { return w.panel.Viewport() }

// Env is what the panes work with. Benchmarks drive the real window through it.
func (w *Workbench) Env() *pane.Env { return w.env }

// SetStatus words whether the project is saved.
func (w *Workbench) SetStatus(status string) { w.strip.SetStatus(status) }

// Play starts a mode with the keyboard in the viewport, and shows its pane.
func (w *Workbench) Play(mode wire.Mode) {
	for _, s := range w.sections {
		if s.mode == mode && s.home {
			w.Reveal(s.Path)
		}
	}
	setup := w.env.Play.Setup()
	setup.Mode = mode
	w.env.Play.Start(setup)
}

// RememberLayout stores how the window is divided, for the next workbench.
func (w *Workbench) RememberLayout() { w.frame.remember() }

// Close ends the game and lets go of the document.
func (w *Workbench) Close() {
	for _, p := range w.panes {
		if busy, ok := p.(interface{ Close() }); ok {
			busy.Close()
		}
	}
	w.endLinks()
	w.endPictureLinks()
	w.checker.close()
	w.panel.Close()
	w.env.Play.Close()
	w.endScope()
}

// goHome shows the map that the RPG starts on.
func (w *Workbench) goHome() { w.Reveal(content.MapPath(w.env.Doc.Project().Defaults.Map)) }

func (w *Workbench) follow(event document.Event) {
	if w.shown != nil {
		w.shown.Changed(event)
	}
	if event.Opened {
		w.goHome()
	}
}

// Reveal opens the pane for a path and shows the path in it.
func (w *Workbench) Reveal(path content.Path) {
	s := sectionOf(w.sections, path)
	if w.panes[s.Path] == nil {
		w.panes[s.Path] = s.open(w.env)
		if path != s.Path {
			w.Reveal(s.Path) // Fyne cannot focus a field until its pane has been laid out.
		}
	}
	if next := w.panes[s.Path]; next != w.shown {
		w.env.Doc.Commit()
		w.shown = next
		w.host.Objects = []fyne.CanvasObject{next.Content()}
		defer w.host.Refresh()
	}
	w.at = path
	w.tree.Select(path)
	w.shown.Show(path)
}

// choose reveals what the author picked in the tree, and plays the game that it belongs to.
func (w *Workbench) choose(path content.Path) {
	w.Reveal(path)
	mode := sectionOf(w.sections, path).mode
	if m, ok := content.Get[content.Map](w.env.Doc.Project(), path); ok && m.Use == content.MapForBoss {
		mode = wire.Boss
	}
	if setup := w.env.Play.Setup(); mode != "" && mode != setup.Mode {
		setup.Mode = mode
		w.env.Play.Remember(setup)
		w.env.Play.Restart()
	}
}
