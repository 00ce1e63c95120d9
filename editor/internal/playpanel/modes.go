package playpanel

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// modes lists the kinds of game in the order of the switch, a line for each.
// A mode's entry is made in its own file.
func modes() []gameMode {
	return []gameMode{
		rpgMode(),
		bossMode(),
		arenaMode(),
	}
}

// gameMode is what the panel knows of a kind of game.
type gameMode struct {
	mode  wire.Mode
	label locale.ID
	// caption, if set, stands under a game that is not played with the keyboard.
	caption locale.ID
	// values, if set, builds what stands under the viewport. It is called once,
	// when the mode is first played.
	values func(env *pane.Env) liveValues
	// rewind, if set, takes out of a set-up whatever starts the game somewhere
	// other than its beginning, such as a test battle.
	rewind func(setup *wire.Setup)
	// seeded, if set, reports whether a set-up brings its own seed and start, as an exam does.
	seeded func(project *content.Project, setup wire.Setup) bool
}

// liveValues shows a run's values and the tester's controls over it. It gets
// about 430×90 in the smallest window, and scrolls if it is taller.
type liveValues interface {
	// Object is what to show. It is always the same object.
	Object() fyne.CanvasObject
	// Show is called when the status or the set-up has changed, up to twelve
	// times a second, so it should touch only the widgets whose values differ.
	// The mode's part of the status is nil while there is no run.
	Show(status wire.Status)
}
