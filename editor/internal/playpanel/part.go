package playpanel

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Part is what one mode adds to the panel. All but the Mode may be left zero.
type Part struct {
	Mode *mode.Mode
	// Caption stands under a game that is not played with the keyboard.
	Caption locale.ID
	// NewValues builds what stands under the viewport, and NewAids what the Aids button opens.
	// Each is called once, when the mode is first played.
	NewValues, NewAids func(env *pane.Env) Values
	// Describe words how a run stands, in one line. The status has nothing of the mode's while there is no run.
	Describe func(env *pane.Env, status mode.Payload) string
	// ClickWalks reports whether a click would now send the hero off. The one that takes the keyboard then does not.
	ClickWalks func(status mode.Payload) bool
	// Aided reports whether a set-up has an aid switched on.
	Aided func(setup mode.Setup) bool
	// FromBeginning takes out of a set-up whatever starts the game somewhere else, such as a test battle.
	FromBeginning func(setup mode.Setup) mode.Setup
	// Seeded reports whether a set-up brings its own seed and start, as an exam does.
	Seeded func(project *content.Project, setup mode.Setup) bool
	// Fills reports whether a set-up is for an audience, so that the game takes the whole window when it starts.
	Fills func(setup mode.Setup) bool

	// ReplayTitle heads the dialog that saves a whole replay, and Abridged says what is in one that is not whole.
	ReplayTitle locale.ID
	Abridged    locale.Message
	// BeforeReplay may show or ask something about a replay's set-up. It then calls open.
	BeforeReplay func(env *pane.Env, setup mode.Setup, open func())
}

// Values shows a run's values, or the tester's controls over it, in a width of about 430.
type Values interface {
	// Object is what to show. It is always the same object.
	Object() fyne.CanvasObject
	// Show is called when the status or the set-up has changed, up to twelve
	// times a second, so it should touch only the widgets whose values differ.
	// The status has nothing of the mode's while there is no run.
	Show(status mode.Payload)
}
