package session

import (
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/replay"
)

// TicksPerSecond is how often Tick is called at normal speed.
const TicksPerSecond = 60

// Mode is a kind of game with its view. A view needs no Ebitengine: it reads an
// input.Snapshot and draws on a draw.Canvas, so its tests need no display.
type Mode struct {
	*mode.Mode
	Start Start
}

// Start begins a run. If the content allows none, it returns a locale.Message
// that says why. The viewport shows it, and Start is tried after each edit.
// Here and in Edit, every number of the project is held within its range.
type Start func(project *content.Project, setup mode.Setup, host *Host) (View, error)

// View is one game being played. It changes its game only through its tape. All calls come from one goroutine.
type View interface {
	// Tick advances the game and its animations by one tick. It is called more
	// or less often at other speeds, and not while paused.
	Tick(in *input.Snapshot)

	// Resting reports that Tick without input would change nothing, so the
	// player may sleep. It is always safe to return false.
	Resting() bool

	// Draw draws the present state, on a dark ground, and changes nothing.
	// It may be called at any time, also before the first Tick.
	Draw(c *draw.Canvas)

	// Edit carries on with new content, which the edits have made from the
	// old. The next Draw shows it, even with no Tick between. If there is no
	// sensible way on, Edit returns a locale.Message that says why, and the
	// player starts a new run.
	Edit(project *content.Project, edits []content.Edit) error

	// Command obeys the mode's own part of a command, if that is set.
	Command(command mode.Payload)

	// Status returns the live values, or nil. Another goroutine will read them, so
	// they share no memory that the run goes on to change.
	Status() mode.Own

	// Tape is the run's past, or nil if it has not begun.
	Tape() *replay.Tape

	// Show goes on with a tape, perhaps the same one at another moment. It drops
	// whatever was being animated, and makes no sound.
	Show(tape *replay.Tape)

	// Watch takes the place of Tick while the tape has recorded steps ahead.
	// It calls the tape's Forward when a step is due.
	Watch()

	// Close frees what the run holds. No call follows it.
	Close()
}

// Stepper is a View for which the Step button means something other than one
// Tick, such as a whole turn. Each step gets the next key pressed while paused.
type Stepper interface {
	Step(in *input.Snapshot)
}
