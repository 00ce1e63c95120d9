package session

import (
	"slices"

	"playbench/runtime/mode"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// mostKept is how many runs are kept. The oldest goes first.
const mostKept = 10

// handPlayed is a run that the author has played in, which nothing could make again.
type handPlayed struct {
	tape *replay.Tape
	// setup is how runs started at the time.
	setup mode.Setup
	label wire.KeptRun
}

// keptRuns is the runs played by hand that something else has taken the place of.
type keptRuns struct {
	// inView is nil unless the run in view was played by hand.
	inView *handPlayed
	// runs has the latest first.
	runs   []handPlayed
	lastID int
	// offered is set if the author may not have meant to leave the latest.
	offered bool
}

// add keeps the run in view as it now stands, if it was played by hand.
func (k *keptRuns) add(offer bool) {
	if k.inView == nil || k.inView.tape.End() == 0 {
		return
	}
	run := *k.inView
	run.tape = run.tape.Copy()
	k.lastID++
	run.label = wire.KeptRun{ID: k.lastID, Mode: run.tape.Setup().Mode, Clock: run.tape.EndClock()}
	k.runs = slices.Insert(k.runs[:min(len(k.runs), mostKept-1)], 0, run)
	k.offered = offer
}

// leave keeps the run in view, which is about to be replaced.
func (k *keptRuns) leave(offer bool) {
	k.add(offer)
	k.inView = nil
}

// play passes the author's input to the run, and notes that it is now played by hand.
func (s *Session) play(in *input.Snapshot, advance func(*input.Snapshot)) {
	advance(in)
	tape := s.tape()
	if s.kept.inView != nil && s.kept.inView.tape != tape {
		s.kept.leave(false) // The game has loaded a saved one.
	}
	if in.Any() && s.kept.inView == nil && tape != nil && tape.TakesInput() {
		s.kept.inView = &handPlayed{tape: tape, setup: s.setup}
	}
}

// goBack shows a kept run again, paused where it was left.
func (s *Session) goBack(id int) {
	i := slices.IndexFunc(s.kept.runs, func(run handPlayed) bool { return run.label.ID == id })
	if i < 0 {
		return
	}
	run := s.kept.runs[i]
	s.kept.runs, s.kept.offered = slices.Delete(s.kept.runs, i, i+1), false
	s.showTape(run.tape, run.setup)
	if s.tape() != run.tape {
		return
	}
	run.tape.Await()
	if s.project.Starts.Find(run.setup.Start) == nil {
		run.setup.Start = ""
	}
	s.setup, s.news.Setup, s.kept.inView = run.setup, new(run.setup), &run
}
