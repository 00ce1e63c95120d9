// Package wire starts our own programs as child processes ([StartChild]), and is the
// protocol between the editor and the player that it runs so.
//
// Requests go to the child's standard input and replies come from its standard
// output, each as one line of JSON. A frame's raw pixels follow its line. Both
// ends come from one build, so the protocol has no version.
//
// What belongs to one mode crosses as a [mode.Payload].
package wire

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/sound"
)

// Revision counts the loads and batches of edits that the editor has sent.
type Revision uint64

// Request is a message to the player. Its parts take effect in the order of
// the fields, and those left zero do nothing.
type Request struct {
	// Project replaces the content, and starts a new run.
	Project *content.Project `json:"project,omitzero"`
	// Edits change the content under the run.
	Edits []content.Edit `json:"edits,omitzero"`
	// Revision numbers the content after Project and Edits.
	Revision Revision `json:"revision,omitzero"`
	// Setup is how runs start from now on.
	Setup *mode.Setup `json:"setup,omitzero"`
	// Restart starts a new run.
	Restart   bool            `json:"restart,omitzero"`
	Language  locale.Language `json:"language,omitzero"`
	Transport *Transport      `json:"transport,omitzero"`
	// Width is how many pixels wide frames should be, up to MaxFrameWidth.
	Width   int      `json:"width,omitzero"`
	Pointer *Pointer `json:"pointer,omitzero"`
	// Pointing is how the author edits in the game from now on.
	Pointing *Pointing `json:"pointing,omitzero"`
	// Pick is the mouse button going down or coming up while Pointing is on. It is no input of the game.
	Pick  *bool  `json:"pick,omitzero"`
	Press *Press `json:"press,omitzero"`
	// Command changes a run from outside the game, as a tester may. A run ignores that of another mode.
	Command mode.Payload `json:"command,omitzero"`
	// Rewind works the run's timeline.
	Rewind *Rewind `json:"rewind,omitzero"`
	// Volume is how loud the game is from now on. A player starts silent.
	Volume *sound.Volume `json:"volume,omitzero"`
	// Preview plays the start of a sound, whatever the volume. An empty id stops it.
	Preview *content.ID[content.Sound] `json:"preview,omitzero"`
	// Step advances the run by one step.
	Step bool `json:"step,omitzero"`
}

// Transport is whether, and how fast, time passes in the run.
type Transport struct {
	Paused bool  `json:"paused"`
	Speed  Speed `json:"speed"`
}

// Speed is the game's time as a percentage of real time.
type Speed int

// Two speeds with a meaning of their own.
const (
	NormalSpeed Speed = 100
	// FlatOut is as fast as the processor can go while it still draws.
	FlatOut Speed = 1_000_000
)
