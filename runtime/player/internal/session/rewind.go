package session

import (
	"cmp"
	"time"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

const (
	// indexBudget is how much of each frame goes to steps that have never been played.
	indexBudget = 8 * time.Millisecond
	indexStride = 100
)

// tape is the run's past, or nil if it has none.
func (s *Session) tape() *replay.Tape {
	if s.run != nil {
		return s.run.Tape()
	}
	return nil
}

// Timeline describes the run's past.
func (s *Session) Timeline() wire.Timeline {
	var line wire.Timeline
	if tape := s.tape(); tape != nil {
		line = tape.Timeline()
	}
	if s.sought != nil {
		line.At = max(0, min(*s.sought, line.Steps))
	}
	for _, run := range s.kept.runs {
		line.Kept = append(line.Kept, run.label)
	}
	line.OfferKept = s.kept.offered && len(s.kept.runs) > 0
	return line
}

func (s *Session) rewind(request wire.Rewind) {
	if request.Open != nil {
		s.showOpened(s.openReplay(request.Open))
	}
	if request.Watch != nil {
		s.showOpened(s.perform(*request.Watch))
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
			s.Host.Log(wire.Line{Message: locale.M("replay.cannot-redo", locale.Cause("Cause", err)), Error: true})
		}
		s.run.Show(tape)
	}
	s.sought = request.Seek
	if request.Back {
		s.sought = new(tape.At() - 1)
	}
	if request.TakeOver {
		s.seek()
		s.takeOver(tape)
	}
	if request.DropGhost {
		tape.SetGhost(nil)
	}
}

// seek goes towards the moment last asked for. A drag asks for many between two frames.
func (s *Session) seek() {
	tape := s.tape()
	if tape == nil || s.sought == nil {
		s.sought = nil
		return
	}
	if tape.Approach(*s.sought) {
		s.sought = nil
	}
	s.run.Show(tape)
}

func (s *Session) takeOver(tape *replay.Tape) {
	if tape.Ahead() || tape.Misfit() != nil {
		s.kept.add(false) // The rest of it is about to be forgotten.
	}
	tape.TakeOver()
	s.run.Show(tape)
}

func (s *Session) openReplay(data []byte) (*replay.Tape, error) {
	recording, err := replay.Decode(s.list(), data)
	if err != nil {
		return nil, err
	}
	if scripts := recording.Mode.Scripts; scripts != nil {
		recording.Setup = scripts.Debugged(recording.Setup, s.project)
	}
	return recording.Open()
}

func (s *Session) perform(watch wire.Watch) (*replay.Tape, error) {
	m, err := s.list().Find(watch.Setup.Mode)
	if err != nil {
		return nil, err
	}
	tape, err := replay.Perform(m, cmp.Or(watch.Project, s.project), watch.Setup, watch.Bot)
	if err != nil || watch.Earlier == nil {
		return tape, err
	}
	ghost, err := replay.Perform(m, watch.Earlier, watch.Setup, watch.Bot)
	if err != nil {
		tape.Close()
		return nil, err
	}
	tape.SetGhost(ghost)
	return tape, nil
}

// showOpened shows a tape in place of the run, or else why there is none.
func (s *Session) showOpened(tape *replay.Tape, err error) {
	if err == nil {
		s.showTape(tape, s.setup)
		return
	}
	s.kept.leave(true)
	s.Close()
	s.failure = err
}

// showTape shows a tape in place of the run, with the tester's switches of a set-up.
func (s *Session) showTape(tape *replay.Tape, tester mode.Setup) {
	s.kept.leave(true)
	s.begin(tape.Origin(), tape.Setup().Replayed(tape.Mode(), tester))
	own := s.tape()
	if own == nil {
		tape.Close()
		return
	}
	own.Close()
	tape.SetPresent(s.project)
	s.run.Show(tape)
}

// Replay returns the file of the run so far.
func (s *Session) Replay() ([]byte, error) {
	saved := save(s.tape(), wire.SaveReplay)
	if saved.Failure != nil {
		return nil, *saved.Failure
	}
	return saved.Replay, nil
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

// Busy reports that Advance has work to do even in a run that stands still.
func (s *Session) Busy() bool {
	tape := s.tape()
	return tape != nil && (s.sought != nil || s.editing > 0 || tape.Indexing())
}

func (s *Session) index() {
	for began := time.Now(); s.tape() != nil && s.tape().Indexing() && time.Since(began) < indexBudget; {
		s.tape().Index(indexStride)
	}
}

// tick plays a tick from the tape or from the player's hands. A key takes over
// from the tape. A click does so only once that has stopped, since a click also
// gives the game the keyboard.
func (s *Session) tick(in *input.Snapshot) {
	if tape := s.tape(); tape != nil && tape.Recorded() {
		keyed := in.Any() && !in.Pressed(wire.MouseLeft, wire.MouseRight)
		if !keyed && (tape.Ahead() || !in.Any()) {
			s.run.Watch()
			return
		}
		s.takeOver(tape)
	}
	s.play(in, s.run.Tick)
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
	s.run.Show(tape)
	return true
}
