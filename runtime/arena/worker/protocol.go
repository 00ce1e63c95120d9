// Package worker plays rounds in a child process, because goja alone cannot
// contain a script: a regular expression can ignore an interrupt, and one
// allocation can end the process.
//
// There are three lines of defence. A watchdog in the child interrupts a script
// that passes its [Limits]. If the script does not stop, the watchdog names it
// and the parent kills the child. If the child dies unexplained, the parent
// plays the same round again with the child announcing each script before it
// runs, and blames the last one announced.
//
// The child is the running program itself, which must call [ServeIfChild] first.
// Jobs and replies are lines of JSON.
package worker

import (
	"cmp"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/script"
)

// command is the argument that makes a program a worker.
const command = "arena-worker"

// Limits is what a script may use. A zero field stands for the dialect's limit.
// Time is processor time, so that a busy machine disqualifies nobody.
type Limits struct {
	// SliceMillis is how long a script may compute without a command.
	SliceMillis int `json:"sliceMillis,omitzero"`
	// RoundMillis is how long it may compute in a round.
	RoundMillis int `json:"roundMillis,omitzero"`
	// MemoryMiB is what the scripts of a round may hold between them. Past it,
	// the one that holds most is disqualified.
	MemoryMiB int `json:"memoryMiB,omitzero"`
}

func (l Limits) slice() time.Duration {
	return time.Duration(cmp.Or(l.SliceMillis, 2000)) * time.Millisecond
}

func (l Limits) round() time.Duration {
	return time.Duration(cmp.Or(l.RoundMillis, 10_000)) * time.Millisecond
}

func (l Limits) memoryMiB() int { return cmp.Or(l.MemoryMiB, 128) }

func (l Limits) memory() int64 { return int64(l.memoryMiB()) << 20 }

// Job is one round to play.
type Job struct {
	Match arena.Match `json:"match"`
	// Round counts from 0.
	Round  int    `json:"round"`
	Limits Limits `json:"limits"`
	// From is the first turn to send a frame of.
	From int `json:"from,omitzero"`
	// Debug adds the scripts' states and notes on events to the frames.
	Debug bool `json:"debug,omitzero"`
	// Traced is the seats whose states also list the statements that they ran. It needs Debug.
	Traced []int `json:"traced,omitempty"`
	// Quiet leaves out what debug prints.
	Quiet bool `json:"quiet,omitzero"`
}

// Outcome is how a round ended.
type Outcome struct {
	// Fault, if set, disqualifies a robot. There is then no Result, and the match
	// must be played again without that robot.
	Fault  *arena.Note  `json:"fault,omitzero"`
	Result arena.Result `json:"result"`
	// NoHandler is, by seat, whether a script has no handler.
	NoHandler []bool `json:"noHandler,omitempty"`
	// Notes is those that no frame has carried.
	Notes []arena.Note `json:"notes,omitempty"`
	// Mistake answers a check.
	Mistake *script.SyntaxError `json:"mistake,omitzero"`
}

type request struct {
	Job Job `json:"job"`
	// Check, if set, is a script to check in place of playing.
	Check *string `json:"check,omitzero"`
	// Frames asks for a reply after each turn, and Announce for one before each script runs.
	Frames   bool `json:"frames,omitzero"`
	Announce bool `json:"announcement,omitzero"`
	// Moves asks for a reply for each move, so that none is lost if a script then hangs.
	Moves bool `json:"moves,omitzero"`
}

// reply has one of its parts set. An Outcome is the last reply to a request.
type reply struct {
	Frame    *arena.Frame  `json:"frame,omitzero"`
	Announce *announcement `json:"announcement,omitzero"`
	Moved    *moved        `json:"moved,omitzero"`
	Outcome  *Outcome      `json:"outcome,omitzero"`
}

type moved struct {
	Seat int        `json:"seat"`
	Move arena.Move `json:"move"`
}

type announcement struct {
	Seat int `json:"seat"`
	Line int `json:"line,omitzero"`
}
