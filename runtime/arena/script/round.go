// Package script pilots the arena's tanks from JavaScript, on goja.
//
// Each robot has its own engine and its own coroutine, which a command suspends
// until the command is done. A handler runs nested inside the command that
// onIdle waits on, and is abandoned by interrupting the engine, which runs no
// catch or finally.
//
// The engine cannot contain a script that loops or allocates without end.
// Package worker does, so play users' scripts only through it. [Check] runs
// nothing, but can take long too.
package script

import (
	"sync/atomic"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// Options are the extras of a round. The zero value plays it at full speed.
type Options struct {
	// Debug adds the scripts' states to frames, and notes on events.
	Debug bool
	// Traced is the seats whose states also list the statements that they ran, from the turn TraceFrom on.
	// It needs Debug. A traced script is slower, and so may pass a limit that it would not otherwise.
	Traced    []int
	TraceFrom int
	// Cache, if set, supplies compiled scripts.
	Cache Cache
	// Announce, if set, is told whose script is about to run, and the line of any
	// call that could take all memory at once (0 when that call is over). What
	// it was told last explains a crash of the process.
	Announce func(seat, line int)
	// Moved, if set, is told of each move that a script makes.
	Moved func(seat int, move arena.Move)
}

// Round is a round between scripts. It must be closed.
type Round struct {
	*arena.Round
	// Fault is why a robot is disqualified, or nil. After a fault the round has no
	// result: the match must be played again without that robot.
	Fault *arena.Note
	// NoHandler is, by seat, whether a script was loaded and defined no handler.
	NoHandler []bool

	setup   arena.Setup
	number  int
	options Options
	// robots has nil for an entrant that was disqualified before the round, or that has no script.
	robots []*robot
	notes  []arena.Note

	slices  uint64
	running atomic.Uint64
}

// NewRound prepares round number, counted from 0. No script runs until Begin.
func NewRound(setup arena.Setup, number int, entrants []arena.Entrant, options Options) *Round {
	if options.Cache == nil {
		options.Cache = Cache{}
	}
	r := &Round{setup: setup, number: number, options: options, robots: make([]*robot, len(entrants))}
	r.NoHandler = make([]bool, len(entrants))
	pilots := make([]arena.Pilot, len(entrants))
	for seat, entrant := range entrants {
		if entrant.Fault == nil {
			pilots[seat] = r.pilot(seat, entrant)
		}
	}
	r.Round = arena.NewRound(setup, number, pilots)
	return r
}

func (r *Round) pilot(seat int, entrant arena.Entrant) arena.Pilot {
	if entrant.Moves != nil {
		return entrant.Moves.Pilot(r.number)
	}
	r.robots[seat] = newRobot(r, seat, entrant.Source)
	if r.options.Moved == nil {
		return r.robots[seat].act
	}
	return arena.Recording(r.robots[seat].act, func(move arena.Move) { r.options.Moved(seat, move) })
}

// Step plays one turn of a round that is not over.
func (r *Round) Step() {
	for _, robot := range r.robots {
		if robot != nil {
			robot.statements = nil
			clear(robot.linesRun)
		}
	}
	r.Round.Step()
}

// Over reports whether the round has ended, or has been cut off by a Fault.
func (r *Round) Over() bool { return r.Fault != nil || r.Round.Over() }

// TakeNotes returns the notes made since it or Frame was last called.
func (r *Round) TakeNotes() []arena.Note {
	notes := r.notes
	r.notes = nil
	return notes
}

// Frame copies the state of the round, and takes its notes.
func (r *Round) Frame() arena.Frame {
	frame := r.Round.Frame()
	frame.Notes = r.TakeNotes()
	if r.options.Debug {
		frame.Scripts = make([]arena.ScriptState, len(r.robots))
		for seat, robot := range r.robots {
			if robot != nil {
				frame.Scripts[seat] = robot.state()
			}
		}
	}
	return frame
}

// Release ends one robot's script and lets go of its memory. The round cannot
// be stepped afterwards. It returns the line on which the script waited.
func (r *Round) Release(seat int) (line int) {
	if robot := r.robots[seat]; robot != nil {
		return robot.release()
	}
	return 0
}

// Close ends every script.
func (r *Round) Close() {
	for seat := range r.robots {
		r.Release(seat)
	}
}

// Slice names one stretch of a script's running, from one wait to the next.
// It is 0 when no script runs.
type Slice uint64

const seatBits = 4

// Seat is whose script it is.
func (s Slice) Seat() int { return int(s & (1<<seatBits - 1)) }

// Running is the slice under way. It may be called from any goroutine.
func (r *Round) Running() Slice { return Slice(r.running.Load()) }

// Disqualify stops a seat's script at its next instruction, which makes that
// the round's Fault. It may be called from any goroutine.
func (r *Round) Disqualify(seat int, why locale.Message) {
	robot := r.robots[seat]
	robot.stopReason.CompareAndSwap(nil, &why)
	if vm := robot.shared.Load(); vm != nil {
		vm.Interrupt(nil)
	}
}

// StuckFault describes a script that has ignored Disqualify because it is
// inside a built-in function. It reads the engine's stack from another
// goroutine, which is sound only while the script stays stuck, so the process
// should end afterwards.
func (r *Round) StuckFault(seat int) arena.Note {
	robot := r.robots[seat]
	line := 0
	if vm := robot.shared.Load(); vm != nil {
		line = firstLine(vm.CaptureCallStack(framesToSearch, nil))
	}
	return robot.noteOf(arena.NoteDisqualified, line, *robot.stopReason.Load())
}
