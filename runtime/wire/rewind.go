package wire

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Rewind is a request about the run's past. Its parts take effect in the order
// of the fields, and those left zero do nothing.
type Rewind struct {
	// Open shows a replay, given as the bytes of its file, in place of the run.
	Open []byte `json:"open,omitzero"`
	// Watch shows a bot's run in place of the run.
	Watch *Watch `json:"watch,omitzero"`
	// GoBack, unless zero, is the ID of a kept run to show in place of the run.
	GoBack int `json:"goBack,omitzero"`
	// DropOffer ends the offer to go back to the latest kept run, which stays kept.
	DropOffer bool `json:"dropOffer,omitzero"`
	// Redo plays the run's inputs again under the present content, against its ghost.
	Redo bool `json:"redo,omitzero"`
	// Seek goes to the moment after so many steps.
	Seek *int `json:"seek,omitzero"`
	// Back goes back by one step.
	Back bool `json:"back,omitzero"`
	// TakeOver forgets what came after this moment, so that the author can play on.
	TakeOver bool `json:"takeOver,omitzero"`
	// DropGhost ends a comparison.
	DropGhost bool `json:"dropGhost,omitzero"`
	// Save asks for a Saved in reply.
	Save Saving `json:"save,omitzero"`
}

// Watch names a run that a bot plays.
type Watch struct {
	Setup mode.Setup `json:"setup"`
	// Bot names a bot of the set-up's mode, if that has any.
	Bot mode.Bot `json:"bot,omitzero"`
	// Project is the content to play, if not the open project.
	Project *content.Project `json:"project,omitzero"`
	// Earlier, if set, is content under which the same bot and seed make a ghost.
	Earlier *content.Project `json:"earlier,omitzero"`
}

// Saving is what to save of a run.
type Saving string

// What can be saved.
const (
	// SaveReplay is the whole run, as the bytes of a replay file.
	SaveReplay Saving = "replay"
	// SaveStart is the moment in view, as a named start that has yet to be named.
	SaveStart Saving = "start"
)

// Saved has what was asked for, or else the Failure.
type Saved struct {
	Replay  []byte              `json:"replay,omitzero"`
	Start   *content.NamedStart `json:"start,omitzero"`
	Failure *locale.Message     `json:"failure,omitzero"`
	// Abridged reports that the replay has a few rounds of its own, since the run has an exam's secrets.
	Abridged bool `json:"abridged,omitzero"`
}

// Timeline is the past of a run. A step is one input of its mode. The zero value is no run.
type Timeline struct {
	// At is the moment in view, from 0 to Steps.
	At    int `json:"at"`
	Steps int `json:"steps"`
	// Clock is the moment in view as the mode tells time.
	Clock locale.Message `json:"clock,omitzero"`
	Marks []mode.Mark    `json:"marks,omitzero"`
	// Ghost reports that an earlier run is shown beside this one.
	Ghost bool `json:"ghost,omitzero"`
	// Verdict says how this run differs from it, until the author takes over.
	Verdict *locale.Message `json:"verdict,omitzero"`
	// Edited reports that the present content is not what the run began with.
	Edited bool `json:"edited,omitzero"`
	// Recorded reports that the log has the controls, and the author may take over.
	Recorded bool `json:"recorded,omitzero"`
	// Kept is the runs played by hand that others have replaced, with the latest first.
	Kept []KeptRun `json:"kept,omitzero"`
	// OfferKept reports that the author may not have meant to leave the latest of them.
	OfferKept bool `json:"offerKept,omitzero"`
}

// KeptRun is a run that the author can go back to.
type KeptRun struct {
	ID   int       `json:"id"`
	Mode mode.Name `json:"mode"`
	// Clock is the game's time at its end.
	Clock locale.Message `json:"clock"`
}
