// Package app is the editor's program: the command line and, with no command, the window.
package app

import (
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"playbench/app/internal/alert"
	"playbench/app/internal/cli"
	"playbench/app/internal/hush"
	"playbench/app/internal/program"
	"playbench/app/internal/window"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/repaint"
)

// id is the ID in FyneApp.toml. It names the folder of the preferences.
const id = "org.playbench.editor"

// Main runs the program and returns its exit code.
func Main() int { return run(func(*window.Window) {}) }

// run calls opened with the editor's window, if the command line opens it.
func run(opened func(*window.Window)) int {
	hush.End()
	executable, err := os.Executable()
	if err != nil {
		executable = os.Args[0]
	}
	p := withPlayer(program.New("playbench"), executable)
	p.Edit = func(file string, play mode.Name) error {
		config := window.Config{File: file, Mode: play, Player: []string{p.PlayerProgram, "serve"}, Post: fyne.Do}
		err := edit(config, opened)
		if err != nil && runtime.GOOS == "windows" { // Elsewhere the editor is also a command, whose error is seen.
			alert.Show(locale.New(p.Language).Cause(err))
		}
		return err
	}
	return cli.Run(p)
}

func edit(config window.Config, opened func(*window.Window)) error {
	shareCores()
	buffer, err := checkGraphics()
	if err != nil {
		return err
	}
	config.Screen = workArea()
	settings, err := os.UserConfigDir()
	if err != nil {
		return err
	}
	config.RecoveryFolder = filepath.Join(settings, "playbench", "recovery")
	migrations := map[string]bool{"fyneDo": true}
	fyneapp.SetMetadata(fyne.AppMetadata{ID: id, Name: "Playbench", Version: program.Version, Migrations: migrations})
	application := fyneapp.NewWithID(id)
	w, err := window.Open(application, config)
	if err != nil {
		return err
	}
	repaint.Watch(application, buffer)
	watchHelpKey(w.Workbench().Env().Window, w.ExplainPane)
	opened(w)
	application.Run()
	return nil
}
