// Package editor is what fills the editor's window: the project tree, a pane for
// what is selected, the running game, Problems and the Console.
package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/playpanel"
	"playbench/editor/internal/playtest"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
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
	// Player is the command line of the child process that plays the game.
	Player []string
	// Post runs a function on the UI thread without waiting for it, as fyne.Do does.
	Post func(func())
}

// Workbench is the editor's panes around one document. Use it on the UI thread.
type Workbench struct {
	config   Config
	env      *pane.Env
	sections []section
	tree     *projectTree
	strip    *reportStrip
	panel    *playpanel.Panel
	frame    *frame
	heading  *heading
	host     *fyne.Container // holds the pane in view
	panes    map[content.Path]pane.Pane
	shown    pane.Pane
	at       content.Path
	endScope func()
	endLinks func()

	checking *background.Job
	checker  *replay.Checker
	checked  document.Signal
}

// New builds a workbench and starts its game.
func New(config Config) *Workbench {
	w := &Workbench{config: config, sections: sections(), panes: map[content.Path]pane.Pane{}, host: container.NewStack()}
	w.endScope = config.Doc.Scope()
	list := modeList()
	w.checker = replay.NewChecker(list)
	play := playtest.New(playtest.Child{Command: config.Player, Post: config.Post}.Launch, config.Tr.Language(), list[0].Name)
	w.env = &pane.Env{Doc: config.Doc, Tr: config.Tr, Window: config.Window, Shell: w, Post: config.Post, Play: play, Modes: list}
	w.env.Play.Follow(config.Doc)
	if len(config.Player) > 0 {
		w.env.Program = config.Player[0]
	}

	w.tree = newProjectTree(w.env, w.sections, w.choose)
	w.foldAllBut(list[0].Name)
	w.strip = newReportStrip(w.env)
	w.checking = background.NewJob(config.Post)
	w.check()
	w.panel = playpanel.New(w.env, modes())
	w.heading = newHeading(config.Tr, w.ShowPalette)
	headed := container.NewBorder(w.heading.root, nil, nil, nil, w.host)
	w.frame = newFrame(config.Preferences, w.tree.list, headed, w.panel.Object(), w.strip.root)
	w.panel.OnFill, w.panel.OnMode = w.frame.fill, w.followMode

	w.endLinks = importing.FollowLinks(w.env)

	config.Doc.Subscribe(w.follow)
	w.goHome()
	w.openOwnGame()
	return w
}

// Object is what to put in the window.
func (w *Workbench) Object() fyne.CanvasObject { return w.frame.root }

// Viewport is the widget that shows the game. Benchmarks watch its frames.
func (w *Workbench) Viewport() *viewport.Viewport { return w.panel.Viewport() }

// Pane is the pane in view, for tests that look inside it.
func (w *Workbench) Pane() fyne.CanvasObject { return w.host }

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
	controls.Change(&w.strip.status.Text, status, w.strip.status.Refresh)
}

// Play starts a mode with the keyboard in the viewport, and shows its pane.
func (w *Workbench) Play(mode mode.Name) {
	w.followMode(mode)
	setup := w.env.Play.Setup()
	setup.Mode = mode
	w.env.Play.Start(setup)
}

// followMode shows a mode's own pane and rows, unless the pane in view suits it already.
func (w *Workbench) followMode(mode mode.Name) {
	if shown := w.modeOf(w.at); shown == "" || shown == mode {
		return
	}
	w.foldAllBut(mode)
	i := slices.IndexFunc(w.sections, func(s section) bool { return s.mode == mode && s.home })
	if i >= 0 {
		w.Reveal(w.sections[i].path)
	} else {
		w.goHome()
	}
}

// foldAllBut leaves one mode's group of the tree open, so that every heading fits a small window.
func (w *Workbench) foldAllBut(mode mode.Name) {
	for _, s := range w.sections {
		w.tree.folded[s.group] = s.group != "" && s.mode != mode
	}
}

// modeOf is the game that plays while a path is edited, or empty for any.
func (w *Workbench) modeOf(path content.Path) mode.Name {
	if m, ok := content.Get[content.Map](w.env.Doc.Project(), path.Head(2)); ok && m.Use == content.MapForBoss {
		return bossmode.Name
	}
	return sectionOf(w.sections, path).mode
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
	w.checking.Stop()
	w.env.Play.Close()
	w.endScope()
}

// goHome shows the map that the RPG starts on.
func (w *Workbench) goHome() { w.Reveal(content.MapPath(w.env.Doc.Project().Defaults.Map)) }

func (w *Workbench) follow(event document.Event) {
	w.check()
	if at := event.Follow(w.at); at != w.at {
		w.at = at
		w.tree.selectPath(at)
	}
	if w.shown != nil {
		w.shown.Changed(event)
	}
	if event.Opened {
		w.goHome()
		w.followMode(w.env.Play.Setup().Mode)
		w.openOwnGame()
	}
}

// openOwnGame turns to the boss or the arena in a project whose game has no RPG. A class starts at its exam.
func (w *Workbench) openOwnGame() {
	project := w.env.Doc.Project()
	onlyRobots := len(project.Robots) > 0 && pane.HasBareRPG(project)
	switch {
	case project.Game.RPG && !onlyRobots:
	case project.Game.Boss:
		w.Play(bossmode.Name)
	case project.Game.Arena || onlyRobots:
		w.Play(arenamode.Name)
		if len(project.Exams) > 0 {
			w.Reveal(content.Root.Join("exams", string(project.Exams[0].ID)))
		}
	}
}

// Reveal opens the pane for a path and shows the path in it.
func (w *Workbench) Reveal(path content.Path) {
	s := sectionOf(w.sections, path)
	if w.panes[s.path] == nil {
		w.panes[s.path] = s.open(w.env)
		if path != s.path {
			w.Reveal(s.path) // Fyne cannot focus a field until its pane has been laid out.
		}
	}
	if next := w.panes[s.path]; next != w.shown {
		w.env.Doc.Commit()
		w.shown = next
		w.host.Objects = []fyne.CanvasObject{next.Content()}
		w.heading.show(w.tree.picture(s, nil), s.title(w.env.Doc.Project(), w.env.Tr))
		defer w.host.Refresh()
	}
	w.at = path
	w.tree.selectPath(path)
	w.shown.Show(path)
}

// choose reveals what the author picked in the tree, and plays the game that it belongs to.
func (w *Workbench) choose(path content.Path) {
	w.Reveal(path)
	mode := w.modeOf(path)
	if setup := w.env.Play.Setup(); mode != "" && mode != setup.Mode {
		setup.Mode = mode
		w.env.Play.Remember(setup)
		w.env.Play.Restart()
	}
}
