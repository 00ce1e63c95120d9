// Package window is the editor's window: its menus, its preferences, and the
// opening, saving and recovering of projects.
package window

import (
	"image"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/app/internal/manual"
	"playbench/editor"
	"playbench/editor/document"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Config is what a window is opened with.
type Config struct {
	// File is the project to open, or empty for the last one. With a Mode, empty is the starter.
	File string
	// Mode, unless empty, is played with the keyboard in the viewport.
	Mode mode.Name
	// Screen is the size in pixels of what the desktop leaves to windows.
	Screen image.Point
	// Player is the command line of the child process that plays the game.
	Player []string
	// RecoveryFolder is where unsaved work is copied to.
	RecoveryFolder string
	// Post runs a function on the UI thread without waiting for it, as fyne.Do does.
	Post func(func())
}

// Window is the editor's one window.
type Window struct {
	config      Config
	app         fyne.App
	window      fyne.Window
	preferences preferences
	tr          *locale.Translator
	doc         *document.Document
	file        *document.File
	recovery    *document.Recovery
	bench       *editor.Workbench
	menus       *menus
	manual      *manual.Window // nil while it is closed
	systemScale string         // the scale that the editor was started with
}

// Open makes the window, with its game already running. It fails only if the file does not open.
func Open(app fyne.App, config Config) (*Window, error) {
	w := &Window{
		config: config, app: app, preferences: preferences{app.Preferences()}, systemScale: os.Getenv(scaleVariable),
		doc: document.New(content.Starter()), recovery: document.NewRecovery(config.RecoveryFolder, config.Post),
	}
	w.file = document.NewFile(w.doc, w.recovery, observer{w}, config.Post)
	if config.File != "" {
		if err := w.file.Open(config.File); err != nil {
			return nil, err
		}
		w.preferences.addRecent(w.file.Path())
	}
	resuming := config.File == "" && config.Mode == ""
	var kind mode.Name
	if resuming && w.openLastProject() {
		kind = mode.Name(w.preferences.String(keyKind))
	}
	w.applyLook()
	w.window = app.NewWindow("")
	w.window.SetMaster()
	w.window.SetPadded(false)
	w.window.SetCloseIntercept(w.quit)
	w.window.SetOnDropped(w.drop)
	app.Lifecycle().SetOnStopped(w.stop)
	w.build(kind)
	w.show()
	if config.Mode != "" {
		w.bench.Play(config.Mode)
	} else {
		w.bench.ShowAnyClashes()
	}
	if leftovers := w.recovery.Leftovers(); len(leftovers) > 0 {
		w.offerRecovery(leftovers)
	} else if resuming && w.file.Path() == "" {
		w.showGallery()
	}
	return w, nil
}

// openLastProject reports whether there is one that still opens.
func (w *Window) openLastProject() bool {
	recent := w.preferences.recent()
	return len(recent) > 0 && w.file.Open(recent[0]) == nil
}

// build fills the window, in the language that the preferences give. An empty kind of game leaves that to the project.
func (w *Window) build(kind mode.Name) {
	if w.bench != nil {
		w.doc.Commit()
		w.bench.Close()
		w.closeManual() // Its language or its reader has changed.
	}
	w.tr = locale.New(w.preferences.language())
	w.bench = editor.New(editor.Config{
		Doc: w.doc, File: w.file, Tr: w.tr, Window: w.window, Preferences: w.preferences,
		Player: w.config.Player, Post: w.config.Post, Kind: kind, SaveAs: w.saveTo,
	})
	w.menus = newMenus(w)
	w.window.SetMainMenu(w.menus.bar)
	w.window.SetContent(w.bench.Object())
	w.showFileState()
}

// misfits reports that a student's project is in an author's window, or the other way round.
func (w *Window) misfits() bool {
	return w.bench != nil && w.bench.ForStudent() != (w.doc.Project().Student != nil)
}

func (w *Window) fitProject() {
	if w.misfits() {
		w.build("")
	}
}

// Workbench is what fills the window, until the language changes or a student's project comes or goes.
func (w *Window) Workbench() *editor.Workbench { return w.bench }

// name is what the author calls the project's file.
func (w *Window) name() string {
	if w.file.Path() == "" {
		return w.tr.T("window.untitled")
	}
	return strings.TrimSuffix(filepath.Base(w.file.Path()), content.Extension)
}

func (w *Window) showFileState() {
	if w.bench == nil {
		return
	}
	title, status := w.name()+" - Playbench", locale.ID("window.saved")
	if w.file.Unsaved() {
		title, status = "*"+title, "window.unsaved"
	} else if w.file.Path() == "" {
		status = "window.no-file"
	}
	if title != w.window.Title() {
		w.window.SetTitle(title)
	}
	w.bench.SetStatus(w.tr.T(status))
	w.menus.refresh()
}

func (w *Window) quit() {
	w.afterSaving(func() {
		w.bench.Close()
		_ = w.file.Close() // A recovery copy that stays is only offered needlessly.
		w.window.Close()
	})
}

// stop also runs when the system ends the editor without a question, and then
// leaves unsaved edits to be recovered.
func (w *Window) stop() {
	_ = w.recovery.Flush() // There is no window left to report it in.
	w.preferences.SetFloat(keyWidth, float64(w.window.Canvas().Size().Width))
	w.preferences.SetFloat(keyHeight, float64(w.window.Canvas().Size().Height))
	w.preferences.SetString(keyKind, string(w.bench.Kind()))
}
