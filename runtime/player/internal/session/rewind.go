package session

import (
	"cmp"
	"time"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/mode"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

const (
	// scoutBudget is how much of each frame goes to steps that have never been played.
	scoutBudget = 8 * time.Millisecond
	scoutStride = 100
)

// tape is the run's past, or nil if it has none.
func (s *Session) tape() *replay.Tape {
	if run, ok := s.run.(mode.Rewinder); ok {
		return run.Tape()
	}
	return nil
}

// show has a run that has a tape take in a jump.
func (s *Session) show(tape *replay.Tape) { s.run.(mode.Rewinder).Show(tape) }

// Timeline describes the run's past.
func (s *Session) Timeline() wire.Timeline {
	var line wire.Timeline
	if tape := s.tape(); tape != nil {
		line = tape.Timeline()
	}
	s.kept.describe(&line)
	return line
}

func (s *Session) rewind(request wire.Rewind) {
	if request.Open != nil {
		s.adopt(s.openReplay(request.Open))
	}
	if request.Watch != nil {
		s.adopt(s.perform(*request.Watch))
	}
	if request.GoBack != 0 {
		s.goBack(request.GoBack)
	}
	if request.DropOffer {
		s.kept.offered = false
	}
	tape := s.tape()
	if request.Save != "" {
		defer func() { s.news.Saved = append(s.news.Saved, save(tape, request.Save)) }()
	}
	if tape == nil {
		return
	}
	if request.Redo {
		if err := tape.Redo(); err != nil {
			s.asked.Log(wire.Line{Message: locale.M("replay.cannot-redo", locale.Cause("Cause", err)), Error: true})
		}
		s.show(tape)
	}
	s.sought = request.Seek
	if request.Back {
		s.sought = new(tape.At() - 1)
	}
	if request.TakeOver {
		s.arrive()
		s.takeOver(tape)
	}
	if request.DropGhost {
		tape.Haunt(nil)
	}
}

// arrive goes to the moment last asked for. A drag asks for many between two frames.
func (s *Session) arrive() {
	if tape := s.tape(); tape != nil && s.sought != nil {
		tape.Seek(*s.sought)
		s.show(tape)
	}
	s.sought = nil
}

func (s *Session) takeOver(tape *replay.Tape) {
	if tape.Ahead() || tape.Misfit() != nil {
		s.kept.add(false) // The rest of it is about to be forgotten.
	}
	tape.TakeOver()
	s.show(tape)
}

func (s *Session) openReplay(data []byte) (*replay.Tape, error) {
	recording, err := replay.Decode(data)
	if err != nil {
		return nil, err
	}
	return recording.DebuggedIn(s.project).Open()
}

func (s *Session) perform(watch wire.Watch) (*replay.Tape, error) {
	watch.Setup.Title, watch.Setup.Boss.Controls.Bot.Name = false, ""
	tape, err := replay.Perform(cmp.Or(watch.Project, s.project), watch.Setup, watch.Bot)
	if err != nil || watch.Earlier == nil {
		return tape, err
	}
	ghost, err := replay.Perform(watch.Earlier, watch.Setup, watch.Bot)
	if err != nil {
		tape.Close()
		return nil, err
	}
	tape.Haunt(ghost)
	return tape, nil
}

// adopt shows a tape in place of the run, or else why there is none.
func (s *Session) adopt(tape *replay.Tape, err error) {
	s.kept.leave(true)
	s.Close()
	s.Input.Skip()
	if s.failure = err; err != nil {
		return
	}
	setup := tape.Setup()
	setup.Title, setup.Boss.Controls.Bot.Name, setup.RPGBot = false, "", ""
	setup.Arena.Breakpoints = s.setup.Arena.Breakpoints
	if setup.Arena.Given != nil {
		setup.Arena.Robot = s.setup.Arena.Robot
	}
	s.begin(tape.Origin(), setup)
	own := s.tape()
	if own == nil {
		tape.Close()
		return
	}
	own.Close()
	tape.SetPresent(s.project)
	s.show(tape)
}

func save(tape *replay.Tape, what wire.Saving) (saved wire.Saved) {
	var err error
	switch {
	case tape == nil:
		err = locale.M("replay.no-run")
	case what == wire.SaveStart:
		saved.Start, err = tape.NamedStart()
	default:
		recording := tape.Recording()
		saved.Abridged = recording.Abridged()
		saved.Replay, err = recording.Encode()
	}
	if err != nil {
		saved.Failure = new(locale.M("replay.cannot-save", locale.Cause("Cause", err)))
	}
	return saved
}

// Scouting reports that Advance has work to do even in a run that stands still.
func (s *Session) Scouting() bool {
	tape := s.tape()
	return tape != nil && tape.Scouting()
}

func (s *Session) scout() {
	for began := time.Now(); s.Scouting() && time.Since(began) < scoutBudget; {
		s.tape().Scout(scoutStride)
	}
}

// tick plays a tick from the tape or from the player's hands. A key takes over
// from the tape. A click does so only once that has stopped, since a click also
// gives the game the keyboard.
func (s *Session) tick(in *input.Snapshot) {
	if tape := s.tape(); tape != nil && tape.Recorded() {
		keyed := in.Any() && !in.Pressed(wire.MouseLeft, wire.MouseRight)
		if !keyed && (tape.Ahead() || !in.Any()) {
			s.run.(mode.Rewinder).Watch()
			return
		}
		s.takeOver(tape)
	}
	s.play(in, s.run.Tick)
}

func (s *Session) runResting() bool {
	tape := s.tape()
	return (tape == nil || !tape.Ahead()) && s.run.Resting()
}

// stepRecorded plays the next recorded step. If there is none, it takes over and reports false.
func (s *Session) stepRecorded() bool {
	tape := s.tape()
	if tape == nil {
		return false
	}
	if !tape.Ahead() {
		if tape.Recorded() {
			s.takeOver(tape)
		}
		return false
	}
	tape.Forward()
	s.show(tape)
	return true
}
